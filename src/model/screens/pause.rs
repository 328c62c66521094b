//! The board, hidden.

use crate::model::{Action, Effect, Model};

pub fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    if matches!(action, Action::Pause | Action::Confirm | Action::ToggleNotes) {
        model.show_board();
    }
    Vec::new()
}
