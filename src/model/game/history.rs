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
    /// What came of it. Copies of the move share this.
    pub changes: Arc<[Change]>,
}

/// A list of moves, of which the last few may be undone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Shared, because a game is copied for every save.
    moves: Arc<Vec<Move>>,
    in_force: usize,
}

impl History {
    /// Every move, oldest first, the undone ones included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves can be redone.
    pub fn undone(&self) -> usize {
        self.moves.len() - self.in_force
    }

    /// The moves that have not been undone, oldest first.
    pub fn in_force(&self) -> &[Move] {
        &self.moves[..self.in_force]
    }

    /// The move that undo would take back.
    pub fn last_in_force(&self) -> Option<&Move> {
        self.in_force().last()
    }

    /// The moves that the board now rests on: those in force, less any that a return has gone back on.
    pub fn line(&self) -> Vec<&Move> {
        let mut line = Vec::with_capacity(self.in_force);
        for made in self.in_force() {
            match made.edit {
                Edit::Return(kept) => line.truncate(kept),
                _ => line.push(made),
            }
        }
        line
    }

    /// How many savepoints there are to return to.
    pub fn savepoints(&self) -> usize {
        self.line().iter().filter(|made| made.edit == Edit::Savepoint).count()
    }

    /// Adds a move, in place of any that were undone.
    pub(super) fn push(&mut self, next: Move) {
        let moves = Arc::make_mut(&mut self.moves);
        moves.truncate(self.in_force);
        moves.push(next);
        self.in_force += 1;
    }

    pub(super) fn step_back(&mut self) -> Option<&Move> {
        self.in_force = self.in_force.checked_sub(1)?;
        self.moves.get(self.in_force)
    }

    pub(super) fn step_forward(&mut self) -> Option<&Move> {
        let next = self.moves.get(self.in_force)?;
        self.in_force += 1;
        Some(next)
    }
}
