//! Escape sequences that arrive in pieces.
//!
//! On a slow link the escape that starts a sequence can arrive alone. crossterm then reports the Up key as
//! Esc, `[` and `A`, and those characters must not be played as keys.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

/// How long to wait for each piece after `[`. That key is unbound by default, so the wait delays nothing.
const WAIT_AFTER_BRACKET: Duration = Duration::from_secs(1);

/// How long to wait after `O`. That key opens the settings, so the wait must be too short to notice.
const WAIT_AFTER_O: Duration = Duration::from_millis(10);

/// A mouse report, the longest sequence that is expected, is well within this.
const MOST_PARAMETER_CHARACTERS: usize = 32;

/// Drops `first`, the event after an Esc, along with the events after it, if together they are the rest of
/// an escape sequence. Otherwise returns every event that was read. `next` waits for one more event.
pub fn drop_rest<E>(
    first: Event,
    mut next: impl FnMut(Duration) -> Result<Option<Event>, E>,
) -> Result<Vec<Event>, E> {
    let (wait, most_parameters, endings) = match character(&first) {
        Some('[') => (WAIT_AFTER_BRACKET, MOST_PARAMETER_CHARACTERS, "ABCDEFGHMPQRSZ~m"),
        Some('O') => (WAIT_AFTER_O, 0, "ABCDEFHPQRS"),
        _ => return Ok(vec![first]),
    };
    let mut events = vec![first];
    for _ in 0..=most_parameters {
        let Some(event) = next(wait)? else { break };
        let symbol = character(&event);
        events.push(event);
        match symbol {
            Some(symbol) if endings.contains(symbol) => return Ok(Vec::new()),
            Some('0'..='9' | ';' | '<') => {}
            _ => break,
        }
    }
    Ok(events)
}

fn character(event: &Event) -> Option<char> {
    event.as_key_press_event().map(|key| key.code).as_ref().and_then(KeyCode::as_char)
}
