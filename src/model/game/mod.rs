//! One puzzle in play: its moves, notes, history and clock.

mod exchange;
mod history;
mod sheet;
mod slips;
mod standing;

use std::time::Duration;

pub use history::{Change, History, Move};
pub use sheet::{Edit, Marks, Refusal};
pub use slips::Slip;
pub use standing::{MistakeCheck, Standing};

use crate::model::board::{Board, Candidate, Cell, Digit, validator};
use crate::model::engine::Conclusion;
use crate::model::library::Deal;
use sheet::Sheet;

/// Tells one game from another, even of the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

/// A moment, in seconds since 1970 began (UTC).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub u64);

/// What is counted as a game goes on. Undo takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// When the game was begun.
    pub begun: Timestamp,
    /// When it was solved.
    pub finished: Option<Timestamp>,
    /// The time played.
    pub clock: Duration,
    /// How many wrong digits were placed.
    pub mistakes: u32,
    /// How many times the game gave the player help.
    pub help: u32,
}

/// A move as it is kept between runs: without what it replaced, which replaying finds again.
#[derive(Clone, Debug)]
pub struct PastMove {
    /// What the player asked for.
    pub edit: Edit,
    /// The time played until then.
    pub clock: Duration,
    /// The cells that changed, and what they became.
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
    deal: Deal,
    sheet: Sheet,
    history: History,
    tally: Tally,
}

impl Game {
    /// A game with no move made.
    pub fn new(id: GameId, deal: Deal, begun: Timestamp) -> Self {
        let mut game = Self {
            id,
            sheet: Sheet::new(*deal.puzzle.givens()),
            deal,
            history: History::default(),
            tally: Tally { begun, ..Tally::default() },
        };
        game.check_for_win(begun);
        game
    }

    /// The game in which `moves` were made, and the last `undone` of them taken back.
    pub fn replay(
        id: GameId,
        deal: Deal,
        tally: Tally,
        moves: Vec<PastMove>,
        undone: usize,
    ) -> Result<Self, ReplayError> {
        let mut game = Self::new(id, deal, tally.begun);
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
        if tally.finished.is_some() != validator::is_solved(&game.board()) {
            return Err(ReplayError::WrongEnding);
        }
        Ok(Self { tally, ..game })
    }

    /// Makes `edit` as one move. With `clears_notes`, a placed digit leaves its peers' notes.
    pub fn play(&mut self, edit: Edit, clears_notes: bool, now: Timestamp) -> Result<(), Refusal> {
        self.make(edit, now, |sheet| sheet.edit(edit, clears_notes)).map(drop)
    }

    /// Carries out a hint's `conclusion` as one move, and says what edit that was.
    pub fn conclude(
        &mut self,
        conclusion: &Conclusion,
        clears_notes: bool,
        now: Timestamp,
    ) -> Result<Edit, Refusal> {
        match conclusion {
            &Conclusion::Place(Candidate { cell, digit }) => {
                let edit = Edit::Place(cell, digit);
                self.play(edit, clears_notes, now).map(|()| edit)
            }
            Conclusion::Remove(candidates) => {
                self.make(Edit::RuleOut, now, |sheet| Ok(sheet.rule_out(candidates)))
            }
        }
    }

    /// Counts one more time that the player was helped.
    pub fn count_help(&mut self) {
        self.tally.help = self.tally.help.saturating_add(1);
    }

    /// Records what `write` changes as a move of `edit`, which it gives back.
    fn make(
        &mut self,
        edit: Edit,
        now: Timestamp,
        write: impl FnOnce(&mut Sheet) -> Result<Vec<Change>, Refusal>,
    ) -> Result<Edit, Refusal> {
        if self.is_solved() {
            return Err(Refusal::Solved);
        }
        let changes = write(&mut self.sheet)?;
        if changes.is_empty() {
            return Err(Refusal::NoChange);
        }
        self.history.push(Move { edit, clock: self.tally.clock, changes: changes.into() });
        if matches!(edit, Edit::Place(cell, _) if self.contradicts_solution(cell)) {
            self.tally.mistakes = self.tally.mistakes.saturating_add(1);
        }
        self.check_for_win(now);
        Ok(edit)
    }

    /// Takes the last move back, and says what it was. A solved game stays solved.
    pub fn undo(&mut self) -> Option<Edit> {
        if self.is_solved() {
            return None;
        }
        let undone = self.history.step_back()?;
        self.sheet.revert(&undone.changes);
        Some(undone.edit)
    }

    /// Makes the last undone move again, and says what it was.
    pub fn redo(&mut self, now: Timestamp) -> Option<Edit> {
        if self.is_solved() {
            return None;
        }
        let redone = self.history.step_forward()?;
        self.sheet.apply(&redone.changes);
        let edit = redone.edit;
        self.check_for_win(now);
        Some(edit)
    }

    /// Adds `elapsed` to the time played, unless the game is over.
    pub fn advance_clock(&mut self, elapsed: Duration) {
        if !self.is_solved() {
            self.tally.clock = self.tally.clock.saturating_add(elapsed);
        }
    }

    /// What tells this game from the others.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The puzzle, its level and its origin.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The moves made, and those undone.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The dates, the clock and the mistakes.
    pub fn tally(&self) -> Tally {
        self.tally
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

    /// Whether the game has been won.
    pub fn is_solved(&self) -> bool {
        self.tally.finished.is_some()
    }

    /// Whether every cell is filled, and yet the game is not won.
    pub fn is_full_but_wrong(&self) -> bool {
        !self.is_solved() && self.board().empty_cells().is_empty()
    }

    fn contradicts_solution(&self, cell: Cell) -> bool {
        self.sheet.digit(cell) != self.deal.puzzle.solution()[cell]
    }

    fn check_for_win(&mut self, now: Timestamp) {
        self.tally.finished = validator::is_solved(&self.board()).then_some(now);
    }
}
