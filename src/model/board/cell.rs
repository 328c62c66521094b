//! The 81 cells of a board.

use std::fmt;
use std::str::FromStr;

use super::bit_set::bit_set;

/// One cell of the board. Cells are ordered row by row, and written like `r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// A way to step from a cell to its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards column 1.
    Left,
    /// Towards row 9.
    Down,
    /// Towards row 1.
    Up,
    /// Towards column 9.
    Right,
}

/// Text that names no cell.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a cell from r1c1 to r9c9")]
pub struct NoSuchCell;

impl Cell {
    /// How many cells there are.
    pub const COUNT: usize = 81;

    /// The cell at `row` and `column`, counted from 0. A coordinate past 8 is a bug: coordinates
    /// from outside come in through [`str::parse`], which checks them.
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(row < 9 && column < 9);
        Self::from_index(row * 9 + column)
    }

    /// The cell at `index`, counted from 0. An index past 80 is a bug.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The cell's index in reading order, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row, counted from 0.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The cell's column, counted from 0.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The Manhattan distance to `other`: how many cursor moves away it is, without wrapping round.
    pub const fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// The next cell in `direction`, wrapping round at the edge.
    pub const fn neighbour(self, direction: Direction) -> Self {
        let (down, right) = match direction {
            Direction::Left => (0, 8),
            Direction::Down => (1, 0),
            Direction::Up => (8, 0),
            Direction::Right => (0, 1),
        };
        Self::at((self.row() + down) % 9, (self.column() + right) % 9)
    }

    /// The cell `offset` further on in reading order, going no further than the first or the last.
    pub fn step(self, offset: isize) -> Self {
        Self::from_index(self.index().saturating_add_signed(offset).min(Self::COUNT - 1))
    }

    /// The other 80 cells in reading order, starting after this one and wrapping round.
    pub fn onwards(self) -> impl DoubleEndedIterator<Item = Self> {
        (1..Self::COUNT).map(move |offset| Self::from_index((self.index() + offset) % Self::COUNT))
    }
}

impl FromStr for Cell {
    type Err = NoSuchCell;

    fn from_str(text: &str) -> Result<Self, NoSuchCell> {
        let &[b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] = text.as_bytes() else {
            return Err(NoSuchCell);
        };
        Ok(Self::at(usize::from(row - b'1'), usize::from(column - b'1')))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

bit_set! {
    /// A set of cells.
    CellSet, Cell, u128, Cell::COUNT
}
