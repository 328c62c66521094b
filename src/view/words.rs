//! Levels, times and sentences as the screen writes them.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Line;

use crate::model::board::{Cell, CellSet};
use crate::model::engine::Level;
use crate::model::library::{Deal, Origin};

/// The whole of Sudoku.
pub const RULE: &str = "Put 1-9 in each row, column and box.";

/// `2 easy`.
pub fn level(level: Level) -> String {
    format!("{} {level}", level.number())
}

/// The level of `deal` on one line, or on two if its library's label is not what it was graded.
pub fn levels(deal: &Deal) -> [String; 2] {
    match deal.origin {
        Origin::Library(label) if label != deal.level => {
            [format!("listed {}", level(label)), format!("graded {}", level(deal.level))]
        }
        _ => [level(deal.level), String::new()],
    }
}

/// `row 1 has one already, in r1c5`, of the digit that `cell` shares with its peer `twin`.
pub fn clash(cell: Cell, twin: Cell) -> String {
    let house = CellSet::from_iter([cell, twin]).shared_houses().last();
    format!(
        "{} has one already, in {twin}",
        house.map(|house| house.to_string()).unwrap_or_default()
    )
}

/// `1 move`, or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `04:12`, or `1:04:12` after an hour.
pub fn clock(played: Duration) -> String {
    let seconds = played.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `text`, broken into lines of at most `width`.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}
