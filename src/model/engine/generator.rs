//! New puzzles.
//!
//! Each attempt fills a fresh grid, then takes givens away in random order for as long as the
//! solution stays unique. If that goes past the level asked for, the last ones go back. An attempt
//! that then falls short of the level is dropped.

use std::ops::RangeInclusive;

use super::{Level, Position, Puzzle, Random, Symmetry, ladder, solver};
use crate::model::board::{Board, Cell, CellSet, Digit};

/// Far more than any order needs, so that a search that cannot succeed still ends.
const MAX_ATTEMPTS: usize = 100_000;

/// What to generate. The same order always gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The level, or `None` for a minimal puzzle of any level.
    pub level: Option<Level>,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// Decides every random choice.
    pub seed: u64,
}

/// Why an order was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// No technique has the level.
    #[error("level {level} cannot be generated; expected 0 to {top}", level = .0.number(), top = ladder::top_level().number())]
    AboveTopLevel(Level),
    /// Every attempt missed.
    #[error("no such puzzle came up in {MAX_ATTEMPTS} attempts")]
    OutOfAttempts,
}

/// Whether puzzles of `level` can be generated.
pub fn reaches(level: Level) -> bool {
    level <= ladder::top_level()
}

/// Makes the puzzle that `order` describes.
pub fn generate(order: Order) -> Result<Puzzle, Failure> {
    let mut random = Random::new(order.seed);
    if let Some(level) = order.level.filter(|&level| !reaches(level)) {
        return Err(Failure::AboveTopLevel(level));
    }
    let attempt = |_| match order.level {
        Some(level) => attempt_graded(level, order.symmetry, &mut random),
        None => attempt_minimal(order.symmetry, &mut random),
    };
    (0..MAX_ATTEMPTS).find_map(attempt).ok_or(Failure::OutOfAttempts)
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
    let mut dig = Dig::new(symmetry, *allowed.end(), random);
    while allowed.contains(&dig.blanks().len()) {
        let puzzle = dig.puzzle();
        if let Some(graded) = ladder::grade_up_to(&puzzle, level) {
            return (graded == level).then_some(puzzle);
        }
        dig.holes.pop();
    }
    None
}

/// Digging leaves no pair of givens to spare, but one of a pair may still be.
fn attempt_minimal(symmetry: Symmetry, random: &mut Random) -> Option<Puzzle> {
    let dig = Dig::new(symmetry, Cell::COUNT, random);
    let givens = dig.givens();
    let mut paired = givens.placements().filter(|&(cell, _)| symmetry.partner(cell) != cell);
    let has_spare = paired.any(|(cell, _)| {
        let mut fewer = givens;
        fewer[cell] = None;
        solver::count(&fewer, 2) == 1
    });
    (!has_spare).then(|| dig.puzzle())
}

/// A solved grid, and the holes dug into it, in order. The solution is unique after each.
struct Dig {
    solution: Board,
    holes: Vec<CellSet>,
}

impl Dig {
    fn new(symmetry: Symmetry, max_blanks: usize, random: &mut Random) -> Self {
        let mut solution = Board::default();
        let is_filled = fill(&mut solution, &Position::new(&Board::default()), random);
        assert!(is_filled, "an empty grid has solutions");

        let mut dig = Self { solution, holes: Vec::new() };
        let mut orbits = symmetry.orbits();
        random.shuffle(&mut orbits);
        for orbit in orbits {
            dig.holes.push(orbit);
            if dig.blanks().len() > max_blanks || solver::count(&dig.givens(), 2) > 1 {
                dig.holes.pop();
            }
        }
        dig
    }

    fn blanks(&self) -> CellSet {
        self.holes.iter().fold(CellSet::EMPTY, |blanks, &hole| blanks | hole)
    }

    fn givens(&self) -> Board {
        let blanks = self.blanks();
        Board::from_fn(|cell| self.solution[cell].filter(|_| !blanks.contains(cell)))
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::prove(self.givens()).expect("every hole keeps the solution unique")
    }
}

/// Fills the empty cells of `position` into `board` at random, and says whether that was possible.
///
/// The solver is not used here, so that tuning its search cannot change what a seed gives.
fn fill(board: &mut Board, position: &Position, random: &mut Random) -> bool {
    let tightest =
        position.empty_cells().iter().min_by_key(|&cell| position.candidates(cell).len());
    let Some(cell) = tightest else { return true };
    let mut digits: Vec<Digit> = position.candidates(cell).iter().collect();
    random.shuffle(&mut digits);
    digits.into_iter().any(|digit| {
        let mut next = position.clone();
        next.place(cell, digit);
        board[cell] = Some(digit);
        fill(board, &next, random)
    })
}
