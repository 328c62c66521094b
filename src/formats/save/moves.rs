//! One move of a save: its edit, and what each cell became.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::time::Duration;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize, Serializer};
use strum::VariantArray;

use super::{SaveError, milliseconds};
use crate::model::board::{Cell, CellSet, Digit, DigitSet};
use crate::model::game::{CellColors, Change, ColorTarget, Edit, MarkColor, Marks, Move, PastMove};

#[derive(Serialize, Deserialize)]
struct SavedMove<Edit, Cells> {
    edit: Edit,
    clock_ms: u64,
    cells: Cells,
}

/// A move as the file has it. The lengths leave room for any cell and any marks.
type Words = SavedMove<String, BTreeMap<ArrayString<8>, ArrayString<48>>>;

/// A move that has been read, and checked no further than its words.
#[derive(Deserialize)]
#[serde(try_from = "Words")]
pub struct Read(pub PastMove);

/// Something of the model's, to be written as the save has it.
struct Written<T>(T);

/// Adds `made` to `text`.
pub fn write(made: &Move, text: &mut Vec<u8>) {
    let saved = SavedMove {
        edit: Text(Written(made.edit)),
        clock_ms: milliseconds(made.clock),
        cells: Written(&*made.changes),
    };
    serde_json::to_writer(text, &saved).expect("strings and numbers always serialize");
}

impl Serialize for Written<&[Change]> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0.iter().map(|change| (Text(change.cell), Text(Written(change.after)))),
        )
    }
}

/// A JSON string.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // serde_json would escape each piece apart, which takes several times as long.
        let mut text = ArrayString::<{ 6 * Cell::COUNT }>::new();
        write!(text, "{}", self.0).map_err(serde::ser::Error::custom)?;
        serializer.serialize_str(&text)
    }
}

impl Display for Written<Edit> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (cells, number) = (Written(self.0.cells()), |tint| tint as usize + 1);
        match self.0 {
            Edit::Place(_, digit) => write!(formatter, "place {cells} {digit}"),
            Edit::ToggleNote(_, digit) => write!(formatter, "note {cells} {digit}"),
            Edit::Erase(_) => write!(formatter, "erase {cells}"),
            Edit::Color(_, ColorTarget::Cell, tint) => {
                write!(formatter, "color {cells} {}", number(tint))
            }
            Edit::Color(_, ColorTarget::Note(digit), tint) => {
                write!(formatter, "color-note {cells} {digit} {}", number(tint))
            }
            Edit::Uncolor(_) => write!(formatter, "uncolor {cells}"),
            Edit::Reveal(_) => write!(formatter, "reveal {cells}"),
            Edit::Return(kept) => write!(formatter, "return {kept}"),
            Edit::FillNotes => formatter.write_str("fill-notes"),
            Edit::FillSingles => formatter.write_str("fill-singles"),
            Edit::GiveUp => formatter.write_str("give-up"),
            Edit::Savepoint => formatter.write_str("savepoint"),
            Edit::RuleOut => formatter.write_str("rule-out"),
            Edit::Import => formatter.write_str("import"),
        }
    }
}

impl Display for Written<CellSet> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let commas = std::iter::once("").chain(std::iter::repeat(","));
        self.0.iter().zip(commas).try_for_each(|(cell, comma)| write!(formatter, "{comma}{cell}"))
    }
}

/// `entry/notes/cleared/ruled-out/colours`. The last two are left off as far as they are empty.
impl Display for Written<Marks> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Marks { entry, notes, cleared, ruled_out, paint } = self.0;
        let runs = [notes, cleared, ruled_out];
        entry.iter().try_for_each(|digit| formatter.write_char(digit.symbol()))?;
        for run in &runs[..if ruled_out.is_empty() && paint.is_bare() { 2 } else { 3 }] {
            formatter.write_char('/')?;
            run.iter().try_for_each(|digit| formatter.write_char(digit.symbol()))?;
        }
        if paint.is_bare() {
            return Ok(());
        }
        formatter.write_char('/')?;
        ColorTarget::all().try_for_each(|surface| {
            paint.on(surface).map_or(0, |tint| tint as usize + 1).fmt(formatter)
        })
    }
}

impl TryFrom<Words> for Read {
    type Error = SaveError;

    fn try_from(saved: Words) -> Result<Self, SaveError> {
        let outcome = saved.cells.iter().map(|(cell, marks)| {
            Ok((
                parse_as("a cell", cell, |text| text.parse().ok())?,
                parse_as("a cell's marks", marks, parse_marks)?,
            ))
        });
        Ok(Self(PastMove {
            edit: parse_as("an edit", &saved.edit, parse_edit)?,
            clock: Duration::from_millis(saved.clock_ms),
            outcome: outcome.collect::<Result<_, SaveError>>()?,
        }))
    }
}

fn parse_edit(text: &str) -> Option<Edit> {
    let words: Vec<&str> = text.split(' ').collect();
    let cells = |list: &str| {
        list.split(',').map(|cell| cell.parse::<Cell>().ok()).collect::<Option<CellSet>>()
    };
    let tint = |number: &str| MarkColor::VARIANTS.get(parse_digit(number)?.index()).copied();
    Some(match words[..] {
        ["place", cell, digit] => Edit::Place(cell.parse().ok()?, parse_digit(digit)?),
        ["note", list, digit] => Edit::ToggleNote(cells(list)?, parse_digit(digit)?),
        ["erase", list] => Edit::Erase(cells(list)?),
        ["color", list, number] => Edit::Color(cells(list)?, ColorTarget::Cell, tint(number)?),
        ["color-note", list, digit, number] => {
            Edit::Color(cells(list)?, ColorTarget::Note(parse_digit(digit)?), tint(number)?)
        }
        ["uncolor", list] => Edit::Uncolor(cells(list)?),
        ["reveal", cell] => Edit::Reveal(cell.parse().ok()?),
        ["return", kept] => Edit::Return(kept.parse().ok()?),
        ["fill-notes"] => Edit::FillNotes,
        ["fill-singles"] => Edit::FillSingles,
        ["give-up"] => Edit::GiveUp,
        ["savepoint"] => Edit::Savepoint,
        ["rule-out"] => Edit::RuleOut,
        ["import"] => Edit::Import,
        _ => return None,
    })
}

fn parse_marks(text: &str) -> Option<Marks> {
    let mut runs = text.splitn(5, '/');
    let digits = |run: &str| run.chars().map(Digit::from_symbol).collect::<Option<DigitSet>>();
    Some(Marks {
        entry: match runs.next()? {
            "" => None,
            entry => Some(parse_digit(entry)?),
        },
        notes: digits(runs.next()?)?,
        cleared: digits(runs.next()?)?,
        ruled_out: digits(runs.next().unwrap_or_default())?,
        paint: parse_paint(runs.next().unwrap_or_default())?,
    })
}

fn parse_paint(text: &str) -> Option<CellColors> {
    let (mut paint, mut surfaces) = (CellColors::default(), ColorTarget::all());
    for symbol in text.chars() {
        let tint = if symbol == '0' {
            None
        } else {
            Some(*MarkColor::VARIANTS.get(Digit::from_symbol(symbol)?.index())?)
        };
        paint.set(surfaces.next()?, tint);
    }
    Some(paint)
}

fn parse_digit(text: &str) -> Option<Digit> {
    Digit::new(text.parse().ok()?)
}

fn parse_as<T>(
    kind: &'static str,
    text: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<T, SaveError> {
    parse(text).ok_or_else(|| SaveError::Value(text.to_owned(), kind))
}
