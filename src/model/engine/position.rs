//! A board part of the way to its solution, as a human solver sees it.

use super::{Candidates, Conclusion};
use crate::model::board::{Board, Cell, CellSet, Digit, DigitSet, Grid};

/// The cells still empty, and the candidates that they still have.
///
/// Candidates are held both by cell and by digit, as techniques look at them both ways.
#[derive(Clone, Debug)]
pub struct Position {
    empty_cells: CellSet,
    candidates: Grid<DigitSet>,
    places: [CellSet; Digit::COUNT],
}

impl Position {
    /// The position in which each empty cell of `board` has every legal digit.
    pub fn new(board: &Board) -> Self {
        let mut position = Self {
            empty_cells: CellSet::ALL,
            candidates: Grid::from_fn(|_| DigitSet::ALL),
            places: [CellSet::ALL; Digit::COUNT],
        };
        for (cell, digit) in board.placements() {
            position.place(cell, digit);
        }
        position
    }

    /// The cells that have no digit yet.
    pub fn empty_cells(&self) -> CellSet {
        self.empty_cells
    }

    /// The digits that can still go in `cell`.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// The cells where `digit` can still go.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The candidates that are one of `digits` in one of `cells`.
    pub fn candidates_among(&self, cells: CellSet, digits: DigitSet) -> Candidates {
        Candidates::from_fn(|digit| {
            if digits.contains(digit) { self.places(digit) & cells } else { CellSet::EMPTY }
        })
    }

    /// Carries out `conclusion`.
    pub fn apply(&mut self, conclusion: &Conclusion) {
        match conclusion {
            Conclusion::Place(cell, digit) => self.place(*cell, *digit),
            Conclusion::Remove(candidates) => {
                candidates.iter().for_each(|(cell, digit)| self.remove(cell, digit));
            }
        }
    }

    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        self.empty_cells.remove(cell);
        for candidate in self.candidates(cell).iter() {
            self.remove(cell, candidate);
        }
        for peer in (cell.peers() & self.places(digit)).iter() {
            self.remove(peer, digit);
        }
    }

    fn remove(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell].remove(digit);
        self.places[digit.index()].remove(cell);
    }
}
