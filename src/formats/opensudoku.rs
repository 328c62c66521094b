//! OpenSudoku's XML: `<game data="…"/>` elements, at any depth.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::fault::MAX_DEPTH;
use super::lines::LineCounter;
use super::reader::Outcome;
use super::{Cause, foreign, line};
use crate::model::board::{Board, Cell, Digit, DigitSet, Grid};
use crate::model::library::Import;

pub const OPENING: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub const CLOSING: &str = "</opensudoku>\n";

/// `<3>` starts a row of another format, and `<https://…>` a link.
pub fn is_start(text: &str) -> bool {
    let is_tag = |rest: &str| {
        rest.starts_with(['?', '!'])
            || rest.starts_with(char::is_alphabetic) && !super::link::is_link(rest)
    };
    text.strip_prefix('<').is_some_and(is_tag)
}

/// The puzzles in a `document` that starts on `line`.
pub fn parse(document: &str, line: usize) -> Vec<Outcome> {
    let (mut reader, mut counter) = (Reader::from_str(document), LineCounter::new(document, line));
    let (mut found, mut depth) = (Vec::new(), 0);
    let fault = loop {
        let line = counter.line_at(reader.buffer_position() as usize);
        let event = reader.read_event();
        match &event {
            Ok(Event::Start(_)) if depth == MAX_DEPTH => {
                break Some(Cause::TooDeep("XML").at(line));
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth > 0 => {
                break Some(Cause::Malformed("XML", "it ends too soon".into()).at(line));
            }
            Ok(Event::Eof) => break found.is_empty().then(|| Cause::NoPuzzle.at(line)),
            Err(error) => break Some(Cause::Malformed("XML", error.to_string()).at(line)),
            Ok(_) => {}
        }
        if let Ok(Event::Start(tag) | Event::Empty(tag)) = &event {
            if tag.local_name().as_ref().eq_ignore_ascii_case("cage") {
                return vec![Err(Cause::Foreign(foreign::KILLER).at(line))];
            } else if tag.local_name().as_ref().eq_ignore_ascii_case("game") {
                found.push(game(tag).map(|import| import.at(line)).map_err(|cause| cause.at(line)));
            }
        }
    };
    found.into_iter().chain(fault.map(Err)).collect()
}

/// One `<game>`: 81 digits or, with work in it, each cell as `value|notes|editable|`.
pub fn write(import: &Import) -> String {
    if !import.has_work() {
        return format!("  <game data=\"{}\"/>", line::write(&import.givens).replace('.', "0"));
    }
    let (board, notes) = (import.board(), import.notes());
    let cell = |cell: Cell| {
        let listed: String = notes[cell].iter().map(|digit| format!("{digit},")).collect();
        let (value, is_editable) =
            (board[cell].map_or('0', Digit::symbol), import.givens[cell].is_none());
        format!(
            "{value}|{}|{}|",
            if listed.is_empty() { "-" } else { &listed },
            u8::from(is_editable)
        )
    };
    format!("  <game data=\"version: 1&#10;{}\"/>", Cell::all().map(cell).collect::<String>())
}

fn game(tag: &BytesStart) -> Result<Import, Cause> {
    let malformed = |cause: &dyn std::fmt::Display| Cause::Malformed("XML", cause.to_string());
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    let data = attributes.find(|attribute| {
        attribute.as_ref().map_or(true, |it| it.key.as_ref().eq_ignore_ascii_case("data"))
    });
    let data =
        data.ok_or_else(|| malformed(&"a game has no data"))?.map_err(|error| malformed(&error))?;
    let data = data.normalized_value(XmlVersion::Implicit1_0).map_err(|error| malformed(&error))?;
    let Some(rest) = data.trim().strip_prefix("version:") else {
        return Ok(Import::bare(line::parse(data.trim())?));
    };
    let (version, cells) = rest.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    parse_cells(cells, version != "1")
}

fn parse_cells(text: &str, has_masks: bool) -> Result<Import, Cause> {
    // Version 2 may double a bar.
    let fields: Vec<&str> =
        text.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 3 * Cell::COUNT {
        return Err(line::SyntaxError::Length(fields.len() / 3).into());
    }
    let (mut givens, mut board, mut notes) = (Board::default(), Board::default(), Grid::default());
    for (cell, fields) in Cell::all().zip(fields.chunks(3)) {
        let read = || {
            let value = fields[0].parse().ok().filter(|&value| value <= 9)?;
            let noted = match fields[1] {
                "-" => DigitSet::EMPTY,
                mask if has_masks => DigitSet::from_mask(mask.parse().ok()?)?,
                list => list
                    .split_terminator(',')
                    .map(|digit| Digit::new(digit.parse().ok()?))
                    .collect::<Option<_>>()?,
            };
            Some((Digit::new(value), noted))
        };
        (board[cell], notes[cell]) =
            read().ok_or_else(|| Cause::cell(cell.index() + 1, &fields.join("|")))?;
        givens[cell] = board[cell].filter(|_| fields[2] == "0");
    }
    Ok(Import::marked(givens, board, notes))
}
