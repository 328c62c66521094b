//! One module a screen, each with its own state and its own answers to actions.

pub mod games;
pub mod help;
pub mod menu;
pub(super) mod pause;
pub mod play;
mod selection;
pub(super) mod won;

pub use selection::Selection;

use crate::model::engine::generator::Order;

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
    Help(help::Help),
    /// The new-game menu.
    Menu(menu::Menu),
    /// The unfinished games.
    Games(games::Games),
    /// The wait for this puzzle.
    Generating(Order),
}
