//! The board, solved.

use crate::model::{Action, Effect, Model, switching};

pub fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    if action != Action::Confirm {
        return Vec::new();
    }
    let same_level = model.game.deal().listed_level();
    let playable = model.library.playable_levels().find(|&level| Some(level) == same_level);
    switching::deal(model, playable.unwrap_or(model.level))
}
