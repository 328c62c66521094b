//! JSON: nine arrays of nine, or any of the shapes that programs wrap that or a line of 81 in.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::fault::MAX_DEPTH;
use super::lines::LineCounter;
use super::reader::Outcome;
use super::{Cause, foreign, line};
use crate::model::board::{Board, Cell, Digit};
use crate::model::library::Import;

/// The keys under which an object may have its puzzle.
const PUZZLE_KEYS: [&str; 9] =
    ["puzzle", "puzzles", "givens", "board", "grid", "quiz", "quizzes", "sudoku", "value"];

/// And those under which it may have that puzzle's solution.
const SOLUTION_KEYS: [&str; 3] = ["solution", "answer", "solved"];

/// A fault, and the value that has it.
type Fault<'a> = (&'a RawValue, Cause);

/// `[Puzzle]` starts a section of another format, and `[5 3 0 …]` a row.
pub fn is_start(text: &str) -> bool {
    let rest = text.get(1..).unwrap_or_default().trim_start();
    let is_row = text.matches(',').count() <= 9
        && text.contains(']')
        && (!rest.starts_with(['[', '{']) || text.contains(' ') && !text.contains(','))
        && text.len() < Cell::COUNT;
    let opens_array = !rest.starts_with(char::is_alphabetic) || rest.starts_with("null");
    text.starts_with('[') && opens_array && !is_row
        || text.starts_with('{') && (rest.is_empty() || rest.starts_with(['"', '}']))
}

/// Whether `text` is a document in itself, as each line of a stream of them is.
pub fn is_whole(text: &str) -> bool {
    !serde_json::from_str::<&RawValue>(text).is_err_and(|error| error.is_eof())
}

/// The puzzles in a `document` that starts on `line`.
pub fn parse(document: &str, line: usize) -> Vec<Outcome> {
    let mut walk = Walk { document, counter: LineCounter::new(document, line), found: Vec::new() };
    for value in Deserializer::from_str(document).into_iter::<&RawValue>() {
        match value {
            Ok(value) => walk.visit(value, 0),
            Err(error) => {
                let cause =
                    error.to_string().split(" at line").next().unwrap_or_default().to_owned();
                walk.found.push(Err(
                    Cause::Malformed("JSON", cause).at(line + error.line().saturating_sub(1))
                ));
            }
        }
    }
    if walk.found.is_empty() { vec![Err(Cause::NoPuzzle.at(line))] } else { walk.found }
}

/// Nine arrays of nine numbers, with 0 for a blank.
pub fn write(board: &Board) -> String {
    let number = |row, column| board[Cell::at(row, column)].map_or(0, |digit| digit.index() + 1);
    (0..9)
        .map(|row| (0..9).map(|column| number(row, column)).collect::<Value>())
        .collect::<Value>()
        .to_string()
}

