//! `ninefold explain`

use std::cell::Cell;
use std::io::Write;

use color_eyre::Result;

use super::answers::answer_with_steps;
use super::batch::{Answer, Inputs};
use super::crew::Crew;
use super::report::Status;
use crate::formats::list::Item;
use crate::model::engine::ladder;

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
        Err(flaw) => return answer_with_steps(item.board(), Some(flaw), &[], json),
    };
    let taken = Cell::new(0);
    let watch = || crew.check_in(|| format!("line {} is {} steps in", item.line, taken.get()));
    let path = ladder::explain(position, &watch).inspect(|_| taken.set(taken.get() + 1));
    answer_with_steps(item.board(), None, &path.collect::<Vec<_>>(), json)
}
