//! Finds the puzzles in a JSON value, by the names of its members or else by their shape.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::board::{self, ValueError};
use crate::formats::notation::line;
use crate::formats::read::csv::PUZZLE_NAMES;
use crate::formats::read::error::{MAX_DEPTH, ReadError, Results};
use crate::formats::read::input::count_line_feeds;
use crate::formats::read::text::one_line;
use crate::formats::read::variants;
use crate::model::board::{Board, Cell};
use crate::model::library::Import;

const SOLUTION_NAMES: [&str; 3] = ["solution", "answer", "solved"];

/// More characters or cells than a row can have.
const HALF_BOARD: usize = Cell::COUNT / 2;

/// Values stay slices of the document's text, from which their line numbers are counted.
pub struct JsonSearch<'a> {
    /// The text from the value last reported, which starts on `line`.
    pub unvisited: &'a str,
    pub line: usize,
    pub results: &'a mut Results,
}

impl<'a> JsonSearch<'a> {
    pub fn visit(&mut self, value: &'a RawValue, depth: usize) {
        if depth > MAX_DEPTH {
            self.report(value, Err((value, ReadError::TooDeep("JSON"))));
        } else if let Some(board) = board::parse_numbers(value.get()) {
            self.report(value, Ok(board));
        } else if value.get().starts_with('{') {
            self.visit_object(value, depth);
        } else if let Some(items) = board::items(value).filter(|items| is_list(items)) {
            let is_puzzle = |item: &&RawValue| item.get().starts_with('[') || may_hold_puzzle(item);
            items.into_iter().filter(is_puzzle).for_each(|item| self.visit(item, depth + 1));
        } else {
            self.report(value, board::parse(value));
        }
    }

    fn visit_object(&mut self, object: &'a RawValue, depth: usize) {
        let members: BTreeMap<String, &RawValue> =
            serde_json::from_str(object.get()).unwrap_or_default();
        let mut members = BTreeMap::from_iter(
            members.into_iter().map(|(key, value)| (key.to_lowercase(), value)),
        );
        let rules =
            members.iter().try_for_each(|(key, value)| variants::check_field(key, value.get()));
        if let Err(variant) = rules {
            return self.report(object, Err((object, variant)));
        }
        let mut take = |names: &[&str]| {
            let mut values = names.iter().filter_map(|&name| members.remove(name));
            values.find(|value| value.get().len() > HALF_BOARD || is_cells_string(value))
        };
        let (named, mut solution) = (take(&PUZZLE_NAMES), take(&SOLUTION_NAMES));
        let givens = LazyCell::new(|| board::parse(named?).ok());
        let others = members.into_values().filter(|value| {
            value.get().len() > HALF_BOARD
                && may_hold_puzzle(value)
                && (named.is_none() || is_second_puzzle(value, &givens))
        });
        let mut puzzles: Vec<&RawValue> = others.chain(named).collect();
        puzzles.sort_by_key(|value| value.get().as_ptr());
        for puzzle in puzzles {
            let is_main = named.is_none_or(|named| std::ptr::eq(named, puzzle));
            match solution.filter(|_| is_main).and_then(|_| board::parse(puzzle).ok()) {
                Some(givens) => self.report(puzzle, check_solution(givens, solution.take())),
                None => self.visit(puzzle, depth + 1),
            }
        }
    }

    fn report(&mut self, puzzle: &'a RawValue, result: Result<Board, ValueError<'a>>) {
        let start = result.as_ref().err().map_or(puzzle, |(value, _)| value).get().as_ptr().addr();
        let (passed, rest) =
            self.unvisited.split_at(start.saturating_sub(self.unvisited.as_ptr().addr()));
        (self.unvisited, self.line) = (rest, self.line + count_line_feeds(passed.as_bytes()));
        let import = result.map(|givens| Import::bare(givens).at(self.line));
        self.results.push_back(import.map_err(|(_, cause)| cause.at(self.line)));
    }
}

/// Whether `items` are puzzles, rather than the rows or the cells of one puzzle.
fn is_list(items: &[&RawValue]) -> bool {
    items.is_empty() || items.iter().any(|item| may_hold_puzzle(item))
}

/// Whether `value` has an object in it, or is a board, even a damaged one.
fn may_hold_puzzle(value: &RawValue) -> bool {
    let text = value.get();
    let has_shape = if text.starts_with('"') {
        is_cells_string(value) || one_line::has_board(text)
    } else {
        text.contains('{') || text.starts_with("[[[") || line::count_cells(text) > HALF_BOARD
    };
    has_shape || text.len() > Cell::COUNT && board::parse(value).is_ok()
}

/// Whether `value` is a string of cells alone, too long to be a row.
fn is_cells_string(value: &RawValue) -> bool {
    let text = value.get().strip_prefix('"').unwrap_or_default().trim_end_matches('"');
    text.len() > 16 && text.chars().all(line::is_cell)
}

/// Beside a named puzzle, another board may be only its state, or a mask of its givens.
fn is_second_puzzle(value: &RawValue, first: &Option<Board>) -> bool {
    match (board::parse(value), first) {
        (Ok(other), Some(first)) if first.is_part_of(&other) || other.is_part_of(first) => false,
        (other, _) => {
            value.get().starts_with('"') || other.is_ok_and(|other| other.conflict().is_none())
        }
    }
}

fn check_solution(givens: Board, solution: Option<&RawValue>) -> Result<Board, ValueError<'_>> {
    match solution {
        Some(solution) if !givens.is_part_of(&board::parse(solution)?) => {
            Err((solution, ReadError::WrongSolution))
        }
        _ => Ok(givens),
    }
}
