//! Nine rows of cells: what they amount to, and how to draw a frame round them.

use super::row::Token;
use super::rows::Rows;
use super::{BadLine, Cause};
use crate::model::board::{Board, Cell, Digit, DigitSet, Grid};
use crate::model::library::Import;

/// The puzzle or position in `rows`.
///
/// A lone digit is a given, since most grids cannot tell one from a placed digit or a last candidate.
/// In a grid that marks its givens, it is a candidate.
pub fn interpret(Rows { lines, tokens }: &Rows) -> Result<Import, BadLine> {
    let with_candidates = tokens.cells_where(|token| matches!(token, Token::Candidates(_)));
    let marks_givens = Cell::all().any(|cell| matches!(tokens[cell], Token::Given(_)));
    // Among candidates, a blank is a cell that has none left. Among blanks, they are a slip.
    if let Some(cell) = with_candidates.first()
        && !marks_givens
        && tokens.cells_where(|&token| token == Token::Blank).len() > with_candidates.len()
    {
        return Err(Cause::Mixed.at(lines[cell.row()]));
    }
    let (mut givens, mut board, mut notes) = (Board::default(), Board::default(), Grid::default());
    for cell in Cell::all() {
        match tokens[cell] {
            Token::Digit(digit) if marks_givens => notes[cell] = DigitSet::only(digit),
            Token::Digit(digit) | Token::Given(digit) => {
                [givens[cell], board[cell]] = [Some(digit); 2]
            }
            Token::Placed(digit) => board[cell] = Some(digit),
            Token::Candidates(digits) => notes[cell] = digits,
            Token::Blank => {}
        }
    }
    Ok(Import::marked(givens, board, notes).at(lines[0]))
}

/// `board` in a frame, with `.` for blanks.
pub fn write(board: &Board) -> String {
    frame(&Grid::from_fn(|cell| board[cell].map_or('.', Digit::symbol).to_string()))
}

/// `cells` in a frame, with each column as wide as its widest.
pub fn frame(cells: &Grid<String>) -> String {
    let width = |column| (0..9).map(|row| cells[Cell::at(row, column)].len()).max().unwrap_or(0);
    let in_box = |row, first: usize| {
        let padded = (first..first + 3)
            .map(|column| format!(" {:1$}", cells[Cell::at(row, column)], width(column)));
        padded.collect::<String>() + " "
    };
    let row = |row| format!("|{}|\n", [0, 3, 6].map(|first| in_box(row, first)).join("|"));
    let border =
        format!("+{}+\n", [0, 3, 6].map(|first| "-".repeat(in_box(0, first).len())).join("+"));
    let bands = [0, 3, 6].map(|first| (first..first + 3).map(row).collect::<String>());
    format!("{border}{}{border}", bands.join(&border))
}
