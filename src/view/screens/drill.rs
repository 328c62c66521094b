//! A drill: its board, its task, and the verdict on the last move.

use ratatui::text::Line;

use super::hint;
use crate::config::Role;
use crate::model::Model;
use crate::model::board::Candidate;
use crate::model::controls::Mode;
use crate::model::engine::{Attempt, Step};
use crate::model::game::DigitStatus;
use crate::model::screens::drill::{DrillScreen, DrillStage};
use crate::model::tutor::{DrillError, LessonEvent};
use crate::view::Appearance;
use crate::view::board::Scene;
use crate::view::board::overlay::HintOverlay;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::text::words;
use crate::view::widgets::paged_text::PagedText;
use crate::view::widgets::panel;

pub fn draw(
    screen: &DrillScreen,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let DrillScreen { lesson, drill, marked, controls, stage, pager, .. } = screen;
    let cursor = controls.cursor();
    let is_solved = matches!(stage, DrillStage::Solved(..));
    let mode: Line = (!is_solved)
        .then(|| panel::mode_name(cursor.mode, cursor.mode, appearance))
        .into_iter()
        .collect();
    let text = PagedText::new("Drill", mode.clone(), appearance);
    let overlay = match stage {
        DrillStage::Hinted(hint) => {
            hint::draw_text(hint, mode, model, appearance, layout.panel, canvas)
        }
        DrillStage::Solved(step, attempt) => {
            let text = describe_solution(text, screen, step, *attempt, model);
            let sentence = text.draw(*pager, model, layout.panel, canvas);
            Some(HintOverlay::of_step(step, sentence, &drill.position))
        }
        DrillStage::Looking | DrillStage::Missed(..) => {
            describe_task(text, screen).mention_hidden_notes(lesson, layout).draw(
                *pager,
                model,
                layout.panel,
                canvas,
            );
            if let DrillStage::Missed(_, DrillError::Wrong(why)) = stage {
                Some(HintOverlay::of_refutation(*why))
            } else {
                None
            }
        }
    };
    let status = |cell| {
        Some(if marked.is_starter(cell) { DigitStatus::Starter } else { DigitStatus::Correct })
    };
    let scene = Scene::of_marks(marked, status, None, model.assists());
    let scene = if is_solved { scene } else { scene.with_controls(controls, marked) };
    scene.showing(overlay).draw(appearance, layout, canvas);
}

fn describe_task<'a>(text: PagedText<'a>, screen: &DrillScreen) -> PagedText<'a> {
    let task = match (screen.drill.is_placement(), screen.controls.cursor().mode) {
        (true, Mode::Digits) => "Find one, and place its digit.",
        (true, Mode::Notes) => "Find one. {notes} goes back to placing digits.",
        (false, Mode::Notes) => {
            "Find one, and strike a note that it rules out: go to the cell and type the digit."
        }
        (false, Mode::Digits) => "Find one. {notes} goes back to striking notes.",
    };
    let text = text.title(Role::Text, &screen.lesson.title);
    match &screen.stage {
        &DrillStage::Missed(attempt, miss) => {
            let (headline, detail) = describe_miss(attempt, miss);
            text.title(Role::Warning, headline)
                .paragraph_without_gap(Role::Text, detail)
                .paragraph(Role::Muted, task)
        }

        _ => {
            text.paragraph_without_gap(Role::Text, task).paragraph(Role::Muted, &screen.lesson.what)
        }
    }
}

fn describe_miss(attempt: Attempt, miss: DrillError) -> (&'static str, String) {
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

fn describe_solution<'a>(
    text: PagedText<'a>,
    screen: &DrillScreen,
    step: &Step,
    attempt: Option<Attempt>,
    model: &Model,
) -> PagedText<'a> {
    let has_more = attempt.is_some_and(|attempt| {
        step.conclusion.candidates().iter().any(|other| other != attempt.candidate())
    });
    let text = match attempt {
        Some(_) if has_more => text.title(Role::Success, "Right. All that it shows:"),
        Some(_) => text.title(Role::Success, "Right."),
        None => text.title(Role::Text, step.technique.title),
    };
    let (text, found) = (
        text.explain(step),
        model.catalog().lesson_progress.count(LessonEvent::SolvedDrill, screen.lesson),
    );
    if screen.is_unaided {
        text.paragraph(Role::Muted, format!("Found unaided: {found}."))
    } else {
        text
    }
}
