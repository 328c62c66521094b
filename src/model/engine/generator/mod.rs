//! Generating puzzles.
//!
//! Each attempt fills a fresh grid, then removes givens in random order for as long as the solution
//! stays unique. If the result is harder than the requested level, the last givens removed are put
//! back until it is not. If it is then easier than that level, the attempt is discarded.

mod dig;
mod fill;

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use super::{Level, Puzzle, Random, Symmetry, Technique, ladder};
use crate::model::board::{Cell, CellSet};
use dig::Digger;

/// What to generate. The same request always gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GenerateRequest {
    /// The level or technique that the puzzle must have.
    pub target: Target,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// Decides every random choice.
    pub seed: u64,
}

/// The kind of puzzle to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A puzzle of any level from which no given can be removed.
    Minimal,
    /// A puzzle of this level.
    Level(Level),
    /// A puzzle of this level, with this technique on its solving path.
    Technique(&'static Technique, Level),
}

/// No puzzle was found in this many attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such puzzle came up in {0} attempts: it is too rare")]
pub struct GenerateError(pub usize);

impl Target {
    /// The level asked for, if there is one.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Minimal => None,
            Self::Level(level) | Self::Technique(_, level) => Some(level),
        }
    }

    /// The number of attempts after which to give up, chosen to take about a minute. The quads are
    /// the rarest techniques and need the most, and an attempt at the top levels costs more.
    fn max_attempts(self) -> usize {
        if self.level() >= Some(Level::Diabolical) { 100_000 } else { 500_000 }
    }
}

/// Makes the puzzle that `request` describes.
pub fn generate(request: GenerateRequest) -> Result<Puzzle, GenerateError> {
    generate_with_progress(request, &|_| Continue(()))
}

/// Like [`generate`], but calls `keep_going` with the number of attempts so far, and gives up if it
/// returns `Break`.
pub fn generate_with_progress(
    request: GenerateRequest,
    keep_going: &dyn Fn(usize) -> ControlFlow<()>,
) -> Result<Puzzle, GenerateError> {
    let (GenerateRequest { target, symmetry, .. }, random) =
        (request, &mut Random::new(request.seed));
    let limit = target.max_attempts();
    for attempts in 0..limit {
        if keep_going(attempts).is_break() {
            return Err(GenerateError(attempts));
        }
        let outcome = match target {
            Target::Minimal => attempt_minimal(symmetry, random),
            Target::Level(level) => attempt_graded(level, symmetry, random),
            Target::Technique(technique, level) => attempt_graded(level, symmetry, random)
                .filter(|puzzle| ladder::first_position_needing(puzzle, technique).is_some()),
        };
        if let Some(puzzle) = outcome {
            return Ok(puzzle);
        }
    }
    Err(GenerateError(limit))
}

/// How many cells a puzzle may leave blank. The first levels leave few, to be short as well as simple.
pub fn blanks_allowed(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::WarmUp => 12..=20,
        Level::Beginner => 30..=45,
        Level::Easy => 40..=51,
        _ => 40..=Cell::COUNT,
    }
}

fn attempt_graded(level: Level, symmetry: Symmetry, random: &mut Random) -> Option<Puzzle> {
    let allowed = blanks_allowed(level);
    let mut digger = Digger::new(symmetry, *allowed.end(), random);
    while allowed.contains(&digger.blanks().len()) {
        let puzzle = digger.puzzle();
        // At the top levels nearly all attempts are too easy, and grading them is most of the work,
        // so a quicker test rejects them first.
        let below = Level::from_number(level.number().wrapping_sub(1))
            .filter(|_| level >= Level::Diabolical);
        if below.is_some_and(|below| ladder::is_quickly_solved_within(&puzzle, below)) {
            return None;
        }
        if let Some(graded) = ladder::grade_up_to(&puzzle, level) {
            return (graded == level).then_some(puzzle);
        }
        digger.refill_last_hole();
    }
    None
}

/// With a symmetry, digging removes givens in pairs. One given of a pair that had to stay may still
/// be redundant alone, and then the puzzle is not minimal.
fn attempt_minimal(symmetry: Symmetry, random: &mut Random) -> Option<Puzzle> {
    let mut digger = Digger::new(symmetry, Cell::COUNT, random);
    let mut paired =
        (CellSet::ALL - digger.blanks()).iter().filter(|&cell| symmetry.partner(cell) != cell);
    let has_redundant_given = paired.any(|cell| digger.is_redundant(cell));
    (!has_redundant_given).then(|| digger.puzzle())
}
