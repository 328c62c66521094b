//! Several cells, to be marked together.

use crate::model::board::{Cell, CellSet};

/// The selected cells, which may be none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selected {
    cells: CellSet,
    grip: Grip,
}

/// What moving the cursor does to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
    /// It lets them go.
    #[default]
    Loose,
    /// It adds to them.
    Gathering,
    /// It leaves them, so that a cell further off can be added.
    Held,
}

impl Selected {
    pub(super) fn of(cells: CellSet) -> Self {
        Self { cells, grip: Grip::Held }
    }

    /// The cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Whether the cursor adds each cell that it comes to.
    pub fn is_gathering(&self) -> bool {
        self.grip == Grip::Gathering
    }

    /// Stops gathering or, if that is not going on, starts at `cursor` or takes it out.
    pub(super) fn toggle(&mut self, cursor: Cell) {
        let starts = !self.is_gathering() && !self.cells.remove(cursor);
        if starts {
            self.cells.insert(cursor);
        }
        self.grip = if starts { Grip::Gathering } else { Grip::Held };
    }

    /// Adds the cell that the cursor comes to and, if it is the first, the one that it came from.
    pub(in crate::model) fn sweep(&mut self, from: Cell, to: Cell) {
        if self.cells.is_empty() {
            *self = Self { cells: CellSet::only(from), grip: Grip::Loose };
        }
        self.cells.insert(to);
    }

    /// Keeps up with a plain move of the cursor.
    pub(in crate::model) fn follow(&mut self, from: Cell, to: Cell) {
        match self.grip {
            Grip::Gathering => self.cells = self.cells.with(to),
            Grip::Loose if from != to => self.cells = CellSet::EMPTY,
            Grip::Loose | Grip::Held => {}
        }
    }

    /// Once marked, they stay for more marks, but no longer than the cursor does.
    pub(in crate::model) fn loosen(&mut self) {
        self.grip = Grip::Loose;
    }
}
