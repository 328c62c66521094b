//! The parts that several screens share, apart from the board.

pub mod dialog;
pub mod footer;
mod key_hints;
pub mod paged_text;
mod paging;
pub mod panel;
pub mod status;
