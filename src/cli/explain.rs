//! `ninefold explain`

use std::cell::Cell;
use std::io::Write;

use color_eyre::Result;
use serde_json::{Value, json};

use super::batch::{Answer, Inputs};
use super::check::{pronounce, verdict_on};
use super::crew::Crew;
use super::report::Status;
use crate::formats::list::Item;
use crate::formats::{line, steps};
use crate::model::board::Board;
use crate::model::engine::{Flaw, Step, ladder};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<Status> {
    let json = arguments.inputs.options.json;
    arguments.inputs.answer_each(output, |item, crew| explain(item, json, crew))
}

fn explain(item: &Item, json: bool, crew: &Crew) -> Answer {
    let position = match item.progress().prove(&item.givens) {
        Ok(position) => position,
        Err(flaw) => return list(item.board(), Some(flaw), &[], json),
    };
    let taken = Cell::new(0);
    let watch = || crew.check_in(|| format!("line {} is {} steps in", item.line, taken.get()));
    let path = ladder::explain(position, &watch).inspect(|_| taken.set(taken.get() + 1));
    list(item.board(), None, &path.collect::<Vec<_>>(), json)
}

/// The board, with its verdict if it is not a puzzle, and then `steps`.
pub fn list(board: &Board, flaw: Option<Flaw>, steps: &[Step], json: bool) -> Answer {
    let (verdict, status) = pronounce(board, flaw, false);
    if json {
        let steps: Value = steps.iter().map(steps::to_json).collect();
        let mut object = json!({ "puzzle": line::write(board), "steps": steps });
        if let Some(flaw) = flaw {
            object["verdict"] = json!(verdict_on(flaw));
        }
        return (object.to_string(), status);
    }
    let heading =
        if flaw.is_some() || board.empty_cells().is_empty() { verdict } else { line::write(board) };
    (heading + &steps::write_text(steps), status)
}
