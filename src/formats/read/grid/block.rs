//! Turns a block of rows into grids, leaving out separators, column numbers and row labels.

use super::row::RowCells;
use super::tokens::{CellToken, TokenGrid};
use crate::formats::notation::line::SyntaxError;
use crate::formats::read::error::{BadLine, ReadError};
use crate::formats::read::variants;
use crate::model::board::{Digit, Grid};

const EMPTY_FIELD: Result<CellToken, String> = Ok(CellToken::EMPTY_FIELD);

pub struct GridRow {
    pub line: usize,
    pub cells: RowCells,
}

impl GridRow {
    pub fn may_be_column_numbers(&self) -> bool {
        let corner = usize::from(self.cells.len() > 9);
        self.cells.get(corner..corner + 9).is_some_and(|cells| counts_up(cells.iter()))
    }

    /// Whether the row is all dashes, stars or empty fields, and so may be a border or a gap instead.
    fn may_be_separator(&self) -> bool {
        matches!(self.cells[0], Ok(CellToken::Blank(' ' | '-' | '*')))
            && self.cells.iter().all(|cell| *cell == self.cells[0])
    }

    fn blank(&self) -> Option<&CellToken> {
        self.cells.iter().take(9).flatten().find(|token| matches!(token, CellToken::Blank(_)))
    }

    fn to_tokens(&self) -> Result<[CellToken; 9], BadLine> {
        if self.cells.len() != 9 {
            return Err(ReadError::RowLength(self.cells.len()).at(self.line));
        }
        let mut tokens = [CellToken::EMPTY_FIELD; 9];
        for (index, cell) in self.cells.iter().enumerate() {
            tokens[index] =
                *cell.as_ref().map_err(|text| ReadError::cell(index + 1, text).at(self.line))?;
        }
        Ok(tokens)
    }
}

/// Says for each row of `block` whether it holds cells. A possible separator does only if the block
/// is short of rows, and writes its blanks that way. Column numbers do unless they are one row too many.
pub fn classify(block: &[GridRow]) -> Vec<bool> {
    let certain = || block.iter().filter(|row| !row.may_be_separator());
    let numbers = certain().next().filter(|row| row.may_be_column_numbers()).map(|row| row.line);
    let has_header = |count: usize| numbers.is_some() && count > 9 && count % 9 == 1;
    let is_short = !certain().count().is_multiple_of(9) && !has_header(certain().count());
    let blank = certain().skip(numbers.is_some().into()).find_map(GridRow::blank);
    let holds_cells = |row: &&GridRow| {
        !row.may_be_separator() || is_short && blank.is_none_or(|blank| row.blank() == Some(blank))
    };
    let header = numbers.filter(|_| has_header(block.iter().filter(holds_cells).count()));
    block.iter().map(|row| Some(row.line) != header && holds_cells(&row)).collect()
}

/// The grids of `rows`, which all hold cells, or the reason that they are not grids.
pub fn to_grids(mut rows: Vec<GridRow>, has_save_frame: bool) -> Vec<Result<TokenGrid, BadLine>> {
    let Some((line, size)) = rows.first().map(|row| (row.line, row.cells.len())) else {
        return Vec::new();
    };
    let is_square = rows.iter().all(|row| row.cells.len() == size)
        && (rows.len() == size || size == 16 && rows.len() >= 4);
    let has_row_length = |row: &GridRow| matches!(row.cells.len(), 9 | 10);
    if is_square && size > 3 && !has_row_length(&rows[0]) {
        vec![Err(variants::other_size(size).at(line))]
    } else if rows.len().is_multiple_of(9) {
        rows.chunks_mut(9).map(|rows| to_grid(rows, has_save_frame)).collect()
    } else if let [row] = &rows[..]
        && size == 9
        && let Err(error) = row.to_tokens()
    {
        vec![Err(error)]
    } else if rows.iter().any(has_row_length) {
        vec![Err(ReadError::RowCount(rows.len()).at(line))]
    } else {
        // These are not a grid, but one-line puzzles that have been cut short.
        let too_short = |row: &GridRow| ReadError::from(SyntaxError::Length(row.cells.len()));
        rows.iter().map(|row| Err(too_short(row).at(row.line))).collect()
    }
}

fn to_grid(rows: &mut [GridRow], has_save_frame: bool) -> Result<TokenGrid, BadLine> {
    remove_margins(rows);
    let lines = std::array::from_fn(|row| rows[row].line);
    let rows = rows.iter().map(GridRow::to_tokens).collect::<Result<Vec<_>, _>>()?;
    let tokens = Grid::from_fn(|cell| rows[cell.row()][cell.column()]);
    Ok(TokenGrid { lines, tokens, has_save_frame })
}

/// Removes row labels, and the empty columns that a spreadsheet leaves at either side.
fn remove_margins(rows: &mut [GridRow]) {
    let first_column = rows.iter().map(|row| &row.cells[0]);
    let may_be_labels = first_column.clone().all(Result::is_err) || counts_up(first_column);
    // Nine cells and a trailing delimiter are not a label and nine cells.
    let has_tenth_cell = |row: &GridRow| {
        row.cells.len() > 9 && row.cells.iter().position(|cell| *cell == EMPTY_FIELD) != Some(9)
    };
    let has_labels = may_be_labels && rows.iter().any(has_tenth_cell);
    let is_left_margin = |&column: &usize| {
        let is_spare =
            |row: &GridRow| row.cells.len() > column + 9 && row.cells[column] == EMPTY_FIELD;
        rows.iter().all(is_spare) && rows.iter().any(|row| row.cells[column + 9] != EMPTY_FIELD)
    };
    let left_margin = (0..9).take_while(is_left_margin).count();
    for GridRow { cells, .. } in rows {
        if has_labels && Some(&cells.remove(0)) == cells.get(9) {
            cells.pop();
        }
        cells.drain(..left_margin);
        while cells.len() > 9 && cells.pop_if(|cell| *cell == EMPTY_FIELD).is_some() {}
    }
}

/// Whether `cells` count up from 0 or from 1.
fn counts_up<'a>(cells: impl Iterator<Item = &'a Result<CellToken, String>> + Clone) -> bool {
    let token = |number| Ok(Digit::new(number).map_or(CellToken::Blank('0'), CellToken::Digit));
    [0, 1]
        .into_iter()
        .any(|first| cells.clone().zip(first..=9).all(|(cell, number)| *cell == token(number)))
}
