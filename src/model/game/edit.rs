//! What a player can ask to have written.

use super::{Change, ColorTarget, MarkColor, Marks};
use crate::model::board::{Cell, CellSet, Digit};

/// Something that the player asks to have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Enter a digit, over any that is there.
    Place(Cell, Digit),
    /// Take out the entries or, if there are none, the notes or, if there are none, the colours.
    Erase(CellSet),
    /// Take a note out of the cells that have it or, if none has, add it to all.
    ToggleNote(CellSet, Digit),
    /// Give every cell its legal digits as notes, but for those that hints have ruled out.
    FillNotes,
    /// Colour these cells or one note in them or, if all have that colour, take it off.
    Color(CellSet, ColorTarget, MarkColor),
    /// Take every colour off these cells and their notes.
    Uncolor(CellSet),
    /// Place singles until there are none.
    FillSingles,
    /// Enter the solution's digit.
    Reveal(Cell),
    /// Enter the whole solution.
    GiveUp,
    /// Remember the board as it is.
    Savepoint,
    /// Put the board back as it was this many moves into [the line](super::History::line).
    Return(usize),
    /// Take away the candidates that a hint has shown to be false.
    RuleOut,
    /// Write in the entries and notes that came with the puzzle.
    Import,
}

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The cell is part of the puzzle.
    Starter,
    /// A note would be hidden under the cell's entry.
    Occupied,
    /// There is no such note to colour.
    NotNoted(Digit),
    /// The board is already as the edit would leave it.
    NoChange,
    /// The game is over.
    Over,
}

impl Edit {
    /// The cells that the edit is aimed at. One that is about the whole board has none.
    pub fn cells(self) -> CellSet {
        match self {
            Self::Place(cell, _) | Self::Reveal(cell) => CellSet::only(cell),
            Self::Erase(cells)
            | Self::ToggleNote(cells, _)
            | Self::Color(cells, ..)
            | Self::Uncolor(cells) => cells,
            _ => CellSet::EMPTY,
        }
    }

    /// The cell that the edit is aimed at, if there is just one.
    pub fn cell(self) -> Option<Cell> {
        self.cells().sole()
    }

    /// Whether this edit could have made `changes`: it changed one of its cells, and no entry that
    /// it has no business with.
    pub(super) fn accounts_for(self, changes: &[Change]) -> bool {
        let cells = self.cells();
        let is_its_entry =
            |&Change { cell, before, after: Marks { entry, .. } }: &Change| match self {
                Self::Place(_, digit) if cells.contains(cell) => entry == Some(digit),
                Self::Erase(_) if cells.contains(cell) => entry.is_none(),
                Self::Reveal(_) if cells.contains(cell) => entry.is_some(),
                Self::FillSingles | Self::GiveUp | Self::Return(_) | Self::Import => true,
                _ => entry == before.entry,
            };
        (cells.is_empty() || changes.iter().any(|change| cells.contains(change.cell)))
            && changes.iter().all(is_its_entry)
    }
}
