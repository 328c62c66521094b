//! The moves of a game, and how far back undo has gone.

use std::sync::Arc;
use std::time::Duration;

use super::{Edit, Marks};
use crate::model::board::Cell;

/// What one move did to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell.
    pub cell: Cell,
    /// What it held before.
    pub before: Marks,
    /// What it held after.
    pub after: Marks,
}

/// The unit of undo and of saving.
///
/// A move records what it changed, so it replays the same however the assists are set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// What the player asked for.
    pub edit: Edit,
    /// The time played until then.
    pub clock: Duration,
    /// The cells that changed. Copies of the move share this list.
    pub changes: Arc<[Change]>,
}

/// A list of moves, of which the last few may be undone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Shared between copies of the game, so that handing one to the saving thread is cheap.
    moves: Arc<Vec<Move>>,
    applied: usize,
}

impl History {
    /// Every move, oldest first, the undone ones included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves can be redone.
    pub fn undone(&self) -> usize {
        self.moves.len() - self.applied
    }

    /// The moves that have not been undone, oldest first.
    pub fn applied(&self) -> &[Move] {
        &self.moves[..self.applied]
    }

    /// The move that undo would take back.
    pub fn last_applied(&self) -> Option<&Move> {
        self.applied().last()
    }

    /// The moves that led to the current board: the applied ones, without those that a return to a
    /// savepoint or a rewind has abandoned.
    pub fn current_line(&self) -> Vec<&Move> {
        let mut line = Vec::with_capacity(self.applied);
        for made in self.applied() {
            match made.edit {
                Edit::Return(kept) => line.truncate(kept),
                _ => line.push(made),
            }
        }
        line
    }

    /// How many savepoints there are to return to.
    pub fn savepoints(&self) -> usize {
        self.current_line().iter().filter(|made| made.edit == Edit::Savepoint).count()
    }

    /// Adds a move, in place of any that were undone.
    pub(super) fn push(&mut self, next: Move) {
        let moves = Arc::make_mut(&mut self.moves);
        moves.truncate(self.applied);
        moves.push(next);
        self.applied += 1;
    }

    pub(super) fn step_back(&mut self) -> Option<&Move> {
        self.applied = self.applied.checked_sub(1)?;
        self.moves.get(self.applied)
    }

    pub(super) fn step_forward(&mut self) -> Option<&Move> {
        let next = self.moves.get(self.applied)?;
        self.applied += 1;
        Some(next)
    }
}
