//! JSON: nine arrays of nine or 81 cells, alone or at any depth in arrays and objects.
//!
//! Values stay slices of the document's text, from which their line numbers are counted.

use std::collections::BTreeMap;
use std::io::Read;

use serde_json::value::RawValue;

use super::error::{BadLine, MAX_BYTES, MAX_DEPTH, ReadError, Results, at_line};
use super::input::{Input, count_line_feeds};
use super::one_line::{self, PUZZLE_NAMES};
use super::text::TextParser;
use super::variants;
use crate::formats::notation::line;
use crate::model::board::{Board, Cell};
use crate::model::library::Import;

const SOLUTION_NAMES: [&str; 3] = ["solution", "answer", "solved"];

/// More characters or cells than a row can have.
const HALF_BOARD: usize = Cell::COUNT / 2;

/// A board, or an error and the value in which it lies.
type BoardResult<'a> = Result<Board, (&'a RawValue, ReadError)>;

/// Whether `text` starts a JSON document. `[Puzzle]`, `[2024]` and a row `[5, 3, 0, …]` do not.
pub fn is_start(text: &str) -> bool {
    match text.trim_start().split_at_checked(1) {
        Some(("{", rest)) => rest.trim().is_empty() || rest.trim_start().starts_with('"'),
        Some(("[", _)) => serde_json::from_str::<&RawValue>(without_terminator(text))
            .map_or_else(|error| error.is_eof(), |_| text.len() >= Cell::COUNT),
        _ => false,
    }
}

/// Reads lines until their brackets are balanced, and finds the puzzles in them.
pub fn read_document(input: &mut Input<impl Read>, results: &mut Results) -> Result<(), BadLine> {
    let (first_line, first) = input.take_line()?;
    let (mut text, mut open_brackets) = (first.to_owned(), bracket_balance(first));
    // A value with no comma before it starts a new document. So in JSON lines, a truncated line does
    // not swallow those after it.
    while open_brackets > 0
        && let Some((_, next)) = input.peek_line()?
        && (!next.starts_with(['{', '['])
            || text.trim_end().ends_with([',', ':', '['])
            || !is_start(next))
    {
        open_brackets += bracket_balance(next);
        text.extend(["\n", input.take_line()?.1]);
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLong("JSON").at(first_line));
        }
    }
    match text.split_once('\n') {
        // The truncated line ended at a comma, so the next one seemed to continue it.
        Some((first, next))
            if open_brackets > 0 && first.len() > 1 && !next.contains('\n') && is_start(next) =>
        {
            results.extend(parse(first, first_line).into_iter().chain(parse(next, first_line + 1)));
        }
        // C and Python write arrays that are nearly JSON, with braces or a last comma.
        Some(_)
            if open_brackets == 0
                && !text.contains(':')
                && serde_json::from_str::<&RawValue>(without_terminator(&text)).is_err() =>
        {
            let mut parser = TextParser::default();
            (first_line..)
                .zip(text.lines())
                .try_for_each(|line| parser.take_line(line, results))?;
            parser.finish(results);
        }
        _ => results.extend(parse(&text, first_line)),
    }
    Ok(())
}

/// Source code puts a comma or a semicolon after a value.
fn without_terminator(text: &str) -> &str {
    text.trim_end().trim_end_matches([',', ';'])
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

fn parse(text: &str, first_line: usize) -> Results {
    let mut found = Vec::new();
    let values = serde_json::Deserializer::from_str(without_terminator(text)).into_iter();
    let syntax =
        values.into_iter().try_for_each(|value| value.map(|value| search(value, 0, &mut found)));
    let (mut results, mut line, mut counted) = (Results::new(), first_line, 0);
    for (puzzle, result) in found {
        let value = result.as_ref().err().map_or(puzzle, |(value, _)| value);
        let offset = counted.max(value.get().as_ptr().addr() - text.as_ptr().addr());
        line += count_line_feeds(&text.as_bytes()[std::mem::replace(&mut counted, offset)..offset]);
        results.push_back(at_line(result.map(Import::bare).map_err(|(_, cause)| cause), line));
    }
    if let Err(error) = syntax {
        let cause = error.to_string().split(" at line").next().unwrap_or_default().to_owned();
        let line = first_line + error.line().saturating_sub(1);
        results.push_back(Err(ReadError::Malformed("JSON", cause).at(line)));
    } else if results.is_empty() {
        results.push_back(Err(ReadError::NoPuzzle.at(first_line)));
    }
    results
}

/// Adds each puzzle in `value` to `found`, with the value that holds it.
fn search<'a>(value: &'a RawValue, depth: usize, found: &mut Vec<(&'a RawValue, BoardResult<'a>)>) {
    let puzzles = match items(value) {
        _ if depth > MAX_DEPTH => Err(ReadError::TooDeep("JSON")),
        _ if value.get().starts_with('{') => puzzle_members(value),
        Some(items) if items.is_empty() || items.iter().any(|item| may_hold_puzzle(item)) => {
            let is_puzzle = |item: &&RawValue| item.get().starts_with('[') || may_hold_puzzle(item);
            Ok((items.into_iter().filter(is_puzzle).collect(), None))
        }
        _ => return found.push((value, parse_board(value))),
    };
    let first = found.len();
    match puzzles {
        Err(cause) => found.push((value, Err((value, cause)))),
        Ok((puzzles, solution)) => {
            puzzles.into_iter().for_each(|puzzle| search(puzzle, depth + 1, found));
            // The solution must complete one of the puzzles. If none, the first is reported.
            if let Some(solution) = solution
                && let Some(full) = Some(parse_board(solution))
                && !found[first..].iter().any(|(_, givens)| matches!((givens, &full), (Ok(givens), Ok(full)) if givens.is_part_of(full)))
                && let [(_, givens @ Ok(_))] = &mut found[first..]
            {
                *givens = full.and(Err((solution, ReadError::WrongSolution)));
            }
        }
    }
}

