//! The list of keys.

use super::Screen;
use crate::model::tutor::Pager;
use crate::model::{Action, Effect, Model};

pub fn open(model: &mut Model) -> Vec<Effect> {
    model.go_to(Screen::Help(Pager::default()));
    Vec::new()
}

pub fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Help(pager) = &mut model.screen else { return Vec::new() };
    match action {
        Action::Move(direction) | Action::Turn(direction) => pager.turn(direction),
        Action::Confirm => model.go_back(),
        _ => {}
    }
    Vec::new()
}
