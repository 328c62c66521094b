//! What goes into `update`, and what comes out.

use std::time::Duration;

use super::Obstacle;
use super::board::{Digit, Direction};
use super::engine::generator::{Failure, Order};
use super::engine::{Level, Puzzle, Step};
use super::game::{Game, GameId, Timestamp};
use super::tutor::{Lesson, Milestone, Query};

/// Something that a player can ask for. What it does depends on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Move the cursor or the selection.
    Move(Direction),
    /// Go to the next empty cell.
    NextEmpty,
    /// Go to the previous empty cell.
    PreviousEmpty,
    /// Place a digit, or toggle a note.
    Write(Digit),
    /// Erase the cursor's cell.
    Erase,
    /// Switch between writing digits and notes.
    ToggleNotes,
    /// Fill in all notes.
    FillNotes,
    /// Take a move back.
    Undo,
    /// Make an undone move again.
    Redo,
    /// Get a hint, or more of it, or have it carried out.
    Hint,
    /// Read on through a text, or back.
    Turn(Direction),
    /// Open the lessons, or the one on the hint's technique.
    Lessons,
    /// Play a whole puzzle that needs a lesson's technique.
    WholePuzzle,
    /// Hide the board and stop the clock, or the reverse.
    Pause,
    /// Hide or show the clock.
    ToggleClock,
    /// Open the new-game menu.
    NewGame,
    /// List the unfinished games.
    Games,
    /// Show every key.
    Help,
    /// Take what is selected.
    Confirm,
    /// Go back, or end a hint.
    Cancel,
    /// Hand the terminal back to the shell for now.
    Suspend,
    /// Save and leave.
    Quit,
}

/// Something that has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// The player asked for something.
    Act(Action),
    /// The player typed a level's number in the new-game menu.
    ChoseLevel(Level),
    /// The player asked for the lessons, or for this one, from outside the game.
    Learn(Option<&'static Lesson>),
    /// The player pasted text.
    Pasted,
    /// Whether the player can see the game: not while the window is too small, or the shell has it.
    InView(bool),
    /// There was no shell to suspend to.
    NotSuspended,
    /// Time has passed.
    Tick {
        /// How much, since the last tick.
        elapsed: Duration,
        /// The time now.
        now: Timestamp,
    },
    /// The answer to [`Task::Generate`].
    Generated(Order, Result<Box<Puzzle>, Failure>),
    /// The answer to [`Task::Think`].
    Thought(Box<Query>, Box<Step>),
    /// The answer to [`Effect::ListGames`]: the latest first, and one that cannot be read, if any.
    Listed(Vec<Game>, Option<Obstacle>),
    /// The answer to [`Effect::Open`].
    Opened(GameId, Result<Box<Game>, Obstacle>),
    /// Saving has begun to fail, for this reason, or works again.
    SaveFault(Option<String>),
}

/// Something that has to be done outside the model.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Keep this state of a game.
    Save(Box<Game>),
    /// Read a saved game, and keep other copies of the program from it.
    Open(GameId),
    /// Let other copies of the program have a game.
    Release(GameId),
    /// Read the unfinished games.
    ListGames,
    /// Add to what the player has learnt.
    Record(Milestone),
    /// Do slow work, for as long as the model [is waiting](super::Model::is_waiting_for) for it.
    Work(Task),
    /// Stop until the shell brings the program back.
    Suspend,
    /// End the program.
    Quit,
}

/// Work that can take longer than a player should wait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Make a puzzle.
    Generate(Order),
    /// Search for a hint.
    Think(Box<Query>),
}
