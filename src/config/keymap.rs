//! Which key does what.

use super::{Key, actions};
use crate::model::Action;

/// The action of each bound key. No key has two actions.
#[derive(Clone, Debug)]
pub struct Keymap(Vec<(Key, Action)>);

impl Keymap {
    /// What `key` does.
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    /// The keys that do `action`, the main one first.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    pub(super) fn unbind(&mut self, action: Action) {
        self.0.retain(|(_, bound)| *bound != action);
    }

    /// Binds `key` to `action`. If another action has the key already, returns that action as the
    /// error.
    pub(super) fn bind(&mut self, key: Key, action: Action) -> Result<(), Action> {
        match self.action(key) {
            None => self.0.push((key, action)),
            Some(holder) if holder != action => return Err(holder),
            Some(_) => {}
        }
        Ok(())
    }
}

impl Default for Keymap {
    fn default() -> Self {
        let pairs = actions::bindings().flat_map(|binding| {
            binding
                .keys
                .iter()
                .map(|name| (name.parse().expect("default keys are valid"), binding.action))
        });
        Self(pairs.collect())
    }
}

/// The order in which actions were bound makes no difference.
impl PartialEq for Keymap {
    fn eq(&self, other: &Self) -> bool {
        actions::bindings().all(|binding| self.keys(binding.action).eq(other.keys(binding.action)))
    }
}

impl Eq for Keymap {}
