//! What the mouse does, beyond what a key could.

use super::{Screen, kit::Selected};
use crate::model::board::{Cell, Digit};
use crate::model::{Action, Effect, Model, Msg, update};

/// Something that the player has done with the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    /// Put the cursor on a cell.
    Point(Cell),
    /// Add a cell to the selection.
    Sweep(Cell),
    /// Focus on a digit, or stop.
    Focus(Digit),
    /// Take the item at this place in a list.
    Pick(usize),
}

pub(in crate::model) fn take(model: &mut Model, gesture: MouseAction) -> Vec<Effect> {
    (model.notice, model.kit.question) = (None, None);
    let Model { kit, pen, .. } = model;
    match (gesture, &mut model.screen) {
        (MouseAction::Point(cell), Screen::Play) => {
            (pen.cursor, kit.selected) = (cell, Selected::default())
        }
        (MouseAction::Point(cell), Screen::Editor) => model.draft.pen.cursor = cell,
        (MouseAction::Point(cell), Screen::Practice(practice)) => practice.pen.cursor = cell,
        (MouseAction::Sweep(cell), Screen::Play) if cell != pen.cursor => {
            kit.selected.sweep(std::mem::replace(&mut pen.cursor, cell), cell)
        }
        (MouseAction::Focus(digit), Screen::Play) => {
            kit.focus.digit = Some(digit).filter(|_| kit.focus.digit != Some(digit))
        }
        (MouseAction::Pick(index), screen) => {
            let confirm = screen.select(index).then_some(Msg::Act(Action::Confirm));
            return confirm.map_or_else(Vec::new, |message| update(model, message));
        }
        _ => {}
    }
    Vec::new()
}
