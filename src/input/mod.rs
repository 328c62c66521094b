//! Terminal events to messages. This translates, and decides nothing.

pub mod backdrop;

use crossterm::event::{Event, KeyCode, KeyEvent};

use crate::config::{Key, Keymap};
use crate::model::Msg;
use crate::model::engine::Level;
use crate::model::screens::Screen;

/// The message that `event` stands for on `screen`, if any.
pub fn translate(event: &Event, keymap: &Keymap, screen: &Screen) -> Option<Msg> {
    match event {
        Event::Key(event) if !event.is_release() => translate_key(event, keymap, screen),
        Event::Paste(_) => Some(Msg::Pasted),
        _ => None,
    }
}

fn translate_key(event: &KeyEvent, keymap: &Keymap, screen: &Screen) -> Option<Msg> {
    let key = Key::new(event.code, event.modifiers);
    let level = level_numbered(key).filter(|_| matches!(screen, Screen::Menu(_)));
    level.map(Msg::ChoseLevel).or_else(|| keymap.action(key).map(Msg::Act))
}

fn level_numbered(key: Key) -> Option<Level> {
    let KeyCode::Char(symbol) = key.unmodified()? else { return None };
    Level::from_number(symbol.to_digit(10)? as usize)
}
