//! Puzzles by difficulty, and the choice of the next one.

mod daily;
mod deal;
mod import;

use std::collections::HashSet;

pub use daily::{Almanac, Daily};
pub use deal::{Deal, Fingerprint, Origin};
pub use import::Import;

use crate::model::board::Board;
use crate::model::engine::generator::{Order, Wish};
use crate::model::engine::{Flaw, Level, Puzzle, Random, Symmetry};

/// One puzzle of a library, as the library states it. Nothing is proved until it is picked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its line in the library, to name it by.
    pub line: usize,
    /// The library's label, which need not be the level that the puzzle is graded.
    pub difficulty: Level,
    /// The starters.
    pub givens: Board,
    /// The solution.
    pub solution: Board,
}

/// An entry that failed its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryFault {
    /// The givens are not a puzzle.
    #[error("line {0}: {1}")]
    Flawed(usize, Flaw),
    /// The givens are a puzzle, with some other solution.
    #[error("line {0}: its solution is wrong")]
    WrongSolution(usize),
    /// Every cell is given.
    #[error("line {0}: it has no empty cell")]
    Full(usize),
}

/// Where the next puzzle is to come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Supply {
    /// The library has it.
    Ready(Box<Deal>),
    /// It has to be generated.
    ToGenerate(Order),
}

/// The outcome of asking for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    /// Where the puzzle is to come from.
    pub supply: Supply,
    /// An entry that was passed over on the way.
    pub skipped: Option<EntryFault>,
}

/// Entries, indexed by difficulty.
#[derive(Clone, Debug, Default)]
pub struct Library {
    shelves: [Vec<Entry>; Level::COUNT],
}

impl Library {
    /// The entries labelled `level`.
    pub fn entries(&self, level: Level) -> &[Entry] {
        &self.shelves[level.number()]
    }

    /// Picks a puzzle that is not in `had`: from the library or, failing that, the generator.
    pub fn pick(&self, level: Level, had: &HashSet<Fingerprint>, random: &mut Random) -> Pick {
        let mut entries: Vec<&Entry> = self.entries(level).iter().collect();
        random.shuffle(&mut entries);
        let mut skipped = None;
        for entry in entries.iter().filter(|entry| !had.contains(&Fingerprint::of(&entry.givens))) {
            match entry.prove() {
                Ok(deal) => return Pick { supply: Supply::Ready(Box::new(deal)), skipped },
                Err(fault) => skipped = Some(fault),
            }
        }
        let order = Order {
            wish: Wish::Level(level),
            symmetry: Symmetry::Rotational,
            seed: random.next_seed(),
        };
        Pick { supply: Supply::ToGenerate(order), skipped }
    }
}

impl FromIterator<Entry> for Library {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut library = Self::default();
        for entry in entries {
            library.shelves[entry.difficulty.number()].push(entry);
        }
        library
    }
}

impl Entry {
    /// Proves that the entry is a puzzle with the solution that it states, and grades it.
    pub fn prove(&self) -> Result<Deal, EntryFault> {
        let puzzle =
            Puzzle::prove(self.givens).map_err(|flaw| EntryFault::Flawed(self.line, flaw))?;
        if *puzzle.solution() != self.solution {
            return Err(EntryFault::WrongSolution(self.line));
        }
        if self.givens == self.solution {
            return Err(EntryFault::Full(self.line));
        }
        Ok(Deal::graded(puzzle, Origin::Library(self.difficulty)))
    }
}
