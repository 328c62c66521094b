//! The stock of the daily puzzles: `assets/dailies.txt`, with equally many of each level, easiest first.
//!
//! Any change to that file changes the puzzles of past days.

use std::sync::LazyLock;

use super::line;
use crate::model::engine::Level;
use crate::model::library::DailyPuzzles;

const STOCK: &str = include_str!("../../assets/dailies.txt");

/// The project's almanac.
pub static BUILT_IN: LazyLock<DailyPuzzles> = LazyLock::new(|| {
    let boards: Vec<_> =
        STOCK.lines().map(|text| line::parse(text).expect("the stock is well formed")).collect();
    let each = boards.len() / Level::COUNT;
    DailyPuzzles(std::array::from_fn(|level| boards[level * each..][..each].to_vec()))
});
