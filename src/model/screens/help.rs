//! The list of keys.

use super::Screen;
use crate::model::board::Direction;
use crate::model::{Action, Effect, Model};

/// How far the player has leafed. Only the view knows how many pages there are, so they wrap round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pages_turned: isize,
}

impl Help {
    /// Which of `page_count` pages is open, counted from 0.
    pub fn page(self, page_count: usize) -> usize {
        self.pages_turned.rem_euclid(page_count.max(1).cast_signed()).cast_unsigned()
    }
}

pub(in crate::model) fn open(model: &mut Model) -> Vec<Effect> {
    model.screen = Screen::Help(Help::default());
    Vec::new()
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Help(help) = &mut model.screen else { return Vec::new() };
    match action {
        Action::Move(Direction::Down | Direction::Right) => help.pages_turned += 1,
        Action::Move(Direction::Up | Direction::Left) => help.pages_turned -= 1,
        Action::Confirm => model.show_board(),
        _ => {}
    }
    Vec::new()
}
