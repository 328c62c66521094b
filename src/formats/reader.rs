//! The one way in for puzzles. It tells the formats apart line by line, by their content.
//!
//! Comments, borders and titles are passed over. Anything else that is not a puzzle is an error:
//! none is dropped in silence.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::Read;

use super::lines::Lines;
use super::rows::Gatherer;
use super::sdk::Sections;
use super::{BadLine, Cause, foreign, hodoku, json, link, list, markup, opensudoku, row};
use crate::model::library::{Import, ImportResult, MOST_OFFERED};

/// A puzzle, or the fault in its place.
pub type Outcome = Result<Import, BadLine>;

/// Reads puzzles in any format. All but JSON and XML documents stream, in constant memory.
pub struct Reader<R> {
    lines: Lines<R>,
    line: Vec<u8>,
    rows: Gatherer,
    sections: Sections,
    ready: VecDeque<Outcome>,
    /// The first line of words, which a list may repeat as its header.
    heading: Option<String>,
    /// Whether the last puzzle took one line. Between those, stray words may be a puzzle gone wrong.
    is_in_list: bool,
    /// Whether a line of 81 dashes is a rule, and not the empty grid of a list with dashes for blanks.
    are_dashes_rules: bool,
    has_answered: bool,
    is_at_end: bool,
}

/// Whether `text` is meant as a puzzle, even if it is not quite one, rather than as a file's name.
pub fn is_one_line_puzzle(text: &str) -> bool {
    link::is_link(text) || hodoku::is_line(text) || list::has_long_run(text) && !text.contains('/')
}

impl<R: Read> Reader<R> {
    /// A reader of `text`, which is UTF-8.
    pub fn new(text: R) -> Self {
        let (line, rows, sections, ready, heading) = Default::default();
        let [is_in_list, are_dashes_rules, has_answered, is_at_end] = [false; 4];
        Self {
            lines: Lines::new(text),
            line,
            rows,
            sections,
            ready,
            heading,
            is_in_list,
            are_dashes_rules,
            has_answered,
            is_at_end,
        }
    }

    /// As many puzzles as the game offers at once, with faults as `describe` puts them.
    pub fn offer(self, describe: impl Fn(BadLine) -> String) -> Vec<ImportResult> {
        self.take(MOST_OFFERED).map(|outcome| outcome.map_err(&describe)).collect()
    }

    /// The next puzzle, if it has arrived already.
    pub fn next_ready(&mut self) -> Option<Outcome> {
        self.next_while(Lines::has_line_ready)
    }

    fn next_while(&mut self, may_read: fn(&Lines<R>) -> bool) -> Option<Outcome> {
        while self.ready.is_empty() && !self.is_at_end && may_read(&self.lines) {
            let mut line = std::mem::take(&mut self.line);
            match self.lines.read(&mut line) {
                // Checking alone is several times as fast as mending.
                Ok(true) => self.take_line(
                    &str::from_utf8(&line)
                        .map_or_else(|_| String::from_utf8_lossy(&line), Cow::from),
                ),
                Ok(false) => self.finish(None),
                Err(cause) => self.finish(Some(cause.at(self.lines.number))),
            }
            self.line = line;
        }
        self.has_answered |= !self.ready.is_empty();
        self.ready.pop_front()
    }

    fn finish(&mut self, fault: Option<BadLine>) {
        self.end_grids();
        self.ready.extend(fault.map(Err));
        if !self.has_answered && self.ready.is_empty() {
            self.ready.push_back(Err(Cause::NoPuzzle.at(1)));
        }
        self.is_at_end = true;
    }

