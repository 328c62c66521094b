//! Terminals that can show less than most, as `TERM` and the locale describe them.

use tempfile::tempdir;
use vt100::Color;

use super::session::{BINARY, Session, command};
use crate::support::*;

/// The screen once it shows `text`, for a game of [`PUZZLE`] with these variables and flags.
fn screen(variables: &[(&str, &str)], flags: &[&str], text: &str) -> vt100::Screen {
    let home = tempdir().unwrap();
    let mut command = command(&home, &[&[BINARY, PUZZLE], flags].concat());
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Session::start(command).wait_for(text).screen().clone()
}

fn cells(screen: &vt100::Screen) -> impl Iterator<Item = &vt100::Cell> {
    (0..24).flat_map(move |row| (0..80).filter_map(move |column| screen.cell(row, column)))
}

#[test]
fn the_linux_console_gets_16_colours_and_a_cursor_in_reverse_video() {
    let screen = screen(&[("TERM", "linux")], &[], "quit");
    let is_basic = |color| matches!(color, Color::Default | Color::Idx(..16));
    assert!(cells(&screen).all(|cell| is_basic(cell.fgcolor()) && is_basic(cell.bgcolor())));
    assert!(cells(&screen).any(|cell| cell.contents() == "5" && cell.fgcolor() == Color::Idx(12)));
    assert!(cells(&screen).enumerate().any(|(index, cell)| index % 80 < 20 && cell.inverse()));
}

#[test]
fn only_a_locale_that_is_set_and_is_not_utf_8_gets_ascii() {
    for (variables, flags, is_ascii) in [
        (&[][..], &[][..], false),
        (&[("LANG", "en_GB.utf8")], &[], false),
        (&[("LANG", "C"), ("LC_CTYPE", "UTF-8"), ("LC_ALL", "")], &[], false),
        (&[("LANG", "de_DE.ISO-8859-1")], &[], true),
        (&[("LANG", "C.UTF-8"), ("LC_ALL", "C")], &[], true),
        (&[("LANG", "C")], &["--glyphs", "unicode"], false),
    ] {
        assert_eq!(
            screen(variables, flags, "quit").contents().is_ascii(),
            is_ascii,
            "{variables:?}"
        );
    }
}

#[test]
fn a_dumb_terminal_gets_plain_mode() {
    let screen = screen(&[("TERM", "dumb")], &[], "Type help");
    assert!(!screen.alternate_screen() && cells(&screen).all(|it| it.fgcolor() == Color::Default));
}

#[test]
fn a_chosen_theme_wins_over_no_color() {
    let has_color = |flags| {
        cells(&screen(&[("NO_COLOR", "1")], flags, "quit")).any(|it| it.fgcolor() != Color::Default)
    };
    assert_eq!([has_color(&[]), has_color(&["--theme", "dark"])], [false, true]);
}
