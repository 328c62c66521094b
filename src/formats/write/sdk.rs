//! SadMan's `.sdk` files.

use crate::formats::notation::line;
use crate::model::board::{Board, Cell, Digit};
use crate::model::library::Import;

/// Nine rows of nine, in sections if there is more than the givens.
pub fn write(import: &Import) -> String {
    let rows = |board: &Board| {
        let cells = line::write(board);
        (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect::<String>()
    };
    if !import.has_marks() {
        return rows(&import.givens);
    }
    let notes = import.notes();
    let field = |cell: Cell| {
        notes[cell].iter().map(Digit::symbol).collect::<String>()
            + if cell.column() == 8 { "\n" } else { "," }
    };
    let is_noted = Cell::all().any(|cell| !notes[cell].is_empty());
    let marks = if is_noted {
        format!("[PencilMarks]\n{}", Cell::all().map(field).collect::<String>())
    } else {
        String::new()
    };
    format!("[Puzzle]\n{}[State]\n{}{marks}", rows(&import.givens), rows(import.board()))
}
