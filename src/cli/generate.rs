//! `ninefold generate`

use std::io::Write;
use std::path::Path;

use color_eyre::Result;
use color_eyre::eyre::{bail, eyre};
use rayon::prelude::*;
use serde_json::json;

use super::batch::{Options, print_lines};
use super::report::Status;
use crate::config::by_name;
use crate::formats::{line, list};
use crate::model::engine::generator::{self, Order};
use crate::model::engine::{Level, Puzzle, Random, Symmetry};
use crate::runtime::files;

/// Small enough that the first puzzles appear at once.
const CHUNK: usize = 256;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: usize,
    /// 0 to 4, a level's name, or `any` for ungraded and minimal [default: from the settings]
    #[arg(short, long, value_name = "LEVEL", value_parser = parse_difficulty)]
    difficulty: Option<Difficulty>,
    /// The pattern of the givens: none, rotational, mirror or diagonal
    #[arg(long, value_parser = by_name::<Symmetry>, default_value_t = Symmetry::Rotational)]
    symmetry: Symmetry,
    /// Make the same puzzles every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// line for 81 characters, or library for `difficulty puzzle solution`
    #[arg(long, value_name = "FORMAT", value_parser = by_name::<Format>, default_value_t = Format::Line, conflicts_with = "json")]
    to: Format,
    #[command(flatten)]
    options: Options,
}

/// A level, or `None` for any.
#[derive(Clone, Copy)]
struct Difficulty(Option<Level>);

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Format {
    Line,
    Library,
}

pub fn run(
    arguments: &Arguments,
    config: Option<&Path>,
    output: &mut impl Write,
) -> Result<Status> {
    let level = match arguments.difficulty {
        Some(Difficulty(level)) => level,
        None => Some(files::read_settings(&files::config_files(config)?)?.difficulty),
    };
    if arguments.to == Format::Library && level.is_none() {
        bail!("a library needs a level for each puzzle; expected -d 0 to 4, not `any`");
    }
    let pool = arguments.options.thread_pool()?;
    // Each puzzle has a seed of its own, so the number of threads cannot matter.
    let mut seeds = Random::new(arguments.seed.unwrap_or_else(rand::random));
    for made in (0..arguments.number).step_by(CHUNK) {
        let order = |_| Order { level, symmetry: arguments.symmetry, seed: seeds.next_seed() };
        let orders: Vec<Order> = (0..CHUNK.min(arguments.number - made)).map(order).collect();
        let make =
            |&order| generator::generate(order).map(|puzzle| write(&puzzle, level, arguments));
        let lines: Vec<String> =
            pool.install(|| orders.par_iter().map(make).collect::<Result<_, _>>())?;
        print_lines(output, lines.iter())?;
    }
    Ok(Status::Fine)
}

fn write(puzzle: &Puzzle, level: Option<Level>, arguments: &Arguments) -> String {
    match (arguments.to, level) {
        _ if arguments.options.json => {
            let [givens, solution] = [puzzle.givens(), puzzle.solution()].map(line::write);
            json!({ "puzzle": givens, "solution": solution, "level": level.map(Level::number) })
                .to_string()
        }
        (Format::Library, Some(level)) => list::write_entry(level, puzzle),
        _ => line::write(puzzle.givens()),
    }
}

fn parse_difficulty(text: &str) -> Result<Difficulty> {
    if text.eq_ignore_ascii_case("any") {
        return Ok(Difficulty(None));
    }
    text.parse().map(|level| Difficulty(Some(level))).map_err(|expected| eyre!("{expected}, any"))
}
