//! Keys as the screen writes them, from the keymap in force.

use crate::config::Key;
use crate::config::actions::{self, ActionGroup};
use crate::model::Action;
use crate::view::Appearance;

/// The main key of the group that `action` belongs to, or `None` if it is unbound.
pub fn main_key(appearance: &Appearance, action: Action) -> Option<String> {
    all_keys(appearance, actions::group_of(action)?).into_iter().next()
}

/// The main key of `action` or, if it is unbound, its name in `[keys]`.
///
/// Plain mode has commands instead of keys, and they have those same names. The exception is `confirm`,
/// which plain mode's texts mention only for rewinding.
pub fn name(appearance: &Appearance, action: Action) -> String {
    match appearance.keymap.keys(action).next() {
        _ if appearance.is_plain => {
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
pub fn fill_in(text: &str, appearance: &Appearance) -> String {
    let named =
        actions::bindings().map(|binding| (format!("{{{}}}", binding.name), binding.action));
    named.fold(text.to_owned(), |text, (placeholder, action)| {
        if text.contains(&placeholder) {
            text.replace(&placeholder, &name(appearance, action))
        } else {
            text
        }
    })
}

/// Each set of keys for `group`. The keys of related actions are written together: `hjkl`, `1-9`.
pub fn all_keys(appearance: &Appearance, group: &ActionGroup) -> Vec<String> {
    let nth_keys = |rank| -> Vec<Key> {
        group
            .bindings
            .iter()
            .filter_map(|binding| appearance.keymap.keys(binding.action).nth(rank))
            .collect()
    };
    (0..)
        .map(nth_keys)
        .take_while(|keys| !keys.is_empty())
        .map(|keys| write_family(appearance, &keys))
        .collect()
}

fn write_family(appearance: &Appearance, keys: &[Key]) -> String {
    let names: Vec<String> = keys.iter().map(|&key| write_key(key)).collect();
    let held = names[0].trim_end_matches('+').rfind('+').map_or("", |end| &names[0][..=end]);
    let bare: Option<String> = names.iter().map(|name| name.strip_prefix(held)).collect();
    match bare.as_deref() {
        Some("LeftDownUpRight") => format!("{held}{}", appearance.glyphs.arrows),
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
