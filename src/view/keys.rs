//! Keys as the screen writes them, from the keymap in force.

use super::Look;
use crate::config::Key;
use crate::config::actions::{self, Command};
use crate::model::Action;

/// The main key of the command that `action` belongs to, or `None` if it is unbound.
pub fn main_key(look: &Look, action: Action) -> Option<String> {
    all_keys(look, actions::command_of(action)?).into_iter().next()
}

/// The main key of `action` itself or, if it has none, its name in `[keys]`. The actions that the plain
/// front end mentions have those names as its commands, but a hint's offer is taken up with `rewind`.
pub fn name(look: &Look, action: Action) -> String {
    match look.keymap.keys(action).next() {
        _ if look.is_plain => {
            format!(
                "`{}`",
                actions::name_of(if action == Action::Confirm { Action::Rewind } else { action })
            )
        }
        Some(key) => write_key(key),
        None => format!("[{}]", actions::name_of(action)),
    }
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
    let names: Vec<String> = keys.iter().map(|&key| write_key(key)).collect();
    let held = names[0].trim_end_matches('+').rfind('+').map_or("", |end| &names[0][..=end]);
    let bare: Option<String> = names.iter().map(|name| name.strip_prefix(held)).collect();
    match bare.as_deref() {
        Some("LeftDownUpRight") => format!("{held}{}", look.glyphs.arrows),
        Some("123456789") => format!("{held}1-9"),
        Some(run) if run.chars().count() == keys.len() => format!("{held}{run}"),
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
