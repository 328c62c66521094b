//! The board, with a hint beside it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::model::board::{House, Shape};
use crate::model::engine::{Attempt, Level, Step};
use crate::model::game::Slip;
use crate::model::tutor::{Advice, Hint, Rung};
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::passage::Passage;
use crate::view::picture::Picture;
use crate::view::{Look, panel, words};

const THINKING: &str =
    "No pattern is left, so this takes a forcing chain. {cancel} stops the search.";

const SPARSE_NOTES: &str = "Every empty cell has a note, but not a note of every digit that could go there. \
    That is a fine way to play. But a hint would take the rest to be ruled out, so one more {hint} adds them.";

pub fn draw(hint: &Hint, model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let picture = draw_text(hint, panel::clock(model, look, ""), model, look, layout.panel, canvas);
    Scene::of_game(model, Some(model.pen())).showing(picture).draw(look, layout, canvas);
}

/// Draws as much of `hint` as has been given, and gives what goes with that on the board.
pub fn draw_text(
    hint: &Hint,
    aside: Line<'static>,
    model: &Model,
    look: &Look,
    area: Rect,
    canvas: &mut Canvas,
) -> Option<Picture> {
    let sentence = tell(hint, aside, model, look).draw(hint.bookmark, model, area, canvas);
    picture(hint, sentence)
}

/// What goes on the board with as much of `hint` as has been given, while `sentence` is picked out.
pub fn picture(hint: &Hint, sentence: Option<usize>) -> Option<Picture> {
    match (&hint.advice, hint.rung) {
        (Advice::Awaited(_) | Advice::Slip(Slip::SparseNotes), _) => None,
        (Advice::Step(step, position), Rung::Why) => {
            Some(Picture::of_step(step, sentence, position))
        }
        (Advice::Step(step, _), _) => starting_house(step).map(Picture::of_house),
        (Advice::Slip(Slip::Mistake { attempt, .. }), Rung::Why) => {
            Some(Picture::of_mistake(*attempt))
        }
        (Advice::Slip(Slip::Mistake { attempt, .. }), _) => {
            Some(Picture::of_house(attempt.candidate().cell.house(Shape::Box)))
        }
    }
}

/// As much of `hint` as has been given, in words.
pub fn tell<'a>(hint: &Hint, aside: Line<'static>, model: &Model, look: &'a Look) -> Passage<'a> {
    let has_rungs = hint.advice != Advice::Slip(Slip::SparseNotes);
    let heading =
        if has_rungs { format!("Hint {}/4", hint.rung as usize + 1) } else { "Hint".to_owned() };
    let (passage, title) = (Passage::new(heading, aside, look), words::advice(&hint.advice));
    match &hint.advice {
        Advice::Awaited(_) => passage.title(Role::Text, title).say(Role::Muted, THINKING),
        Advice::Step(step, _) => tell_step(passage, step, hint.rung, model),
        Advice::Slip(slip) => tell_slip(passage, title, *slip, hint.rung),
    }
}

/// The house that the argument starts from or, if it names none, the box of its first cell.
fn starting_house(step: &Step) -> Option<House> {
    let first_cells =
        step.evidence.links().next().map_or(step.evidence.cells, |link| link.from.cells);
    step.evidence.houses.first().copied().or(first_cells.first().map(|cell| cell.house(Shape::Box)))
}

fn tell_step<'a>(passage: Passage<'a>, step: &Step, rung: Rung, model: &Model) -> Passage<'a> {
    let house = starting_house(step).map(|house| house.to_string()).unwrap_or_default();
    let place = match (step.evidence.candidates | step.evidence.contrast).digits().sole() {
        _ if step.technique.level < Level::Medium => format!("Look at {house}."),
        Some(digit) => format!("Look at the {digit}s, starting in {house}."),
        None => format!("Start by looking at {house}."),
    };
    match rung {
        Rung::Where => passage.say(Role::Text, place),
        Rung::What => {
            let what = model.course().lesson_on(step.technique).map_or("", |lesson| &lesson.what);
            passage
                .title(Role::Text, step.technique.title)
                .go_on(Role::Text, place)
                .say(Role::Muted, what)
        }
        Rung::Why => passage.title(Role::Text, step.technique.title).argue(step),
    }
}

fn tell_slip<'a>(passage: Passage<'a>, title: &str, slip: Slip, rung: Rung) -> Passage<'a> {
    let Slip::Mistake { attempt, refutation, moves_ago } = slip else {
        return passage.title(Role::Text, title).go_on(Role::Text, SPARSE_NOTES);
    };
    let house = attempt.candidate().cell.house(Shape::Box);
    let (what, mend) = match attempt {
        Attempt::Place(_) => ("One of your digits does not belong", "erases it"),
        Attempt::Strike(_) => ("You struck out a note that is needed", "puts it back"),
    };
    let passage = match rung {
        Rung::Where => passage.say(Role::Text, format!("Something in {house} is not right.")),
        Rung::What => {
            passage.title(Role::Warning, title).go_on(Role::Text, format!("{what} in {house}."))
        }
        Rung::Why => passage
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
