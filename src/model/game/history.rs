//! The moves of a game, and how far back undo has gone.

use std::sync::Arc;
use std::time::Duration;

use super::line::Line;
use super::{Edit, MarkedBoard, Marks};
use crate::model::board::Cell;
use crate::model::engine::Puzzle;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Shared between copies of the game, so that handing one to the saving thread is cheap.
    moves: Arc<Vec<Move>>,
    /// The line before any move, and then the line after each.
    lines: Arc<Vec<Arc<Line>>>,
    applied: usize,
}

impl Default for History {
    fn default() -> Self {
        Self { moves: Arc::default(), lines: Arc::new(vec![Arc::default()]), applied: 0 }
    }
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

    /// How many savepoints there are to return to.
    pub fn savepoints(&self) -> usize {
        self.line().savepoints
    }

    /// The line of moves that led to the current board.
    pub(super) fn line(&self) -> &Line {
        &self.lines[self.applied]
    }

    /// Adds a move, in place of any that were undone. `boards` are those before and after it.
    pub(super) fn push(&mut self, next: Move, boards: [&MarkedBoard; 2], puzzle: &Puzzle) {
        let line = match next.edit {
            Edit::Return(kept) => self.line_cut_to(kept),
            _ => Arc::new(self.line().extended(&next, self.applied, boards, puzzle)),
        };
        let (moves, lines) = (Arc::make_mut(&mut self.moves), Arc::make_mut(&mut self.lines));
        moves.truncate(self.applied);
        moves.push(next);
        self.applied += 1;
        lines.truncate(self.applied);
        lines.push(line);
    }

    /// The current line as it was after its first `length` moves.
    fn line_cut_to(&self, length: usize) -> Arc<Line> {
        let point = self.line().return_point(length);
        let mut line = &self.lines[point.map_or(self.applied, |point| point.applied)];
        // In play every return has its point. A save may name any move of the line.
        while line.length > length {
            line = &self.lines[line.last_move];
        }
        Arc::clone(line)
    }

    /// Undoes every move.
    pub(super) fn go_to_start(&mut self) {
        self.applied = 0;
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
