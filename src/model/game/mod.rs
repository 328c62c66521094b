//! One puzzle in play: its moves, notes, history and clock.

mod digit_status;
mod edit;
mod exchange;
mod history;
mod marks;
mod mistakes;
mod moves;
mod records;
mod sheet;
mod summary;

use std::time::Duration;

pub use digit_status::{DigitStatus, MistakeCheck};
pub use edit::{Edit, EditError};
pub use history::{Change, History, Move};
pub use marks::{CellColors, ColorTarget, MarkColor, Marks};
pub use mistakes::MarkError;
pub use records::{GameRecords, LevelStats, Streak};
pub use summary::{GameStatus, Summary};

use crate::model::board::{Board, Cell, CellSet, Digit, validator};
use crate::model::library::GradedPuzzle;
use sheet::MarkedBoard;

/// Tells one game from another, even of the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

/// A moment, in seconds since 1970 began (UTC).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub u64);

/// What is counted as a game goes on. Undo takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameStats {
    /// When the game was begun.
    pub begun: Timestamp,
    /// When it was solved, or given up.
    pub finished: Option<Timestamp>,
    /// The time played.
    pub clock: Duration,
    /// How many wrong digits were placed.
    pub mistakes: u32,
    /// How many hints were asked for.
    pub hints: u32,
    /// How many times digits of the solution were shown.
    pub reveals: u32,
}

impl GameStats {
    /// Whether there was a hint or a reveal.
    pub fn is_helped(&self) -> bool {
        self.hints > 0 || self.reveals > 0
    }
}

/// A move as it is kept between runs: without what it replaced, which replaying finds again.
#[derive(Clone, Debug)]
pub struct PastMove {
    /// What the player asked for.
    pub edit: Edit,
    /// The time played until then.
    pub clock: Duration,
    /// The cells that changed, in order, and what they became.
    pub outcome: Vec<(Cell, Marks)>,
}

/// Why a list of past moves is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// A move writes in a starter.
    #[error("a move changes the starter in {0}")]
    ChangedStarter(Cell),
    /// A move changes something other than what it says, or rules out a true digit.
    #[error("a move does not do what it says")]
    WrongEdit,
    /// More moves are undone than were made.
    #[error("more moves are undone than were made")]
    UndoneTooFar,
    /// The game is marked as finished and is not solved, or the reverse.
    #[error("the board does not agree with whether the game is finished")]
    WrongEnding,
}

/// A puzzle and everything that the player has done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    id: GameId,
    deal: GradedPuzzle,
    sheet: MarkedBoard,
    history: History,
    stats: GameStats,
}

impl Game {
    /// A game with no move made.
    pub fn new(id: GameId, deal: GradedPuzzle, begun: Timestamp) -> Self {
        let mut game = Self {
            id,
            sheet: MarkedBoard::new(*deal.puzzle.givens()),
            deal,
            history: History::default(),
            stats: GameStats { begun, ..GameStats::default() },
        };
        game.check_for_end(begun);
        game
    }

    /// A new game of the same puzzle. What help has shown cannot be unseen, so that still counts.
    pub fn again(&self, id: GameId, begun: Timestamp) -> Self {
        let game = Self::new(id, self.deal.clone(), begun);
        Self {
            stats: GameStats { hints: self.stats.hints, reveals: self.stats.reveals, ..game.stats },
            ..game
        }
    }

    /// The game in which `moves` were made, and the last `undone` of them taken back.
    pub fn replay(
        id: GameId,
        deal: GradedPuzzle,
        stats: GameStats,
        moves: impl IntoIterator<Item = PastMove>,
        undone: usize,
    ) -> Result<Self, ReplayError> {
        let mut game = Self::new(id, deal, stats.begun);
        for PastMove { edit, clock, outcome } in moves {
            let changes = game.sheet.overwrite(&outcome).map_err(ReplayError::ChangedStarter)?;
            let solution = game.deal.puzzle.solution();
            let is_unsound = |change: &Change| {
                solution[change.cell].is_some_and(|digit| change.after.ruled_out.contains(digit))
            };
            if !edit.accounts_for(&changes) || changes.iter().any(is_unsound) {
                return Err(ReplayError::WrongEdit);
            }
            game.history.push(Move { edit, clock, changes: changes.into() });
        }
        for _ in 0..undone {
            game.undo().ok_or(ReplayError::UndoneTooFar)?;
        }
        if stats.finished.is_some() != validator::is_solved(&game.board()) {
            return Err(ReplayError::WrongEnding);
        }
        Ok(Self { stats, ..game })
    }

    /// This game as it stood after its first `moves`, to look at. It is never over.
    pub fn as_of(&self, moves: usize) -> Self {
        let mut past = self.clone();
        past.stats.finished = None;
        for _ in moves..self.history.in_force().len() {
            past.undo();
        }
        past
    }

    /// Counts one more hint.
    pub fn count_hint(&mut self) {
        self.stats.hints = self.stats.hints.saturating_add(1);
    }

    /// Adds `elapsed` to the time played, unless the game is over.
    pub fn advance_clock(&mut self, elapsed: Duration) {
        if !self.is_over() {
            self.stats.clock = self.stats.clock.saturating_add(elapsed);
        }
    }

    /// What tells this game from the others.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The puzzle, its level and its origin.
    pub fn deal(&self) -> &GradedPuzzle {
        &self.deal
    }

    /// The moves made, and those undone.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The dates, the clock and the mistakes.
    pub fn stats(&self) -> GameStats {
        self.stats
    }

    /// The starters and the player's entries together.
    pub fn board(&self) -> Board {
        self.sheet.board()
    }

    /// The starter or the entry in `cell`.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.sheet.digit(cell)
    }

    /// What the player has written in `cell`.
    pub fn marks(&self, cell: Cell) -> Marks {
        self.sheet.marks(cell)
    }

    /// The cells that show the note `digit`.
    pub fn cells_noting(&self, digit: Digit) -> CellSet {
        self.sheet.noting(digit)
    }

    /// The cells that show just two notes.
    pub fn cells_with_two_notes(&self) -> CellSet {
        self.sheet.cells_where(|marks| marks.open_notes().len() == 2)
    }

    /// Whether the player has had the solution shown, and has not taken that back.
    pub fn is_given_up(&self) -> bool {
        self.history.last_in_force().is_some_and(|last| last.edit == Edit::GiveUp)
    }

    /// Whether the game has been won or given up.
    pub fn is_over(&self) -> bool {
        self.stats.finished.is_some()
    }

    /// Whether every cell is filled, and yet the game is not won.
    pub fn is_full_but_wrong(&self) -> bool {
        !self.is_over() && self.board().is_full()
    }

    fn contradicts_solution(&self, cell: Cell) -> bool {
        self.sheet.digit(cell) != self.deal.puzzle.solution()[cell]
    }

    fn check_for_end(&mut self, now: Timestamp) {
        self.stats.finished = validator::is_solved(&self.board()).then_some(now);
    }
}
