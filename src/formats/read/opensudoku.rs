//! OpenSudoku's XML: `<game data="…"/>` elements at any depth, read one tag at a time.

use std::io::{BufRead, Cursor, Read};
use std::ops::ControlFlow;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::error::{BadLine, MAX_BYTES, MAX_DEPTH, ReadError, ReadResult, Results, at_line};
use super::input::{LineInput, count_line_feeds};
use super::text::link;
use super::variants;
use crate::formats::notation::line::{self, SyntaxError};
use crate::model::board::{Board, Cell, Digit, DigitSet, Grid};
use crate::model::library::Import;

/// Whether `text`, the line with this `number`, starts an XML document. Prose has angle brackets
/// too, so an unknown tag counts only on the first line.
pub fn is_start(text: &str, number: usize) -> bool {
    let Some(tag) = text.trim_start().strip_prefix('<') else { return false };
    let starts_with_any = |names: &[&str]| names.iter().any(|name| tag.starts_with(name));
    let is_element = tag.starts_with(char::is_alphabetic)
        && tag
            .split_once('>')
            .is_some_and(|(_, rest)| rest.trim().is_empty() || rest.starts_with('<'));
    starts_with_any(&["?xml", "!DOCTYPE", "opensudoku", "game "])
        || number == 1 && is_element && !link::is_link(tag) && !starts_with_any(&["pre", "code"])
}

pub struct XmlParser {
    /// The document's first line, which had to be read to recognise the format.
    first_line: Cursor<Vec<u8>>,
    line: usize,
    depth: usize,
    root_name: String,
    /// The last game is held back in case a `<cage>` follows, which makes it a killer.
    last_game: Option<ReadResult>,
}

impl XmlParser {
    pub fn new(line: usize, first_line: &[u8]) -> Self {
        let first_line = Cursor::new(first_line.to_vec());
        Self { first_line, line, depth: 0, root_name: String::new(), last_game: None }
    }

    pub fn has_tag_ready(&self, input: &LineInput<impl Read>) -> bool {
        self.rest_of_first_line().contains(&b'>') || input.buffered().contains(&b'>')
    }

    /// Reads up to the end of the next tag. Breaks at the end of the document.
    pub fn read_tag(
        &mut self,
        input: &mut LineInput<impl Read>,
        results: &mut Results,
    ) -> Result<ControlFlow<()>, BadLine> {
        let mut buffer = Vec::new();
        let event =
            next_tag((&mut self.first_line).chain(input.bytes()), &mut buffer, &mut self.line);
        let line = self.line;
        match &event.map_err(|cause| self.refusal(cause).at(line))? {
            Event::Start(tag) => {
                self.take_element(tag, results)?;
                self.depth += 1;
            }
            Event::Empty(tag) => self.take_element(tag, results)?,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            _ if self.depth > 0 => {
                return Err(self.refusal(malformed("it ends too soon")).at(line));
            }
            _ => {}
        }
        self.line += count_line_feeds(&buffer);
        if self.depth > 0 || !self.rest_of_first_line().trim_ascii_start().is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        input.line_number = self.line + count_line_feeds(self.rest_of_first_line()) - 1;
        if self.last_game.is_none() {
            results.push_back(Err(self.refusal(ReadError::NoPuzzle).at(line)));
        }
        Ok(ControlFlow::Break(()))
    }

    pub fn finish(self, results: &mut Results) {
        results.extend(self.last_game);
    }

    /// `cause`, unless the real cause is that another program wrote the document.
    fn refusal(&self, cause: ReadError) -> ReadError {
        let is_ours = self.root_name.is_empty() || self.root_name.starts_with("opensudoku");
        let has_game = matches!(self.last_game, Some(Ok(_)));
        if is_ours || has_game { cause } else { ReadError::OtherXml(self.root_name.clone()) }
    }

    fn rest_of_first_line(&self) -> &[u8] {
        &self.first_line.get_ref()[self.first_line.position() as usize..]
    }

