//! What can be wrong with a text of puzzles.

use std::io;

use super::{hodoku, line};

/// The longest line that is read, and the longest JSON or XML document.
pub const MAX_BYTES: usize = 8 << 20;

/// The deepest nesting of JSON or XML that is read. Real files have four levels at most.
pub const MAX_DEPTH: usize = 32;

/// A line that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {cause}")]
pub struct BadLine {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a line.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Cause {
    #[error("{0}")]
    Puzzle(#[from] line::SyntaxError),
    #[error("{0}")]
    Position(#[from] hodoku::SyntaxError),
    #[error("cell {0} is {1:?}; expected 1 to 9, or a blank")]
    Cell(usize, String),
    #[error("expected 9 cells in a row, found {0}")]
    RowLength(usize),
    #[error("expected 9 rows in the grid that starts here, found {0}")]
    RowCount(usize),
    #[error("this row has candidates, but the grid has blanks; expected one digit a cell")]
    Mixed,
    #[error("the solution does not complete the puzzle")]
    Mismatch,
    #[error("the state does not keep the givens of its puzzle")]
    StateMismatch,
    #[error("expected a [Puzzle] section before this one")]
    NoPuzzleSection,
    #[error("expected `difficulty puzzle solution`, with a difficulty from 0 to 9")]
    NotListed,
    #[error("a spreadsheet has rounded the puzzle to a number; import its column as text")]
    Rounded,
    #[error("expected one puzzle a line, found a second")]
    SecondPuzzle,
    #[error("expected a puzzle, found other text; start the line with # if it is a comment")]
    Prose,
    #[error("the link has no puzzle that can be read; expected 81 digits in it")]
    Link,
    #[error("this is {0}; ninefold reads classic 9x9 Sudoku")]
    Foreign(&'static str),
    #[error("the {0} is not well formed: {1}")]
    Malformed(&'static str, String),
    #[error("the {0} is nested more than {MAX_DEPTH} deep")]
    TooDeep(&'static str),
    #[error("the {0} is longer than {limit} MiB", limit = MAX_BYTES >> 20)]
    TooLong(&'static str),
    #[error("the text is not UTF-8, nor UTF-16 with a byte order mark")]
    NotText,
    #[error("no puzzle was found; expected lines of 81 cells, or grids of 9 rows")]
    NoPuzzle,
    #[error("{0}")]
    Unreadable(#[from] io::Error),
}

impl Cause {
    /// This, at `line`.
    pub fn at(self, line: usize) -> BadLine {
        BadLine { line, cause: self }
    }

    /// That the cell with this `number` holds `text`, of which a little is quoted.
    pub(super) fn cell(number: usize, text: &str) -> Self {
        Self::Cell(number, text.chars().take(20).collect())
    }
}
