//! `ninefold daily`

use std::path::Path;

use color_eyre::Result;
use color_eyre::eyre::{bail, eyre};
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::config;
use super::launch::{FirstGame, Launch};
use super::report::Status;
use crate::formats::dailies;
use crate::model::engine::Level;
use crate::model::library::Daily;
use crate::model::{Msg, Notice, OpenError};
use crate::runtime;

#[derive(clap::Args)]
pub struct Arguments {
    /// The day, if not today
    #[arg(value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
    /// The level: 0 to 9, or its name
    #[arg(short, long, value_name = "LEVEL")]
    difficulty: Option<Level>,
    /// Play a line at a time, for screen readers, dumb terminals and scripts
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    appearance: config::Arguments,
}

pub fn run(arguments: &Arguments, config: Option<&Path>) -> Result<Status> {
    let mut launch = Launch::new(arguments.appearance.settings(config)?, None)?;
    let level = arguments.difficulty.unwrap_or(launch.settings.difficulty);
    let date = arguments.date.unwrap_or_else(|| runtime::now().day(&TimeZone::system()));
    let deal = dailies::BUILT_IN.deal(Daily { date, level });
    let opening = match launch.store.resume_deal(&deal) {
        Some(Ok(game)) if game.is_over() => {
            FirstGame { first: Some(Msg::Review), ..FirstGame::of(game) }
        }
        Some(Ok(game)) => FirstGame { notice: Some(Notice::Resumed), ..FirstGame::of(game) },
        Some(Err(OpenError::InUse)) => bail!("that daily puzzle is open in another window"),
        Some(Err(_)) | None => FirstGame::begin(deal),
    };
    launch.play(opening, level, arguments.plain)
}

fn parse_date(text: &str) -> Result<Date> {
    Date::strptime("%Y-%m-%d", text.trim())
        .ok()
        .filter(|date| date.year() >= 1000)
        .ok_or_else(|| eyre!("expected a day of the calendar as YYYY-MM-DD, such as 2027-01-31"))
}
