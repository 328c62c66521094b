//! A board as JSON.

use crate::model::board::{Board, Cell};

/// Nine arrays of nine numbers, with 0 for a blank.
pub fn write(board: &Board) -> String {
    let number = |row, column| board[Cell::at(row, column)].map_or(0, |digit| digit.index() + 1);
    let rows: [[usize; 9]; 9] =
        std::array::from_fn(|row| std::array::from_fn(|column| number(row, column)));
    serde_json::to_string(&rows).expect("numbers are valid JSON")
}
