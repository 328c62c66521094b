//! A game in brief: enough to list it and to count it, without its moves.

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Game, GameId, GameStats, Timestamp};
use crate::model::engine::Level;
use crate::model::library::Origin;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    /// It is not over, and the player has filled so many of its blanks.
    #[expect(missing_docs, reason = "the names say it")]
    Unfinished { filled: usize, blanks: usize },
    /// It was solved.
    Solved,
    /// The player had the solution shown.
    GivenUp,
}

/// A game in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The game.
    pub id: GameId,
    /// The level that it was graded.
    pub level: Level,
    /// Where its puzzle came from.
    pub origin: Origin,
    /// Its dates, clock, mistakes and help.
    pub stats: GameStats,
    /// How far it has come.
    pub outcome: GameStatus,
}

impl Summary {
    /// When it was finished or, if it is not, begun.
    pub fn moment(&self) -> Timestamp {
        self.stats.finished.unwrap_or(self.stats.begun)
    }

    /// Its time, if it was solved with no hint and no reveal.
    pub fn unaided_time(&self) -> Option<Duration> {
        (self.outcome == GameStatus::Solved && !self.stats.is_helped()).then_some(self.stats.clock)
    }

    /// Whether it can be played on.
    pub fn is_unfinished(&self) -> bool {
        matches!(self.outcome, GameStatus::Unfinished { .. })
    }
}

impl Timestamp {
    /// The date in `zone`.
    pub fn day(self, zone: &TimeZone) -> Date {
        let moment = i64::try_from(self.0)
            .ok()
            .and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
        moment.map_or(Date::MAX, |moment| zone.to_datetime(moment).date())
    }
}

impl Game {
    /// This game in brief.
    pub fn summary(&self) -> Summary {
        let blanks = self.deal.puzzle.givens().empty_cells().len();
        let outcome = match (self.is_over(), self.is_given_up()) {
            (false, _) => {
                GameStatus::Unfinished { filled: blanks - self.board().empty_cells().len(), blanks }
            }
            (true, false) => GameStatus::Solved,
            (true, true) => GameStatus::GivenUp,
        };
        Summary {
            id: self.id,
            level: self.deal.level,
            origin: self.deal.origin,
            stats: self.stats,
            outcome,
        }
    }
}
