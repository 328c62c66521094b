//! A drill: its board, and what the last move was worth.

use ratatui::text::Line;

use super::hint;
use crate::config::Role;
use crate::model::Model;
use crate::model::board::Candidate;
use crate::model::engine::{Attempt, Step};
use crate::model::screens::play::Mode;
use crate::model::screens::practice::{Practice, Stage};
use crate::model::tutor::{Feat, Miss};
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::passage::Passage;
use crate::view::picture::Picture;
use crate::view::{Look, panel, words};

pub fn draw(practice: &Practice, model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let Practice { lesson, drill, pen, stage, bookmark, .. } = practice;
    let is_solved = matches!(stage, Stage::Solved(..));
    let mode: Line =
        (!is_solved).then(|| panel::mode_name(pen.mode, pen.mode, look)).into_iter().collect();
    let passage = Passage::new("Drill", mode.clone(), look);
    let picture = match stage {
        Stage::Hinted(hint) => hint::draw_text(hint, mode, model, look, layout.panel, canvas),
        Stage::Solved(step, attempt) => {
            let passage = tell_solved(passage, practice, step, *attempt, model);
            let sentence = passage.draw(*bookmark, model, layout.panel, canvas);
            Some(Picture::of_step(step, sentence, &drill.position))
        }
        Stage::Looking | Stage::Focusing | Stage::Missed(..) => {
            tell_task(passage, practice).mind_notes(lesson, layout).draw(
                *bookmark,
                model,
                layout.panel,
                canvas,
            );
            if let Stage::Missed(_, Miss::Wrong(why)) = stage {
                Some(Picture::of_refutation(*why))
            } else {
                None
            }
        }
    };
    let pen = Some(*pen).filter(|_| !is_solved);
    Scene::of_position(&drill.position, lesson.shows_notes, pen, model.assists())
        .focusing(practice.focus)
        .showing(picture)
        .draw(look, layout, canvas);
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
        &Stage::Missed(attempt, miss) => {
            let (headline, detail) = tell_miss(attempt, miss);
            passage.title(Role::Warning, headline).go_on(Role::Text, detail).say(Role::Muted, task)
        }
        Stage::Focusing => passage.go_on(Role::Accent, "Focus on which digit?"),
        _ => passage.go_on(Role::Text, task).say(Role::Muted, &practice.lesson.what),
    }
}

fn tell_miss(attempt: Attempt, miss: Miss) -> (&'static str, String) {
    let Candidate { cell, digit } = attempt.candidate();
    let is = if let Attempt::Place(_) = attempt { "is" } else { "is not" };
    match miss {
        Miss::Filled => ("Not there.", format!("{cell} is filled already.")),
        Miss::Gone => ("Not there.", format!("{cell} has no {digit} to strike.")),
        Miss::Wrong(refutation) => ("Not so.", words::refuted(attempt, refutation)),
        Miss::Unjustified => (
            "True, but...",
            format!(
                "{cell} {is} {digit}, but this technique does not show it. {{hint}} says where one is."
            ),
        ),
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
    let (passage, found) =
        (passage.argue(step), model.record().count(Feat::Found, practice.lesson));
    if practice.is_unaided {
        passage.say(Role::Muted, format!("Found unaided: {found}."))
    } else {
        passage
    }
}
