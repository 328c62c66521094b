//! One module a screen, each with its own state and its own answers to actions.

pub mod daily;
pub mod editor;
pub mod games;
pub(super) mod help;
pub(super) mod hinting;
pub mod importing;
pub mod kit;
pub mod lessons;
pub mod listing;
pub mod menu;
pub(super) mod pause;
pub mod play;
pub mod pointing;
pub mod practice;
pub mod replay;
mod select_list;
pub(super) mod sharing;
pub mod won;

pub use select_list::SelectList;

use crate::model::engine::generator::GenerateRequest;
use crate::model::game::{Game, LevelStats};
use crate::model::library::{CopyFormat, ImportResult};
use crate::model::tutor::{Hint, Pager};

/// What the player is looking at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The board of an unsolved game.
    Play,
    /// The board, hidden.
    Paused,
    /// The board of a game that is over, with its review.
    Won,
    /// A finished game, a move at a time.
    Replay(Box<replay::Replay>),
    /// Every key.
    Help(Pager),
    /// The new-game menu.
    Menu(menu::Menu),
    /// The wait for the saved games.
    Listing(listing::Listing),
    /// The puzzles of a day.
    Daily(daily::Calendar),
    /// The saved games.
    Games(games::Games),
    /// The statistics of each level that has been played.
    Statistics(SelectList<LevelStats>),
    /// The wait for this puzzle.
    Generating(GenerateRequest),
    /// A puzzle being typed in.
    Editor,
    /// A file's name being typed in.
    Prompt(importing::Prompt),
    /// The puzzles of a file or a paste.
    Picking(SelectList<ImportResult>),
    /// What has been copied.
    Sharing(SelectList<CopyFormat>),
    /// The list of lessons.
    Contents(lessons::Contents),
    /// A lesson.
    Lesson(Box<lessons::Reading>),
    /// A drill.
    Practice(Box<practice::Practice>),
}

impl Screen {
    /// The screen that has the board of `game`.
    pub(super) fn of_board(game: &Game) -> Self {
        if game.is_over() { Self::Won } else { Self::Play }
    }

    /// Whether it is kept to come back to when another opens over it.
    pub(super) fn is_kept(&self) -> bool {
        matches!(
            self,
            Self::Paused
                | Self::Contents(_)
                | Self::Lesson(_)
                | Self::Practice(_)
                | Self::Picking(_)
                | Self::Editor
                | Self::Games(_)
                | Self::Replay(_)
        )
    }

    /// The hint that it has of its own, apart from that of the game in play.
    pub(super) fn hint(&self) -> Option<&Hint> {
        if let Self::Replay(replay) = self { replay.hint.as_ref() } else { None }
    }

    /// Selects the item at `index` of its list, and says whether there is one.
    fn select(&mut self, index: usize) -> bool {
        match self {
            Self::Menu(menu) => menu.select(index).is_some(),
            Self::Daily(calendar) => calendar.levels.select(index).is_some(),
            Self::Games(games) => !games.is_deleting && games.list.select(index).is_some(),
            Self::Statistics(table) => table.select(index).is_some(),
            Self::Picking(list) => list.select(index).is_some(),
            Self::Contents(contents) => contents.select(index).is_some(),
            _ => false,
        }
    }
}
