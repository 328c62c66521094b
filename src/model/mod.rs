//! The state of the application, and how messages change it.
//!
//! Nothing here touches a terminal, a file, a clock, the environment or a thread. Time and seeds
//! come in as data, and whatever must happen outside leaves as an [`Effect`].

pub mod board;
pub mod engine;
pub mod game;
pub mod library;
mod message;
mod notice;
pub mod screens;
mod switching;
pub mod tutor;
mod update;

use std::collections::HashSet;
use std::sync::LazyLock;

pub use message::{Action, Effect, Msg, Task, Typing};
pub use notice::{Notice, Obstacle};
pub use update::update;

use board::Board;
use engine::{Level, Random};
use game::{Game, MistakeCheck, Timestamp};
use library::{Fingerprint, Library};
use screens::Screen;
use screens::editor::Draft;
use screens::play::Pen;
use tutor::{Course, Hint, Record};

/// The help that the player has chosen to get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assists {
    /// What an entry is held against, to be shown as wrong.
    pub mistakes: MistakeCheck,
    /// Whether placing a digit clears it from its peers' notes.
    pub clears_notes: bool,
    /// Whether the cursor's row, column and box are lit.
    pub lights_houses: bool,
    /// Whether the digits equal to the cursor's are lit.
    pub lights_digits: bool,
    /// Whether the clock is shown.
    pub shows_clock: bool,
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            mistakes: MistakeCheck::default(),
            clears_notes: true,
            lights_houses: true,
            lights_digits: true,
            shows_clock: true,
        }
    }
}

/// All that a model starts from.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The game on the board.
    pub game: Game,
    /// Where new games come from.
    pub library: Library,
    /// The puzzles that the player has had.
    pub had: HashSet<Fingerprint>,
    /// The lessons, which are only read if they are wanted.
    pub course: &'static LazyLock<Course>,
    /// What the player has learnt.
    pub record: Record,
    /// The puzzle that the player has begun to type in.
    pub draft: Board,
    /// The level that the new-game menu offers first.
    pub level: Level,
    /// The player's assists.
    pub assists: Assists,
    /// Decides every random choice.
    pub seed: u64,
    /// Something to tell the player first.
    pub notice: Option<Notice>,
}

/// The whole state of the application.
#[derive(Clone, Debug)]
pub struct Model {
    game: Game,
    pen: Pen,
    hint: Option<Hint>,
    screen: Screen,
    /// The screens to go back to, the nearest last. Under them all is the board.
    beneath: Vec<Screen>,
    assists: Assists,
    notice: Option<Notice>,
    save_fault: Option<String>,
    is_in_view: bool,
    library: Library,
    had: HashSet<Fingerprint>,
    course: &'static LazyLock<Course>,
    record: Record,
    draft: Draft,
    level: Level,
    random: Random,
    now: Timestamp,
}

impl Model {
    /// A model that shows the board of `setup.game`.
    pub fn new(setup: Setup) -> Self {
        let Setup { game, library, mut had, course, record, draft, level, assists, seed, notice } =
            setup;
        had.insert(Fingerprint::of(game.deal().puzzle.givens()));
        Self {
            pen: Pen::for_game(&game),
            hint: None,
            screen: Screen::Play,
            beneath: Vec::new(),
            now: game.tally().begun,
            random: Random::new(seed),
            draft: Draft::of(draft),
            save_fault: None,
            is_in_view: true,
            game,
            assists,
            notice,
            library,
            had,
            course,
            record,
            level,
        }
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where the player is writing, and how.
    pub fn pen(&self) -> Pen {
        self.pen
    }

    /// The hint that the player is having in the game.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The lessons.
    pub fn course(&self) -> &'static Course {
        self.course
    }

    /// What the player has learnt.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The puzzle that the player has begun to type in.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether the answer to `task` is still wanted.
    pub fn is_waiting_for(&self, task: &Task) -> bool {
        match task {
            Task::Generate(order) => self.screen == Screen::Generating(*order),
            Task::Think(query) => self.hint.as_ref().and_then(Hint::query) == Some(query),
            Task::Read(path) => {
                matches!(&self.screen, Screen::Prompt(prompt) if prompt.is_reading && prompt.path == *path)
            }
            Task::Diagnose(board) => self.draft.board == **board && self.draft.diagnosis.is_none(),
        }
    }

    /// What the player is looking at.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The player's assists.
    pub fn assists(&self) -> Assists {
        self.assists
    }

    /// What the player is being told, until their next action.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Why the game is not being saved, if it is not.
    pub fn save_fault(&self) -> Option<&str> {
        self.save_fault.as_deref()
    }

    /// Whether time counts: it does only while an unsolved board is in view.
    pub fn clock_runs(&self) -> bool {
        self.is_in_view && self.screen == Screen::Play
    }

    /// Puts the board back in view.
    fn show_board(&mut self) {
        self.beneath.clear();
        self.go_back();
    }

    fn go_to(&mut self, screen: Screen) {
        let left = std::mem::replace(&mut self.screen, screen);
        self.beneath.extend(Some(left).filter(|left| left.is_kept() && *left != self.screen));
    }

    fn go_back(&mut self) {
        let board = if self.game.is_solved() { Screen::Won } else { Screen::Play };
        self.screen = self.beneath.pop().unwrap_or(board);
    }

    fn save(&self) -> Effect {
        Effect::Save(Box::new(self.game.clone()))
    }
}
