//! `ninefold play`: decides which game comes first, and hands over to the runtime.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use color_eyre::Result;
use color_eyre::eyre::{bail, eyre};

use super::config;
use super::report::{Status, complain};
use super::source::Source;
use crate::formats::course;
use crate::model::engine::{Level, Puzzle, Random, generator};
use crate::model::game::{Game, GameId};
use crate::model::library::{Deal, Fingerprint, Library, Origin, Pick, Supply};
use crate::model::{Model, Msg, Notice, Setup};
use crate::runtime::{self, Logbook, Store, files};
use crate::view::view;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "game")]
pub struct Arguments {
    /// Play this puzzle: 81 characters, or the first in a file (- for standard input)
    #[arg(conflicts_with_all = ["difficulty", "seed"])]
    input: Option<PathBuf>,
    /// Start a game at this level: 0 to 9, or its name
    #[arg(short, long, value_name = "LEVEL")]
    difficulty: Option<Level>,
    /// Start a new game; the old one is kept
    #[arg(long)]
    new: bool,
    /// Start the game that this number always gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start a game from this library, with lines of `difficulty puzzle solution`
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    #[command(flatten)]
    look: config::Arguments,
}

/// Plays, beginning with the `first` message if there is one.
pub fn run(arguments: &Arguments, first: Option<Msg>, config: Option<&Path>) -> Result<Status> {
    let settings = arguments.look.settings(config)?;
    let library = files::read_library(arguments.puzzles.as_deref())?;
    let level = arguments.level(settings.difficulty, &library);
    let mut store = Store::new(files::games_folder()?);
    let had = store.had();

    let (resumed, obstacle) =
        if arguments.wants_new_game() { (None, store.check_latest()) } else { store.resume() };
    let begin = |deal| Game::new(GameId(rand::random()), deal, runtime::now());
    let (game, notice) = match (resumed, &arguments.input) {
        (Some(game), _) => (game, Some(Notice::Resumed)),
        (None, Some(input)) => (begin(import(input)?), None),
        (None, None) => {
            let (deal, skipped) = deal(&library, level, &had, arguments.seed)?;
            (begin(deal), skipped)
        }
    };
    let notice = obstacle.map(Notice::NotOpened).or(notice);
    let model = Model::new(Setup {
        game,
        library,
        had,
        course: &course::BUILT_IN,
        record: Logbook::new(store.folder()).read(),
        level,
        assists: settings.assists,
        seed: rand::random(),
        notice,
    });
    runtime::run(model, first, &settings, store, view, complain)?;
    Ok(Status::Fine)
}

impl Arguments {
    /// Those that ask for no particular game.
    pub fn with_look(look: config::Arguments) -> Self {
        Self { look, ..Self::default() }
    }

    fn wants_new_game(&self) -> bool {
        self.new
            || self.input.is_some()
            || self.difficulty.is_some()
            || self.seed.is_some()
            || self.puzzles.is_some()
    }

    /// The level asked for. Otherwise `default`, or the nearest to it in the player's own library.
    fn level(&self, default: Level, library: &Library) -> Level {
        let stocked = Level::all().filter(|&level| !library.entries(level).is_empty());
        let in_file =
            self.puzzles.as_ref().and(stocked.min_by_key(|level| level.distance(default)));
        self.difficulty.or(in_file).unwrap_or(default)
    }
}

fn import(input: &Path) -> Result<Deal> {
    let item = Source::open(input)?.next().expect("a list with no puzzle yields an error")?;
    if item.givens.empty_cells().is_empty() {
        bail!("that puzzle cannot be played: it has no empty cell");
    }
    let puzzle =
        Puzzle::prove(item.givens).map_err(|flaw| eyre!("that puzzle cannot be played: {flaw}"))?;
    Ok(Deal::graded(puzzle, Origin::Imported))
}

/// A seed gives the same puzzle whatever the player has had.
fn deal(
    library: &Library,
    level: Level,
    had: &HashSet<Fingerprint>,
    seed: Option<u64>,
) -> Result<(Deal, Option<Notice>)> {
    let Pick { supply, skipped } = match seed {
        Some(seed) => library.pick(level, &HashSet::new(), &mut Random::new(seed)),
        None => library.pick(level, had, &mut Random::new(rand::random())),
    };
    let deal = match supply {
        Supply::Ready(deal) => *deal,
        Supply::ToGenerate(order) => Deal::graded(generator::generate(order)?, Origin::Generated),
    };
    Ok((deal, skipped.map(Notice::Skipped)))
}
