//! JSON: nine arrays of nine or 81 cells, alone or at any depth in arrays and objects.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::csv::PUZZLE_NAMES;
use super::error::{BadLine, MAX_BYTES, MAX_DEPTH, ReadError, Results};
use super::input::count_line_feeds;
use super::text::one_line;
use super::variants;
use crate::formats::notation::line::{self, SyntaxError};
use crate::model::board::{Board, Cell, Digit};
use crate::model::library::Import;

const SOLUTION_NAMES: [&str; 3] = ["solution", "answer", "solved"];

/// More characters or cells than a row can have.
const HALF_BOARD: usize = Cell::COUNT / 2;

/// An error, and the value in which it lies.
type ValueError<'a> = (&'a RawValue, ReadError);

/// Whether `text` starts a JSON document. `[Puzzle]`, `[2024]` and a row `[5, 3, 0, …]` do not.
pub fn is_start(text: &str) -> bool {
    let text = text.trim_start();
    if let Some(rest) = text.strip_prefix('{') {
        return rest.trim().is_empty() || rest.trim_start().starts_with('"');
    }
    text.starts_with('[')
        && serde_json::from_str::<IgnoredAny>(without_terminator(text))
            .map_or_else(|error| error.is_eof(), |_| text.len() >= Cell::COUNT)
}

/// Source code puts a comma or a semicolon after a value.
fn without_terminator(text: &str) -> &str {
    text.trim_end().trim_end_matches([',', ';'])
}

/// Collects the lines of one document, until its brackets are balanced.
pub struct JsonParser {
    first_line: usize,
    text: String,
    open_brackets: isize,
}

impl JsonParser {
    pub fn new(first_line: usize) -> Self {
        Self { first_line, text: String::new(), open_brackets: 0 }
    }

    /// A value with no comma before it starts a new document. So in JSON lines, a truncated line
    /// does not swallow those after it.
    pub fn continues_with(&self, text: &str) -> bool {
        let expects_value = || self.text.trim_end().ends_with([',', ':', '[']);
        !self.text.is_empty()
            && (!text.starts_with(['{', '[']) || expects_value() || !is_start(text))
    }

    pub fn take_line(&mut self, text: &str, results: &mut Results) -> Result<(), BadLine> {
        self.text.extend([text, "\n"]);
        self.open_brackets += bracket_balance(text);
        if self.text.len() > MAX_BYTES {
            self.text.clear();
            return Err(ReadError::TooLong("JSON").at(self.first_line));
        } else if self.open_brackets <= 0 {
            self.finish(results);
        }
        Ok(())
    }

    /// Reads the document as it stands.
    pub fn finish(&mut self, results: &mut Results) {
        let (text, results_before) = (std::mem::take(&mut self.text), results.len());
        let mut search = JsonSearch { unvisited: &text, line: self.first_line, results };
        for value in Deserializer::from_str(without_terminator(&text)).into_iter() {
            match value {
                Ok(value) => search.visit(value, 0),
                Err(error) => {
                    let message = error.to_string();
                    let cause = message.split(" at line").next().unwrap_or_default().to_owned();
                    let line = self.first_line + error.line().saturating_sub(1);
                    search.results.push_back(Err(ReadError::Malformed("JSON", cause).at(line)));
                }
            }
        }
        if !text.is_empty() && results.len() == results_before {
            results.push_back(Err(ReadError::NoPuzzle.at(self.first_line)));
        }
    }
}

/// How many more brackets `text` opens than it closes, outside strings.
fn bracket_balance(text: &str) -> isize {
    let (mut bytes, mut is_in_string, mut balance) = (text.bytes(), false, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_string = !is_in_string,
            b'[' | b'{' if !is_in_string => balance += 1,
            b']' | b'}' if !is_in_string => balance -= 1,
            _ => {}
        }
    }
    balance
}

/// Finds the puzzles in a document. Values stay slices of its text, which gives their line numbers.
struct JsonSearch<'a> {
    /// The text from the value last reported, which starts on `line`.
    unvisited: &'a str,
    line: usize,
    results: &'a mut Results,
}

impl<'a> JsonSearch<'a> {
    fn visit(&mut self, value: &'a RawValue, depth: usize) {
        if depth > MAX_DEPTH {
            self.report(value, Err((value, ReadError::TooDeep("JSON"))));
        } else if let Some(board) = parse_numbers(value) {
            self.report(value, Ok(board));
        } else if let Ok(object) = serde_json::from_str::<BTreeMap<String, _>>(value.get()) {
            let members = object.into_iter().map(|(key, value)| (key.to_lowercase(), value));
            self.visit_object(value, members.collect(), depth);
        } else if let Some(items) = items(value).filter(|items| is_list(items)) {
            let puzzles =
                items.into_iter().filter(|&item| may_hold_puzzle(item) || is_damaged(item));
            puzzles.for_each(|item| self.visit(item, depth + 1));
        } else {
            self.report(value, parse_board(value));
        }
    }

