//! The board, in play.

use super::pause;
use crate::model::board::Cell;
use crate::model::game::{Edit, Game, Refusal};
use crate::model::{Action, Effect, Model, Notice};

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// An entry.
    Digits,
    /// A note.
    Notes,
}

/// Where the player is writing, and how. It is no part of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    /// The cell that the keys act on.
    pub cursor: Cell,
    /// What a digit key writes.
    pub mode: Mode,
}

impl Pen {
    /// At the last move of `game` or, if there is none, on its first empty cell.
    pub(in crate::model) fn for_game(game: &Game) -> Self {
        let last_edited = game.history().last_in_force().and_then(|last| last.edit.cell());
        let cursor = last_edited.or(game.board().empty_cells().first());
        Self { cursor: cursor.unwrap_or(Cell::at(0, 0)), mode: Mode::Digits }
    }
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Pen { cursor, mode } = model.pen;
    match (action, mode) {
        (Action::Write(digit), Mode::Digits) => {
            return make_move(model, Edit::Place(cursor, digit));
        }
        (Action::Write(digit), Mode::Notes) => {
            return make_move(model, Edit::ToggleNote(cursor, digit));
        }
        (Action::Erase, _) => return make_move(model, Edit::Erase(cursor)),
        (Action::FillNotes, _) => return make_move(model, Edit::FillNotes),
        (Action::Undo, _) => return undo(model),
        (Action::Redo, _) => return redo(model),
        (Action::Pause, _) => return pause::open(model),
        (Action::Move(direction), _) => model.pen.cursor = cursor.neighbour(direction),
        (Action::NextEmpty, _) => go_to_empty(model, cursor.onwards()),
        (Action::PreviousEmpty, _) => go_to_empty(model, cursor.onwards().rev()),
        (Action::ToggleNotes, Mode::Digits) => model.pen.mode = Mode::Notes,
        (Action::ToggleNotes, Mode::Notes) => model.pen.mode = Mode::Digits,
        (Action::ToggleClock, _) => model.assists.shows_clock = !model.assists.shows_clock,
        _ => {}
    }
    Vec::new()
}

fn go_to_empty(model: &mut Model, mut route: impl Iterator<Item = Cell>) {
    let empty = model.game.board().empty_cells();
    model.pen.cursor = route.find(|&cell| empty.contains(cell)).unwrap_or(model.pen.cursor);
}

fn make_move(model: &mut Model, edit: Edit) -> Vec<Effect> {
    model.notice = match model.game.play(edit, model.assists.clears_notes, model.now) {
        Ok(()) => return follow(model, edit),
        Err(Refusal::Starter) => Some(Notice::StarterIsFixed),
        Err(Refusal::Occupied) => Some(Notice::CellIsOccupied),
        Err(Refusal::NoChange | Refusal::Solved) => None,
    };
    Vec::new()
}

fn undo(model: &mut Model) -> Vec<Effect> {
    let undone = model.game.undo();
    model.notice = Some(undone.map_or(Notice::NothingToUndo, Notice::Undid));
    undone.map_or_else(Vec::new, |edit| follow(model, edit))
}

fn redo(model: &mut Model) -> Vec<Effect> {
    let redone = model.game.redo(model.now);
    model.notice = Some(redone.map_or(Notice::NothingToRedo, Notice::Redid));
    redone.map_or_else(Vec::new, |edit| follow(model, edit))
}

/// After the board has changed: shows where, shows a win, and saves.
fn follow(model: &mut Model, edit: Edit) -> Vec<Effect> {
    model.pen.cursor = edit.cell().unwrap_or(model.pen.cursor);
    model.show_board();
    vec![model.save()]
}
