//! All of a player's games, and the statistics that follow from them. Nothing else is counted or kept.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{GameStatus, Summary, Timestamp};
use crate::model::engine::Level;
use crate::model::library::{Daily, Origin};

/// How many times of a level are charted.
const RECENT: usize = 20;

/// Every saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecords {
    /// The unfinished ones and then the finished ones, each with the latest first.
    pub games: Vec<Summary>,
    /// Where the player is, which decides their dates.
    pub zone: TimeZone,
    /// When the games were listed.
    pub now: Timestamp,
}

/// The statistics of one level. Times are those of games solved unaided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelStats {
    /// The level that the games were graded.
    pub level: Level,
    /// How many games have a digit filled in.
    pub played: usize,
    /// How many were solved unaided.
    pub solved: usize,
    /// How many were solved with a hint or a reveal.
    pub helped: usize,
    /// The shortest time.
    pub best: Option<Duration>,
    /// The middle time.
    pub median: Option<Duration>,
    /// The latest times, oldest first.
    pub recent: Vec<Duration>,
}

/// Runs of days on each of which a puzzle of that day was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends today, or yesterday, as today is not over.
    pub current: usize,
    /// The longest run.
    pub longest: usize,
}

impl GameRecords {
    /// The player's date.
    pub fn today(&self) -> Date {
        self.now.day(&self.zone)
    }

    /// The statistics of `level`.
    pub fn figures(&self, level: Level) -> LevelStats {
        let games = self.games.iter().filter(|game| game.level == level);
        let solved = games.clone().filter(|game| game.outcome == GameStatus::Solved);
        let mut times: Vec<Duration> = games.clone().filter_map(Summary::unaided_time).collect();
        let recent = times.iter().take(RECENT).rev().copied().collect();
        times.sort_unstable();
        let middle = |last: usize| times[last / 2] / 2 + times[last.div_ceil(2)] / 2;
        LevelStats {
            level,
            played: games
                .filter(|game| !matches!(game.outcome, GameStatus::Unfinished { filled: 0, .. }))
                .count(),
            solved: times.len(),
            helped: solved.count() - times.len(),
            best: times.first().copied(),
            median: times.len().checked_sub(1).map(middle),
            recent,
        }
    }

    /// The time that `game` has to beat: the best of the other games of its level.
    pub fn best_besides(&self, game: &Summary) -> Option<Duration> {
        let others =
            self.games.iter().filter(|other| other.level == game.level && other.id != game.id);
        others.filter_map(Summary::unaided_time).min()
    }

    /// The game of `daily` to go back to, if it has any.
    pub fn game_of(&self, daily: Daily) -> Option<&Summary> {
        self.games.iter().find(|game| game.origin == Origin::Daily(daily))
    }

    /// The daily streak. A puzzle counts, helped or not, if it was begun or solved on its own day.
    pub fn streak(&self) -> Streak {
        let day_of = |game: &Summary| {
            let Origin::Daily(Daily { date, .. }) = game.origin else { return None };
            let is_timely = [game.stats.begun, game.moment()]
                .iter()
                .any(|moment| moment.day(&self.zone) == date);
            (game.outcome == GameStatus::Solved && is_timely).then_some(date)
        };
        let days: BTreeSet<Date> = self.games.iter().filter_map(day_of).collect();
        let days = Vec::from_iter(days);
        let runs = days.chunk_by(|day, next| next.yesterday().is_ok_and(|eve| eve == *day));
        let yesterday = self.today().yesterday().ok();
        let current = runs.clone().next_back().filter(|run| run.last().copied() >= yesterday);
        Streak {
            current: current.map_or(0, <[Date]>::len),
            longest: runs.map(<[Date]>::len).max().unwrap_or(0),
        }
    }
}

impl Default for GameRecords {
    fn default() -> Self {
        Self { games: Vec::new(), zone: TimeZone::UTC, now: Timestamp::default() }
    }
}
