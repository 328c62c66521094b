//! A drill: its board, and what the last move was worth.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::hint;
use crate::config::Role;
use crate::model::Model;
use crate::model::board::Candidate;
use crate::model::engine::{DeadEnd, Step};
use crate::model::screens::play::Mode;
use crate::model::screens::practice::{Practice, Stage};
use crate::model::tutor::{Attempt, Feat, Refutation, Verdict};
use crate::view::board::Scene;
use crate::view::layout::Layout;
use crate::view::passage::Passage;
use crate::view::picture::Picture;
use crate::view::{Look, panel, words};

pub fn draw(practice: &Practice, model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    let Practice { lesson, drill, pen, stage, bookmark, .. } = practice;
    let is_solved = matches!(stage, Stage::Solved(..));
    let mode: Line =
        (!is_solved).then(|| panel::mode_name(pen.mode, pen.mode, look)).into_iter().collect();
    let passage = Passage::new("Drill", mode.clone(), look);
    let picture = match stage {
        Stage::Hinted(hint) => hint::draw_text(hint, mode, model, look, layout.panel, buffer),
        Stage::Solved(step, attempt) => {
            let passage = tell_solved(passage, practice, step, *attempt, model);
            let sentence = passage.draw(*bookmark, model, layout.panel, buffer);
            Some(Picture::of_step(step, sentence, &drill.position))
        }
        Stage::Looking | Stage::Missed(..) => {
            tell_task(passage, practice).draw(*bookmark, model, layout.panel, buffer);
            None
        }
    };
    let pen = Some(*pen).filter(|_| !is_solved);
    Scene::of_position(&drill.position, lesson.shows_notes, pen, model.assists())
        .showing(picture)
        .draw(look, layout, buffer);
}

fn tell_task<'a>(passage: Passage<'a>, practice: &Practice) -> Passage<'a> {
    let task = match (practice.drill.is_placement(), practice.pen.mode) {
        (true, Mode::Digits) => "Find one, and place its digit.",
        (true, Mode::Notes) => "Find one. {notes} goes back to placing digits.",
        (false, Mode::Notes) => {
            "Find one, and strike a note that it rules out: go to the cell and type the digit."
        }
        (false, Mode::Digits) => "Find one. {notes} goes back to striking notes.",
    };
    let passage = passage.title(Role::Text, &practice.lesson.title);
    match &practice.stage {
        Stage::Missed(attempt, verdict) => {
            let [headline, detail] = tell_miss(*attempt, verdict);
            passage.title(Role::Warning, headline).go_on(Role::Text, detail).say(Role::Muted, task)
        }
        _ => passage.go_on(Role::Text, task).say(Role::Muted, &practice.lesson.what),
    }
}

fn tell_miss(attempt: Attempt, verdict: &Verdict) -> [String; 2] {
    let Candidate { cell, digit } = attempt.candidate();
    let (claim, denial) = match attempt {
        Attempt::Place(_) => (format!("{cell} is {digit}"), format!("{cell} is not {digit}")),
        Attempt::Strike(_) => {
            (format!("{cell} is not {digit}"), format!("The {digit} in {cell} must stay"))
        }
    };
    let (headline, detail) = match verdict {
        Verdict::Filled => ("Not there.", format!("{cell} is filled already.")),
        Verdict::Gone => ("Not there.", format!("{cell} has no {digit} to strike.")),
        Verdict::Wrong(refutation) => {
            ("Not so.", format!("{denial}: {}.", tell_refutation(attempt, *refutation)))
        }
        Verdict::Unjustified | Verdict::Right(_) => (
            "True, but...",
            format!("{claim}, as it happens, but this technique does not show it."),
        ),
    };
    [headline.to_owned(), detail]
}

fn tell_refutation(attempt: Attempt, refutation: Refutation) -> String {
    let (cell, with) = (
        attempt.candidate().cell,
        if let Attempt::Place(_) = attempt { "with" } else { "without" },
    );
    let (dead_end, singles) = match refutation {
        Refutation::Clash(twin) => return words::clash(cell, twin),
        Refutation::Solution => return format!("{with} it, the puzzle cannot be finished"),
        Refutation::DeadEnd(DeadEnd::Cell(cell), singles) => {
            (format!("{cell} has no digit left"), singles)
        }
        Refutation::DeadEnd(DeadEnd::House(house, digit), singles) => {
            (format!("{house} has no place for its {digit}"), singles)
        }
    };
    match singles {
        0 => format!("{with} it, {dead_end}"),
        _ => format!("{with} it, after {}, {dead_end}", words::counted(singles, "forced digit")),
    }
}

fn tell_solved<'a>(
    passage: Passage<'a>,
    practice: &Practice,
    step: &Step,
    attempt: Option<Attempt>,
    model: &Model,
) -> Passage<'a> {
    let has_more = attempt.is_some_and(|attempt| {
        step.conclusion.candidates().iter().any(|other| other != attempt.candidate())
    });
    let passage = match attempt {
        Some(_) if has_more => passage.title(Role::Success, "Right. All that it shows:"),
        Some(_) => passage.title(Role::Success, "Right."),
        None => passage.title(Role::Text, step.technique.title),
    };
    let found = model.record().count(Feat::Found, practice.lesson);
    passage.argue(step).say(Role::Muted, format!("Found unaided: {found}."))
}
