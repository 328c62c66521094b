//! Groups rows into grids of nine.
//!
//! Blank lines may separate grids, or bands, or all rows. So rows are collected into a block, which
//! ends at prose, or at a gap once it has nine rows. A grid with a row too few or too many is then
//! reported as one error, and does not shift the rows of the grids after it.

use std::collections::VecDeque;

use super::row::{GridLine, RowCells};
use super::tokens::{CellToken, TokenGrid};
use crate::formats::notation::line::SyntaxError;
use crate::formats::read::error::{BadLine, ReadError};
use crate::formats::read::variants;
use crate::model::board::{Digit, Grid};

/// A block is cut at this many rows, to keep memory constant when grids have no gaps between them.
const LONGEST_BLOCK: usize = 900;

struct GridRow {
    line: usize,
    cells: RowCells,
}

#[derive(Default)]
pub struct GridCollector {
    block: Vec<GridRow>,
    rows_before_gap: usize,
    follows_border: bool,
    has_save_frame: bool,
    grids: VecDeque<Result<TokenGrid, BadLine>>,
}

impl GridCollector {
    pub fn take_line(&mut self, number: usize, line: GridLine) {
        let follows_border =
            std::mem::replace(&mut self.follows_border, matches!(line, GridLine::Border(_)));
        match line {
            GridLine::Gap => self.take_gap(),
            GridLine::Border(corner) => {
                // The bottom of one frame and the top of the next separate grids as a gap does.
                if follows_border {
                    self.take_gap();
                }
                self.has_save_frame = matches!(corner, '.' | '\'' | '*');
            }
            GridLine::Row(cells) => self.block.push(GridRow { line: number, cells }),
        }
        if self.block.len() >= LONGEST_BLOCK {
            let mut rows = real_rows(std::mem::take(&mut self.block));
            (self.block, self.rows_before_gap) = (rows.split_off(rows.len() / 9 * 9), 0);
            self.add_grids(rows);
        }
    }

    pub fn end_block(&mut self) {
        if !self.block.is_empty() {
            self.split_off_short_grid();
            let rows = real_rows(std::mem::take(&mut self.block));
            self.add_grids(rows);
            self.rows_before_gap = 0;
        }
    }

    pub fn next_grid(&mut self) -> Option<Result<TokenGrid, BadLine>> {
        self.grids.pop_front()
    }

    fn take_gap(&mut self) {
        if self.rows_before_gap < self.block.len() {
            self.split_off_short_grid();
            if count_real_rows(&self.block) >= 9 {
                self.end_block();
            }
            self.rows_before_gap = self.block.len();
        }
    }

    /// If the rows since the last gap make the block longer than a grid, the rows before that gap
    /// were a grid of their own, with too few rows.
    fn split_off_short_grid(&mut self) {
        if self.rows_before_gap > 0 && count_real_rows(&self.block) > 9 {
            let rows = self.block.drain(..std::mem::take(&mut self.rows_before_gap)).collect();
            self.add_grids(real_rows(rows));
        }
    }

    fn add_grids(&mut self, mut rows: Vec<GridRow>) {
        let Some(&GridRow { line, ref cells }) = rows.first() else { return };
        let size = cells.len();
        let is_square = rows.iter().all(|row| row.cells.len() == size)
            && (rows.len() == size || size == 16 && rows.len() >= 4);
        if is_square && !(9..=10).contains(&size) {
            self.grids.push_back(Err(variants::other_size(size).at(line)));
        } else if rows.len().is_multiple_of(9) {
            self.grids.extend(rows.chunks_mut(9).map(|rows| to_grid(rows, self.has_save_frame)));
        } else if rows.len() > 1 && rows.iter().any(|row| (9..=10).contains(&row.cells.len())) {
            self.grids.push_back(Err(ReadError::RowCount(rows.len()).at(line)));
        } else {
            // These are not a grid, but one-line puzzles that have been cut short.
            let cause = |row: &GridRow| {
                row.bad_cell().unwrap_or(SyntaxError::Length(row.cells.len()).into())
            };
            self.grids.extend(rows.iter().map(|row| Err(cause(row).at(row.line))));
        }
    }
}

impl GridRow {
    /// Whether the row is all dashes or all empty fields, and so may be a border or a gap instead.
    fn may_be_separator(&self) -> bool {
        [' ', '-']
            .iter()
            .any(|&blank| self.cells.iter().all(|cell| *cell == Ok(CellToken::Blank(blank))))
    }

    fn may_be_column_numbers(&self) -> bool {
        let cells = self.cells.iter().skip(usize::from(self.cells.len() > 9));
        counts_up(cells.clone().take(9)) && cells.count() >= 9
    }

