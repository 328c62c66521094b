//! Plain text: one-line puzzles and nine-row grids, among any prose.

pub mod link;
pub mod markup;
mod merger;
pub mod one_line;

use super::error::{BadLine, ReadError, Results, at_line};
use super::grid::{self, GridCollector, GridLine};
use super::variants;
use crate::formats::notation::line;
use crate::model::board::Cell;
use crate::model::library::Import;
use merger::GridMerger;

#[derive(Default)]
pub struct TextParser {
    collector: GridCollector,
    merger: GridMerger,
    /// The last one-line puzzle, which shows how its list writes a blank.
    last_list_line: String,
}

impl TextParser {
    /// An error is one that ends the input.
    pub fn take_line(
        &mut self,
        number: usize,
        text: &str,
        results: &mut Results,
    ) -> Result<(), BadLine> {
        if self.is_horizontal_rule(text.trim()) {
            self.collector.take_line(number, GridLine::Border('-'));
            return Ok(());
        } else if let Some(import) = one_line::parse_plain(text.trim()) {
            self.take_list_line(number, text, Ok(import), results);
            return Ok(());
        }
        let text = markup::strip(text);
        let content = markup::without_comment(&text);
        // A `#` may also mark the first cell of a row of pencil marks.
        if markup::is_comment(&text) && !grid::is_spaced_row(&text) {
            return Ok(());
        } else if let Some(puzzle) = one_line::parse(content) {
            self.take_list_line(number, content, puzzle, results);
        } else if text.contains('\0') {
            return Err(ReadError::NotText.at(number));
        } else if let Some(line) = GridLine::parse(content) {
            self.collector.take_line(number, line);
            self.pass_grids_on(results);
        } else if let Some(puzzle) = one_line::parse(&text) {
            // What looked like a comment was part of a label, as in `Puzzle # 2: …`.
            self.take_list_line(number, &text, puzzle, results);
        } else if variants::is_cage_line(content) {
            // A grid just before the cages holds the killer's givens, and is not a puzzle itself.
            *self = Self::default();
            return Err(variants::killer().at(number));
        } else {
            self.end_grid(results);
            self.merger.take_prose(number, content.trim(), results);
        }
        Ok(())
    }

    /// Gives up waiting for the state or the pencil marks of the last grid.
    pub fn release_grid(&mut self, results: &mut Results) {
        self.merger.release_unless_sectioned(results);
    }

    pub fn finish(&mut self, results: &mut Results) {
        self.end_grid(results);
        self.merger.release(results);
    }

    /// A line of 81 dashes is the empty board only in a list whose blanks are dashes.
    fn is_horizontal_rule(&self, text: &str) -> bool {
        let is_drawn_with = |symbol| {
            text.chars().all(|other| other == symbol) && !self.last_list_line.contains(symbol)
        };
        text.len() == Cell::COUNT && ['-', '_', '*'].into_iter().any(is_drawn_with)
    }

    fn take_list_line(
        &mut self,
        number: usize,
        text: &str,
        puzzle: Result<Import, ReadError>,
        results: &mut Results,
    ) {
        self.finish(results);
        text.clone_into(&mut self.last_list_line);
        let has_one_board = || line::count_cells(text) < 2 * Cell::COUNT;
        if !(self.merger.is_solution_line(puzzle.as_ref().ok()) && has_one_board()) {
            results.push_back(at_line(puzzle, number));
        }
    }

    fn end_grid(&mut self, results: &mut Results) {
        self.collector.end_block();
        self.pass_grids_on(results);
    }

    fn pass_grids_on(&mut self, results: &mut Results) {
        while let Some(grid) = self.collector.next_grid() {
            self.merger.take_grid(grid, results);
        }
    }
}