    fn visit_object(
        &mut self,
        object: &'a RawValue,
        mut members: BTreeMap<String, &'a RawValue>,
        depth: usize,
    ) {
        if let Err(variant) =
            members.iter().try_for_each(|(key, value)| variants::check_field(key, value.get()))
        {
            return self.report(object, Err((object, variant)));
        }
        let mut take = |names: &[&str]| {
            let mut values = names.iter().filter_map(|&name| members.remove(name));
            values.find(|&value| value.get().len() > HALF_BOARD || is_damaged(value))
        };
        let (named, mut solution) = (take(&PUZZLE_NAMES), take(&SOLUTION_NAMES));
        // Beside a named puzzle, other boards are mostly its state, a mask or its history.
        let is_puzzle = |value: &&RawValue| match named {
            None => may_hold_puzzle(value),
            Some(named) => is_second_puzzle(value, named),
        };
        let mut puzzles: Vec<&RawValue> =
            members.into_values().filter(is_puzzle).chain(named).collect();
        puzzles.sort_by_key(|value| value.get().as_ptr());
        for puzzle in puzzles {
            let is_main = named.is_none_or(|named| std::ptr::eq(named, puzzle));
            if solution.is_some()
                && is_main
                && let Ok(givens) = parse_board(puzzle)
                && let Some(solution) = solution.take()
            {
                self.report(puzzle, check_solution(givens, solution));
            } else {
                self.visit(puzzle, depth + 1);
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

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// Whether `items` are puzzles, rather than the rows or the cells of one puzzle.
fn is_list(items: &[&RawValue]) -> bool {
    items.is_empty() || items.iter().any(|item| may_hold_puzzle(item))
}

/// Whether `value` is or contains an object, or has too many cells to be a row.
fn may_hold_puzzle(value: &RawValue) -> bool {
    let text = value.get();
    match text.strip_prefix('"') {
        Some(_) => {
            text.len() > HALF_BOARD && (parse_board(value).is_ok() || one_line::has_board(text))
        }
        None => {
            text.contains(['{'])
                || text.matches(',').count() > HALF_BOARD
                || text.contains('"')
                    && text.split('"').skip(1).step_by(2).map(line::count_cells).sum::<usize>()
                        > HALF_BOARD / 2
        }
    }
}

/// Whether `value` is a string of cells alone, too long to be an identifier.
fn is_damaged(value: &RawValue) -> bool {
    let text = value.get().trim_matches('"');
    value.get().starts_with('"') && text.len() > 10 && text.chars().all(line::is_cell)
}

fn is_second_puzzle(value: &RawValue, first: &RawValue) -> bool {
    let is_string = value.get().starts_with('"');
    may_hold_puzzle(value)
        && match (parse_board(value), parse_board(first)) {
            (Ok(other), Ok(first)) if first.is_part_of(&other) || other.is_part_of(&first) => false,
            (other, _) => is_string || other.is_ok_and(|other| other.conflict().is_none()),
        }
}

fn check_solution(givens: Board, solution: &RawValue) -> Result<Board, ValueError<'_>> {
    let is_right = givens.is_part_of(&parse_board(solution)?);
    is_right.then_some(givens).ok_or((solution, ReadError::WrongSolution))
}

/// The fast path, for nine arrays of nine numbers.
fn parse_numbers(value: &RawValue) -> Option<Board> {
    let rows: [[u8; 9]; 9] =
        value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())??;
    let board = Board::from_fn(|cell| Digit::new(rows[cell.row()][cell.column()]));
    rows.as_flattened().iter().all(|&number| number <= 9).then_some(board)
}

fn parse_board(value: &RawValue) -> Result<Board, ValueError<'_>> {
    let is_row = |item: &&RawValue| item.get().starts_with('[') || item.get().len() > 8;
    let cells = match items(value) {
        Some(rows) if rows.first().is_some_and(is_row) => parse_rows(value, &rows)?,
        None if let Ok(text) = serde_json::from_str::<String>(value.get()) => {
            let board = one_line::parse_field(&text).map_or_else(|| line::parse(text.trim()), Ok);
            return variants::check_word(&text)
                .and(board.map_err(ReadError::from))
                .map_err(|cause| (value, cause));
        }
        _ => parse_cells(value)?,
    };
    let is_whole = cells.len() == Cell::COUNT;
    is_whole
        .then(|| Board::from_fn(|cell| cells[cell.index()]))
        .ok_or((value, SyntaxError::Length(cells.len()).into()))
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
