//! Time as the model sees it: plain data that the runtime passes in.

use jiff::civil::Date;
use jiff::tz::TimeZone;

/// A moment, in seconds since 1970 began (UTC).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub u64);

/// The current moment, and the player's local date at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// The moment.
    pub timestamp: Timestamp,
    /// The date in the player's time zone.
    pub date: Date,
}

impl Timestamp {
    /// The date in `zone` at this moment.
    pub fn date_in(self, zone: &TimeZone) -> Date {
        let moment = i64::try_from(self.0)
            .ok()
            .and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
        moment.map_or(Date::MAX, |moment| zone.to_datetime(moment).date())
    }
}

impl Now {
    /// `timestamp`, for a player in `zone`.
    pub fn new(timestamp: Timestamp, zone: &TimeZone) -> Self {
        Self { timestamp, date: timestamp.date_in(zone) }
    }
}
