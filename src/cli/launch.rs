//! What every command that plays has to do: gather what a model starts from, and hand it to a front end.

use std::collections::HashSet;
use std::env;
use std::io::{self, BufReader, IsTerminal};
use std::path::Path;

use color_eyre::Result;

use super::report::{Status, complain};
use crate::config::Settings;
use crate::formats::{almanac, course};
use crate::model::engine::Level;
use crate::model::game::{Game, GameId};
use crate::model::library::{Deal, Fingerprint, Library};
use crate::model::{Model, Msg, Notice, Setup};
use crate::runtime::{self, Logbook, Store, draft, files, plain};
use crate::view::{Look, view};

/// What is needed to decide which game comes first.
pub struct Launch {
    pub settings: Settings,
    pub library: Library,
    pub store: Store,
    pub had: HashSet<Fingerprint>,
}

/// The game that comes first, and how it is met.
pub struct Opening {
    pub game: Game,
    pub notice: Option<Notice>,
    /// What happens before any key.
    pub first: Option<Msg>,
}

impl Opening {
    pub fn of(game: Game) -> Self {
        Self { game, notice: None, first: None }
    }

    pub fn begin(deal: Deal) -> Self {
        Self::of(Game::new(GameId(rand::random()), deal, runtime::now()))
    }
}

impl Launch {
    /// Reads the library: the one at `puzzles`, or else the usual one.
    pub fn new(settings: Settings, puzzles: Option<&Path>) -> Result<Self> {
        let store = Store::new(files::games_folder()?);
        Ok(Self { settings, library: files::read_library(puzzles)?, had: store.had(), store })
    }

    /// Plays until the player leaves. The new-game menu offers `level` first.
    pub fn play(
        self,
        Opening { game, notice, first }: Opening,
        level: Level,
        is_plain: bool,
    ) -> Result<Status> {
        let Self { settings, library, store, had } = self;
        let model = Model::new(Setup {
            game,
            library,
            almanac: &almanac::BUILT_IN,
            had,
            course: &course::BUILT_IN,
            record: Logbook::new(store.folder()).read(),
            draft: draft::read(store.folder()),
            level,
            assists: settings.assists,
            seed: rand::random(),
            notice,
        });
        if is_plain {
            let has_color =
                io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
            let (look, input) =
                (Look::plain(&settings, has_color), BufReader::new(files::decode(io::stdin())));
            plain::run(model, first, &look, store, input, io::stdout())?
                .into_iter()
                .for_each(complain);
        } else {
            runtime::run(model, first, &settings, store, view, complain)?;
        }
        Ok(Status::Fine)
    }
}
