//! What every command that plays has to do: gather what a model starts from, and hand it to a front end.

use std::collections::HashSet;
use std::env;
use std::io::{self, BufReader, IsTerminal};
use std::path::Path;

use color_eyre::Result;

use super::report::{Status, complain};
use crate::config::Settings;
use crate::formats::{course, dailies};
use crate::model::engine::Level;
use crate::model::game::{Game, GameId};
use crate::model::library::{Fingerprint, GradedPuzzle, Library};
use crate::model::{Model, Msg, Notice, Setup};
use crate::runtime::{self, LessonLog, Store, draft, files, plain};
use crate::view::{Appearance, view};

/// What is needed to decide which game comes first.
pub struct Launch {
    pub settings: Settings,
    pub library: Library,
    pub store: Store,
    pub played: HashSet<Fingerprint>,
}

/// The game that comes first, and how it is met.
pub struct FirstGame {
    pub game: Game,
    pub notice: Option<Notice>,
    /// What happens before any key.
    pub first: Option<Msg>,
}

impl FirstGame {
    pub fn of(game: Game) -> Self {
        Self { game, notice: None, first: None }
    }

    pub fn begin(deal: GradedPuzzle) -> Self {
        Self::of(Game::new(GameId(rand::random()), deal, runtime::now()))
    }
}

impl Launch {
    /// Reads the library: the one at `puzzles`, or else the usual one.
    pub fn new(settings: Settings, puzzles: Option<&Path>) -> Result<Self> {
        let store = Store::new(files::games_folder()?);
        Ok(Self { settings, library: files::read_library(puzzles)?, played: store.played(), store })
    }

    /// Plays until the player leaves. The new-game menu offers `level` first.
    pub fn play(
        self,
        FirstGame { game, notice, first }: FirstGame,
        level: Level,
        is_plain: bool,
    ) -> Result<Status> {
        let Self { settings, library, store, played } = self;
        let model = Model::new(Setup {
            game,
            library,
            dailies: &dailies::BUILT_IN,
            played,
            course: &course::BUILT_IN,
            record: LessonLog::new(store.folder()).read(),
            draft: draft::read(store.folder()),
            level,
            assists: settings.assists,
            seed: rand::random(),
            notice,
        });
        if is_plain {
            let has_color =
                io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
            let (appearance, input) = (
                Appearance::plain(&settings, has_color),
                BufReader::new(files::decode(io::stdin())),
            );
            plain::run(model, first, &appearance, store, input, io::stdout())?
                .into_iter()
                .for_each(complain);
        } else {
            runtime::run(model, first, &settings, store, view, complain)?;
        }
        Ok(Status::Fine)
    }
}
