//! OpenSudoku's XML.

use crate::formats::notation::line;
use crate::model::board::{Cell, Digit};
use crate::model::library::Import;

pub const OPENING: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub const CLOSING: &str = "</opensudoku>\n";

/// One `<game>`. Its data is 81 digits for a puzzle, and `value|notes|editable|` a cell for a position.
pub fn write(import: &Import) -> String {
    if !import.has_marks() {
        return format!("  <game data=\"{}\"/>", line::write(&import.givens).replace('.', "0"));
    }
    let (board, notes) = (import.board(), import.notes());
    let cell = |cell: Cell| {
        let listed: String = notes[cell].iter().map(|digit| format!("{digit},")).collect();
        let (value, is_editable) =
            (board[cell].map_or('0', Digit::symbol), import.givens[cell].is_none());
        format!(
            "{value}|{}|{}|",
            if listed.is_empty() { "-" } else { &listed },
            u8::from(is_editable)
        )
    };
    format!("  <game data=\"version: 1&#10;{}\"/>", Cell::all().map(cell).collect::<String>())
}
