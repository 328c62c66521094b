//! Evidence as data: what a technique saw, and what follows from it.

use crate::model::board::{Cell, CellSet, Digit, DigitSet, House};

/// One instance of a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// The houses that the argument is about, starting with the one to look at first.
    pub houses: Vec<House>,
    /// The cells that make the pattern.
    pub cells: CellSet,
    /// The digits that make the pattern.
    pub digits: DigitSet,
    /// What follows.
    pub conclusion: Conclusion,
}

/// What a deduction changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The cell holds the digit.
    Place(Cell, Digit),
    /// None of these candidates is true.
    Remove(Candidates),
}

/// A set of candidates: digits that may go in cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates([CellSet; Digit::COUNT]);

impl Candidates {
    /// The set that has each digit in `cells_of(digit)`.
    pub fn from_fn(cells_of: impl Fn(Digit) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| cells_of(Digit::from_index(index))))
    }

    /// Whether there is no candidate.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    /// The candidates, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Digit::all()
            .zip(self.0)
            .flat_map(|(digit, cells)| cells.iter().map(move |cell| (cell, digit)))
    }
}

impl Conclusion {
    /// The removal of `candidates`. A pattern that removes nothing has no conclusion.
    pub(super) fn removing(candidates: Candidates) -> Option<Self> {
        (!candidates.is_empty()).then_some(Self::Remove(candidates))
    }
}
