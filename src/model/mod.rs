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

pub use message::{Action, Effect, Msg, Task, TextInput};
pub use notice::{Notice, OpenError};
pub use update::update;

use board::{Board, Candidate, Cell};
use engine::{Level, Random};
use game::{DigitStatus, Game, GameId, GameRecords, MistakeCheck, Timestamp};
use library::{DailyPuzzles, Fingerprint, Library};
use screens::Screen;
use screens::editor::Draft;
use screens::kit::Kit;
use screens::play::{Mode, Pen};
use screens::won::Review;
use switching::Purpose;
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
    /// Where daily puzzles come from, which is only read if one is wanted.
    pub dailies: &'static LazyLock<DailyPuzzles>,
    /// The puzzles that the player has had.
    pub played: HashSet<Fingerprint>,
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
    kit: Kit,
    hint: Option<Hint>,
    review: Review,
    screen: Screen,
    /// The screens to go back to, the nearest last. Under them all is the board.
    beneath: Vec<Screen>,
    assists: Assists,
    notice: Option<Notice>,
    save_fault: Option<String>,
    is_in_view: bool,
    /// The saved games, as they were last listed.
    records: GameRecords,
    /// The saved game that is being read, and what for.
    opening: Option<(GameId, Purpose)>,
    /// Whether the game on the board is to be deleted as the next, which is awaited, takes its place.
    is_discarding: bool,
    library: Library,
    dailies: &'static LazyLock<DailyPuzzles>,
    played: HashSet<Fingerprint>,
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
        let Setup {
            game,
            library,
            dailies,
            mut played,
            course,
            record,
            draft,
            level,
            assists,
            seed,
            notice,
        } = setup;
        played.insert(Fingerprint::of(game.deal().puzzle.givens()));
        Self {
            pen: Pen::for_game(&game),
            kit: Kit::default(),
            hint: None,
            review: Review::default(),
            records: GameRecords::default(),
            opening: None,
            is_discarding: false,
            dailies,
            screen: Screen::of_board(&game),
            beneath: Vec::new(),
            now: game.stats().begun,
            random: Random::new(seed),
            draft: Draft::of(draft),
            save_fault: None,
            is_in_view: true,
            game,
            assists,
            notice,
            library,
            played,
            course,
            record,
            level,
        }
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where the player is writing, and how. In several cells at once, digits are notes.
    pub fn pen(&self) -> Pen {
        if self.kit.selected.cells().is_empty() {
            self.pen
        } else {
            Pen { mode: Mode::Notes, ..self.pen }
        }
    }

    /// What the player's tools are set to.
    pub fn kit(&self) -> &Kit {
        &self.kit
    }

    /// How the digit in `cell` is shown, if there is one.
    pub fn digit_status(&self, cell: Cell) -> Option<DigitStatus> {
        let is_flagged = self.kit.flagged.contains(Candidate::new(cell, self.game.digit(cell)?));
        self.game.digit_status(
            cell,
            if is_flagged { MistakeCheck::Solution } else { self.assists.mistakes },
        )
    }

    /// The review of the game in play, once that is over.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The saved games, as they were last listed.
    pub fn records(&self) -> &GameRecords {
        &self.records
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
            Task::Generate(request) => self.screen == Screen::Generating(*request),
            Task::Think(query) => [self.hint.as_ref(), self.screen.hint()]
                .iter()
                .flatten()
                .any(|hint| hint.query() == Some(query)),
            Task::Review(game) => self.game.id() == game.id() && self.game.is_over(),
            Task::Rate(puzzle) => self.game.deal().puzzle == **puzzle && self.game.is_over(),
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
        (self.opening, self.kit.question) = (None, None);
        self.is_discarding &= matches!(screen, Screen::Generating(_));
        let left = std::mem::replace(&mut self.screen, screen);
        self.beneath.extend(Some(left).filter(|left| left.is_kept() && *left != self.screen));
    }

    fn go_back(&mut self) {
        let board = Screen::of_board(&self.game);
        self.screen = self.beneath.pop().unwrap_or(board);
        (self.opening, self.is_discarding) = (None, false);
    }

    fn save(&self) -> Effect {
        Effect::Save(Box::new(self.game.clone()))
    }
}
