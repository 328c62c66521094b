//! Recognising a paste on a terminal that delivers it as key presses, as the Windows console does.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

/// Keys that arrive closer together than this form one burst. Even a held key repeats more slowly.
pub const LONGEST_GAP: Duration = Duration::from_millis(5);

/// Two fingers can land together, but no one types this many characters in one burst.
const FEWEST_CHARACTERS: usize = 3;

/// Replaces the keys of a `burst` with one paste, if they are too many to have been typed.
pub fn merge_into_paste(burst: Vec<Event>) -> Vec<Event> {
    let character = |event: &Event| match event.as_key_press_event()?.code {
        KeyCode::Char(symbol) => Some(symbol),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    let text: String = burst.iter().filter_map(character).collect();
    if text.chars().count() < FEWEST_CHARACTERS {
        return burst;
    }
    let others = burst.into_iter().filter(|event| !matches!(event, Event::Key(_)));
    [Event::Paste(text)].into_iter().chain(others).collect()
}
