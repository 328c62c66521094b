//! What is wrong with a board that is not a puzzle, and where.

use super::{Level, Puzzle, PuzzleError, ladder, solver};
use crate::model::board::{Board, Cell, CellSet, Digit};

/// No puzzle has fewer givens.
const FEWEST_GIVENS: usize = 17;

/// What a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// A puzzle of this level.
    Valid(Level),
    /// No puzzle. The cells are those that clash, or where a slip would explain there being many
    /// solutions or none. There may be none to point to.
    Invalid(PuzzleError, CellSet),
}

impl Diagnosis {
    /// Examines `board`, which can take some milliseconds.
    pub fn of(board: &Board) -> Self {
        match Puzzle::prove(*board) {
            Ok(puzzle) => Self::Valid(ladder::grade(&puzzle)),
            Err(error @ PuzzleError::Conflict(_)) => Self::Invalid(error, board.clashing_cells()),
            Err(error @ PuzzleError::Multiple) if board.placements().count() < FEWEST_GIVENS => {
                Self::Invalid(error, CellSet::EMPTY)
            }
            Err(error @ PuzzleError::Multiple) => Self::Invalid(error, ambiguous_cells(board)),
            Err(error @ PuzzleError::Unsolvable) => Self::Invalid(error, suspect_givens(board)),
        }
    }
}

/// The empty cells that one more given would make a puzzle of or, failing that, that two solutions differ in.
fn ambiguous_cells(board: &Board) -> CellSet {
    fixable_cells(board, board.empty_cells()).unwrap_or_else(|| {
        let [first, second] = solver::first_two(board).map(Option::unwrap_or_default);
        CellSet::from_test(|cell| first[cell] != second[cell])
    })
}

/// The givens that another digit would make a puzzle of or, failing that, without which there is a solution.
fn suspect_givens(board: &Board) -> CellSet {
    let givens = board.placements().map(|(cell, _)| cell);
    let blocking: CellSet = givens.filter(|&cell| solutions_with(board, cell, None) > 0).collect();
    fixable_cells(board, blocking).unwrap_or(blocking)
}

/// Those of `cells` in which some digit would leave one solution, if there are any.
fn fixable_cells(board: &Board, cells: CellSet) -> Option<CellSet> {
    let is_fixable =
        |&cell: &Cell| Digit::all().any(|digit| solutions_with(board, cell, Some(digit)) == 1);
    Some(cells.iter().filter(is_fixable).collect()).filter(|cells: &CellSet| !cells.is_empty())
}

/// How many solutions there are, up to two, with `digit` in `cell`.
fn solutions_with(board: &Board, cell: Cell, digit: Option<Digit>) -> u64 {
    let mut changed = *board;
    changed[cell] = digit;
    solver::count(&changed, 2)
}
