//! What is wrong with a board that is not a puzzle, and where.

use super::{Flaw, Level, Puzzle, ladder, solver};
use crate::model::board::{Board, Cell, CellSet, Digit};

/// No puzzle has fewer givens.
const FEWEST_GIVENS: usize = 17;

/// What a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// A puzzle of this level.
    Sound(Level),
    /// No puzzle. The cells are those that clash, or that two solutions differ in, or where one
    /// slip would explain there being none. There may be none to point to.
    Flawed(Flaw, CellSet),
}

impl Diagnosis {
    /// Examines `board`. With no solution and few givens, that can take a while.
    pub fn of(board: &Board) -> Self {
        match Puzzle::prove(*board) {
            Ok(puzzle) => Self::Sound(ladder::grade(&puzzle)),
            Err(flaw @ Flaw::Conflict(_)) => Self::Flawed(flaw, board.clashing_cells()),
            Err(flaw) if board.placements().count() < FEWEST_GIVENS => {
                Self::Flawed(flaw, CellSet::EMPTY)
            }
            Err(flaw @ Flaw::Multiple) => Self::Flawed(flaw, open_cells(board)),
            Err(flaw @ Flaw::Unsolvable) => Self::Flawed(flaw, suspects(board)),
        }
    }
}

fn open_cells(board: &Board) -> CellSet {
    let [first, second] = solver::first_two(board).map(Option::unwrap_or_default);
    CellSet::from_test(|cell| first[cell] != second[cell])
}

/// The givens that another digit would make a puzzle of or, failing that, without which there is a solution.
fn suspects(board: &Board) -> CellSet {
    let changed = |cell: Cell, digit: Option<Digit>| {
        let mut changed = *board;
        changed[cell] = digit;
        solver::count(&changed, 2)
    };
    let blocking: CellSet =
        board.placements().map(|(cell, _)| cell).filter(|&cell| changed(cell, None) > 0).collect();
    let mendable: CellSet = blocking
        .iter()
        .filter(|&cell| Digit::all().any(|digit| changed(cell, Some(digit)) == 1))
        .collect();
    if mendable.is_empty() { blocking } else { mendable }
}
