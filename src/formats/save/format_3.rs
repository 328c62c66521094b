//! What has to be inferred when a save of format 3 is opened.

use std::time::Duration;

use jiff::tz::{self, TimeZone};

use crate::model::game::{GameStats, Timestamp};
use crate::model::library::Origin;

/// The westernmost and easternmost time zones, in hours from UTC.
const EXTREME_OFFSETS: [i8; 2] = [-12, 14];

/// Whether a daily puzzle was begun or finished on its own date in any time zone. Format 3 does not
/// record the player's zone, so they get the benefit of the doubt.
pub fn could_be_on_its_day(origin: Origin, begun: Timestamp, finished: Option<Timestamp>) -> bool {
    let Origin::Daily(daily) = origin else { return false };
    [begun].into_iter().chain(finished).any(|moment| {
        let [earliest, latest] =
            EXTREME_OFFSETS.map(|hours| moment.date_in(&TimeZone::fixed(tz::offset(hours))));
        (earliest..=latest).contains(&daily.date)
    })
}

/// The earliest moment, counted from 1970, at which a game with these `stats` can have been last played.
pub fn last_played(stats: GameStats) -> Duration {
    let moment = |timestamp: Timestamp| Duration::from_secs(timestamp.0);
    stats.finished.map_or(moment(stats.begun).saturating_add(stats.clock), moment)
}
