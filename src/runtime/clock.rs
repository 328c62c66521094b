//! The time of day, for the model.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::tz::TimeZone;

use crate::model::game::{Now, Timestamp};

/// The current moment and the local date.
pub fn now() -> Now {
    Now::new(Timestamp(since_1970().as_secs()), &TimeZone::system())
}

/// The current moment, with the date in UTC. Looking up the time zone takes a third of a launch, and only
/// a daily puzzle needs the local date before the first tick supplies it.
pub fn now_in_utc() -> Now {
    Now::new(Timestamp(since_1970().as_secs()), &TimeZone::UTC)
}

/// The current moment, finely enough to tell two saves apart.
pub fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
