//! New puzzles.
//!
//! Each attempt fills a fresh grid, then takes givens away in random order for as long as the
//! solution stays unique. If that goes past the level asked for, the last ones go back. An attempt
//! that then falls short of the level is dropped.

mod dig;
mod fill;

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use super::{Level, Puzzle, Random, Symmetry, Technique, ladder};
use crate::model::board::{Cell, CellSet};
use dig::Digger;

/// What to generate. The same order always gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GenerateRequest {
    /// What the puzzle is to be like.
    pub target: Target,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// Decides every random choice.
    pub seed: u64,
}

/// What a puzzle is to be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Of any level, with no given to spare.
    Minimal,
    /// Of this level.
    Level(Level),
    /// Of this level, with this technique on its path.
    Technique(&'static Technique, Level),
}

/// Why an order was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such puzzle came up in {0} attempts: it is too rare")]
pub struct GenerateError(pub usize);

impl Target {
    /// The level wished for, if one is.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Minimal => None,
            Self::Level(level) | Self::Technique(_, level) => Some(level),
        }
    }

    /// Where a search that may never succeed ends: after about a minute. The rarest techniques are
    /// the quads, and an attempt at the top levels costs more.
    fn max_attempts(self) -> usize {
        if self.level() >= Some(Level::Diabolical) { 100_000 } else { 500_000 }
    }
}

/// Makes the puzzle that `request` describes.
pub fn generate(request: GenerateRequest) -> Result<Puzzle, GenerateError> {
    generate_with_progress(request, &|_| Continue(()))
}

/// The same, telling `keep_going` the number of attempts so far and giving up if it says to.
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
fn blanks_allowed(level: Level) -> RangeInclusive<usize> {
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
        // Nearly all attempts at the top levels fall short, and grading them is most of the work.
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

/// Digging leaves no pair of givens to spare, but one of a pair may still be.
fn attempt_minimal(symmetry: Symmetry, random: &mut Random) -> Option<Puzzle> {
    let mut digger = Digger::new(symmetry, Cell::COUNT, random);
    let mut paired =
        (CellSet::ALL - digger.blanks()).iter().filter(|&cell| symmetry.partner(cell) != cell);
    let has_redundant_given = paired.any(|cell| digger.is_redundant(cell));
    (!has_redundant_given).then(|| digger.puzzle())
}
