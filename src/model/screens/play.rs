//! The board, in play.

use super::{Screen, hinting, kit, pause, won};
use crate::model::board::{Candidate, Cell, CellSet};
use crate::model::game::{Edit, EditError, Game};
use crate::model::tutor::Hint;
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

    /// Moves, or changes mode, if `action` is one that does. It skips to the cells that are `stops`.
    pub(super) fn act(&mut self, action: Action, stops: CellSet) {
        let is_stop = |&cell: &Cell| stops.contains(cell);
        match (action, self.mode) {
            (Action::Move(direction), _) => self.cursor = self.cursor.neighbour(direction),
            (Action::Leap(direction), _) => {
                self.cursor = (0..3).fold(self.cursor, |cell, _| cell.neighbour(direction))
            }
            (Action::NextEmpty, _) => {
                self.cursor = self.cursor.onwards().find(is_stop).unwrap_or(self.cursor)
            }
            (Action::PreviousEmpty, _) => {
                self.cursor = self.cursor.onwards().rfind(is_stop).unwrap_or(self.cursor)
            }
            (Action::ToggleNotes, Mode::Digits) => self.mode = Mode::Notes,
            (Action::ToggleNotes, Mode::Notes) => self.mode = Mode::Digits,
            _ => {}
        }
    }
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    if let Some(effects) = kit::answer(model, action) {
        return effects;
    }
    let (Pen { cursor, mode }, cells) = (model.pen(), kit::targets(model));
    match (action, mode) {
        (Action::Write(digit), Mode::Digits) => {
            return make_move(model, Edit::Place(cursor, digit));
        }
        (Action::Write(digit), Mode::Notes) => {
            let struck = cells
                .sole()
                .and_then(|cell| hinting::strike_drawn(model, Candidate::new(cell, digit)));
            return struck.unwrap_or_else(|| make_move(model, Edit::ToggleNote(cells, digit)));
        }
        (Action::Erase, _) => return make_move(model, Edit::Erase(cells)),
        (Action::FillNotes, _) => return make_move(model, Edit::FillNotes),
        (Action::Undo, _) => return undo(model),
        (Action::Redo, _) => return redo(model),
        (Action::Pause, _) => return pause::open(model),
        (Action::Hint, _) => return hinting::press(model),
        (Action::Cancel, _) if model.hint.is_some() => model.hint = None,
        (Action::Confirm, _) if model.hint.as_ref().is_some_and(Hint::is_about_mistake) => {
            return kit::act(model, Action::Rewind);
        }
        (Action::Turn(direction), _) => {
            model.hint.iter_mut().for_each(|hint| hint.pager.turn(direction))
        }
        (Action::ToggleClock, _) => model.assists.shows_clock = !model.assists.shows_clock,
        _ => return kit::act(model, action),
    }
    Vec::new()
}

/// Makes a move that the player has named outright.
pub(in crate::model) fn edit(model: &mut Model, edit: Edit) -> Vec<Effect> {
    model.notice = None;
    if model.screen == Screen::Play { make_move(model, edit) } else { Vec::new() }
}

pub(super) fn make_move(model: &mut Model, edit: Edit) -> Vec<Effect> {
    let outcome = model.game.play(edit, model.assists.clears_notes, model.now);
    let is_told = matches!(edit, Edit::FillSingles | Edit::Reveal(_) | Edit::Savepoint);
    model.notice = match outcome {
        Ok(()) => is_told.then_some(Notice::Made(edit)),
        Err(EditError::NoChange) => is_told.then_some(Notice::Needless(edit)),
        Err(EditError::Starter) => Some(Notice::StarterIsFixed),
        Err(EditError::Occupied) => Some(Notice::CellIsOccupied),
        Err(EditError::NotNoted(digit)) => Some(Notice::NoneNoted(digit)),
        Err(EditError::Over) => None,
    };
    outcome.map_or_else(|_| Vec::new(), |()| follow(model, edit))
}

pub(super) fn undo(model: &mut Model) -> Vec<Effect> {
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
    model.kit.selected.loosen();
    model.show_board();
    [model.save()].into_iter().chain(won::begin(model)).collect()
}
