//! Terminal events to messages. This translates, and decides nothing.

pub mod background;
pub mod mouse;
pub mod plain;

use crossterm::event::{Event, KeyCode, KeyEvent};

use crate::config::{Key, Keymap};
use crate::formats::Reader;
use crate::model::engine::Level;
use crate::model::screens::Screen;
use crate::model::screens::listing::Listing;
use crate::model::{Msg, TextInput};

/// The message that `event` stands for on `screen`, if any.
pub fn translate(event: &Event, keymap: &Keymap, screen: &Screen) -> Option<Msg> {
    match event {
        Event::Key(event) if !event.is_release() => translate_key(event, keymap, screen),
        Event::Paste(text) if matches!(screen, Screen::Prompt(_)) => {
            Some(Msg::Typed(TextInput::Text(text.clone())))
        }
        Event::Paste(text) => {
            Some(Msg::Imported(Reader::new(text.as_bytes()).offer(|fault| format!("line {fault}"))))
        }
        _ => None,
    }
}

fn translate_key(event: &KeyEvent, keymap: &Keymap, screen: &Screen) -> Option<Msg> {
    let key = Key::new(event.code, event.modifiers);
    key.unmodified()
        .and_then(|code| on_screen(code, screen))
        .or_else(|| keymap.action(key).map(Msg::Act))
}

/// The keys that are text on `screen`, whatever they are bound to elsewhere.
fn on_screen(code: KeyCode, screen: &Screen) -> Option<Msg> {
    match (code, screen) {
        (
            KeyCode::Char(symbol),
            Screen::Menu(_)
            | Screen::Daily(_)
            | Screen::Listing(Listing { is_for_daily: true, .. }),
        ) => Level::from_number(symbol.to_digit(10)? as usize).map(Msg::ChoseLevel),
        (KeyCode::Char(symbol), Screen::Prompt(_))
        | (KeyCode::Char(symbol @ ('0' | '.' | ' ')), Screen::Editor) => {
            Some(Msg::Typed(TextInput::Text(symbol.into())))
        }
        (KeyCode::Backspace, Screen::Prompt(_) | Screen::Editor) => {
            Some(Msg::Typed(TextInput::Back))
        }
        _ => None,
    }
}
