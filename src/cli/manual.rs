//! `ninefold completions` and `ninefold man`, both made from the definition of the arguments.

use std::io::Write;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use color_eyre::Result;

use super::report::ExitStatus;

pub fn completions(
    shell: Shell,
    mut command: Command,
    output: &mut impl Write,
) -> Result<ExitStatus> {
    // clap's generator panics if it cannot write, as into a closed pipe, so it writes to memory
    // first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    output.write_all(&script)?;
    Ok(ExitStatus::Fine)
}

/// Writes a single manual page with a section for each command, as no other pages are installed for
/// it to refer to.
pub fn man(mut command: Command, output: &mut impl Write) -> Result<ExitStatus> {
    command = command.disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(output)?;
    page.render_name_section(output)?;
    page.render_synopsis_section(output)?;
    page.render_options_section(output)?;
    for subcommand in command.get_subcommands() {
        let (mut text, page) = (Vec::new(), Man::new(subcommand.clone()));
        page.render_synopsis_section(&mut text)?;
        page.render_description_section(&mut text)?;
        page.render_options_section(&mut text)?;
        writeln!(output, ".SH {}", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(output, "{}", if line.starts_with(".SH ") { ".PP" } else { line })?;
        }
    }
    page.render_extra_section(output)?;
    Ok(ExitStatus::Fine)
}
