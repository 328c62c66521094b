//! `ninefold play`: decides which game comes first, and hands over to the runtime.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use color_eyre::Result;
use color_eyre::eyre::eyre;

use super::config;
use super::launch::{FirstGame, Launch};
use super::report::{Status, complain};
use super::source::Source;
use crate::model::engine::{Diagnosis, Level, Random, generator};
use crate::model::library::{
    Fingerprint, GradedPuzzle, Import, Library, Origin, Pick, Supply, is_choice,
};
use crate::model::{Msg, Notice};
use crate::view::flaw_in_words;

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
    /// Start the game that this number always gives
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
pub fn run(arguments: &Arguments, first: Option<Msg>, config: Option<&Path>) -> Result<Status> {
    let mut launch =
        Launch::new(arguments.appearance.settings(config)?, arguments.puzzles.as_deref())?;
    let level = arguments.level(launch.settings.difficulty, &launch.library);
    let input = arguments.input.as_deref().map(|input| read(input, arguments.plain));
    let (import, offered) = input.transpose()?.unwrap_or_default();
    let (resumed, open_error) = if arguments.wants_new_game() || import.is_some() {
        (None, launch.store.check_latest())
    } else {
        launch.store.resume()
    };
    let (game, notice) = match (resumed, import) {
        (Some(game), _) => (game, Some(Notice::Resumed)),
        (None, Some(import)) => {
            (FirstGame::begin(prove(&import)?).game.with_work_of(&import), None)
        }
        (None, None) => {
            let (deal, skipped) = deal(&launch.library, level, &launch.played, arguments.seed)?;
            (FirstGame::begin(deal).game, skipped)
        }
    };
    let notice = open_error.map(Notice::NotOpened).or(notice);
    launch.play(FirstGame { game, notice, first: first.or(offered) }, level, arguments.plain)
}

impl Arguments {
    /// Those that ask for no particular game.
    pub fn with_look(appearance: config::Arguments) -> Self {
        Self { appearance, ..Self::default() }
    }

    fn wants_new_game(&self) -> bool {
        self.new || self.difficulty.is_some() || self.seed.is_some() || self.puzzles.is_some()
    }

    /// The level asked for. Otherwise `default`, or the nearest to it in the player's own library.
    fn level(&self, default: Level, library: &Library) -> Level {
        let stocked = Level::all().filter(|&level| !library.entries(level).is_empty());
        let in_file =
            self.puzzles.as_ref().and_then(|_| stocked.min_by_key(|level| level.distance(default)));
        self.difficulty.or(in_file).unwrap_or(default)
    }
}

/// The one puzzle of `input`, or else the message that offers its several. The plain front end has
/// no list, and takes the first.
fn read(input: &Path, is_plain: bool) -> Result<(Option<Import>, Option<Msg>)> {
    let source = Source::open(input)?;
    let name = source.name().display().to_string();
    let mut found = source.reader.offer(|fault| format!("{name}:{fault}"));
    if is_choice(&found) && !is_plain {
        return Ok((None, Some(Msg::Imported(found))));
    } else if found.len() > 1 && found[0].is_ok() {
        complain(format!("{name} has several puzzles; playing the first"));
    }
    Ok((Some(found.swap_remove(0).map_err(|fault| eyre!(fault))?), None))
}

fn prove(import: &Import) -> Result<GradedPuzzle> {
    GradedPuzzle::imported(import.givens).ok_or_else(|| match Diagnosis::of(&import.givens) {
        Diagnosis::Valid(_) => eyre!("that puzzle cannot be played: it has no empty cell"),
        Diagnosis::Invalid(flaw, cells) => {
            let names: Vec<String> = cells.iter().map(|cell| cell.to_string()).collect();
            let (headline, detail) = flaw_in_words(flaw, cells, &names.join(", "));
            eyre!(
                "that puzzle cannot be played. {headline}. {detail} \
                 To mend it, paste it into the full-screen game."
            )
        }
    })
}

/// A seed gives the same puzzle whatever the player has had.
fn deal(
    library: &Library,
    level: Level,
    played: &HashSet<Fingerprint>,
    seed: Option<u64>,
) -> Result<(GradedPuzzle, Option<Notice>)> {
    let Pick { supply, skipped } = match seed {
        Some(seed) => library.pick(level, &HashSet::new(), &mut Random::new(seed)),
        None => library.pick(level, played, &mut Random::new(rand::random())),
    };
    let deal = match supply {
        Supply::Ready(deal) => *deal,
        Supply::ToGenerate(request) => {
            GradedPuzzle::graded(generator::generate(request)?, Origin::Generated)
        }
    };
    Ok((deal, skipped.map(Notice::Skipped)))
}