/// The members of `object` that hold puzzles, by their names or else by their shape, and its solution.
fn puzzle_members(object: &RawValue) -> Result<(Vec<&RawValue>, Option<&RawValue>), ReadError> {
    let members: BTreeMap<String, &RawValue> =
        serde_json::from_str(object.get()).unwrap_or_default();
    let mut members =
        BTreeMap::from_iter(members.into_iter().map(|(key, value)| (key.to_lowercase(), value)));
    members.iter().try_for_each(|(key, value)| variants::check_field(key, value.get()))?;
    let mut take = |names: &[&str]| {
        let mut values = names.iter().filter_map(|&name| members.remove(name));
        values.find(|value| value.get().len() > HALF_BOARD || may_hold_puzzle(value))
    };
    let (named, solution) = (take(&PUZZLE_NAMES), take(&SOLUTION_NAMES));
    // Beside a named puzzle, another board may be only its state, or a mask of its givens.
    let is_separate = |value: &RawValue| match (named.map(parse_board), parse_board(value)) {
        (None, _) => true,
        (Some(Ok(first)), Ok(other)) if first.is_part_of(&other) || other.is_part_of(&first) => {
            false
        }
        (_, other) => {
            value.get().starts_with('"') || other.is_ok_and(|other| other.conflict().is_none())
        }
    };
    let is_puzzle = |value: &&RawValue| {
        value.get().len() > HALF_BOARD && may_hold_puzzle(value) && is_separate(value)
    };
    let mut puzzles: Vec<&RawValue> =
        members.into_values().filter(is_puzzle).chain(named).collect();
    puzzles.sort_by_key(|value| value.get().as_ptr());
    Ok((puzzles, solution))
}

/// Whether `value` has an object in it, or is a board, even a damaged one, rather than a row or a cell.
fn may_hold_puzzle(value: &RawValue) -> bool {
    let text = value.get();
    if let Some(text) = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        let is_cells =
            text.len() > 16 && text.chars().all(|symbol| symbol == ' ' || line::is_cell(symbol));
        return is_cells && text.len() > 19
            || one_line::has_board(text)
            || text.len() > Cell::COUNT && parse_board(value).is_ok();
    }
    text.contains('{') || line::count_cells(text) + text.matches([',', '[']).count() > HALF_BOARD
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// Reads nine rows or 81 cells, as arrays or as strings.
fn parse_board(value: &RawValue) -> BoardResult<'_> {
    let is_row = |item: &&RawValue| item.get().starts_with('[') || item.get().len() > 8;
    let cells = match items(value).filter(|rows| rows.first().is_some_and(is_row)) {
        None => symbols(value)?,
        Some(rows) if rows.len() == 9 => {
            let nine = |row| match symbols(row)? {
                cells if cells.chars().count() == 9 => Ok(cells),
                cells => Err((row, ReadError::RowLength(cells.chars().count()))),
            };
            rows.into_iter().map(nine).collect::<Result<String, _>>()?
        }
        Some(rows) if items(rows[0]).is_some_and(|cells| cells.len() == rows.len()) => {
            return Err((value, variants::other_size(rows.len())));
        }
        Some(rows) => return Err((value, ReadError::RowCount(rows.len()))),
    };
    variants::check_word(&cells).map_err(|cause| (value, cause))?;
    let board = one_line::parse_field(&cells).map_or_else(|| line::parse(cells.trim()), Ok);
    board.map_err(|cause| (value, cause.into()))
}

/// A string, or a flat array with each cell as one character.
fn symbols(value: &RawValue) -> Result<String, (&RawValue, ReadError)> {
    let Some(items) = items(value) else {
        return serde_json::from_str(value.get()).map_err(|_| (value, ReadError::NoPuzzle));
    };
    let mut cells = String::with_capacity(items.len());
    for item in items {
        let text = item.get().trim_matches(['"', ' ']);
        cells.push(match text.strip_suffix(".0").unwrap_or(text).parse() {
            Ok(symbol) if line::is_cell(symbol) => symbol,
            _ if ["", "null"].contains(&text) => '.',
            _ => return Err((item, ReadError::cell(cells.len() + 1, text))),
        });
    }
    Ok(cells)
}
