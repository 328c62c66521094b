//! What a step changes.

use std::fmt;

use super::phrase::{PhrasePart, and, or};
use crate::model::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet};

/// What a step changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Conclusion {
    /// This candidate is true.
    Place(Candidate),
    /// None of these candidates is true.
    Remove(CandidateSet),
}

impl Conclusion {
    /// The removal of `digit` from `cells`.
    pub fn removing(digit: Digit, cells: CellSet) -> Self {
        Self::Remove(CandidateSet::of(digit, cells))
    }

    /// The candidates that it places or removes.
    pub fn candidates(&self) -> CandidateSet {
        match *self {
            Self::Place(candidate) => CandidateSet::from_iter([candidate]),
            Self::Remove(candidates) => candidates,
        }
    }
}

impl PhrasePart for Conclusion {
    fn named_cells(&self) -> CellSet {
        self.candidates().cells()
    }
}

/// "r4c7 is 5", or "r1c2 and r1c3 cannot be 5 or 7, and r2c2 cannot be 7".
impl fmt::Display for Conclusion {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let candidates = match self {
            Self::Place(Candidate { cell, digit }) => {
                return write!(formatter, "{cell} is {digit}");
            }
            Self::Remove(candidates) => candidates,
        };
        let mut alike: Vec<(DigitSet, CellSet)> = Vec::new();
        for cell in candidates.cells().iter() {
            let digits = candidates.digits_in(cell);
            match alike.iter_mut().find(|(lost, _)| *lost == digits) {
                Some((_, cells)) => *cells = cells.with(cell),
                None => alike.push((digits, CellSet::only(cell))),
            }
        }
        for (index, (digits, cells)) in alike.iter().enumerate() {
            let separator = match index {
                0 => "",
                _ if index + 1 == alike.len() => ", and ",
                _ => ", ",
            };
            write!(formatter, "{separator}{} cannot be {}", and(cells.iter()), or(digits.iter()))?;
        }
        Ok(())
    }
}
