//! Errors and exit statuses.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};

use color_eyre::Report;
use color_eyre::config::{HookBuilder, Theme};

/// How a command went, from best to worst. The values are its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    /// Some board has no solution, or several.
    NotUnique = 1,
    /// Bad usage, unreadable input or bad config.
    Failed = 2,
}

impl Status {
    /// Reports `error`. A reader that has seen enough, as `head` does, is not one.
    pub fn of_error(error: &Report) -> Self {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Self::Fine;
        }
        complain(error);
        Self::Failed
    }
}

/// Writes one line to standard error. It may have been closed, and then there is no one to tell.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "ninefold: {}", printable(message));
}

/// `text` with its control characters spelt out, so that a file or its name cannot drive the terminal.
pub fn printable(text: impl Display) -> String {
    let spell = |symbol: char| {
        if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.into() }
    };
    text.to_string().chars().map(spell).collect()
}

/// Whether the `NO_COLOR` convention asks for no colour.
pub fn is_color_unwanted() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

/// Has color-eyre explain panics. It comes first, so that the terminal's hook runs before it.
pub fn install_panic_report() {
    let theme = if is_color_unwanted() { Theme::new() } else { Theme::dark() };
    // This fails only where a hook is already installed, and then that one serves.
    let _ = HookBuilder::default().theme(theme).install();
}
