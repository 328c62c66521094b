//! One puzzle a day at each level, the same for everyone.
//!
//! A day's puzzle is taken in turn from a fixed list, and its rows, columns and digits are shuffled
//! with the date as the seed. No solver or generator is involved, so improving those cannot change it.

use jiff::civil::Date;

use super::{Daily, GradedPuzzle, Origin};
use crate::model::board::Board;
use crate::model::engine::{Level, Puzzle, Random, Transform};

const EPOCH: Date = Date::constant(1970, 1, 1);

/// For each level, the puzzles from which the dailies are made.
#[derive(Debug)]
pub struct DailyPuzzles(pub [Vec<Board>; Level::COUNT]);

impl DailyPuzzles {
    /// The puzzle that `daily` names.
    pub fn puzzle_for(&self, daily: Daily) -> GradedPuzzle {
        let (day, level) = (daily.date.duration_since(EPOCH).as_hours() / 24, daily.level.number());
        let puzzles = &self.0[level];
        let turn = day.rem_euclid(puzzles.len() as i64) as usize;
        let seed = day * Level::COUNT as i64 + level as i64;
        let givens =
            Transform::random(&mut Random::new(seed.cast_unsigned())).of_board(&puzzles[turn]);
        let puzzle = Puzzle::prove(givens).expect("a test proves every daily puzzle");
        GradedPuzzle::grade(puzzle, Origin::Daily(daily))
    }
}
