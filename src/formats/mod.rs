//! Text to puzzles and games, and back. One file a notation; none of them opens a file.

pub mod course;
pub mod hodoku;
pub mod line;
pub mod list;
pub mod milestones;
pub mod save;
pub mod steps;
