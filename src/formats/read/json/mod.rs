//! JSON: nine arrays of nine or 81 cells, alone or at any depth in arrays and objects.

mod board;
mod search;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::error::{BadLine, MAX_BYTES, ReadError, Results};
use crate::model::board::Cell;
use search::JsonSearch;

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
        let text = std::mem::take(&mut self.text);
        // This is JSON lines after all, with one line truncated at a comma.
        let is_unclosed_pair = self.open_brackets > 0 && text.lines().count() == 2;
        if is_unclosed_pair && text.lines().all(|line| line.len() > 1 && is_start(line)) {
            (self.first_line..)
                .zip(text.lines())
                .for_each(|(line, text)| parse(text, line, results));
        } else if !text.is_empty() {
            parse(&text, self.first_line, results);
        }
    }
}

fn parse(text: &str, first_line: usize, results: &mut Results) {
    let results_before = results.len();
    let mut search = JsonSearch { unvisited: text, line: first_line, results };
    for value in Deserializer::from_str(without_terminator(text)).into_iter() {
        match value {
            Ok(value) => search.visit(value, 0),
            Err(error) => {
                let message = error.to_string();
                let cause = message.split(" at line").next().unwrap_or_default().to_owned();
                let line = first_line + error.line().saturating_sub(1);
                search.results.push_back(Err(ReadError::Malformed("JSON", cause).at(line)));
            }
        }
    }
    if results.len() == results_before {
        results.push_back(Err(ReadError::NoPuzzle.at(first_line)));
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
