//! A game as JSON. `docs/saves.md` describes each field.
//!
//! The types here mirror the file, apart from the model's, so that the model can change while
//! old files still open.

mod moves;

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::line;
use crate::model::engine::{Level, Puzzle, PuzzleError, ladder};
use crate::model::game::{
    Change, Game, GameId, GameStats, GameStatus, ReplayError, Summary, Timestamp,
};
use crate::model::library::{Daily, GradedPuzzle, Origin};
use moves::Read;

/// The format that is written. Each earlier one is the same with less in it.
pub const VERSION: NonZeroU64 = NonZeroU64::new(3).expect("formats count from 1");

/// How much of a save is sure to hold all that comes before its moves.
pub const HEAD_BYTES: usize = 512;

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
    Invalid(#[from] PuzzleError),
    #[error("{0}")]
    Impossible(#[from] ReplayError),
}

#[derive(Deserialize)]
struct Header {
    version: NonZeroU64,
}

#[derive(Serialize, Deserialize)]
struct SavedGame<Moves> {
    version: NonZeroU64,
    givens: String,
    level: Option<usize>,
    origin: SavedOrigin,
    begun: u64,
    finished: Option<u64>,
    clock_ms: u64,
    mistakes: u32,
    help: u32,
    #[serde(default)]
    reveals: u32,
    /// This and the next follow from the moves. They are here so that a list need not read those.
    filled: Option<usize>,
    #[serde(default)]
    given_up: bool,
    undone: usize,
    /// These come last, so that they can be written, or passed over, apart from the rest.
    moves: Moves,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedOrigin {
    Library(usize),
    Daily(String, usize),
    Generated,
    Imported,
}

/// Writes saves. A game is saved at every move, so the text of its earlier moves is kept for next time.
#[derive(Debug, Default)]
pub struct SaveWriter {
    /// Each move that is written, known by the changes that all its copies share, and where its text ends.
    written: Vec<(Arc<[Change]>, usize)>,
    text: Vec<u8>,
}

impl SaveWriter {
    /// Writes `game` to `output`.
    pub fn write(&mut self, game: &Game, output: &mut impl Write) -> io::Result<()> {
        let moves = game.history().moves();
        let kept = self
            .written
            .iter()
            .zip(moves)
            .take_while(|((old, _), new)| Arc::ptr_eq(old, &new.changes))
            .count();
        self.written.truncate(kept);
        self.text.truncate(self.written.last().map_or(0, |&(_, end)| end));
        for made in &moves[kept..] {
            self.text.extend((!self.text.is_empty()).then_some(b','));
            moves::write(made, &mut self.text);
            self.written.push((Arc::clone(&made.changes), self.text.len()));
        }
        let bare = without_moves(game);
        let (head, tail) = bare.as_bytes().split_at(bare.len() - "]}\n".len());
        [head, &self.text, tail].iter().try_for_each(|part| output.write_all(part))
    }
}

fn without_moves(game: &Game) -> String {
    let (deal, stats) = (game.deal(), game.stats());
    let saved = SavedGame {
        version: VERSION,
        givens: line::write(deal.puzzle.givens()),
        level: Some(deal.level.number()),
        origin: match deal.origin {
            Origin::Library(label) => SavedOrigin::Library(label.number()),
            Origin::Daily(daily) => {
                SavedOrigin::Daily(daily.date.to_string(), daily.level.number())
            }
            Origin::Generated => SavedOrigin::Generated,
            Origin::Imported => SavedOrigin::Imported,
        },
        begun: stats.begun.0,
        finished: stats.finished.map(|finished| finished.0),
        clock_ms: milliseconds(stats.clock),
        mistakes: stats.mistakes,
        help: stats.hints,
        reveals: stats.reveals,
        filled: Some(deal.puzzle.givens().empty_cells().len() - game.board().empty_cells().len()),
        given_up: game.is_given_up(),
        undone: game.history().undone(),
        moves: [(); 0],
    };
    serde_json::to_string(&saved).expect("strings and numbers always serialize") + "\n"
}

/// Reads a game, and checks the whole of it against the rules.
pub fn parse(id: GameId, bytes: &[u8]) -> Result<Game, SaveError> {
    let saved = serde_json::from_slice::<SavedGame<Vec<Read>>>(bytes);
    // Of a later format, nothing but its number can be relied on.
    let version = saved.as_ref().map_or_else(
        |_| serde_json::from_slice(bytes).map(|Header { version }| version),
        |saved| Ok(saved.version),
    )?;
    if version > VERSION {
        return Err(SaveError::TooNew(version.get()));
    }
    let saved = saved?;
    let puzzle = Puzzle::prove(line::parse(&saved.givens)?)?;
    let level = saved.level.map_or_else(|| Ok(ladder::grade(&puzzle)), parse_level)?;
    let (deal, stats) = (GradedPuzzle { level, puzzle, origin: saved.origin()? }, saved.stats());
    Ok(Game::replay(id, deal, stats, saved.moves.into_iter().map(|read| read.0), saved.undone)?)
}

/// Reads a game in brief from its first bytes, if it is as [`SaveWriter`] leaves it. Its moves are not checked.
pub fn parse_head(id: GameId, head: &[u8]) -> Option<Summary> {
    let (head, _) = str::from_utf8(head).ok()?.split_once(r#""moves":"#)?;
    let saved: SavedGame<IgnoredAny> =
        serde_json::from_str(&format!(r#"{head}"moves":0}}"#)).ok()?;
    let blanks = saved.givens.bytes().filter(|&symbol| symbol == b'.').count();
    let outcome = match (saved.finished, saved.given_up, saved.filled?) {
        (None, _, filled) => GameStatus::Unfinished { filled, blanks },
        (Some(_), false, _) => GameStatus::Solved,
        (Some(_), true, _) => GameStatus::GivenUp,
    };
    let (level, origin) = (Level::from_number(saved.level?)?, saved.origin().ok()?);
    (saved.version == VERSION).then(|| Summary { id, level, origin, stats: saved.stats(), outcome })
}

impl<Moves> SavedGame<Moves> {
    fn origin(&self) -> Result<Origin, SaveError> {
        Ok(match &self.origin {
            SavedOrigin::Library(label) => Origin::Library(parse_level(*label)?),
            SavedOrigin::Daily(date, level) => Origin::Daily(Daily {
                date: date.parse().map_err(|_| SaveError::Value(date.clone(), "a date"))?,
                level: parse_level(*level)?,
            }),
            SavedOrigin::Generated => Origin::Generated,
            SavedOrigin::Imported => Origin::Imported,
        })
    }

    fn stats(&self) -> GameStats {
        GameStats {
            begun: Timestamp(self.begun),
            finished: self.finished.map(Timestamp),
            clock: Duration::from_millis(self.clock_ms),
            mistakes: self.mistakes,
            hints: self.help,
            reveals: self.reveals,
        }
    }
}

fn parse_level(number: usize) -> Result<Level, SaveError> {
    Level::from_number(number).ok_or_else(|| SaveError::Value(number.to_string(), "a level"))
}

fn milliseconds(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}
