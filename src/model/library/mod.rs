//! Puzzles by difficulty, and the choice of the next one.

mod deal;

use std::collections::HashSet;

pub use deal::{Deal, Fingerprint, Origin};

use crate::model::board::Board;
use crate::model::engine::generator::{self, Order};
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
    /// `None` if neither library nor generator has the level.
    pub supply: Option<Supply>,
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

    /// The levels at which a game can be started, from this library or from the generator.
    pub fn playable_levels(&self) -> impl Iterator<Item = Level> {
        Level::all().filter(|&level| generator::reaches(level) || !self.entries(level).is_empty())
    }

    /// The playable level nearest to `wanted`.
    pub fn nearest_level(&self, wanted: Level) -> Level {
        self.playable_levels().min_by_key(|level| level.distance(wanted)).unwrap_or(wanted)
    }

    /// Picks a puzzle that is not in `had`: from the library or, failing that, the generator.
    /// At a level that cannot be generated, a puzzle comes round again.
    pub fn pick(&self, level: Level, had: &HashSet<Fingerprint>, random: &mut Random) -> Pick {
        let mut entries: Vec<&Entry> = self.entries(level).iter().collect();
        random.shuffle(&mut entries);
        let can_generate = generator::reaches(level);
        let is_had = |entry: &&&Entry| had.contains(&Fingerprint::of(&entry.givens));
        let fresh = entries.iter().filter(|entry| !is_had(entry));
        let repeats = entries.iter().filter(|entry| !can_generate && is_had(entry));

        let mut skipped = None;
        for entry in fresh.chain(repeats) {
            match entry.prove() {
                Ok(deal) => return Pick { supply: Some(Supply::Ready(Box::new(deal))), skipped },
                Err(fault) => skipped = Some(fault),
            }
        }
        let order =
            Order { level: Some(level), symmetry: Symmetry::Rotational, seed: random.next_seed() };
        Pick { supply: can_generate.then_some(Supply::ToGenerate(order)), skipped }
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
