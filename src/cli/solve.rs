//! `ninefold solve`

use std::io::Write;

use color_eyre::Result;
use serde_json::json;

use super::answers::verdict_on;
use super::batch::{Answer, AnswerArguments};
use super::report::ExitStatus;
use crate::formats::line;
use crate::model::board::Board;
use crate::model::engine::Puzzle;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: AnswerArguments,
}

pub fn run(arguments: &Arguments, output: &mut (impl Write + Send)) -> Result<ExitStatus> {
    let json = arguments.inputs.json;
    arguments.inputs.answer_each(output, |import, _| solve(import.board(), json))
}

fn solve(board: &Board, json: bool) -> Answer {
    let (key, value, status) = match Puzzle::prove(*board) {
        Ok(puzzle) => ("solution", line::write(puzzle.solution()), ExitStatus::Fine),
        Err(error) => ("verdict", verdict_on(error).to_owned(), ExitStatus::NotUnique),
    };
    (
        if json { json!({ "puzzle": line::write(board), key: value }).to_string() } else { value },
        status,
    )
}
