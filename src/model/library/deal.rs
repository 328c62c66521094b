//! A puzzle as it is handed to a game.

use super::Daily;
use crate::model::board::{Board, Cell};
use crate::model::engine::{Level, Puzzle, ladder};

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A library, which gave it this label.
    Library(Level),
    /// The almanac.
    Daily(Daily),
    /// The generator.
    Generated,
    /// The player.
    Imported,
}

/// A puzzle, with its level and its origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GradedPuzzle {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The level that it was graded.
    pub level: Level,
    /// Where it came from.
    pub origin: Origin,
}

impl GradedPuzzle {
    /// Grades `puzzle`.
    pub fn graded(puzzle: Puzzle, origin: Origin) -> Self {
        Self { level: ladder::grade(&puzzle), puzzle, origin }
    }

    /// The player's own `givens`, if they are a puzzle with something left to do.
    pub fn imported(givens: Board) -> Option<Self> {
        let puzzle = Puzzle::prove(givens).ok().filter(|_| !givens.is_full())?;
        Some(Self::graded(puzzle, Origin::Imported))
    }

    /// The level to ask for, to get another puzzle like this one.
    pub fn listed_level(&self) -> Level {
        match self.origin {
            Origin::Library(label) => label,
            Origin::Daily(daily) => daily.level,
            Origin::Generated | Origin::Imported => self.level,
        }
    }
}

/// A short name for a set of givens, by which to remember that the player has had them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub u64);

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
