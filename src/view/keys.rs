//! Keys as the screen writes them, from the keymap in force.

use crossterm::event::KeyCode;

use super::Look;
use crate::config::Key;
use crate::config::actions::{self, Command};
use crate::model::Action;

const ARROWS: [KeyCode; 4] = [KeyCode::Left, KeyCode::Down, KeyCode::Up, KeyCode::Right];

/// The main key of the command that `action` belongs to, or `None` if it is unbound.
pub fn main_key(look: &Look, action: Action) -> Option<String> {
    all_keys(look, actions::command_of(action)?).into_iter().next()
}

/// The main key of `action` itself or, if it has none, its name in `[keys]`. The plain
/// front end has commands for keys, and its texts name just two.
pub fn name(look: &Look, action: Action) -> String {
    if look.is_plain {
        return if action == Action::Confirm { "`rewind`" } else { "`hint`" }.to_owned();
    }
    let unbound = || {
        actions::bindings()
            .find(|binding| binding.action == action)
            .map(|binding| format!("[{}]", binding.name))
    };
    look.keymap.keys(action).next().map(write_key).or_else(unbound).unwrap_or_default()
}

/// `text`, with each `{name}` of an action replaced by its key.
pub fn fill_in(text: &str, look: &Look) -> String {
    let named =
        actions::bindings().map(|binding| (format!("{{{}}}", binding.name), binding.action));
    named.fold(text.to_owned(), |text, (placeholder, action)| {
        if text.contains(&placeholder) {
            text.replace(&placeholder, &name(look, action))
        } else {
            text
        }
    })
}

/// Each way to give `command`. A family's keys are written together: `hjkl`, `1-9`.
pub fn all_keys(look: &Look, command: &Command) -> Vec<String> {
    let nth_keys = |rank| -> Vec<Key> {
        command
            .bindings
            .iter()
            .filter_map(|binding| look.keymap.keys(binding.action).nth(rank))
            .collect()
    };
    (0..)
        .map(nth_keys)
        .take_while(|keys| !keys.is_empty())
        .map(|keys| write_family(look, &keys))
        .collect()
}

fn write_family(look: &Look, keys: &[Key]) -> String {
    if keys.iter().map(|key| key.unmodified()).eq(ARROWS.map(Some)) {
        return look.glyphs.arrows.to_owned();
    }
    let names: Vec<String> = keys.iter().map(|&key| write_key(key)).collect();
    match names.concat() {
        run if run == "123456789" => "1-9".to_owned(),
        run if run.chars().count() == keys.len() => run,
        _ => names.join("/"),
    }
}

fn write_key(key: Key) -> String {
    key.words()
        .join("+")
        .replace("Backspace", "Bksp")
        .replace("Delete", "Del")
        .replace("PageUp", "PgUp")
        .replace("PageDown", "PgDn")
}
