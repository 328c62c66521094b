//! The command line: one file a command. Nothing else knows about arguments.

mod batch;
mod check;
mod config;
mod generate;
mod play;
mod report;
mod solve;
mod source;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use report::Status;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
#[command(after_help = "With no command, ninefold plays. In the game, ? lists the keys.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Resume the last unfinished game, or start one
    Play(play::Arguments),
    /// Say whether each board is solved, unique, multiple, unsolvable or in conflict
    Check(check::Arguments),
    /// Print each puzzle's solution
    Solve(solve::Arguments),
    /// Make new puzzles
    Generate(generate::Arguments),
    /// Print the settings in force, and the files that they came from
    Config(config::Arguments),
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    report::install_panic_report();
    let arguments = Arguments::parse();
    let outcome = match arguments.command.unwrap_or(Command::Play(arguments.play)) {
        Command::Play(arguments) => play::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Config(arguments) => config::run(&arguments),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| Status::of_error(&error)) as u8)
}
