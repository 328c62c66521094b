//! Clicks, drags and the wheel.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::model::board::Direction;
use crate::model::screens::Screen;
use crate::model::screens::pointing::MouseAction;
use crate::model::{Action, Msg};
use crate::view::ClickTarget;

/// The message that `event` stands for on `screen`, with `target` under the pointer.
pub fn translate(event: MouseEvent, target: Option<ClickTarget>, screen: &Screen) -> Option<Msg> {
    const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
    let gesture = match (event.kind, target) {
        (MouseEventKind::ScrollUp, _) => return Some(scroll(Direction::Up, screen)),
        (MouseEventKind::ScrollDown, _) => return Some(scroll(Direction::Down, screen)),
        (CLICK, Some(ClickTarget::Action(action))) => return Some(Msg::Act(action)),
        (CLICK, Some(ClickTarget::Cell(cell))) if event.modifiers == KeyModifiers::NONE => {
            MouseAction::Point(cell)
        }
        (CLICK | MouseEventKind::Drag(MouseButton::Left), Some(ClickTarget::Cell(cell))) => {
            MouseAction::Sweep(cell)
        }
        (CLICK, Some(ClickTarget::Item(index))) => MouseAction::Pick(index),
        (
            MouseEventKind::Down(MouseButton::Right),
            Some(ClickTarget::Action(Action::Write(digit))),
        ) => MouseAction::Focus(digit),
        _ => return None,
    };
    Some(Msg::Pointed(gesture))
}

/// Beside a board with a cursor, the wheel is for the text.
fn scroll(direction: Direction, screen: &Screen) -> Msg {
    let has_cursor =
        matches!(screen, Screen::Play | Screen::Practice(_) | Screen::Editor | Screen::Sharing(_));
    Msg::Act(if has_cursor { Action::Turn(direction) } else { Action::Move(direction) })
}
