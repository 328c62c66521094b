//! The terminal's answer to "what colour is your background?".
//!
//! crossterm reports the answer as key presses, mixed with the player's own. Filtering it out here means
//! that nothing waits for it, no key typed meanwhile is lost, and a late answer is not played as moves.

use crossterm::event::{Event, KeyCode, KeyModifiers};

use crate::view::Background;

/// The question (OSC 11).
pub const QUERY: &str = "\x1b]11;?\x1b\\";

/// Everything that can stand in an answer such as `11;rgb:1c1c/1c1c/1c1c`.
const ALPHABET: &str = "0123456789abcdefABCDEF;:/#rg";

/// What an event turned out to be.
#[derive(Debug, PartialEq, Eq)]
pub enum FilteredEvent {
    /// The player's own.
    Input(Event),
    /// A piece of an answer.
    Fragment,
    /// The end of an answer.
    Answer(Background),
}

/// Separates answers from the player's input.
#[derive(Debug, Default)]
pub struct ReplyFilter {
    /// The answer so far, while one is arriving.
    answer: Option<String>,
    /// On a slow link, the escape and the `]` that start an answer can arrive separately.
    follows_escape: bool,
}

impl ReplyFilter {
    /// Classifies the next event.
    pub fn classify(&mut self, event: Event) -> FilteredEvent {
        let Event::Key(key) = event else { return FilteredEvent::Input(event) };
        let follows_escape = std::mem::replace(&mut self.follows_escape, key.code == KeyCode::Esc);
        let is_bell = key.code == KeyCode::Char('g') && key.modifiers == KeyModifiers::CONTROL;

        match (self.answer.take(), key.code) {
            (None, KeyCode::Char(']')) if key.modifiers.contains(KeyModifiers::ALT) => {
                self.answer = Some(String::new())
            }
            // These two keys may just as well be the player's.
            (None, KeyCode::Char(']')) if follows_escape => {
                self.answer = Some(String::new());
                return FilteredEvent::Input(event);
            }
            (Some(answer), KeyCode::Char('\\')) => return finish(&answer),
            (Some(answer), _) if is_bell => return finish(&answer),
            (Some(answer), KeyCode::Esc) if !answer.is_empty() => self.answer = Some(answer),
            (Some(mut answer), KeyCode::Char(symbol)) if continues(&answer, symbol) => {
                answer.push(symbol);
                self.answer = Some(answer);
            }
            _ => return FilteredEvent::Input(event),
        }
        FilteredEvent::Fragment
    }
}

fn continues(answer: &str, symbol: char) -> bool {
    "11;".chars().nth(answer.len()).map_or(ALPHABET.contains(symbol), |expected| symbol == expected)
}

fn finish(answer: &str) -> FilteredEvent {
    let color =
        answer.strip_prefix("11;").and_then(|text| xterm_color::Color::parse(text.as_bytes()).ok());
    color.map_or(FilteredEvent::Fragment, |color| {
        FilteredEvent::Answer(Background::of_lightness(color.perceived_lightness()))
    })
}
