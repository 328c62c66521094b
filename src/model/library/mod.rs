//! Puzzles by difficulty, and the choice of the next one.

mod daily;
mod graded;
mod import;
mod played;

use std::sync::OnceLock;

pub use daily::DailyPuzzles;
pub use graded::{Daily, GradedPuzzle, Origin};
pub use import::{CopyFormat, Import, ImportResult, MAX_LISTED_PUZZLES, needs_choosing};
pub use played::{Fingerprint, PlayedPuzzles};

use crate::model::board::Board;
use crate::model::engine::generator::{GenerateRequest, Target};
use crate::model::engine::{Level, Puzzle, PuzzleError, Random, Symmetry};

/// One puzzle of a library, as the library states it. Nothing is proved until it is picked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LibraryEntry {
    /// Its line number in the library, for error messages.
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
pub enum EntryError {
    /// The givens are not a puzzle.
    #[error("line {0}: {1}")]
    Invalid(usize, PuzzleError),
    /// The givens are a puzzle, with some other solution.
    #[error("line {0}: its solution is wrong")]
    WrongSolution(usize),
    /// Every cell is given.
    #[error("line {0}: it has no empty cell")]
    Full(usize),
}

/// Where the next puzzle is to come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// The library has it.
    Ready(Box<GradedPuzzle>),
    /// It has to be generated.
    ToGenerate(GenerateRequest),
}

/// The result of asking a library for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PickedPuzzle {
    /// Where the puzzle is to come from.
    pub source: PuzzleSource,
    /// An invalid entry that was skipped on the way.
    pub skipped: Option<EntryError>,
}

/// Entries, indexed by difficulty.
#[derive(Clone, Debug, Default)]
pub struct Library {
    levels: [OnceLock<Vec<LibraryEntry>>; Level::COUNT],
    loader: Option<LevelLoader>,
}

/// Loads the entries of one level.
pub type LevelLoader = fn(Level) -> Vec<LibraryEntry>;

impl Library {
    /// A library whose entries are known to be valid and rightly labelled. A level is loaded only when it
    /// is needed, and its puzzles are not graded again.
    pub fn trusted(loader: LevelLoader) -> Self {
        Self { loader: Some(loader), ..Self::default() }
    }

    /// The entries labelled `level`.
    pub fn entries(&self, level: Level) -> &[LibraryEntry] {
        let read = || self.loader.map(|loader| loader(level)).unwrap_or_default();
        self.levels[level.number()].get_or_init(read)
    }

    /// Picks a puzzle that has not been `played`: from the library or, failing that, the generator.
    pub fn pick(&self, level: Level, played: &PlayedPuzzles, random: &mut Random) -> PickedPuzzle {
        let mut entries: Vec<&LibraryEntry> = self.entries(level).iter().collect();
        random.shuffle(&mut entries);
        let mut skipped = None;
        for entry in entries.iter().filter(|entry| !played.contains(Fingerprint::of(&entry.givens)))
        {
            match entry.prove() {
                Ok(puzzle) => {
                    let graded = Box::new(self.grade(puzzle, level));
                    return PickedPuzzle { source: PuzzleSource::Ready(graded), skipped };
                }
                Err(error) => skipped = Some(error),
            }
        }
        let request = GenerateRequest {
            target: Target::Level(level),
            symmetry: Symmetry::Rotational,
            seed: random.next_seed(),
        };
        PickedPuzzle { source: PuzzleSource::ToGenerate(request), skipped }
    }

    fn grade(&self, puzzle: Puzzle, label: Level) -> GradedPuzzle {
        let origin = Origin::Library(label);
        match self.loader {
            Some(_) => GradedPuzzle { puzzle, level: label, origin },
            None => GradedPuzzle::grade(puzzle, origin),
        }
    }
}

impl FromIterator<LibraryEntry> for Library {
    fn from_iter<I: IntoIterator<Item = LibraryEntry>>(entries: I) -> Self {
        let mut levels: [Vec<LibraryEntry>; Level::COUNT] = Default::default();
        entries.into_iter().for_each(|entry| levels[entry.difficulty.number()].push(entry));
        Self { levels: levels.map(OnceLock::from), loader: None }
    }
}

impl LibraryEntry {
    /// Proves that the entry is a puzzle with the solution that it states.
    pub fn prove(&self) -> Result<Puzzle, EntryError> {
        let puzzle =
            Puzzle::prove(self.givens).map_err(|error| EntryError::Invalid(self.line, error))?;
        if *puzzle.solution() != self.solution {
            return Err(EntryError::WrongSolution(self.line));
        }
        if self.givens == self.solution {
            return Err(EntryError::Full(self.line));
        }
        Ok(puzzle)
    }
}
