//! Boxes, columns and rows, and the peers that they give each cell.

use std::fmt;

use super::{Cell, CellSet};

/// Nine cells that must hold each digit once: a box, a column or a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

const FIRST_BOX: u8 = 0;
const FIRST_COLUMN: u8 = 9;
const FIRST_ROW: u8 = 18;
const HOUSE_COUNT: u8 = 27;

impl House {
    /// The boxes, then the columns, then the rows.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (FIRST_BOX..HOUSE_COUNT).map(Self)
    }

    /// The boxes, row by row.
    pub fn boxes() -> impl Iterator<Item = Self> + Clone {
        (FIRST_BOX..FIRST_COLUMN).map(Self)
    }

    /// The columns, then the rows.
    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (FIRST_COLUMN..HOUSE_COUNT).map(Self)
    }

    /// The columns, left to right.
    pub fn columns() -> impl Iterator<Item = Self> + Clone {
        (FIRST_COLUMN..FIRST_ROW).map(Self)
    }

    /// The rows, top to bottom.
    pub fn rows() -> impl Iterator<Item = Self> + Clone {
        (FIRST_ROW..HOUSE_COUNT).map(Self)
    }

    /// The house's nine cells.
    pub fn cells(self) -> CellSet {
        CELLS[usize::from(self.0)]
    }
}

impl Cell {
    /// The cell's box, row and column.
    pub const fn houses(self) -> [House; 3] {
        let (row, column) = (self.row() as u8, self.column() as u8);
        [
            House(FIRST_BOX + row / 3 * 3 + column / 3),
            House(FIRST_ROW + row),
            House(FIRST_COLUMN + column),
        ]
    }

    /// The 20 other cells that share a house with this one.
    pub fn peers(self) -> CellSet {
        let [first, second, third] = self.houses().map(House::cells);
        (first | second | third) - CellSet::only(self)
    }
}

impl CellSet {
    /// The cells that are peers of every cell in this set.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }
}

static CELLS: [CellSet; HOUSE_COUNT as usize] = {
    let mut table = [CellSet::EMPTY; HOUSE_COUNT as usize];
    let mut index = 0;
    while index < Cell::COUNT {
        let cell = Cell::from_index(index);
        let [first, second, third] = cell.houses();
        table[first.0 as usize].insert(cell);
        table[second.0 as usize].insert(cell);
        table[third.0 as usize].insert(cell);
        index += 1;
    }
    table
};

impl fmt::Display for House {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.0 {
            FIRST_BOX..FIRST_COLUMN => "box",
            FIRST_COLUMN..FIRST_ROW => "column",
            _ => "row",
        };
        write!(formatter, "{kind} {}", self.0 % 9 + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
