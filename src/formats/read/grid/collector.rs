//! Groups rows into grids of nine.
//!
//! Blank lines may separate grids, or bands, or all rows. So rows are collected into a block, which
//! ends at prose, or at a gap once it has nine rows. A grid with a row too few or too many is then
//! reported as one error, and does not shift the rows of the grids after it.

use std::collections::VecDeque;

use super::block::{self, GridRow};
use super::row::GridLine;
use super::tokens::TokenGrid;
use crate::formats::read::error::BadLine;

/// A block is cut at this many rows, to keep memory constant when grids have no gaps between them.
const LONGEST_BLOCK: usize = 900;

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
            GridLine::Row(cells) => {
                let row = GridRow { line: number, cells };
                // Column numbers that are repeated after nine rows start the next grid.
                if self.block.len() == 10
                    && [&self.block[0], &row].into_iter().all(GridRow::may_be_column_numbers)
                {
                    self.end_block();
                }
                self.block.push(row);
            }
        }
        if self.block.len() >= LONGEST_BLOCK {
            let mut rows = self.take_rows(self.block.len());
            self.block = rows.split_off(rows.len() / 9 * 9);
            self.add_grids(rows);
        }
    }

    pub fn end_block(&mut self) {
        if !self.block.is_empty() {
            self.split_off_short_grid();
            let rows = self.take_rows(self.block.len());
            self.add_grids(rows);
        }
    }

    pub fn next_grid(&mut self) -> Option<Result<TokenGrid, BadLine>> {
        self.grids.pop_front()
    }

    fn take_gap(&mut self) {
        if self.rows_before_gap < self.block.len() {
            self.split_off_short_grid();
            // A long run of separators ends too, so that it is not counted again at every gap.
            if self.count_rows() >= 9 || self.block.len() > 3 * 9 {
                self.end_block();
            }
            self.rows_before_gap = self.block.len();
        }
    }

    /// If the rows since the last gap make the block longer than a grid, the rows before that gap
    /// were a grid with too few rows, unless they are whole bands of a block of whole grids.
    fn split_off_short_grid(&mut self) {
        let count = if self.rows_before_gap > 0 { self.count_rows() } else { return };
        if count > 9 && !(count.is_multiple_of(9) && self.rows_before_gap.is_multiple_of(3)) {
            let rows = self.take_rows(self.rows_before_gap);
            self.add_grids(rows);
        }
    }

    fn count_rows(&self) -> usize {
        block::classify(&self.block).into_iter().filter(|&holds_cells| holds_cells).count()
    }

    /// Takes the first `length` lines of the block, and returns those that hold cells.
    fn take_rows(&mut self, length: usize) -> Vec<GridRow> {
        let mut holds_cells = block::classify(&self.block[..length]).into_iter();
        self.rows_before_gap = 0;
        self.block.drain(..length).filter(|_| holds_cells.next() == Some(true)).collect()
    }

    fn add_grids(&mut self, rows: Vec<GridRow>) {
        self.grids.extend(block::to_grids(rows, self.has_save_frame));
    }
}
