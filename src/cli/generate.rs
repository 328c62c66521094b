//! `ninefold generate`

use std::io::Write;
use std::path::Path;

use color_eyre::Result;
use color_eyre::eyre::{bail, eyre};
use serde_json::json;

use super::batch::{CHUNK, Options, print_lines};
use super::report::Status;
use crate::config::by_name;
use crate::formats::{course, line, list};
use crate::model::engine::generator::{self, Order, Wish};
use crate::model::engine::{Level, Puzzle, Random, Symmetry, Technique};
use crate::runtime::files;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: usize,
    /// 0 to 9, a level's name, or `any` for ungraded and minimal [default: the technique's, or from the settings]
    #[arg(short, long, value_name = "LEVEL", value_parser = parse_difficulty)]
    difficulty: Option<Difficulty>,
    /// Make puzzles whose path uses this technique
    #[arg(long, value_name = "T", value_parser = Technique::named)]
    technique: Option<&'static Technique>,
    /// The pattern of the givens: none, rotational, mirror or diagonal
    #[arg(long, value_parser = by_name::<Symmetry>, default_value_t = Symmetry::Rotational)]
    symmetry: Symmetry,
    /// Make the same puzzles every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// line for 81 characters, library for `difficulty puzzle solution`, or drill for the position
    /// that first needs the technique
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
    Drill,
}

pub fn run(
    arguments: &Arguments,
    config: Option<&Path>,
    output: &mut impl Write,
) -> Result<Status> {
    let (wish, symmetry) = (arguments.wish(config)?, arguments.symmetry);
    if arguments.to == Format::Library && wish == Wish::Minimal {
        bail!("a library needs a level for each puzzle; expected -d 0 to 9, not `any`");
    }
    if arguments.to == Format::Drill && arguments.technique.is_none() {
        bail!("a drill is for one technique; expected --technique");
    }
    let crew = arguments.options.crew()?;
    // Each puzzle has a seed of its own, so the number of threads cannot matter.
    let mut seeds = Random::new(arguments.seed.unwrap_or_else(rand::random));
    for made in (0..arguments.number).step_by(CHUNK) {
        let order = |_| Order { wish, symmetry, seed: seeds.next_seed() };
        let orders: Vec<Order> = (0..CHUNK.min(arguments.number - made)).map(order).collect();
        let watch = |attempts| crew.check_in(|| format!("{attempts} attempts at the next"));
        let make = |&order: &Order| {
            generator::generate_watched(order, &watch)
                .map(|puzzle| write(&puzzle, wish.level(), arguments))
        };
        crew.run(&orders, make, |outcomes| {
            print_lines(output, outcomes.iter().map_while(|outcome| outcome.as_ref().ok()))?;
            Ok(outcomes.into_iter().try_for_each(|outcome| outcome.map(drop))?)
        })?;
    }
    Ok(Status::Fine)
}

impl Arguments {
    fn wish(&self, config: Option<&Path>) -> Result<Wish> {
        Ok(match (self.technique, self.difficulty) {
            (None, None) => {
                Wish::Level(files::read_settings(&files::config_files(config)?)?.difficulty)
            }
            (None, Some(Difficulty(level))) => level.map_or(Wish::Minimal, Wish::Level),
            (Some(technique), None) => Wish::Technique(technique, technique.level),
            (Some(technique), Some(Difficulty(Some(level)))) if level >= technique.level => {
                Wish::Technique(technique, level)
            }
            (Some(Technique { name, level, .. }), Some(_)) => {
                bail!(
                    "{name} is a technique of level {0}; expected -d {0} or higher, or no -d",
                    level.number()
                )
            }
        })
    }
}

fn write(puzzle: &Puzzle, level: Option<Level>, arguments: &Arguments) -> String {
    match (arguments.to, level, arguments.technique) {
        _ if arguments.options.json => {
            let [givens, solution] = [puzzle.givens(), puzzle.solution()].map(line::write);
            json!({ "puzzle": givens, "solution": solution, "level": level.map(Level::number) })
                .to_string()
        }
        (Format::Library, Some(level), _) => list::write_entry(level, puzzle),
        (Format::Drill, _, Some(technique)) => course::write_drill(technique, puzzle),
        _ => line::write(puzzle.givens()),
    }
}

fn parse_difficulty(text: &str) -> Result<Difficulty> {
    if text.eq_ignore_ascii_case("any") {
        return Ok(Difficulty(None));
    }
    text.parse().map(|level| Difficulty(Some(level))).map_err(|expected| eyre!("{expected}, any"))
}
