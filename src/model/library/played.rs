//! Remembering which puzzles the player has started.

use std::collections::HashMap;

use crate::model::board::{Board, Cell};

/// A hash of a puzzle's givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub u64);

/// How many games of each puzzle the player has started. Deleting a game does not lower the count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayedPuzzles(HashMap<Fingerprint, usize>);

impl Fingerprint {
    /// The 64-bit FNV-1a hash of the cells' values. Saves are named by it, so it must not change.
    pub fn of(givens: &Board) -> Self {
        let values =
            Cell::all().map(|cell| givens[cell].map_or(0, |digit| digit.index() as u64 + 1));
        Self(values.fold(0xcbf2_9ce4_8422_2325, |hash, value| {
            (hash ^ value).wrapping_mul(0x100_0000_01b3)
        }))
    }
}

impl PlayedPuzzles {
    /// How many games of `puzzle` have been started.
    pub fn games_of(&self, puzzle: Fingerprint) -> usize {
        self.0.get(&puzzle).copied().unwrap_or(0)
    }

    /// Counts one more game of `puzzle`.
    pub fn add(&mut self, puzzle: Fingerprint) {
        *self.0.entry(puzzle).or_default() += 1;
    }
}

impl FromIterator<Fingerprint> for PlayedPuzzles {
    fn from_iter<I: IntoIterator<Item = Fingerprint>>(puzzles: I) -> Self {
        let puzzles = puzzles.into_iter();
        let mut played = Self(HashMap::with_capacity(puzzles.size_hint().0));
        puzzles.for_each(|puzzle| played.add(puzzle));
        played
    }
}