    fn take_element(&mut self, tag: &BytesStart, results: &mut Results) -> Result<(), BadLine> {
        let name = tag.local_name().as_ref().to_lowercase();
        if self.depth == 0 {
            self.root_name = name.chars().take(20).collect();
        }
        match name.as_str() {
            _ if self.depth == MAX_DEPTH => return Err(ReadError::TooDeep("XML").at(self.line)),
            "cage" => {
                self.last_game = None;
                return Err(variants::killer().at(self.line));
            }
            "game" => {
                let no_data = || Err(self.refusal(malformed("a game has no data")));
                let game = parse_game(tag).transpose().unwrap_or_else(no_data);
                results.extend(self.last_game.replace(at_line(game, self.line)));
            }
            _ => {}
        }
        Ok(())
    }
}

/// The next start tag, end tag or end of input. Adds the line breaks before it to `line`.
fn next_tag(
    bytes: impl BufRead,
    buffer: &mut Vec<u8>,
    line: &mut usize,
) -> Result<Event<'static>, ReadError> {
    let mut reader = quick_xml::Reader::from_reader(bytes.take(MAX_BYTES as u64));
    // This reader starts in the middle of the document, so it has not seen the open tags.
    reader.config_mut().allow_unmatched_ends = true;
    loop {
        buffer.clear();
        match reader.read_event_into(buffer) {
            _ if reader.get_ref().limit() == 0 => return Err(ReadError::TooLong("XML tag")),
            Ok(tag @ (Event::Start(_) | Event::Empty(_) | Event::End(_) | Event::Eof)) => {
                return Ok(tag.into_owned());
            }
            Ok(_) => *line += count_line_feeds(buffer),
            Err(error) => return Err(malformed(error)),
        }
    }
}

fn malformed(cause: impl ToString) -> ReadError {
    ReadError::Malformed("XML", cause.to_string())
}

/// The game's data is 81 digits, or `version: N` and then a few fields for each cell.
fn parse_game(tag: &BytesStart) -> Result<Option<Import>, ReadError> {
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(malformed)?;
        if ["data", "cells_data"]
            .iter()
            .any(|name| attribute.key.as_ref().eq_ignore_ascii_case(name))
        {
            let data = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
            return Ok(Some(match data.trim().strip_prefix("version:") {
                Some(versioned) => parse_cells(versioned.trim_start())?,
                None => Import::bare(line::parse(data.trim())?),
            }));
        }
    }
    Ok(None)
}

/// Each cell is `value|notes|editable|`. Version 4 has two sets of notes, and version 5 one more field.
fn parse_cells(text: &str) -> Result<Import, ReadError> {
    let (version, text) = text.split_once(char::is_whitespace).unwrap_or_default();
    let (width, note_fields) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(malformed("a game's data has a version other than 1 to 5")),
    };
    // Version 2 may double a bar.
    let fields: Vec<&str> =
        text.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != width * Cell::COUNT {
        return Err(SyntaxError::Length(fields.len() / width).into());
    }
    let parse_notes = |field: &&str| match *field {
        "-" => Some(DigitSet::EMPTY),
        list if version == "1" => {
            list.split_terminator(',').map(|digit| Digit::new(digit.parse().ok()?)).collect()
        }
        mask => DigitSet::from_mask(mask.parse().ok()?),
    };
    let (mut givens, mut board, mut notes) = (Board::default(), Board::default(), Grid::default());
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        let value = fields[0].parse().ok().filter(|&value| value <= 9).map(Digit::new);
        let noted = fields[1..=note_fields]
            .iter()
            .try_fold(DigitSet::EMPTY, |all, field| Some(all | parse_notes(field)?));
        (board[cell], notes[cell]) =
            value.zip(noted).ok_or_else(|| ReadError::cell(cell.index() + 1, &fields.join("|")))?;
        givens[cell] = board[cell].filter(|_| fields[width - 1] == "0");
    }
    Ok(Import::marked(givens, board, notes))
}
