//! Everything with a side effect: the terminal, the disk, signals, threads and the time.

mod event_loop;
mod events;
pub mod files;
mod job_control;
mod saver;
mod store;
mod terminal;

use std::time::{SystemTime, UNIX_EPOCH};

pub use event_loop::{Failure, View, run};
pub use store::Store;

use crate::model::game::Timestamp;

/// The time now.
pub fn now() -> Timestamp {
    Timestamp(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
}
