//! The symmetries of Sudoku: ways to rearrange a board that leave its logic unchanged.

use super::{Random, SolvingState};
use crate::model::board::{Board, Candidate, Cell, Digit};

/// A permutation of the bands, the stacks, the lines within each and the digits, and an optional
/// transposition.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    rows: [usize; 9],
    columns: [usize; 9],
    is_transposed: bool,
    digits: [Digit; Digit::COUNT],
}

impl Transform {
    /// A random one of the roughly 10^12 transforms.
    pub fn random(random: &mut Random) -> Self {
        let mut digits = std::array::from_fn(Digit::from_index);
        random.shuffle(&mut digits);
        Self {
            rows: lines(random),
            columns: lines(random),
            is_transposed: random.below(2) == 1,
            digits,
        }
    }

    /// `board` with the transform applied.
    pub fn of_board(&self, board: &Board) -> Board {
        let mut transformed = Board::default();
        for (cell, digit) in board.placements() {
            let Candidate { cell, digit } = self.of_candidate(Candidate { cell, digit });
            transformed[cell] = Some(digit);
        }
        transformed
    }

    /// `progress` with the transform applied to its digits and its eliminations.
    pub fn of_progress(&self, progress: &SolvingState) -> SolvingState {
        let removed = progress.removed.iter().map(|candidate| self.of_candidate(candidate));
        SolvingState { board: self.of_board(&progress.board), removed: removed.collect() }
    }

    fn of_candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        let cell = if self.is_transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Candidate { cell, digit: self.digits[digit.index()] }
    }
}

/// A random order of nine rows or columns that keeps each band of three together.
fn lines(random: &mut Random) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
