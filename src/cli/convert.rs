//! `ninefold convert`

use std::io::Write;

use color_eyre::Result;

use super::batch::{Answer, InputArguments};
use super::report::ExitStatus;
use crate::config::{by_name, names};
use crate::formats::Format;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    sources: InputArguments,
    #[arg(long, value_name = "FORMAT", value_parser = by_name::<Format>, help = names::<Format>())]
    to: Format,
}

pub fn run(
    Arguments { sources, to }: &Arguments,
    output: &mut (impl Write + Send),
) -> Result<ExitStatus> {
    let [opening, closing] = to.header_and_footer();
    output.write_all(opening.as_bytes())?;
    let status = sources.try_each(output, |import, _| -> Result<Answer, _> {
        to.write(import).map(|text| (text, ExitStatus::Fine))
    })?;
    output.write_all(closing.as_bytes())?;
    Ok(status)
}
