//! Errors and exit statuses.

use std::fmt::Display;
use std::io::{self, Write};

use color_eyre::Report;
use color_eyre::config::{HookBuilder, Theme};

use super::environment::is_color_unwanted;

/// How a command went, from best to worst. The values are its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Fine = 0,
    /// Some board has no solution, or several.
    NotUnique = 1,
    /// Bad usage, unreadable input or bad config.
    Failed = 2,
}

impl ExitStatus {
    /// Reports `error`, and returns the exit status. A broken pipe is not a failure: it only means
    /// that a reader such as `head` has seen enough.
    pub fn of_error(error: &Report) -> Self {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Self::Fine;
        }
        print_error(error);
        Self::Failed
    }
}

/// Writes one line to standard error. A failure to write is ignored, as there is nowhere left to
/// report it.
pub fn print_error(message: impl Display) {
    let _ = writeln!(io::stderr(), "ninefold: {}", printable(message));
}

/// `text` with its control characters escaped, so that a file's contents or name cannot send
/// commands to the terminal.
pub fn printable(text: impl Display) -> String {
    let spell = |symbol: char| {
        if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.into() }
    };
    text.to_string().chars().map(spell).collect()
}

/// Installs color-eyre's panic report. Call this before the terminal's panic hook is installed, so
/// that the terminal is restored before the report is printed.
pub fn install_panic_report() {
    let theme = if is_color_unwanted() { Theme::new() } else { Theme::dark() };
    // This fails only if a hook is already installed, and then that one is used.
    let _ = HookBuilder::default().theme(theme).install();
}
