//! A game as JSON. `docs/saves.md` describes each field.
//!
//! The types here mirror the file, apart from the model's, so that the model can change while
//! old files still open.

use std::collections::BTreeMap;
use std::num::NonZeroU64;
use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};

use super::line;
use crate::model::board::{Cell, Digit, DigitSet};
use crate::model::engine::{Flaw, Level, Puzzle, ladder};
use crate::model::game::{
    Edit, Game, GameId, Marks, Move, PastMove, ReplayError, Tally, Timestamp,
};
use crate::model::library::{Deal, Origin};

/// The format that is written. Format 1 is the same with no trace of hints or imported marks.
pub const VERSION: u64 = 2;

/// Why bytes are not a game.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum SaveError {
    #[error("it has save format {0}, and this version of ninefold reads up to {VERSION}")]
    TooNew(u64),
    #[error("{0}")]
    Syntax(#[from] serde_json::Error),
    #[error("{0:?} is not {1}")]
    Value(String, &'static str),
    #[error("in the givens, {0}")]
    Givens(#[from] line::SyntaxError),
    #[error("the givens are not a puzzle: {0}")]
    Flawed(#[from] Flaw),
    #[error("{0}")]
    Impossible(#[from] ReplayError),
}

#[derive(Deserialize)]
struct Header {
    version: NonZeroU64,
}

#[derive(Serialize, Deserialize)]
struct SavedGame<Moves> {
    version: u64,
    givens: String,
    level: Option<usize>,
    origin: SavedOrigin,
    begun: u64,
    finished: Option<u64>,
    clock_ms: u64,
    mistakes: u32,
    help: u32,
    undone: usize,
    moves: Moves,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedOrigin {
    Library(usize),
    Generated,
    Imported,
}

#[derive(Serialize, Deserialize)]
struct SavedMove {
    edit: String,
    clock_ms: u64,
    cells: BTreeMap<String, String>,
}

/// Moves that are written as they are converted, so that a long game is not held twice.
struct OneByOne<'a>(&'a [Move]);

impl Serialize for OneByOne<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(write_move))
    }
}

/// Writes `game`.
pub fn write(game: &Game) -> String {
    let (deal, tally) = (game.deal(), game.tally());
    let saved = SavedGame {
        version: VERSION,
        givens: line::write(deal.puzzle.givens()),
        level: Some(deal.level.number()),
        origin: match deal.origin {
            Origin::Library(label) => SavedOrigin::Library(label.number()),
            Origin::Generated => SavedOrigin::Generated,
            Origin::Imported => SavedOrigin::Imported,
        },
        begun: tally.begun.0,
        finished: tally.finished.map(|finished| finished.0),
        clock_ms: milliseconds(tally.clock),
        mistakes: tally.mistakes,
        help: tally.help,
        undone: game.history().undone(),
        moves: OneByOne(game.history().moves()),
    };
    serde_json::to_string(&saved).expect("strings and numbers always serialize") + "\n"
}

/// Reads a game, and checks the whole of it against the rules.
pub fn parse(id: GameId, bytes: &[u8]) -> Result<Game, SaveError> {
    let Header { version } = serde_json::from_slice(bytes)?;
    if version.get() > VERSION {
        return Err(SaveError::TooNew(version.get()));
    }
    let saved: SavedGame<Vec<SavedMove>> = serde_json::from_slice(bytes)?;
    let puzzle = Puzzle::prove(line::parse(&saved.givens)?)?;
    let deal = Deal {
        level: saved.level.map_or_else(|| Ok(ladder::grade(&puzzle)), parse_level)?,
        puzzle,
        origin: match saved.origin {
            SavedOrigin::Library(label) => Origin::Library(parse_level(label)?),
            SavedOrigin::Generated => Origin::Generated,
            SavedOrigin::Imported => Origin::Imported,
        },
    };
    let tally = Tally {
        begun: Timestamp(saved.begun),
        finished: saved.finished.map(Timestamp),
        clock: Duration::from_millis(saved.clock_ms),
        mistakes: saved.mistakes,
        help: saved.help,
    };
    let moves = saved.moves.iter().map(parse_move).collect::<Result<_, _>>()?;
    Ok(Game::replay(id, deal, tally, moves, saved.undone)?)
}

fn write_move(made: &Move) -> SavedMove {
    let edit = match made.edit {
        Edit::Place(cell, digit) => format!("place {cell} {digit}"),
        Edit::ToggleNote(cell, digit) => format!("note {cell} {digit}"),
        Edit::Erase(cell) => format!("erase {cell}"),
        Edit::FillNotes => "fill-notes".to_owned(),
        Edit::RuleOut => "rule-out".to_owned(),
        Edit::Import => "import".to_owned(),
    };
    let cells =
        made.changes.iter().map(|change| (change.cell.to_string(), write_marks(change.after)));
    SavedMove { edit, clock_ms: milliseconds(made.clock), cells: cells.collect() }
}

fn parse_move(saved: &SavedMove) -> Result<PastMove, SaveError> {
    let outcome = saved.cells.iter().map(|(cell, marks)| {
        Ok((
            parse_as("a cell", cell, |text| text.parse().ok())?,
            parse_as("a cell's marks", marks, parse_marks)?,
        ))
    });
    Ok(PastMove {
        edit: parse_as("an edit", &saved.edit, parse_edit)?,
        clock: Duration::from_millis(saved.clock_ms),
        outcome: outcome.collect::<Result<Vec<(Cell, Marks)>, SaveError>>()?,
    })
}

fn parse_edit(text: &str) -> Option<Edit> {
    let words: Vec<&str> = text.split(' ').collect();
    Some(match words[..] {
        ["place", cell, digit] => Edit::Place(cell.parse().ok()?, parse_digit(digit)?),
        ["note", cell, digit] => Edit::ToggleNote(cell.parse().ok()?, parse_digit(digit)?),
        ["erase", cell] => Edit::Erase(cell.parse().ok()?),
        ["fill-notes"] => Edit::FillNotes,
        ["rule-out"] => Edit::RuleOut,
        ["import"] => Edit::Import,
        _ => return None,
    })
}

/// `entry/notes/cleared`, each a run of digits that may be empty, and `/ruled-out` if there are any.
fn write_marks(Marks { entry, notes, cleared, ruled_out }: Marks) -> String {
    let runs = [DigitSet::from_iter(entry), notes, cleared, ruled_out];
    let runs = runs.map(|digits| digits.iter().map(Digit::symbol).collect::<String>());
    runs[..if ruled_out.is_empty() { 3 } else { 4 }].join("/")
}

fn parse_marks(text: &str) -> Option<Marks> {
    let (entry, rest) = text.split_once('/')?;
    let (notes, rest) = rest.split_once('/')?;
    let (cleared, ruled_out) = rest.split_once('/').unwrap_or((rest, ""));
    let digits = |run: &str| run.chars().map(Digit::from_symbol).collect::<Option<DigitSet>>();
    let entry = if entry.is_empty() { None } else { Some(parse_digit(entry)?) };
    Some(Marks {
        entry,
        notes: digits(notes)?,
        cleared: digits(cleared)?,
        ruled_out: digits(ruled_out)?,
    })
}

fn parse_digit(text: &str) -> Option<Digit> {
    Digit::new(text.parse().ok()?)
}

fn parse_level(number: usize) -> Result<Level, SaveError> {
    Level::from_number(number).ok_or_else(|| SaveError::Value(number.to_string(), "a level"))
}

fn parse_as<T>(
    kind: &'static str,
    text: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<T, SaveError> {
    parse(text).ok_or_else(|| SaveError::Value(text.to_owned(), kind))
}

fn milliseconds(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}
