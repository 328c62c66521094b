//! The reader's place in a text of several pages.

use crate::model::board::Direction;

/// How many times the player has turned the pages of a text. Only the view knows how many pages there
/// are, so the count wraps round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pager {
    pages_turned: isize,
}

impl Pager {
    /// Which of `page_count` pages is open, counted from 0.
    pub fn page(self, page_count: usize) -> usize {
        self.pages_turned.rem_euclid(page_count.max(1).cast_signed()).cast_unsigned()
    }

    pub(in crate::model) fn turn(&mut self, direction: Direction) {
        self.pages_turned +=
            if matches!(direction, Direction::Down | Direction::Right) { 1 } else { -1 };
    }
}
