//! The board, hidden.

use super::Screen;
use crate::model::{Action, Effect, Model};

/// Only a game in play can be paused.
pub fn open(model: &mut Model) -> Vec<Effect> {
    if model.screen != Screen::Play {
        return Vec::new();
    }
    model.screen = Screen::Paused;
    vec![model.save()]
}

pub fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    // Space, which is otherwise for notes, is the key that many try first.
    if matches!(action, Action::Pause | Action::Confirm | Action::ToggleNotes) {
        model.show_board();
    }
    Vec::new()
}
