//! Which key does what.

use super::{Key, actions};
use crate::model::{Action, KeyboardLayout};

/// The action of each bound key. No key has two actions.
#[derive(Clone, Debug)]
pub struct Keymap {
    entries: Vec<BoundAction>,
    keyboard: KeyboardLayout,
}

#[derive(Clone, Copy, Debug)]
struct BoundAction {
    key: Key,
    action: Action,
    /// A default key gives way to the player's own bindings, so that a new default breaks no config file.
    is_default: bool,
}

impl Keymap {
    /// What `key` does.
    pub fn action(&self, key: Key) -> Option<Action> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| entry.action)
    }

    /// The keys that do `action`, the main one first.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.entries.iter().filter(move |entry| entry.action == action).map(|entry| entry.key)
    }

    /// The layout whose top row stands for the digits.
    pub fn keyboard(&self) -> KeyboardLayout {
        self.keyboard
    }

    /// This keymap with the default keys moved off the top row of `keyboard`. The player's own keys stay.
    pub(super) fn for_keyboard(&self, keyboard: KeyboardLayout) -> Self {
        let make_room = |&entry: &BoundAction| match entry.key.character() {
            Some(symbol) if entry.is_default && keyboard.digit_on_key(symbol).is_some() => {
                let key = Key::from(keyboard.substitute_for(symbol)?);
                self.action(key).is_none().then_some(BoundAction { key, ..entry })
            }
            _ => Some(entry),
        };
        Self { entries: self.entries.iter().filter_map(make_room).collect(), keyboard }
    }

    pub(super) fn unbind(&mut self, action: Action) {
        self.entries.retain(|entry| entry.action != action);
    }

    /// Binds `key` to `action`, in place of its default action. Returns the other action as the error if
    /// the player has bound the key already, or if it is the last key that quits.
    pub(super) fn bind(&mut self, key: Key, action: Action) -> Result<(), Action> {
        if !self.keys(Action::Quit).eq([key]) {
            self.entries.retain(|entry| !(entry.is_default && entry.key == key));
        }
        match self.action(key) {
            None => self.entries.push(BoundAction { key, action, is_default: false }),
            Some(holder) if holder != action => return Err(holder),
            Some(_) => {}
        }
        Ok(())
    }
}

impl Default for Keymap {
    fn default() -> Self {
        let entries = actions::bindings().flat_map(|binding| {
            binding.keys.iter().map(|name| BoundAction {
                key: name.parse().expect("default keys are valid"),
                action: binding.action,
                is_default: true,
            })
        });
        Self { entries: entries.collect(), keyboard: KeyboardLayout::Standard }
    }
}

/// The order in which actions were bound makes no difference.
impl PartialEq for Keymap {
    fn eq(&self, other: &Self) -> bool {
        self.keyboard == other.keyboard
            && actions::bindings()
                .all(|binding| self.keys(binding.action).eq(other.keys(binding.action)))
    }
}

impl Eq for Keymap {}
