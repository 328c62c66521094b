//! The time of day, for the model.

use std::time::{SystemTime, UNIX_EPOCH};

use jiff::tz::TimeZone;

use crate::model::game::{Now, Timestamp};

/// The current moment and the local date.
pub fn now() -> Now {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    Now::new(Timestamp(seconds), &TimeZone::system())
}
