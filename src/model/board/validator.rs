//! Whether a board is solved.
//!
//! This shares no table with [`House`](super::House) or the solver, so that it can judge them.

use std::array;

use super::{Board, Cell, Digit};

/// The contents of one row, column or region.
pub type Nine = [Option<Digit>; 9];

/// Each region's rows and columns.
const REGIONS: [([usize; 3], [usize; 3]); 9] = [
    ([0, 1, 2], [0, 1, 2]),
    ([0, 1, 2], [3, 4, 5]),
    ([0, 1, 2], [6, 7, 8]),
    ([3, 4, 5], [0, 1, 2]),
    ([3, 4, 5], [3, 4, 5]),
    ([3, 4, 5], [6, 7, 8]),
    ([6, 7, 8], [0, 1, 2]),
    ([6, 7, 8], [3, 4, 5]),
    ([6, 7, 8], [6, 7, 8]),
];

/// Whether nine cells hold 1 to 9 once each.
pub fn holds_each_digit_once(cells: &Nine) -> bool {
    Digit::all().all(|digit| cells.contains(&Some(digit)))
}

/// The rows, top to bottom.
pub fn rows(board: &Board) -> [Nine; 9] {
    array::from_fn(|row| array::from_fn(|column| board[Cell::at(row, column)]))
}

/// The columns, left to right.
pub fn columns(board: &Board) -> [Nine; 9] {
    array::from_fn(|column| array::from_fn(|row| board[Cell::at(row, column)]))
}

/// The 3x3 regions, row by row.
pub fn regions(board: &Board) -> [Nine; 9] {
    REGIONS.map(|(rows, columns)| {
        array::from_fn(|place| board[Cell::at(rows[place / 3], columns[place % 3])])
    })
}

/// Whether every row, column and region holds 1 to 9 once each.
pub fn is_solved(board: &Board) -> bool {
    rows(board).iter().all(holds_each_digit_once)
        && columns(board).iter().all(holds_each_digit_once)
        && regions(board).iter().all(holds_each_digit_once)
}
