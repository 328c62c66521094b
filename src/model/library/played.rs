//! Remembering which puzzles the player has started.

use std::collections::HashSet;

use super::GradedPuzzle;
use crate::model::board::{Board, Cell};

/// A hash of a puzzle's givens, or of its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub u64);

/// The givens and the solution of each puzzle that the player has started, even in a deleted game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayedPuzzles(HashSet<Fingerprint>);

impl Fingerprint {
    /// The 64-bit FNV-1a hash of the cells' values. Saves are named by it, so it must not change.
    pub fn of(board: &Board) -> Self {
        let values =
            Cell::all().map(|cell| board[cell].map_or(0, |digit| digit.index() as u64 + 1));
        Self(values.fold(0xcbf2_9ce4_8422_2325, |hash, value| {
            (hash ^ value).wrapping_mul(0x100_0000_01b3)
        }))
    }
}

impl PlayedPuzzles {
    /// Whether a puzzle with these givens, or with this solution, has been started.
    pub fn contains(&self, board: Fingerprint) -> bool {
        self.0.contains(&board)
    }

    /// Records that `puzzle` has been started, and says whether it had been before, with these givens
    /// or with others that have the same solution.
    pub fn add(&mut self, puzzle: &GradedPuzzle) -> bool {
        let boards = [puzzle.fingerprint(), puzzle.solution_fingerprint()];
        let is_known = boards.iter().any(|&board| self.contains(board));
        self.0.extend(boards);
        is_known
    }
}

impl FromIterator<Fingerprint> for PlayedPuzzles {
    fn from_iter<I: IntoIterator<Item = Fingerprint>>(boards: I) -> Self {
        Self(boards.into_iter().collect())
    }
}
