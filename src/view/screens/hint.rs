//! The board, with a hint beside it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::model::board::{House, Shape};
use crate::model::engine::{Attempt, Level, Step};
use crate::model::game::MarkError;
use crate::model::tutor::{Hint, HintContent, HintStage};
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::overlay::HintOverlay;
use crate::view::passage::PagedText;
use crate::view::{Appearance, panel, words};

const THINKING: &str =
    "No pattern is left, so this takes a forcing chain. {cancel} stops the search.";

const SPARSE_NOTES: &str = "Every empty cell has a note, but not a note of every digit that could go there. \
    That is a fine way to play. But a hint would take the rest to be ruled out, so one more {hint} adds them.";

pub fn draw(
    hint: &Hint,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let overlay = draw_text(
        hint,
        panel::clock(model, appearance, ""),
        model,
        appearance,
        layout.panel,
        canvas,
    );
    Scene::of_game(model, Some(model.pen())).showing(overlay).draw(appearance, layout, canvas);
}

/// Draws as much of `hint` as has been given, and gives what goes with that on the board.
pub fn draw_text(
    hint: &Hint,
    aside: Line<'static>,
    model: &Model,
    appearance: &Appearance,
    area: Rect,
    canvas: &mut Canvas,
) -> Option<HintOverlay> {
    let sentence = tell(hint, aside, model, appearance).draw(hint.pager, model, area, canvas);
    overlay(hint, sentence)
}

/// What goes on the board with as much of `hint` as has been given, while `sentence` is picked out.
pub fn overlay(hint: &Hint, sentence: Option<usize>) -> Option<HintOverlay> {
    match (&hint.advice, hint.stage) {
        (HintContent::Awaited(_) | HintContent::MarkError(MarkError::SparseNotes), _) => None,
        (HintContent::Step(step, position), HintStage::Why) => {
            Some(HintOverlay::of_step(step, sentence, position))
        }
        (HintContent::Step(step, _), _) => starting_house(step).map(HintOverlay::of_house),
        (HintContent::MarkError(MarkError::Mistake { attempt, .. }), HintStage::Why) => {
            Some(HintOverlay::of_mistake(*attempt))
        }
        (HintContent::MarkError(MarkError::Mistake { attempt, .. }), _) => {
            Some(HintOverlay::of_house(attempt.candidate().cell.house(Shape::Box)))
        }
    }
}

/// As much of `hint` as has been given, in words.
pub fn tell<'a>(
    hint: &Hint,
    aside: Line<'static>,
    model: &Model,
    appearance: &'a Appearance,
) -> PagedText<'a> {
    let has_rungs = hint.advice != HintContent::MarkError(MarkError::SparseNotes);
    let heading =
        if has_rungs { format!("Hint {}/4", hint.stage as usize + 1) } else { "Hint".to_owned() };
    let (passage, title) =
        (PagedText::new(heading, aside, appearance), words::advice(&hint.advice));
    match &hint.advice {
        HintContent::Awaited(_) => passage.title(Role::Text, title).say(Role::Muted, THINKING),
        HintContent::Step(step, _) => tell_step(passage, step, hint.stage, model),
        HintContent::MarkError(mark_error) => tell_slip(passage, title, *mark_error, hint.stage),
    }
}

/// The house that the argument starts from or, if it names none, the box of its first cell.
fn starting_house(step: &Step) -> Option<House> {
    let first_cells =
        step.evidence.links().next().map_or(step.evidence.cells, |link| link.from.cells);
    step.evidence.houses.first().copied().or(first_cells.first().map(|cell| cell.house(Shape::Box)))
}

fn tell_step<'a>(
    passage: PagedText<'a>,
    step: &Step,
    stage: HintStage,
    model: &Model,
) -> PagedText<'a> {
    let house = starting_house(step).map(|house| house.to_string()).unwrap_or_default();
    let place = match (step.evidence.candidates | step.evidence.contrast).digits().sole() {
        _ if step.technique.level < Level::Medium => format!("Look at {house}."),
        Some(digit) => format!("Look at the {digit}s, starting in {house}."),
        None => format!("Start by looking at {house}."),
    };
    match stage {
        HintStage::Where => passage.say(Role::Text, place),
        HintStage::What => {
            let what = model.course().lesson_on(step.technique).map_or("", |lesson| &lesson.what);
            passage
                .title(Role::Text, step.technique.title)
                .go_on(Role::Text, place)
                .say(Role::Muted, what)
        }
        HintStage::Why => passage.title(Role::Text, step.technique.title).argue(step),
    }
}

fn tell_slip<'a>(
    passage: PagedText<'a>,
    title: &str,
    mark_error: MarkError,
    stage: HintStage,
) -> PagedText<'a> {
    let MarkError::Mistake { attempt, refutation, moves_ago } = mark_error else {
        return passage.title(Role::Text, title).go_on(Role::Text, SPARSE_NOTES);
    };
    let house = attempt.candidate().cell.house(Shape::Box);
    let (what, mend) = match attempt {
        Attempt::Place(_) => ("One of your digits does not belong", "erases it"),
        Attempt::Strike(_) => ("You struck out a note that is needed", "puts it back"),
    };
    let passage = match stage {
        HintStage::Where => passage.say(Role::Text, format!("Something in {house} is not right.")),
        HintStage::What => {
            passage.title(Role::Warning, title).go_on(Role::Text, format!("{what} in {house}."))
        }
        HintStage::Why => passage
            .title(Role::Warning, title)
            .go_on(Role::Text, words::refuted(attempt, refutation))
            .say(Role::Text, format!("One more {{hint}} {mend}.")),
    };
    let moves = words::counted(moves_ago, "move");
    passage.say(
        Role::Muted,
        format!("{{confirm}} takes back {moves}, to just before the first mistake."),
    )
}
