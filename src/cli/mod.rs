//! The command line: one file a command. Nothing else knows about arguments.

mod answers;
mod batch;
mod check;
mod config;
mod crew;
mod explain;
mod generate;
mod learn;
mod play;
mod rate;
mod report;
mod solve;
mod source;
mod steps;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use color_eyre::Result;
use color_eyre::eyre::bail;

use report::Status;

#[derive(Parser)]
#[command(
    version,
    about,
    override_usage = "ninefold [OPTIONS] [INPUT]\n       ninefold <COMMAND> [OPTIONS]"
)]
#[command(after_help = "With no command, ninefold plays. In the game, ? lists the keys.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
    /// Read your settings from this file
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Resume the last unfinished game, or start one
    Play(play::Arguments),
    /// Open the lessons, or one of them
    Learn(learn::Arguments),
    /// Say whether each board is solved, unique, multiple, unsolvable or in conflict
    Check(check::Arguments),
    /// Print each puzzle's solution
    Solve(solve::Arguments),
    /// Print each puzzle's level, hardest technique and Sudoku Explainer rating
    Rate(rate::Arguments),
    /// Solve each puzzle step by step, in sentences
    Explain(explain::Arguments),
    /// List the steps that each position offers now
    Steps(steps::Arguments),
    /// Make new puzzles
    Generate(generate::Arguments),
    /// Print the settings in force, and the files that they came from
    Config(config::Arguments),
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    report::install_panic_report();
    let status = dispatch(Arguments::parse()).unwrap_or_else(|error| Status::of_error(&error));
    ExitCode::from(status as u8)
}

fn dispatch(Arguments { command, play, config }: Arguments) -> Result<Status> {
    if command.is_some() && play != play::Arguments::default() {
        bail!("expected a command's options after its name");
    }
    let (config, output) = (config.as_deref(), &mut io::stdout());
    match command.unwrap_or(Command::Play(play)) {
        Command::Play(arguments) => play::run(&arguments, None, config),
        Command::Learn(arguments) => learn::run(arguments, config),
        Command::Check(arguments) => check::run(&arguments, output),
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Rate(arguments) => rate::run(&arguments, output),
        Command::Explain(arguments) => explain::run(&arguments, output),
        Command::Steps(arguments) => steps::run(&arguments, output),
        Command::Generate(arguments) => generate::run(&arguments, config, output),
        Command::Config(arguments) => config::run(&arguments, config, output),
    }
}
