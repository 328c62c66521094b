//! Copying the game in play, for a forum or another program.

use strum::VariantArray;

use super::{Screen, SelectList};
use crate::model::board::Direction;
use crate::model::library::CopyFormat;
use crate::model::{Action, Effect, Model};

/// Whatever is shown is copied.
pub(in crate::model) fn open(model: &mut Model) -> Vec<Effect> {
    model.go_to(Screen::Sharing(SelectList::new(CopyFormat::VARIANTS.to_vec(), |_| true)));
    vec![Effect::Copy(CopyFormat::Line, Box::new(model.game.export()))]
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Sharing(shares) = &mut model.screen else { return Vec::new() };
    match action {
        Action::Copy | Action::Move(Direction::Down | Direction::Right) => {
            shares.step(Direction::Down)
        }
        Action::Move(_) => shares.step(Direction::Up),
        Action::Confirm => {
            model.go_back();
            return Vec::new();
        }
        _ => return Vec::new(),
    }
    vec![Effect::Copy(*shares.selected(), Box::new(model.game.export()))]
}
