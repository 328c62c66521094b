//! Why a move is false, in the simplest terms there are.

use std::ops::ControlFlow::Continue;

use super::{Conclusion, DeadEnd, Level, Position, ladder};
use crate::model::board::{Board, Candidate, CandidateSet, Cell, CellSet};

/// A move that a player makes, rightly or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// This candidate is true.
    Place(Candidate),
    /// This candidate is false.
    Strike(Candidate),
}

/// Why a move is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// This peer has the digit.
    Clash(Cell),
    /// It forces these digits, and then comes to a dead end.
    DeadEnd(DeadEnd, Board),
    /// No quick logic shows it, but the one solution differs.
    Solution,
}

impl Attempt {
    /// The candidate that it is about.
    pub fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Strike(candidate)) = self;
        candidate
    }

    /// Why it is false in `position`, given that it is.
    pub fn refute(self, position: &Position) -> Refutation {
        let Candidate { cell, digit } = self.candidate();
        if let Some(holder) = cell.peers_among(position.board().cells_of(digit)).next() {
            return Refutation::Clash(holder);
        }
        let mut position = position.after(&match self {
            Self::Place(candidate) => Conclusion::Place(candidate),
            Self::Strike(candidate) => Conclusion::Remove(CandidateSet::from_iter([candidate])),
        });
        let open = position.empty_cells();
        loop {
            if let Some(dead_end) = position.dead_end() {
                return Refutation::DeadEnd(
                    dead_end,
                    position.board().without(CellSet::ALL - open),
                );
            }
            if ladder::walk(&mut position, Level::Master, &|| Continue(())).next().is_none() {
                return Refutation::Solution;
            }
        }
    }
}
