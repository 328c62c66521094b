//! The board, solved.

use crate::model::{Action, Effect, Model, Notice, switching};

pub fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    if action != Action::Confirm {
        return Vec::new();
    }
    let wanted = model.game.deal().listed_level().unwrap_or(model.level);
    let level = model.library.nearest_level(wanted);
    model.notice = (level != wanted).then_some(Notice::NoPuzzles(wanted));
    switching::deal(model, level)
}