    fn take_line(&mut self, text: &str) {
        let (trimmed, number) = (trim(text), self.lines.number);
        if let Some(import) = list::parse_plain(trimmed).filter(|_| !self.is_rule(trimmed)) {
            self.are_dashes_rules = !trimmed.contains('-');
            self.take_one_line(Ok(import));
        } else if let Some(bare) = markup::strip(trimmed) {
            self.take_line(&bare);
        } else if row::is_comment(trimmed) {
            // Nothing to do: a comment may stand anywhere, even within a grid.
        } else if json::is_start(trimmed) {
            self.take_document(trimmed, "JSON", json::is_whole(trimmed), json::parse);
        } else if opensudoku::is_start(trimmed) {
            self.take_document(trimmed, "XML", false, opensudoku::parse);
        } else {
            self.take_content(row::without_remark(text), number);
        }
    }

    /// Takes a line that is no part of a document, and has no remark.
    fn take_content(&mut self, text: &str, number: usize) {
        let trimmed = trim(text);
        if let Some(kind) = foreign::of_line(trimmed) {
            self.take_one_line(Err(Cause::Foreign(kind)));
        } else if let Some(outcome) = parse_one_line(trimmed) {
            self.take_one_line(outcome);
        } else if let Some(kind) = foreign::of_file(trimmed) {
            self.rows = Gatherer::default();
            self.finish(Some(Cause::Foreign(kind).at(number)));
        } else if text.contains('\0') {
            self.finish(Some(Cause::NotText.at(number)));
        } else {
            self.take_part_of_grid(text, number);
        }
    }

    fn is_rule(&self, text: &str) -> bool {
        let has_corners = || text.contains(|symbol| symbol != '-');
        row::is_border(text) && (self.are_dashes_rules || has_corners())
    }

    fn take_one_line(&mut self, outcome: Result<Import, Cause>) {
        let number = self.lines.number;
        self.end_grids();
        self.ready
            .push_back(outcome.map(|import| import.at(number)).map_err(|cause| cause.at(number)));
        self.is_in_list = true;
    }

    fn take_document(
        &mut self,
        first: &str,
        name: &'static str,
        is_whole: bool,
        parse: fn(&str, usize) -> Vec<Outcome>,
    ) {
        let number = self.lines.number;
        self.end_grids();
        match if is_whole { Ok(first.to_owned()) } else { self.lines.read_rest(first, name) } {
            Ok(document) => self.ready.extend(parse(&document, number)),
            Err(cause) => self.finish(Some(cause.at(number))),
        }
    }

    fn take_part_of_grid(&mut self, text: &str, number: usize) {
        let line = row::parse(text);
        let is_words = matches!(line, row::Line::Words);
        let grids = match line {
            row::Line::Border => return,
            row::Line::Blank => self.rows.gap(),
            row::Line::Words => self.rows.end(),
            row::Line::Row(row) => {
                self.is_in_list &= row.cells.is_err() || row.is_doubtful;
                self.are_dashes_rules = true;
                self.rows.push(number, row)
            }
        };
        self.sections.take_grids(grids, &mut self.ready);
        if is_words && !self.sections.take_words(text.trim(), &mut self.ready) {
            self.take_words(text.trim(), number);
        }
    }

    fn take_words(&mut self, words: &str, number: usize) {
        let heading = self
            .heading
            .get_or_insert_with(|| if self.is_in_list { String::new() } else { words.into() });
        if self.is_in_list && words != heading && !list::is_caption(words) {
            self.ready.push_back(Err(Cause::Prose.at(number)));
        }
    }

    fn end_grids(&mut self) {
        self.sections.take_grids(self.rows.end(), &mut self.ready);
        self.sections.end(&mut self.ready);
    }
}

/// Files that have been joined keep their byte order marks.
fn trim(text: &str) -> &str {
    text.trim().trim_start_matches('\u{feff}')
}

/// The puzzle on `text`, if it is meant to have a whole one.
fn parse_one_line(text: &str) -> Option<Result<Import, Cause>> {
    if hodoku::is_line(text) {
        let position = hodoku::parse(text).map_err(Cause::Position);
        return Some(position.map(|(givens, progress)| Import::advanced(givens, progress)));
    }
    list::parse(text)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        self.next_while(|_| true)
    }
}
