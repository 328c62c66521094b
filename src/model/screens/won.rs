//! The board, solved.

use crate::model::{Action, Effect, Model, switching};

pub fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    if action != Action::Confirm {
        return Vec::new();
    }
    switching::deal(model, model.game.deal().listed_level())
}
