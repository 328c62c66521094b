//! One module a screen, each with its own state and its own answers to actions.

pub mod editor;
pub mod games;
pub(super) mod help;
pub(super) mod hinting;
pub mod importing;
pub mod lessons;
pub mod menu;
pub(super) mod pause;
pub mod play;
pub mod practice;
mod selection;
pub mod sharing;
pub(super) mod won;

pub use selection::Selection;

use crate::model::engine::generator::Order;
use crate::model::tutor::Bookmark;

/// What the player is looking at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The board of an unsolved game.
    Play,
    /// The board, hidden.
    Paused,
    /// The board of a solved game.
    Won,
    /// Every key.
    Help(Bookmark),
    /// The new-game menu.
    Menu(menu::Menu),
    /// The unfinished games.
    Games(games::Games),
    /// The wait for this puzzle.
    Generating(Order),
    /// A puzzle being typed in.
    Editor,
    /// A file's name being typed in.
    Prompt(importing::Prompt),
    /// The puzzles of a file or a paste.
    Picking(Selection<importing::Found>),
    /// What has been copied.
    Sharing(Selection<sharing::Share>),
    /// The list of lessons.
    Contents(lessons::Contents),
    /// A lesson.
    Lesson(Box<lessons::Reading>),
    /// A drill.
    Practice(Box<practice::Practice>),
}

impl Screen {
    /// Whether it is kept to come back to when another opens over it.
    pub(super) fn is_kept(&self) -> bool {
        matches!(
            self,
            Self::Contents(_)
                | Self::Lesson(_)
                | Self::Practice(_)
                | Self::Picking(_)
                | Self::Editor
        )
    }
}
