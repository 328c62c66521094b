//! One value for each cell.

use std::ops::{Index, IndexMut};

use super::{Cell, CellSet};

/// One `T` for each cell. Indexing by [`Cell`] is the only way in, so no access is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T>([T; Cell::COUNT]);

impl<T> Grid<T> {
    /// The grid that holds `value_of(cell)` in each cell, asked row by row.
    pub fn from_fn(mut value_of: impl FnMut(Cell) -> T) -> Self {
        Self(std::array::from_fn(|index| value_of(Cell::from_index(index))))
    }

    /// The cells whose value passes `test`.
    pub fn cells_where(&self, test: impl Fn(&T) -> bool) -> CellSet {
        CellSet::from_test(|cell| test(&self[cell]))
    }
}

impl<T: Default> Default for Grid<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
