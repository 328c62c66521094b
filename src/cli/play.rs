//! `ninefold play`: decides which game comes first, and hands over to the runtime.

use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use color_eyre::Result;
use color_eyre::eyre::{bail, eyre};

use super::config;
use super::launch::{FirstGame, Launch};
use super::report::{ExitStatus, print_error};
use super::source::Source;
use crate::model::engine::{Diagnosis, Level, Random};
use crate::model::game::StartKind;
use crate::model::library::{
    GradedPuzzle, Import, Library, PickedPuzzle, PlayedPuzzles, PuzzleSource, needs_choosing,
};
use crate::model::{Catalog, Msg, Notice};
use crate::runtime::clock;
use crate::view::puzzle_error;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "game")]
pub struct Arguments {
    /// Play this puzzle: 81 characters, a link, or a file in any format (- for standard input)
    #[arg(conflicts_with_all = ["difficulty", "seed"])]
    input: Option<PathBuf>,
    /// Start a game at this level: 0 to 9, or its name
    #[arg(short, long, value_name = "LEVEL")]
    difficulty: Option<Level>,
    /// Start a new game; the old one is kept
    #[arg(long)]
    new: bool,
    /// Choose the puzzle by seed: the same N and level give the same puzzle
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start a game from this library, with lines of `difficulty puzzle solution`
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    /// Play a line at a time, for screen readers, dumb terminals and scripts
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    appearance: config::Arguments,
}

/// Plays, beginning with the `first` message if there is one.
pub fn run(
    arguments: &Arguments,
    first: Option<Msg>,
    config_path: Option<&Path>,
) -> Result<ExitStatus> {
    let config = arguments.appearance.config(config_path)?;
    let mut launch = Launch::new(config, arguments.puzzles.as_deref(), arguments.plain)?;
    if launch.is_plain && first.is_some() {
        bail!("this command needs a full-screen terminal, and TERM is dumb");
    }
    let Launch { catalog, store, is_plain, .. } = &mut launch;
    catalog.level = arguments.level(catalog.level, &catalog.library);
    let input = arguments.input.as_deref().map(|input| read(input, *is_plain));
    let (import, offered) = input.transpose()?.unwrap_or_default();
    let (resumed, open_error) = if arguments.wants_new_game() || import.is_some() {
        (None, store.check_latest())
    } else {
        store.resume()
    };
    let (game, notice) = match (resumed, import) {
        (Some(game), _) => (game, Some(Notice::Resumed)),
        (None, Some(import)) => {
            (catalog.new_game(prove(&import)?, Some(&import), clock::now_in_utc()), None)
        }
        (None, None) => {
            let PickedPuzzle { source, skipped } = pick(catalog, arguments.seed);
            let puzzle = match source {
                PuzzleSource::Ready(puzzle) => *puzzle,
                PuzzleSource::ToGenerate(request) => {
                    GradedPuzzle::generate(request, &|| Continue(()))?
                }
            };
            (catalog.new_game(puzzle, None, clock::now_in_utc()), skipped.map(Notice::Skipped))
        }
    };
    let earlier_game = || {
        let is_repeat = game.stats().start == StartKind::Repeat;
        (is_repeat && store.has_unfinished(game.graded_puzzle())).then_some(Notice::AlreadyInPlay)
    };
    let notice = open_error.map(Notice::NotOpened).or(notice).or_else(earlier_game);
    launch.play(FirstGame { game, notice, message: first.or(offered) })
}

impl Arguments {
    /// Arguments that ask for no particular game.
    pub fn with_appearance(appearance: config::Arguments) -> Self {
        Self { appearance, ..Self::default() }
    }

    fn wants_new_game(&self) -> bool {
        self.new || self.difficulty.is_some() || self.seed.is_some() || self.puzzles.is_some()
    }

    /// The level asked for. Otherwise `default`, or the nearest to it in the player's own library.
    fn level(&self, default: Level, library: &Library) -> Level {
        let available = Level::all().filter(|&level| !library.entries(level).is_empty());
        let in_file = self
            .puzzles
            .as_ref()
            .and_then(|_| available.min_by_key(|level| level.distance(default)));
        self.difficulty.or(in_file).unwrap_or(default)
    }
}

/// The puzzle of `input` or, if it has several, the message that lists them. The plain front end has
/// no list, so it takes the first.
fn read(input: &Path, is_plain: bool) -> Result<(Option<Import>, Option<Msg>)> {
    let source = Source::open(input)?;
    let name = source.name().display().to_string();
    let mut found = source.reader.read_for_list(|error| format!("{name}:{error}"));
    if needs_choosing(&found) && !is_plain {
        return Ok((None, Some(Msg::Imported(found))));
    } else if found.len() > 1 && found[0].is_ok() {
        print_error(format!("{name} has several puzzles; playing the first"));
    }
    Ok((Some(found.swap_remove(0).map_err(|error| eyre!(error))?), None))
}

fn prove(import: &Import) -> Result<GradedPuzzle> {
    GradedPuzzle::imported(import.givens).ok_or_else(|| match Diagnosis::of(&import.givens) {
        Diagnosis::Valid(_) => eyre!("that puzzle cannot be played: it has no empty cell"),
        Diagnosis::Invalid(error, cells) => {
            let names: Vec<String> = cells.iter().map(|cell| cell.to_string()).collect();
            let (headline, detail) = puzzle_error(error, cells, &names.join(", "));
            eyre!(
                "that puzzle cannot be played. {headline}. {detail} \
                 To correct it, paste it into the full-screen game."
            )
        }
    })
}

/// A seed gives the same puzzle whatever the player has played.
fn pick(catalog: &mut Catalog, seed: Option<u64>) -> PickedPuzzle {
    let level = catalog.level;
    match seed {
        Some(seed) => {
            catalog.library.pick(level, &PlayedPuzzles::default(), &mut Random::new(seed))
        }
        None => catalog.pick(level),
    }
}
