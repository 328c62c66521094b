//! Terminal events to messages. This only translates: what a message does is up to the model.

pub mod background;
pub mod mouse;
pub mod paste;
pub mod plain;

use crossterm::event::{Event, KeyCode, KeyEvent};

use crate::config::{Key, Keymap};
use crate::formats::Reader;
use crate::model::engine::Level;
use crate::model::screens::Screen;
use crate::model::screens::loading::{AfterLoading, LoadingGames};
use crate::model::{Msg, TextInput};

/// The message that `event` stands for on `screen`, if any.
pub fn translate(event: &Event, keymap: &Keymap, screen: &Screen) -> Option<Msg> {
    match event {
        Event::Key(event) if !event.is_release() => translate_key(event, keymap, screen),
        Event::Paste(text) if matches!(screen, Screen::FilePrompt(_)) => {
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
            | Screen::DailyMenu(_)
            | Screen::LoadingGames(LoadingGames { next: AfterLoading::DailyMenu, .. }),
        ) => Level::from_number(symbol.to_digit(10)? as usize).map(Msg::ChoseLevel),
        (KeyCode::Char(symbol), Screen::FilePrompt(_))
        | (KeyCode::Char(symbol @ ('0' | '.' | ' ')), Screen::Editor) => {
            Some(Msg::Typed(TextInput::Text(symbol.into())))
        }
        (KeyCode::Backspace, Screen::FilePrompt(_) | Screen::Editor) => {
            Some(Msg::Typed(TextInput::Backspace))
        }
        _ => None,
    }
}
