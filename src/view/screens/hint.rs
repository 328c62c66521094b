//! The board, with a hint beside it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::model::board::{Candidate, CandidateSet, Cell, House, Shape};
use crate::model::engine::{Level, Step};
use crate::model::game::{Slip, Standing};
use crate::model::tutor::{Advice, Hint, Rung};
use crate::view::board::Scene;
use crate::view::cell::Content;
use crate::view::layout::Layout;
use crate::view::passage::Passage;
use crate::view::picture::{Part, Picture};
use crate::view::{Look, panel, words};

const THINKING: &str =
    "No pattern is left, so this takes a forcing chain. {cancel} stops the search.";

const SPARSE_NOTES: &str = "Every empty cell has a note, but not a note of every digit that could go there. \
    That is a fine way to play. A hint needs them all, though: {hint} adds the rest.";

pub fn draw(hint: &Hint, model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    let picture = draw_text(hint, panel::clock(model, look, ""), model, look, layout.panel, buffer);
    Scene::of_game(model, Some(model.pen())).showing(picture).draw(look, layout, buffer);
}

/// Draws as much of `hint` as has been given, and gives what goes with that on the board.
pub fn draw_text(
    hint: &Hint,
    aside: Line<'static>,
    model: &Model,
    look: &Look,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Picture> {
    let passage = Passage::new(format!("Hint {}/4", hint.rung as usize + 1), aside, look);
    let passage = match &hint.advice {
        Advice::Awaited(_) => passage.title(Role::Text, "Thinking...").say(Role::Muted, THINKING),
        Advice::Step(step, _) => tell_step(passage, step, hint.rung, model),
        Advice::Slip(slip, _) => tell_slip(passage, *slip, hint, model),
    };
    let sentence = passage.draw(hint.bookmark, model, area, buffer);
    match (&hint.advice, hint.rung) {
        (Advice::Awaited(_) | Advice::Slip(Slip::SparseNotes, _), _) => None,
        (Advice::Step(step, position), Rung::Why) => {
            Some(Picture::of_step(step, sentence, position))
        }
        (Advice::Step(step, _), _) => starting_house(step).map(Picture::of_house),
        (&Advice::Slip(Slip::WrongDigit(Candidate { cell, digit }), _), Rung::Why) => {
            Some(Picture::of_cell(cell, Content::Digit(digit, Standing::Incorrect)))
        }
        (&Advice::Slip(Slip::StruckNote(note), _), Rung::Why) => {
            Some(Picture::default().with(Part::Pattern, CandidateSet::from_iter([note])))
        }
        (Advice::Slip(Slip::WrongDigit(slip) | Slip::StruckNote(slip), _), _) => {
            Some(Picture::of_house(slip.cell.house(Shape::Box)))
        }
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

fn tell_slip<'a>(passage: Passage<'a>, slip: Slip, hint: &Hint, model: &Model) -> Passage<'a> {
    let (title, Candidate { cell, digit }) = match slip {
        Slip::WrongDigit(wrong) => ("A wrong digit", wrong),
        Slip::StruckNote(note) => ("A note too few", note),
        Slip::SparseNotes => {
            return passage.title(Role::Text, "More notes").go_on(Role::Text, SPARSE_NOTES);
        }
    };
    let house = cell.house(Shape::Box);
    let text = match (slip, hint.rung) {
        (_, Rung::Where) => format!("Something in {house} is not right."),
        (Slip::WrongDigit(_), Rung::What) => {
            format!("One of your digits in {house} does not belong there.")
        }
        (Slip::WrongDigit(_), Rung::Why) => {
            format!("{cell} is not {digit}: {}. {{hint}} erases it.", fault(cell, model))
        }
        (_, Rung::What) => format!("In {house} you struck out a note that nothing rules out."),
        (_, Rung::Why) => {
            format!("Nothing rules out the {digit} in {cell}. {{hint}} puts it back.")
        }
    };
    let passage =
        if hint.rung == Rung::Where { passage } else { passage.title(Role::Warning, title) };
    let moves = words::counted(hint.rewind().unwrap_or(0), "move");
    passage.go_on(Role::Text, text).say(
        Role::Muted,
        format!("{{confirm}} takes back {moves}, to just before the first mistake."),
    )
}

/// Why the entry in `cell` is wrong.
fn fault(cell: Cell, model: &Model) -> String {
    let (game, solution) = (model.game(), model.game().deal().puzzle.solution());
    let is_true_twin =
        |&peer: &Cell| game.digit(peer) == game.digit(cell) && game.digit(peer) == solution[peer];
    match cell.peers().iter().find(is_true_twin) {
        Some(twin) => words::clash(cell, twin),
        None => "with it, the puzzle cannot be finished".to_owned(),
    }
}
