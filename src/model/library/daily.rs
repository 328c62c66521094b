//! One puzzle a day at each level, the same for everyone.
//!
//! A day's puzzle is one of a fixed stock, taken in turn and shuffled by the date. No solver, technique
//! or generator has a say in it, so improving those cannot change it.

use jiff::civil::Date;

use super::{GradedPuzzle, Origin};
use crate::model::board::Board;
use crate::model::engine::{Level, Puzzle, Random, Transform};

const EPOCH: Date = Date::constant(1970, 1, 1);

/// The name of a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Its day.
    pub date: Date,
    /// Its level.
    pub level: Level,
}

/// The stock of each level, easiest first.
#[derive(Debug)]
pub struct DailyPuzzles(pub [Vec<Board>; Level::COUNT]);

impl DailyPuzzles {
    /// The puzzle that `daily` names.
    pub fn deal(&self, daily: Daily) -> GradedPuzzle {
        let (day, level) = (daily.date.duration_since(EPOCH).as_hours() / 24, daily.level.number());
        let stock = &self.0[level];
        let turn = day.rem_euclid(stock.len() as i64) as usize;
        let seed = day * Level::COUNT as i64 + level as i64;
        let givens =
            Transform::random(&mut Random::new(seed.cast_unsigned())).of_board(&stock[turn]);
        let puzzle = Puzzle::prove(givens).expect("a test proves the whole stock");
        GradedPuzzle::graded(puzzle, Origin::Daily(daily))
    }
}
