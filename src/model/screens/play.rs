//! The board, in play.

use super::{Screen, hinting, pause};
use crate::model::board::{Candidate, Cell, CellSet};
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

    /// Moves, or changes mode, if `action` is one that does. The `empty` cells are those to skip to.
    pub(super) fn act(&mut self, action: Action, empty: CellSet) {
        let is_empty = |&cell: &Cell| empty.contains(cell);
        match (action, self.mode) {
            (Action::Move(direction), _) => self.cursor = self.cursor.neighbour(direction),
            (Action::NextEmpty, _) => {
                self.cursor = self.cursor.onwards().find(is_empty).unwrap_or(self.cursor)
            }
            (Action::PreviousEmpty, _) => {
                self.cursor = self.cursor.onwards().rfind(is_empty).unwrap_or(self.cursor)
            }
            (Action::ToggleNotes, Mode::Digits) => self.mode = Mode::Notes,
            (Action::ToggleNotes, Mode::Notes) => self.mode = Mode::Digits,
            _ => {}
        }
    }
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Pen { cursor, mode } = model.pen;
    match (action, mode) {
        (Action::Write(digit), Mode::Digits) => {
            return make_move(model, Edit::Place(cursor, digit));
        }
        (Action::Write(digit), Mode::Notes) => {
            let struck = hinting::strike_drawn(model, Candidate::new(cursor, digit));
            return struck.unwrap_or_else(|| make_move(model, Edit::ToggleNote(cursor, digit)));
        }
        (Action::Erase, _) => return make_move(model, Edit::Erase(cursor)),
        (Action::FillNotes, _) => return make_move(model, Edit::FillNotes),
        (Action::Undo, _) => return undo(model),
        (Action::Redo, _) => return redo(model),
        (Action::Pause, _) => return pause::open(model),
        (Action::Hint, _) => return hinting::press(model),
        (Action::Cancel, _) => model.hint = None,
        (Action::Confirm, _) => return hinting::rewind(model),
        (Action::Turn(direction), _) => {
            model.hint.iter_mut().for_each(|hint| hint.bookmark.turn(direction))
        }
        (Action::ToggleClock, _) => model.assists.shows_clock = !model.assists.shows_clock,
        _ => model.pen.act(action, model.game.board().empty_cells()),
    }
    Vec::new()
}

/// Makes a move that the player has named outright.
pub(in crate::model) fn edit(model: &mut Model, edit: Edit) -> Vec<Effect> {
    model.notice = None;
    if model.screen == Screen::Play { make_move(model, edit) } else { Vec::new() }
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

/// After the board has changed: ends any hint, shows where, shows a win, and saves.
pub(super) fn follow(model: &mut Model, edit: Edit) -> Vec<Effect> {
    model.hint = None;
    model.pen.cursor = edit.cell().unwrap_or(model.pen.cursor);
    model.show_board();
    vec![model.save()]
}
