//! The patterns that a puzzle's givens can make.

use crate::model::board::{Cell, CellSet};

/// A pattern that the givens of a generated puzzle keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Symmetry {
    /// No pattern.
    None,
    /// Unchanged by a rotation of 180 degrees.
    Rotational,
    /// Unchanged by a reflection from left to right.
    Mirror,
    /// Unchanged by a reflection in the diagonal from r1c1 to r9c9.
    Diagonal,
}

impl Symmetry {
    /// The cell that is given whenever `cell` is.
    pub fn partner(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::None => cell,
            Self::Rotational => Cell::at(8 - row, 8 - column),
            Self::Mirror => Cell::at(row, 8 - column),
            Self::Diagonal => Cell::at(column, row),
        }
    }

    /// The board, split into the groups of cells that are given or blank together.
    pub(super) fn orbits(self) -> Vec<CellSet> {
        Cell::all()
            .filter(|&cell| cell <= self.partner(cell))
            .map(|cell| CellSet::from_iter([cell, self.partner(cell)]))
            .collect()
    }
}
