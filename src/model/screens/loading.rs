//! The wait for the list of saved games, which the game list and the daily menu both need.

use crate::model::action::Action;
use crate::model::message::Msg;
use crate::model::request::Request;

/// The screen that opens once the games are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterLoading {
    /// The list of games.
    GameList,
    /// The daily puzzles.
    DailyMenu,
}

/// The wait for the list of saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadingGames {
    /// What the list is wanted for.
    pub next: AfterLoading,
    /// Keys that were typed during the wait. They are passed on to the next screen.
    pub(in crate::model) queued: Vec<Msg>,
}

impl LoadingGames {
    pub(in crate::model) fn new(next: AfterLoading) -> Self {
        Self { next, queued: Vec::new() }
    }

    pub(in crate::model) fn act(&mut self, action: Action) -> Vec<Request> {
        if matches!(action, Action::Cancel | Action::Games) {
            return vec![Request::Back];
        }
        self.queued.push(Msg::Act(action));
        Vec::new()
    }
}
