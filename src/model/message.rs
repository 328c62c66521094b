//! What goes into `update`, and what comes out.

use std::time::Duration;

use super::OpenError;
use super::board::{Board, Digit, Direction};
use super::engine::generator::{GenerateError, GenerateRequest};
use super::engine::rating::SeScore;
use super::engine::{Diagnosis, Level, Puzzle, Step};
use super::game::{Edit, Game, GameId, GameRecords, Timestamp};
use super::library::{CopyFormat, Import, ImportResult};
use super::screens::pointing::MouseAction;
use super::tutor::{ChainSearch, Lesson, LessonLogEntry, Stall};

/// Something that a player can ask for. What it does depends on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Move the cursor or the selection.
    Move(Direction),
    /// Move the cursor to the same place in the next box.
    Leap(Direction),
    /// Go to the next empty cell, or the next that the focus picks out.
    NextEmpty,
    /// Go to the previous such cell.
    PreviousEmpty,
    /// Place a digit, or toggle a note.
    Write(Digit),
    /// Erase the cursor's cell or the selected ones, or delete a game.
    Erase,
    /// Switch between writing digits and notes.
    ToggleNotes,
    /// Fill in all notes.
    FillNotes,
    /// Take a move back.
    Undo,
    /// Make an undone move again.
    Redo,
    /// Start or stop selecting the cells that the cursor comes to.
    Select,
    /// Move the cursor, selecting as it goes.
    Extend(Direction),
    /// Select every cell with some note.
    SelectNoted,
    /// Focus on a digit.
    Focus,
    /// Focus on the next digit, or the previous.
    StepFocus(Direction),
    /// Place the digit in focus.
    PlaceFocused,
    /// Toggle the note of the digit in focus.
    StrikeFocused,
    /// Pick out the cells with two notes, or stop.
    Pairs,
    /// Colour cells, or one note in them.
    Color,
    /// Set a savepoint.
    SetSavepoint,
    /// Go back to the latest savepoint.
    Return,
    /// Go back to before the first mistake.
    Rewind,
    /// Show which entries are wrong.
    Check,
    /// Place every single.
    FillSingles,
    /// Have the cursor's cell filled in.
    Reveal,
    /// Have the whole solution filled in.
    GiveUp,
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
    /// Show the player's games and statistics.
    Games,
    /// Start a game's puzzle afresh.
    PlayAgain,
    /// Ask for a file of puzzles.
    Open,
    /// Copy the puzzle or the position.
    Copy,
    /// Take off every colour, or empty the grid that a puzzle is being typed into.
    Clear,
    /// Shift what is typed from the cursor on by one cell, to mend a blank too few or too many.
    Shift(Direction),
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

/// A change to a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextInput {
    /// This is added.
    Text(String),
    /// The last of it goes.
    Back,
}

/// Something that has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// The player asked for something.
    Act(Action),
    /// The player used the mouse.
    Pointed(MouseAction),
    /// The player typed a level's number in a list of levels.
    ChoseLevel(Level),
    /// The player asked for the lessons, or for this one, from outside the game.
    Learn(Option<&'static Lesson>),
    /// The player asked to type in a puzzle, from outside the game.
    TypeIn,
    /// The player asked for the review of a finished game, from outside the game.
    Review,
    /// The player named a move outright, with no cursor.
    Edit(Edit),
    /// The player typed, on a screen that takes text.
    Typed(TextInput),
    /// The player pasted these puzzles, or named their file from outside the game.
    Imported(Vec<ImportResult>),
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
    Generated(GenerateRequest, Result<Box<Puzzle>, GenerateError>),
    /// The answer to [`Task::Think`].
    Thought(Box<ChainSearch>, Box<Step>),
    /// The answer to [`Task::Read`].
    Read(String, Vec<ImportResult>),
    /// The answer to [`Task::Diagnose`].
    Diagnosed(Box<Board>, Diagnosis),
    /// The answer to [`Task::Review`].
    Reviewed(GameId, Vec<Stall>),
    /// The answer to [`Task::Rate`].
    Rated(Box<Puzzle>, SeScore),
    /// The answer to [`Effect::ListGames`], and why one could not be read, if any.
    Listed(GameRecords, Option<OpenError>),
    /// The answer to [`Effect::Delete`].
    Deleted(GameId, Result<(), OpenError>),
    /// The answer to [`Effect::Open`].
    Opened(GameId, Result<Box<Game>, OpenError>),
    /// Saving has begun to fail, for this reason, or works again.
    SaveFault(Option<String>),
}

impl Msg {
    /// Whether it is the player's doing, and should be ignored while they cannot see the game.
    pub(super) fn needs_sight(&self) -> bool {
        match self {
            Self::Act(action) => !matches!(action, Action::Quit | Action::Suspend),
            Self::Pointed(_) | Self::ChoseLevel(_) | Self::Typed(_) | Self::Imported(_) => true,
            _ => false,
        }
    }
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
    /// Remove a saved game for good.
    Delete(GameId),
    /// Read every saved game, in brief.
    ListGames,
    /// Keep the puzzle that is being typed in.
    SaveDraft(Box<Board>),
    /// Put this much of a game on the clipboard.
    Copy(CopyFormat, Box<Import>),
    /// Add to what the player has learnt.
    Record(LessonLogEntry),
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
    Generate(GenerateRequest),
    /// Search for a hint.
    Think(Box<ChainSearch>),
    /// Read the puzzles of the file with this name.
    Read(String),
    /// Find out whether a board is a puzzle.
    Diagnose(Box<Board>),
    /// Find where the player stalled in a game.
    Review(Box<Game>),
    /// Work out a puzzle's SE rating.
    Rate(Box<Puzzle>),
}
