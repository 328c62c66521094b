//! `ninefold learn`

use std::path::Path;

use color_eyre::Result;
use color_eyre::eyre::eyre;

use super::report::ExitStatus;
use super::{config, play};
use crate::formats::course;
use crate::model::Msg;
use crate::model::tutor::Lesson;

#[derive(clap::Args)]
pub struct Arguments {
    /// A technique, such as x-wing; or rules, or notes
    #[arg(value_name = "TECHNIQUE", value_parser = parse_lesson)]
    lesson: Option<&'static Lesson>,
    #[command(flatten)]
    appearance: config::Arguments,
}

pub fn run(
    Arguments { lesson, appearance }: Arguments,
    config_path: Option<&Path>,
) -> Result<ExitStatus> {
    play::run(&play::Arguments::with_appearance(appearance), Some(Msg::Learn(lesson)), config_path)
}

fn parse_lesson(name: &str) -> Result<&'static Lesson> {
    course::BUILT_IN.lesson_named(name).ok_or_else(|| {
        let names: Vec<&str> =
            course::BUILT_IN.0.iter().map(|lesson| lesson.name.as_str()).collect();
        eyre!("expected one of {}", names.join(", "))
    })
}