    fn blank_symbol(&self) -> Option<char> {
        self.cells.iter().take(9).find_map(|cell| {
            if let Ok(CellToken::Blank(symbol)) = *cell { Some(symbol) } else { None }
        })
    }

    fn bad_cell(&self) -> Option<ReadError> {
        (1..)
            .zip(&self.cells)
            .find_map(|(number, cell)| Some(ReadError::cell(number, cell.as_ref().err()?)))
    }
}

/// Whether `cells` count up from 0 or from 1.
fn counts_up<'a>(cells: impl Iterator<Item = &'a Result<CellToken, String>> + Clone) -> bool {
    let token = |number| Ok(Digit::new(number).map_or(CellToken::Blank('0'), CellToken::Digit));
    [0, 1]
        .into_iter()
        .any(|first| cells.clone().zip(first..=9).all(|(cell, number)| *cell == token(number)))
}

/// Says for each row of `block` whether it holds cells. A possible separator does only if the block
/// is short of rows, and writes its blanks that way. Column numbers do unless they are one row too many.
fn classify(block: &[GridRow]) -> Vec<bool> {
    let certain = || block.iter().filter(|row| !row.may_be_separator());
    let is_numbered = block.first().is_some_and(GridRow::may_be_column_numbers);
    let blank = certain().skip(is_numbered.into()).find_map(GridRow::blank_symbol);
    let count = certain().count();
    let is_short = !(count.is_multiple_of(9) || is_numbered && count > 9 && count % 9 == 1);
    let holds_cells = |row: &GridRow| {
        !row.may_be_separator()
            || is_short && blank.is_none_or(|blank| row.blank_symbol() == Some(blank))
    };
    let mut is_real: Vec<bool> = block.iter().map(holds_cells).collect();
    let count = is_real.iter().filter(|&&is_real| is_real).count();
    if is_numbered && count > 9 && count % 9 == 1 {
        is_real[0] = false;
    }
    is_real
}

fn count_real_rows(block: &[GridRow]) -> usize {
    classify(block).into_iter().filter(|&is_real| is_real).count()
}

fn real_rows(mut block: Vec<GridRow>) -> Vec<GridRow> {
    let mut is_real = classify(&block).into_iter();
    block.retain(|_| is_real.next() == Some(true));
    block
}

fn to_grid(rows: &mut [GridRow], has_save_frame: bool) -> Result<TokenGrid, BadLine> {
    remove_margins(rows);
    let mut tokens = [[CellToken::EMPTY_FIELD; 9]; 9];
    for (row, tokens) in rows.iter().zip(&mut tokens) {
        let good: Vec<CellToken> = row.cells.iter().flatten().copied().collect();
        let wrong_length = || ReadError::RowLength(row.cells.len());
        let nine = good.try_into().ok().filter(|_| row.cells.len() == 9);
        *tokens = nine.ok_or_else(|| {
            row.bad_cell()
                .filter(|_| row.cells.len() == 9)
                .unwrap_or_else(wrong_length)
                .at(row.line)
        })?;
    }
    let lines = std::array::from_fn(|row| rows[row].line);
    Ok(TokenGrid {
        lines,
        tokens: Grid::from_fn(|cell| tokens[cell.row()][cell.column()]),
        has_save_frame,
    })
}

/// Removes a column of row labels, and the empty columns that a spreadsheet leaves at either side.
fn remove_margins(rows: &mut [GridRow]) {
    let is_empty = |cell: &Result<CellToken, String>| *cell == Ok(CellToken::EMPTY_FIELD);
    let first_column = rows.iter().map(|row| &row.cells[0]);
    // Nine cells and a trailing delimiter are not a label and nine cells.
    let has_ten_cells =
        |row: &GridRow| row.cells.len() > 9 && row.cells.iter().position(is_empty) != Some(9);
    let has_labels = first_column.clone().all(Result::is_err) || counts_up(first_column);
    let has_labels = has_labels && rows.iter().any(has_ten_cells);
    for row in rows.iter_mut() {
        if has_labels && Some(&row.cells.remove(0)) == row.cells.get(9) {
            row.cells.pop();
        }
        while row.cells.len() > 9 && row.cells.pop_if(|cell| is_empty(cell)).is_some() {}
    }
    let indent = |row: &GridRow| row.cells.iter().take_while(|cell| is_empty(cell)).count();
    let excess = rows.iter().map(|row| row.cells.len().saturating_sub(9)).max().unwrap_or(0);
    if rows.iter().all(|row| indent(row) >= excess) {
        for row in rows.iter_mut().filter(|_| excess > 0) {
            row.cells.drain(..excess);
            row.cells.resize(9, Ok(CellToken::EMPTY_FIELD));
        }
    }
}
