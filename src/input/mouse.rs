//! Clicks, drags and the wheel.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::model::board::Direction;
use crate::model::screens::Screen;
use crate::model::screens::pointing::Gesture;
use crate::model::{Action, Msg};
use crate::view::Target;

/// The message that `event` stands for on `screen`, with `target` under the pointer.
pub fn translate(event: MouseEvent, target: Option<Target>, screen: &Screen) -> Option<Msg> {
    const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
    let gesture = match (event.kind, target) {
        (MouseEventKind::ScrollUp, _) => return Some(scroll(Direction::Up, screen)),
        (MouseEventKind::ScrollDown, _) => return Some(scroll(Direction::Down, screen)),
        (CLICK, Some(Target::Action(action))) => return Some(Msg::Act(action)),
        (CLICK, Some(Target::Cell(cell))) if event.modifiers == KeyModifiers::NONE => {
            Gesture::Point(cell)
        }
        (CLICK | MouseEventKind::Drag(MouseButton::Left), Some(Target::Cell(cell))) => {
            Gesture::Sweep(cell)
        }
        (CLICK, Some(Target::Item(index))) => Gesture::Pick(index),
        (MouseEventKind::Down(MouseButton::Right), Some(Target::Action(Action::Write(digit)))) => {
            Gesture::Focus(digit)
        }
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
