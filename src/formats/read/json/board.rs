//! One board in JSON: nine rows or 81 cells, as arrays or as strings.

use serde_json::value::RawValue;

use crate::formats::notation::line::{self, SyntaxError};
use crate::formats::read::error::ReadError;
use crate::formats::read::text::one_line;
use crate::formats::read::variants;
use crate::model::board::{Board, Cell, Digit};

/// An error, and the value in which it lies.
pub type ValueError<'a> = (&'a RawValue, ReadError);

pub fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// The fast path, for nine arrays of nine numbers.
pub fn parse_numbers(text: &str) -> Option<Board> {
    let rows: [[u8; 9]; 9] = text.starts_with('[').then(|| serde_json::from_str(text).ok())??;
    let board = Board::from_fn(|cell| Digit::new(rows[cell.row()][cell.column()]));
    rows.as_flattened().iter().all(|&number| number <= 9).then_some(board)
}

pub fn parse(value: &RawValue) -> Result<Board, ValueError<'_>> {
    let is_row = |item: &&RawValue| item.get().starts_with('[') || item.get().len() > 8;
    let cells = match items(value) {
        Some(rows) if rows.first().is_some_and(is_row) => parse_rows(value, &rows)?,
        Some(_) => parse_cells(value)?,
        None => return parse_string(value).map_err(|cause| (value, cause)),
    };
    if cells.len() != Cell::COUNT {
        return Err((value, SyntaxError::Length(cells.len()).into()));
    }
    Ok(Board::from_fn(|cell| cells[cell.index()]))
}

fn parse_string(value: &RawValue) -> Result<Board, ReadError> {
    let text: String = serde_json::from_str(value.get()).map_err(|_| ReadError::NoPuzzle)?;
    variants::check_word(&text)?;
    Ok(one_line::parse_field(&text).map_or_else(|| line::parse(text.trim()), Ok)?)
}

fn parse_rows<'a>(
    board: &'a RawValue,
    rows: &[&'a RawValue],
) -> Result<Vec<Option<Digit>>, ValueError<'a>> {
    match rows.len() {
        9 => {}
        size @ (4 | 6 | 16 | 25) if items(rows[0]).is_none_or(|cells| cells.len() == size) => {
            return Err((board, variants::other_size(size)));
        }
        count => return Err((board, ReadError::RowCount(count))),
    }
    let mut cells = Vec::new();
    for &row in rows {
        match parse_cells(row)? {
            nine if nine.len() == 9 => cells.extend(nine),
            other => return Err((row, ReadError::RowLength(other.len()))),
        }
    }
    Ok(cells)
}

/// The cells of a flat array, or of a string with a character for each.
fn parse_cells(value: &RawValue) -> Result<Vec<Option<Digit>>, ValueError<'_>> {
    let cells: Vec<(&RawValue, &str)> = match items(value) {
        Some(items) => items.into_iter().map(|item| (item, item.get())).collect(),
        None => value.get().trim_matches('"').matches(|_| true).map(|text| (value, text)).collect(),
    };
    let parse = |(number, (item, text)): (usize, (_, &str))| {
        let text = text.trim_matches(['"', ' ']);
        match text.strip_suffix(".0").unwrap_or(text).parse() {
            Ok(symbol) if line::is_cell(symbol) => Ok(Digit::from_symbol(symbol)),
            _ if ["", "null"].contains(&text) => Ok(None),
            _ => Err((item, ReadError::cell(number, text))),
        }
    };
    (1..).zip(cells).map(parse).collect()
}
