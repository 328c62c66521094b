//! Teaching: hints, lessons, drills, the review of a game, and the record of what has been learnt.

mod course;
mod drill;
mod hint;
mod record;
mod review;

pub use course::{Course, Exercise, Lesson};
pub use drill::{Drill, DrillError};
pub use hint::{ChainSearch, Hint, HintContent, HintStage};
pub use record::{LessonEvent, LessonLogEntry, Record};
pub use review::Stall;

use crate::model::board::Direction;

/// How far the player has leafed through a text. Only the view knows its pages, so they wrap round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pager {
    pages_turned: isize,
}

impl Pager {
    /// Which of `page_count` pages is open, counted from 0.
    pub fn page(self, page_count: usize) -> usize {
        self.pages_turned.rem_euclid(page_count.max(1).cast_signed()).cast_unsigned()
    }

    pub(super) fn turn(&mut self, direction: Direction) {
        self.pages_turned +=
            if matches!(direction, Direction::Down | Direction::Right) { 1 } else { -1 };
    }
}
