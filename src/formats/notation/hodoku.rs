//! A position as a line of HoDoKu's library: `:technique:digits:grid:deleted:…`.
//!
//! In the grid a `+` marks a digit as placed, not given. A deleted candidate is written as digit,
//! row and column. The other fields describe a step, and are ignored.
//!
//! ```
//! use ninefold::formats::hodoku;
//!
//! let (givens, progress) = hodoku::parse(&format!(":0000:x:1+2{}:313::", ".".repeat(79)))?;
//! assert_eq!((givens.placements().count(), progress.board.placements().count()), (1, 2));
//! assert_eq!(format!("{:?}", progress.removed), "{r1c3=3}");
//! # Ok::<(), hodoku::HodokuError>(())
//! ```

use super::line;
use crate::model::board::{Board, Candidate, Cell, Digit};
use crate::model::engine::SolvingState;

/// Why a line is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HodokuError {
    /// The line ends before its grid.
    #[error("expected a HoDoKu line, `:technique:digits:grid:deleted::`")]
    Fields,
    /// The grid is not a board.
    #[error("{0}")]
    Grid(#[from] line::SyntaxError),
    /// A `+` marks no digit.
    #[error("expected a digit after each +")]
    Plus,
    /// A deleted candidate is not three digits.
    #[error("expected a deleted candidate as digit, row and column, found {0:?}")]
    Deleted(String),
}

/// Whether `text` starts like a HoDoKu line, with a technique's code between colons.
pub fn is_line(text: &str) -> bool {
    let code = text.trim_start().strip_prefix(':').and_then(|rest| rest.split_once(':'));
    code.is_some_and(|(code, _)| {
        code.len() < 10 && code.starts_with(|first: char| first.is_ascii_digit())
    })
}

/// Reads the givens, and the digits placed and candidates removed since.
pub fn parse(text: &str) -> Result<(Board, SolvingState), HodokuError> {
    let mut fields = text.split(':').skip(3).map(str::trim);
    let grid = fields.next().ok_or(HodokuError::Fields)?;
    let board = line::parse(&grid.replace('+', ""))?;
    let mut givens = board;
    for (pluses_before, (offset, _)) in grid.match_indices('+').enumerate() {
        let cell = Cell::all().nth(offset - pluses_before);
        cell.and_then(|cell| givens[cell].take()).ok_or(HodokuError::Plus)?;
    }
    let deleted = fields.next().unwrap_or_default().split_whitespace();
    let candidate = |text: &str| {
        parse_candidate(text).ok_or_else(|| HodokuError::Deleted(text.chars().take(20).collect()))
    };
    Ok((givens, SolvingState { board, removed: deleted.map(candidate).collect::<Result<_, _>>()? }))
}

/// Writes `givens` and `progress` as a position with no step.
pub fn write(givens: &Board, progress: &SolvingState) -> String {
    let mark = |cell| match (givens[cell], progress.board[cell]) {
        (None, Some(placed)) => format!("+{placed}"),
        (given, _) => given.map_or('.', Digit::symbol).into(),
    };
    let deleted =
        |Candidate { cell, digit }| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);
    let deleted: Vec<String> = progress.removed.iter().map(deleted).collect();
    format!(":0000:x:{}:{}::", Cell::all().map(mark).collect::<String>(), deleted.join(" "))
}

fn parse_candidate(text: &str) -> Option<Candidate> {
    let symbols: [u8; 3] = text.as_bytes().try_into().ok()?;
    let [digit, row, column] = symbols.map(|symbol| Digit::from_symbol(char::from(symbol)));
    Some(Candidate::new(Cell::at(row?.index(), column?.index()), digit?))
}
