//! When the player saw a puzzle in one game, and whether that spoils the time of another.

use super::{Summary, Timestamp};
use crate::model::library::Fingerprint;

/// What one game says about when the player saw its puzzle. This much is kept of a deleted game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// Identifies the givens.
    pub puzzle: Fingerprint,
    /// Identifies the solution.
    pub solution: Fingerprint,
    /// When the game was begun.
    pub begun: Timestamp,
    /// When the player first made a move, asked for a hint, or had looked for longer than a glance.
    pub touched: Option<Timestamp>,
    /// When it was solved or given up.
    pub finished: Option<Timestamp>,
}

impl Sighting {
    /// Whether this game kept `other`, a finished game with the same solution, from being the player's
    /// first sight of the puzzle. No game spoils itself, or an exact copy of itself.
    pub(super) fn spoils(&self, other: &Self) -> bool {
        let is_before_its_end =
            |moment: Option<Timestamp>| moment.is_some() && moment < other.finished;
        let is_copy =
            (self.puzzle, self.begun, self.touched) == (other.puzzle, other.begun, other.touched);
        // Opening the same givens again shows nothing new until the player does something with them.
        let shown = if self.puzzle == other.puzzle { self.touched } else { Some(self.begun) };
        self.begun < other.begun
            || is_before_its_end(self.finished)
            || (!is_copy && is_before_its_end(shown))
    }
}

impl Summary {
    /// When the player saw the puzzle in this game.
    pub fn sighting(&self) -> Sighting {
        let Self { puzzle, solution, stats, .. } = *self;
        Sighting {
            puzzle,
            solution,
            begun: stats.begun,
            touched: stats.touched,
            finished: stats.finished,
        }
    }
}
