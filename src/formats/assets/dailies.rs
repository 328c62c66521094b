//! The daily puzzles in `assets/dailies.txt`, which has equally many of each level, easiest first.
//!
//! Any change to that file changes the puzzles of past days.

use std::sync::LazyLock;

use crate::formats::notation::line;
use crate::model::engine::Level;
use crate::model::library::DailyPuzzles;

const DAILIES: &str = include_str!("../../../assets/dailies.txt");

/// The daily puzzles that are built into the program.
pub static BUILT_IN: LazyLock<DailyPuzzles> = LazyLock::new(|| {
    let boards: Vec<_> = DAILIES
        .lines()
        .map(|text| line::parse(text).expect("the dailies are well formed"))
        .collect();
    let per_level = boards.len() / Level::COUNT;
    DailyPuzzles(std::array::from_fn(|level| boards[level * per_level..][..per_level].to_vec()))
});
