//! The table of statistics, which opens over the list of games.

use crate::model::action::Action;
use crate::model::engine::Level;
use crate::model::game::{GameRecords, LevelStats};
use crate::model::request::Request;
use crate::model::select_list::SelectList;

/// The statistics screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    /// The levels that have been played, and the one that was selected first.
    pub levels: SelectList<LevelStats>,
}

impl Statistics {
    pub(in crate::model) fn new(records: &GameRecords, selected: Level) -> Self {
        let all = Level::all().map(|level| records.level_stats(level));
        let shown = all.filter(|stats| stats.played > 0 || stats.level == selected).collect();
        Self { levels: SelectList::new(shown, |stats| stats.level == selected) }
    }

    pub(in crate::model) fn act(&mut self, action: Action) -> Vec<Request> {
        match action {
            Action::Cancel | Action::Games => vec![Request::ShowBoard],
            _ if action.switches_tab() => vec![Request::Back],
            _ => self.levels.browse(action),
        }
    }
}
