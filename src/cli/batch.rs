//! What the batch commands share: any number of inputs, all cores, and results in order.

use std::io::{self, Write};
use std::path::PathBuf;

use color_eyre::Result;

use super::crew::Crew;
use super::report::{Status, complain};
use super::source::Source;
use crate::formats::list::Item;
use crate::runtime::files::Error;

/// How many puzzles are in hand at once, which bounds memory however long the input is.
pub const CHUNK: usize = 4096;

/// The flags of every batch command.
#[derive(clap::Args)]
pub struct Options {
    /// Print a JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// The arguments of a command that reads puzzles.
#[derive(clap::Args)]
pub struct Inputs {
    /// Files, - for standard input, or puzzles as 81 characters or HoDoKu lines [default: -]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

/// A line to print, and what it means for the exit status.
pub type Answer = (String, Status);

impl Options {
    pub fn crew(&self) -> Result<Crew> {
        Crew::new(self.threads)
    }
}

impl Inputs {
    /// Prints the `answer` to each puzzle. Bad input is reported, and the rest goes on.
    pub fn answer_each(
        &self,
        output: &mut impl Write,
        answer: impl Fn(&Item, &Crew) -> Answer + Sync,
    ) -> Result<Status> {
        let crew = self.options.crew()?;
        let standard_input = [PathBuf::from("-")];
        let inputs = if self.inputs.is_empty() { &standard_input[..] } else { &self.inputs };
        let mut status = Status::Fine;
        for input in inputs {
            let outcome = match Source::open(input) {
                Ok(source) => answer_source(source, output, &crew, &answer)?,
                Err(error) => fail(&error),
            };
            status = status.max(outcome);
        }
        Ok(status)
    }
}

fn answer_source(
    mut source: Source,
    output: &mut impl Write,
    crew: &Crew,
    answer: &(impl Fn(&Item, &Crew) -> Answer + Sync),
) -> Result<Status> {
    let mut status = Status::Fine;
    loop {
        let chunk = source.next_chunk(CHUNK);
        if chunk.is_empty() {
            return Ok(status);
        }
        let work = |item: &Result<Item, _>| {
            item.as_ref().map(|item| answer(item, crew)).map_err(Error::to_string)
        };
        crew.run(&chunk, work, |answers| {
            for run in answers.chunk_by(|left, right| left.is_ok() && right.is_ok()) {
                print_lines(output, run.iter().flatten().map(|(line, _)| line))?;
                let outcomes = run
                    .iter()
                    .map(|answer| answer.as_ref().map_or_else(fail, |(_, status)| *status));
                status = outcomes.fold(status, Status::max);
            }
            Ok(())
        })?;
    }
}

/// Prints `lines` in one write.
pub fn print_lines<'a>(
    output: &mut impl Write,
    lines: impl Iterator<Item = &'a String>,
) -> io::Result<()> {
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    output.write_all(text.as_bytes())
}

fn fail(error: &impl std::fmt::Display) -> Status {
    complain(error);
    Status::Failed
}
