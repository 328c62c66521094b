//! Text to puzzles, games and lessons, and back.
//!
//! [`Reader`] tells the formats apart by their content, and [`Format`] writes them. Each has a file.

pub mod course;
pub mod dailies;
mod fault;
mod foreign;
mod grid;
pub mod hodoku;
mod json;
pub mod lesson_log;
pub mod library;
pub mod line;
mod lines;
mod link;
mod list;
mod marks;
mod markup;
mod opensudoku;
pub mod pdf;
mod reader;
mod row;
mod rows;
pub mod save;
mod sdk;
pub mod statistics;
pub mod steps;
mod writer;

pub use fault::{BadLine, Cause, MAX_BYTES};
pub use reader::{Reader, is_one_line_puzzle};
pub use writer::Format;

mod export;
pub use export::export;