/// Values are kept as text, which says where each lies, and are parsed a level at a time.
struct Walk<'a> {
    document: &'a str,
    counter: LineCounter<'a>,
    found: Vec<Outcome>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, value: &'a RawValue, depth: usize) {
        let items = items(value);
        if depth > MAX_DEPTH {
            self.report(Err((value, Cause::TooDeep("JSON"))));
        } else if let Ok(object) = serde_json::from_str::<BTreeMap<String, &RawValue>>(value.get())
        {
            self.visit_object(
                value,
                object.into_iter().map(|(key, value)| (key.to_lowercase(), value)).collect(),
                depth,
            );
        } else if items.as_deref().is_some_and(is_list) {
            items.into_iter().flatten().for_each(|item| self.visit(item, depth + 1));
        } else {
            self.report(board(value).map(|givens| (value, givens)));
        }
    }

    fn visit_object(
        &mut self,
        whole: &'a RawValue,
        mut object: BTreeMap<String, &'a RawValue>,
        depth: usize,
    ) {
        if let Some(kind) = foreign::of_object(&object) {
            return self.report(Err((whole, Cause::Foreign(kind))));
        }
        let is_sizeable = |value: &&RawValue| value.get().len() > Cell::COUNT / 2;
        let mut take =
            |keys: &[&str]| keys.iter().find_map(|&key| object.remove(key).filter(is_sizeable));
        let (named, solution) = (take(&PUZZLE_KEYS), take(&SOLUTION_KEYS));
        let givens = LazyCell::new(|| named.and_then(|named| board(named).ok()));
        let is_unrelated = |other: &Board| {
            givens.is_none_or(|givens| !givens.is_part_of(other) && !other.is_part_of(&givens))
        };
        // Under any other key, a puzzle is known by its shape.
        let may_be_puzzle = |value: &&RawValue| match value.get().starts_with(['{', '[']) {
            true => named.is_none() && (value.get().starts_with('{') || is_sizeable(value)),
            false => board(value).map_or_else(
                |_| line::is_meant_as_board(value.get().trim_matches('"')),
                |other| is_unrelated(&other),
            ),
        };
        let mut puzzles: Vec<&RawValue> =
            object.into_values().filter(may_be_puzzle).chain(named).collect();
        puzzles.sort_by_key(|value| value.get().as_ptr());
        let solved = named.or_else(|| puzzles.iter().copied().find(|&value| board(value).is_ok()));
        for puzzle in puzzles {
            match solution.filter(|_| solved.is_some_and(|solved| std::ptr::eq(solved, puzzle))) {
                Some(solution) => {
                    self.report(with_solution(puzzle, solution).map(|givens| (puzzle, givens)))
                }
                None => self.visit(puzzle, depth + 1),
            }
        }
    }

    fn report(&mut self, outcome: Result<(&'a RawValue, Board), Fault<'a>>) {
        let (Ok((value, _)) | Err((value, _))) = outcome;
        let line =
            self.counter.line_at(value.get().as_ptr().addr() - self.document.as_ptr().addr());
        self.found.push(
            outcome
                .map(|(_, givens)| Import::bare(givens).at(line))
                .map_err(|(_, cause)| cause.at(line)),
        );
    }
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// Whether `items` are puzzles, rather than the rows or the cells of one.
fn is_list(items: &[&RawValue]) -> bool {
    items.first().is_none_or(|first| match self::items(first) {
        Some(inner) => {
            inner.len() > 16
                || inner
                    .first()
                    .is_some_and(|cell| cell.get().len() > 8 || cell.get().starts_with('['))
        }
        None => first.get().starts_with('{') || first.get().len() > Cell::COUNT / 2,
    })
}

fn with_solution<'a>(puzzle: &'a RawValue, solution: &'a RawValue) -> Result<Board, Fault<'a>> {
    let (givens, filled) = (board(puzzle)?, board(solution)?);
    if givens.is_part_of(&filled) { Ok(givens) } else { Err((solution, Cause::Mismatch)) }
}

fn board(value: &RawValue) -> Result<Board, Fault<'_>> {
    let cells = match items(value) {
        Some(rows) if rows.len() == 16 => return Err((value, Cause::Foreign(foreign::SIXTEEN))),
        Some(rows)
            if rows
                .first()
                .is_some_and(|row| row.get().starts_with('[') || row.get().len() > 8) =>
        {
            let cells = rows.iter().map(|&row| {
                let cells = cells(row)?;
                if cells.len() == 9 { Ok(cells) } else { Err((row, Cause::RowLength(cells.len()))) }
            });
            let cells = cells.collect::<Result<Vec<_>, _>>()?;
            if cells.len() == 9 {
                cells.concat()
            } else {
                return Err((value, Cause::RowCount(cells.len())));
            }
        }
        _ => cells(value)?,
    };
    let cells: [_; Cell::COUNT] = cells
        .try_into()
        .map_err(|cells: Vec<_>| (value, line::SyntaxError::Length(cells.len()).into()))?;
    Ok(Board::from_fn(|cell| cells[cell.index()]))
}

/// The cells of a string, or of a flat array.
fn cells(value: &RawValue) -> Result<Vec<Option<Digit>>, Fault<'_>> {
    let Some(items) = items(value) else {
        let text: String =
            serde_json::from_str(value.get()).map_err(|_| (value, Cause::NoPuzzle))?;
        if let Some(kind) = foreign::of_line(&text) {
            return Err((value, Cause::Foreign(kind)));
        }
        let cell = |(number, symbol)| {
            symbol_cell(symbol).ok_or_else(|| (value, Cause::cell(number, &symbol.to_string())))
        };
        return (1..).zip(text.trim().chars()).map(cell).collect();
    };
    let cell = |(number, item): (usize, &'_ RawValue)| {
        let text = item.get().trim_matches(['"', ' ']);
        let text = text.strip_suffix(".0").unwrap_or(text);
        let symbol = if ["", "null"].contains(&text) { Some('.') } else { text.parse().ok() };
        symbol.and_then(symbol_cell).ok_or_else(|| Cause::cell(number, text))
    };
    (1..)
        .zip(items)
        .map(|(number, item)| cell((number, item)).map_err(|cause| (item, cause)))
        .collect()
}

fn symbol_cell(symbol: char) -> Option<Option<Digit>> {
    line::is_cell(symbol).then(|| Digit::from_symbol(symbol))
}
