//! Everything with a side effect: the terminal, the disk, signals, threads and the time.

pub mod background_task;
pub mod draft;
mod event_loop;
mod events;
pub mod files;
mod job_control;
mod lesson_log;
mod painter;
pub mod plain;
mod save_queue;
mod saver;
mod store;
mod terminal;
mod typed_path;

use std::io;
use std::time::{SystemTime, UNIX_EPOCH};

pub use event_loop::{View, run};
pub use lesson_log::LessonLog;
pub use store::Store;

use crate::model::game::Timestamp;

/// Why the game could not be played, or played on.
#[derive(Debug, thiserror::Error)]
pub enum RuntimeError {
    /// Output is a file or a pipe.
    #[error("the game needs a terminal; `ninefold play --plain` plays without one")]
    NoTerminal,
    /// The terminal could not be set up, read or written.
    #[error("the terminal could not be used: {0}")]
    Terminal(#[from] io::Error),
    /// A helper thread panicked, and has said why.
    #[error("the game was stopped by the fault above")]
    Panicked,
}

/// The time now.
pub fn now() -> Timestamp {
    Timestamp(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
}
