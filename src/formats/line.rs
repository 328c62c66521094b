//! A board as 81 characters, row by row.
//!
//! ```
//! use ninefold::formats::line;
//!
//! let board = line::parse(&format!("102{}", "0".repeat(78)))?;
//! assert!(line::write(&board).starts_with("1.2..."));
//! # Ok::<(), line::SyntaxError>(())
//! ```

use crate::model::board::{Board, Cell, Digit};

/// Why text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    /// A character is neither a digit nor a blank.
    #[error("cell {0} is {1:?}; expected 1 to 9, or . for a blank")]
    Symbol(usize, char),
    /// There are too few cells, or too many.
    #[error("expected 81 cells, found {0}")]
    Length(usize),
}

/// Whether `symbol` writes a cell: a digit, or a blank in any of the ways that people write one.
pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '-' | '_' | '*' | 'x' | 'X')
}

/// How many characters of `text` write a cell.
pub fn count_cells(text: &str) -> usize {
    text.bytes().filter(|&byte| is_cell(byte.into())).count()
}

/// Whether `text` is all cells, and so many that it is meant as a board, even if it is not quite one.
pub(super) fn is_meant_as_board(text: &str) -> bool {
    text.len() > Cell::COUNT / 2 && text.chars().all(is_cell)
}

/// Reads a board from exactly 81 characters.
pub fn parse(text: &str) -> Result<Board, SyntaxError> {
    // Counting has no early exit, and so is done many bytes at a time.
    if count_cells(text) < text.len()
        && let Some((index, symbol)) =
            text.chars().enumerate().find(|&(_, symbol)| !is_cell(symbol))
    {
        return Err(SyntaxError::Symbol(index + 1, symbol));
    }
    let symbols: &[u8; Cell::COUNT] =
        text.as_bytes().try_into().map_err(|_| SyntaxError::Length(text.len()))?;
    Ok(Board::from_fn(|cell| Digit::from_symbol(char::from(symbols[cell.index()]))))
}

/// Writes `board` with `.` for blanks.
pub fn write(board: &Board) -> String {
    let symbols: [u8; Cell::COUNT] = std::array::from_fn(|index| {
        board[Cell::from_index(index)].map_or('.', Digit::symbol) as u8
    });
    str::from_utf8(&symbols).expect("digits and dots are ASCII").to_owned()
}
