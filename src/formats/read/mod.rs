//! Reads puzzles in any format.
//!
//! The first line of a document chooses its parser: JSON, XML, CSV or plain text. That parser keeps
//! the input until the document ends. The choice is then made again, so that joined files can be read.
//!
//! Every parser skips prose, and either reads or reports anything that looks like a puzzle.

mod csv;
mod error;
mod grid;
mod input;
mod json;
mod opensudoku;
mod text;
mod variants;

use std::borrow::Cow;
use std::io::Read;

pub use error::{BadLine, MAX_BYTES, ReadError};
pub use text::one_line::is_one_line_puzzle;

use self::csv::CsvParser;
use crate::model::library::{ImportResult, MOST_OFFERED};
use error::{ReadResult, Results};
use input::LineInput;
use json::JsonParser;
use opensudoku::XmlParser;
use text::TextParser;

/// An iterator over the puzzles of a text, with an error in place of each that cannot be read.
///
/// It streams in constant memory, except that a JSON document is held whole.
pub struct Reader<R> {
    input: LineInput<R>,
    parser: DocumentParser,
    results: Results,
    is_live: bool,
    has_answered: bool,
    is_finished: bool,
}

enum DocumentParser {
    Text(Box<TextParser>),
    Csv(Box<CsvParser>),
    Json(JsonParser),
    Xml(Box<XmlParser>),
}

impl<R: Read> Reader<R> {
    /// A reader of `text`, which is UTF-8.
    pub fn new(text: R) -> Self {
        Self {
            input: LineInput::new(text),
            parser: DocumentParser::Text(Box::default()),
            results: Results::new(),
            is_live: false,
            has_answered: false,
            is_finished: false,
        }
    }

    /// A reader of a terminal or a pipe, whose writer may be waiting for an answer. If the text pauses
    /// after a grid and a blank line, the grid is returned without waiting for its state or marks.
    pub fn live(text: R) -> Self {
        Self { is_live: true, ..Self::new(text) }
    }

    /// As many puzzles as the game lists at once, with each error put into words by `describe`.
    pub fn offer(self, describe: impl Fn(BadLine) -> String) -> Vec<ImportResult> {
        self.take(MOST_OFFERED).map(|result| result.map_err(&describe)).collect()
    }

    /// The next puzzle, if it can be read without waiting for more input.
    pub fn next_ready(&mut self) -> Option<ReadResult> {
        self.next_while(|reader| match &reader.parser {
            DocumentParser::Xml(xml) => xml.has_tag_ready(&reader.input),
            _ => reader.input.has_line_ready(),
        })
    }

    fn next_while(&mut self, may_read: fn(&Self) -> bool) -> Option<ReadResult> {
        while self.results.is_empty() && !self.is_finished && may_read(self) {
            if let Err(fatal) = self.advance() {
                self.finish(Some(fatal));
            }
        }
        self.has_answered |= !self.results.is_empty();
        self.results.pop_front()
    }

    /// Reads one line, or one XML tag. An error is one that ends the input.
    fn advance(&mut self) -> Result<(), BadLine> {
        if let DocumentParser::Xml(xml) = &mut self.parser {
            if xml.read_tag(&mut self.input, &mut self.results)?.is_break() {
                self.parser.replace(DocumentParser::Text(Box::default()), &mut self.results);
            }
            return Ok(());
        }
        self.input.read_line()?;
        let (number, bytes) = (self.input.line_number, self.input.line());
        // Validating is several times faster than the lossy conversion.
        let line = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        // Files that have been joined keep their byte order marks.
        let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        if bytes.is_empty() {
            self.finish(None);
            return Ok(());
        }
        if let Some(parser) = self.parser.choose(number, line, bytes) {
            self.parser.replace(parser, &mut self.results);
        }
        match &mut self.parser {
            // An XML document may be one line of any length. Its parser reads on from this part.
            DocumentParser::Xml(_) => {}
            _ if bytes.len() > MAX_BYTES => return Err(ReadError::TooLong("line").at(number)),
            DocumentParser::Json(json) => json.take_line(line, &mut self.results)?,
            DocumentParser::Csv(csv) => csv.take_line(number, line, &mut self.results),
            DocumentParser::Text(text) => {
                text.take_line(number, line, &mut self.results)?;
                if self.is_live && line.trim().is_empty() && self.input.is_drained() {
                    text.release_grid(&mut self.results);
                }
            }
        }
        Ok(())
    }

    fn finish(&mut self, fatal: Option<BadLine>) {
        self.parser.replace(DocumentParser::Text(Box::default()), &mut self.results);
        self.results.extend(fatal.map(Err));
        if !self.has_answered && self.results.is_empty() {
            self.results.push_back(Err(ReadError::NoPuzzle.at(1)));
        }
        self.is_finished = true;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = ReadResult;

    fn next(&mut self) -> Option<ReadResult> {
        self.next_while(|_| true)
    }
}

impl DocumentParser {
    /// The parser for the document that starts with `line`, or `None` if the current one continues.
    fn choose(&self, number: usize, line: &str, bytes: &[u8]) -> Option<Self> {
        match self {
            Self::Json(json) if json.continues_with(line) => None,
            _ if json::is_start(line) => Some(Self::Json(JsonParser::new(number))),
            _ if opensudoku::is_start(line, number) => {
                Some(Self::Xml(Box::new(XmlParser::new(number, bytes))))
            }
            Self::Csv(csv) if csv.continues_with(line) => None,
            _ if let Some(csv) = CsvParser::for_first_line(line) => Some(Self::Csv(Box::new(csv))),
            Self::Text(_) => None,
            _ => Some(Self::Text(Box::default())),
        }
    }

    /// Ends the current document, which releases whatever its parser was holding.
    fn replace(&mut self, next: Self, results: &mut Results) {
        match std::mem::replace(self, next) {
            Self::Text(mut text) => text.finish(results),
            Self::Csv(mut csv) => csv.finish(results),
            Self::Json(mut json) => json.finish(results),
            Self::Xml(xml) => xml.finish(results),
        }
    }
}
