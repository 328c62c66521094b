//! The settings screen. A change takes effect and is saved at once, so there is nothing to confirm.

use strum::VariantArray;

use crate::model::action::Action;
use crate::model::board::Direction;
use crate::model::preferences::{Preferences, Setting};
use crate::model::request::Request;
use crate::model::select_list::SelectList;

/// The settings screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsScreen {
    /// Every setting.
    pub settings: SelectList<Setting>,
}

impl SettingsScreen {
    pub(in crate::model) fn new(selected: Option<Setting>) -> Self {
        let is_selected = |&setting: &Setting| Some(setting) == selected;
        Self { settings: SelectList::new(Setting::VARIANTS.to_vec(), is_selected) }
    }

    pub(in crate::model) fn act(&mut self, action: Action, current: Preferences) -> Vec<Request> {
        match action {
            Action::Move(Direction::Left) => self.change(current, -1),
            Action::Move(Direction::Right) | Action::Confirm | Action::ToggleNotes => {
                self.change(current, 1)
            }
            Action::Cancel => vec![Request::Back],
            _ => self.settings.browse(action),
        }
    }

    /// The first click on a setting only selects it, so that its explanation can be read before it is changed.
    pub(in crate::model) fn click(&mut self, index: usize, current: Preferences) -> Vec<Request> {
        if index == self.settings.index() {
            return self.change(current, 1);
        }
        self.settings.select(index);
        Vec::new()
    }

    fn change(&self, current: Preferences, offset: isize) -> Vec<Request> {
        let setting = *self.settings.selected();
        vec![Request::ChangeSetting(setting, current.after_current(setting, offset).result)]
    }
}
