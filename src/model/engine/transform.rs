//! The symmetries of the game: ways to shuffle a board that leave its logic as it was.

use super::{Progress, Random};
use crate::model::board::{Board, Candidate, Cell, Digit};

/// New places for the bands, the lines within them and the two axes, and new names for the digits.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    rows: [usize; 9],
    columns: [usize; 9],
    is_transposed: bool,
    digits: [Digit; Digit::COUNT],
}

impl Transform {
    /// One of the million million that there are.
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

    /// `board`, disguised.
    pub fn of_board(&self, board: &Board) -> Board {
        let mut transformed = Board::default();
        for (cell, digit) in board.placements() {
            let Candidate { cell, digit } = self.of_candidate(Candidate { cell, digit });
            transformed[cell] = Some(digit);
        }
        transformed
    }

    /// `progress`, disguised.
    pub fn of_progress(&self, progress: &Progress) -> Progress {
        let removed = progress.removed.iter().map(|candidate| self.of_candidate(candidate));
        Progress { board: self.of_board(&progress.board), removed: removed.collect() }
    }

    fn of_candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        let cell = if self.is_transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Candidate { cell, digit: self.digits[digit.index()] }
    }
}

/// The nine lines in a new order, in which those that share boxes stay together.
fn lines(random: &mut Random) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
