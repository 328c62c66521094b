//! A drill: its board, and what the last move was worth.

use ratatui::text::Line;

use super::hint;
use crate::config::Role;
use crate::model::Model;
use crate::model::board::Candidate;
use crate::model::engine::{Attempt, Step};
use crate::model::screens::play::Mode;
use crate::model::screens::practice::{Practice, Stage};
use crate::model::tutor::{DrillError, LessonEvent};
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::overlay::HintOverlay;
use crate::view::passage::PagedText;
use crate::view::{Appearance, panel, words};

pub fn draw(
    practice: &Practice,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let Practice { lesson, drill, pen, stage, pager, .. } = practice;
    let is_solved = matches!(stage, Stage::Solved(..));
    let mode: Line = (!is_solved)
        .then(|| panel::mode_name(pen.mode, pen.mode, appearance))
        .into_iter()
        .collect();
    let passage = PagedText::new("Drill", mode.clone(), appearance);
    let overlay = match stage {
        Stage::Hinted(hint) => hint::draw_text(hint, mode, model, appearance, layout.panel, canvas),
        Stage::Solved(step, attempt) => {
            let passage = tell_solved(passage, practice, step, *attempt, model);
            let sentence = passage.draw(*pager, model, layout.panel, canvas);
            Some(HintOverlay::of_step(step, sentence, &drill.position))
        }
        Stage::Looking | Stage::Focusing | Stage::Missed(..) => {
            tell_task(passage, practice).mind_notes(lesson, layout).draw(
                *pager,
                model,
                layout.panel,
                canvas,
            );
            if let Stage::Missed(_, DrillError::Wrong(why)) = stage {
                Some(HintOverlay::of_refutation(*why))
            } else {
                None
            }
        }
    };
    let pen = Some(*pen).filter(|_| !is_solved);
    Scene::of_position(&drill.position, lesson.shows_notes, pen, model.assists())
        .focusing(practice.focus)
        .showing(overlay)
        .draw(appearance, layout, canvas);
}

fn tell_task<'a>(passage: PagedText<'a>, practice: &Practice) -> PagedText<'a> {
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

fn tell_miss(attempt: Attempt, miss: DrillError) -> (&'static str, String) {
    let Candidate { cell, digit } = attempt.candidate();
    let is = if let Attempt::Place(_) = attempt { "is" } else { "is not" };
    match miss {
        DrillError::Filled => ("Not there.", format!("{cell} is filled already.")),
        DrillError::Gone => ("Not there.", format!("{cell} has no {digit} to strike.")),
        DrillError::Wrong(refutation) => ("Not so.", words::refuted(attempt, refutation)),
        DrillError::Unjustified => (
            "True, but...",
            format!(
                "{cell} {is} {digit}, but this technique does not show it. {{hint}} says where one is."
            ),
        ),
    }
}

fn tell_solved<'a>(
    passage: PagedText<'a>,
    practice: &Practice,
    step: &Step,
    attempt: Option<Attempt>,
    model: &Model,
) -> PagedText<'a> {
    let has_more = attempt.is_some_and(|attempt| {
        step.conclusion.candidates().iter().any(|other| other != attempt.candidate())
    });
    let passage = match attempt {
        Some(_) if has_more => passage.title(Role::Success, "Right. All that it shows:"),
        Some(_) => passage.title(Role::Success, "Right."),
        None => passage.title(Role::Text, step.technique.title),
    };
    let (passage, found) =
        (passage.argue(step), model.record().count(LessonEvent::Found, practice.lesson));
    if practice.is_unaided {
        passage.say(Role::Muted, format!("Found unaided: {found}."))
    } else {
        passage
    }
}
