//! CSV tables with a puzzle in each record. A grid in a spreadsheet is read as text instead.
//!
//! The puzzle is found by its shape, because copies of a data set order their columns differently.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

use super::error::{MAX_BYTES, ReadError, Results, at_line};
use super::text::{markup, one_line};
use super::variants;
use crate::formats::notation::line;
use crate::model::board::Cell;
use crate::model::library::Import;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The names under which a CSV header or a JSON object has its puzzle.
pub const PUZZLE_NAMES: [&str; 9] =
    ["puzzle", "puzzles", "givens", "board", "grid", "quiz", "quizzes", "sudoku", "value"];

pub struct CsvParser {
    delimiter: char,
    /// This is given one record at a time, so that it never waits for input.
    splitter: csv::Reader<Cursor<String>>,
    /// The column names in lowercase, if the table has a header.
    header: Vec<String>,
    open_record: Option<OpenRecord>,
}

/// A record in which a quoted field has not been closed yet.
struct OpenRecord {
    line: usize,
    text: String,
    has_puzzle: bool,
}

impl CsvParser {
    /// A parser for the table that starts with `text`, if that is a header or a record with a puzzle.
    pub fn for_first_line(text: &str) -> Option<Self> {
        memchr::memchr3(b',', b';', b'\t', text.as_bytes())?;
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| {
            let mut fields = text.split(delimiter).map(|field| field.trim_matches('"'));
            text.trim().contains(delimiter)
                && (is_header(fields.clone())
                    || fields.any(|field| one_line::parse_field(field).is_some()))
        })?;
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
        let splitter = builder.from_reader(Cursor::default());
        Some(Self { delimiter, splitter, header: Vec::new(), open_record: None })
    }

    /// Whether `text` belongs to this table, and not to a grid or a list after it.
    pub fn continues_with(&self, text: &str) -> bool {
        let columns = || text.split(self.delimiter).count();
        self.open_record.is_some()
            || text.trim().is_empty()
            || text.contains(self.delimiter)
                && (text.len() > Cell::COUNT
                    || has_open_quote(text)
                    || columns() == self.header.len())
    }

    pub fn take_line(&mut self, number: usize, text: &str, results: &mut Results) {
        if self.open_record.is_none() {
            if let Some(import) = one_line::parse_plain(text) {
                return results.push_back(Ok(import.at(number)));
            } else if markup::is_comment(text) {
                return;
            }
        }
        // A quote that is never closed must not swallow the records after it.
        if self.open_record.as_ref().is_some_and(|open| {
            open.has_puzzle && one_line::has_board(text) || open.text.len() > MAX_BYTES
        }) {
            self.finish(results);
        }
        let is_complete = self.open_record.is_some() == has_open_quote(text);
        let empty = || OpenRecord { line: number, text: String::new(), has_puzzle: false };
        let open = self.open_record.get_or_insert_with(empty);
        open.text.extend([text, "\n"]);
        if is_complete {
            self.finish(results);
        } else {
            open.has_puzzle |= one_line::has_board(text);
        }
    }

    /// Reads the open record as it stands.
    pub fn finish(&mut self, results: &mut Results) {
        if let Some(OpenRecord { line, text, .. }) = self.open_record.take() {
            results.extend(self.parse_record(text).transpose().map(|result| at_line(result, line)));
        }
    }

    fn parse_record(&mut self, text: String) -> Result<Option<Import>, ReadError> {
        let malformed = |error: csv::Error| ReadError::Malformed("CSV", error.to_string());
        let mut record = StringRecord::new();
        *self.splitter.get_mut() = Cursor::new(text);
        self.splitter.seek_raw(SeekFrom::Start(0), Position::new()).map_err(malformed)?;
        self.splitter.read_record(&mut record).map_err(malformed)?;

        let fields: Vec<Cow<str>> = record.iter().map(simplify_field).collect();
        let puzzle = one_line::parse(&fields.join(","))
            .or_else(|| one_line::parse(self.splitter.get_ref().get_ref()));
        let column = self.header.iter().position(|name| PUZZLE_NAMES.contains(&name.as_str()));
        let named_field = column.and_then(|column| fields.get(column));
        match (puzzle.transpose()?, named_field) {
            // The only board is the solution, and the puzzle is missing.
            (Some(import), Some(field))
                if import.givens.is_full() && !one_line::has_board(field) =>
            {
                Ok(Some(Import::bare(line::parse(field)?)))
            }
            (Some(import), _) => {
                let mut columns = self.header.iter().zip(&record);
                columns.try_for_each(|(name, value)| variants::check_field(name, value))?;
                Ok(Some(import))
            }
            (None, _) if is_header(record.iter()) => {
                self.header = record.iter().map(str::to_lowercase).collect();
                Ok(None)
            }
            (None, Some(field)) if !is_prose(&record) => {
                Ok(Some(Import::bare(line::parse(field)?)))
            }
            (None, _) => Ok(None),
        }
    }
}

/// Whether `record` is empty, a title, or a sentence with a space after each comma.
fn is_prose(record: &StringRecord) -> bool {
    let has_letters = |field: &str| field.contains(char::is_alphabetic);
    let mut fields = record.iter().filter(|field| !field.trim().is_empty());
    fields.next().is_none_or(has_letters) && fields.all(|field| field.starts_with(' '))
}

/// A title in a spreadsheet, such as `Sudoku,,,,`, is not a header: it has too many empty fields.
fn is_header<'a>(mut fields: impl Iterator<Item = &'a str> + Clone) -> bool {
    fields.clone().any(|field| PUZZLE_NAMES.iter().any(|name| name.eq_ignore_ascii_case(field)))
        && fields.clone().filter(|field| field.is_empty()).count() <= 1
        && fields
            .all(|field| !field.starts_with(|first: char| first == ' ' || first.is_ascii_digit()))
}

fn has_open_quote(text: &str) -> bool {
    memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1
}

/// A board in any layout as 81 characters, or any other field without its comment.
fn simplify_field(field: &str) -> Cow<'_, str> {
    let needs_rewriting = field.len() > Cell::COUNT || field.contains(' ');
    let board = needs_rewriting.then(|| one_line::parse_field(field)).flatten();
    let uncommented = || field.split('#').next().unwrap_or_default().into();
    board.map_or_else(uncommented, |board| line::write(&board).into())
}
