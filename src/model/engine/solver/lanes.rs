//! The board, laid out for vector instructions.
//!
//! Each box has a lane, and each of the nine places in a box has a vector, with a bit for each
//! digit. So whatever happens within a box is plain arithmetic between vectors, for all boxes at
//! once, and looking at the next box along or down is one short shuffle.
//!
//! The lanes are four by four. The fourth row and column repeat the first, so no code masks them
//! off.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use crate::model::board::{Board, Cell, Digit};

const LANES: usize = 16;

/// A number, or a set of digits, for each box.
pub type Lanes<S> = u16x16<S>;

/// A vector for each of a box's three lines, or for each cell of one such line.
pub type Triple<S> = [Lanes<S>; 3];

/// A vector for each cell of a box, indexed by row and then column within the box.
pub type CellLanes<S> = [Triple<S>; 3];

/// Builds an array of three items, or of three by three. It is a macro because a closure that was
/// not inlined would lose the vector instructions.
macro_rules! each {
    (|$row:ident, $column:ident| $item:expr) => {
        each!(|$row| each!(|$column| $item))
    };
    (|$index:ident| $item:expr) => {
        each!($index in 0 1 2 => $item)
    };
    ($index:ident in $($value:literal)* => $item:expr) => {
        [$({ let $index: usize = $value; $item }),*]
    };
}
pub(super) use each;

/// For each byte of a vector, the byte to take its value from.
pub struct Shuffle([u8; 2 * LANES]);

/// The shuffles that fetch the two other boxes which a line passes through.
pub type NextBoxes = [Shuffle; 2];

pub const ACROSS: NextBoxes = [Shuffle::on(0, 1), Shuffle::on(0, 2)];
pub const DOWN: NextBoxes = [Shuffle::on(1, 0), Shuffle::on(2, 0)];

/// A shift by three boxes wraps round to the same box, and so only fills in the repeated fourth row
/// and column of lanes.
const FILL_REPEATS: Shuffle = Shuffle::on(3, 3);

impl Shuffle {
    /// The shuffle that gives each lane the value of the box `down` and `across` from it, wrapping
    /// round after three.
    const fn on(down: usize, across: usize) -> Self {
        let mut bytes = [0; 2 * LANES];
        let mut byte = 0;
        while byte < bytes.len() {
            let (band, stack) = (byte / 8, byte / 2 % 4);
            // Along an axis with no shift, a lane reads its own row or column and not the one that
            // it repeats, as that takes fewer instructions.
            let band = if down == 0 { band } else { (band + down) % 3 };
            let stack = if across == 0 { stack } else { (stack + across) % 3 };
            bytes[byte] = (8 * band + 2 * stack + byte % 2) as u8;
            byte += 1;
        }
        Self(bytes)
    }

    #[inline(always)]
    pub fn of<S: Simd>(&self, lanes: Lanes<S>) -> Lanes<S> {
        lanes.swizzle_dyn(u8x32::simd_from(lanes.token(), self.0))
    }
}

/// The cells by column and then by row. It only renames vectors, so it costs nothing.
#[inline(always)]
pub fn transposed<S: Simd>(cells: CellLanes<S>) -> CellLanes<S> {
    each!(|column, row| cells[row][column])
}

#[inline(always)]
pub fn union<S: Simd>([first, second, third]: Triple<S>) -> Lanes<S> {
    first | second | third
}

/// The two of `triple` that follow the one at `index`, wrapping round.
#[inline(always)]
pub fn others<S: Simd>(triple: Triple<S>, index: usize) -> [Lanes<S>; 2] {
    [triple[(index + 1) % 3], triple[(index + 2) % 3]]
}

/// The least value in each box.
#[inline(always)]
pub fn least<S: Simd>(cells: CellLanes<S>) -> Lanes<S> {
    let [first, second, third] = each!(|row| cells[row][0].min(cells[row][1]).min(cells[row][2]));
    first.min(second).min(third)
}

/// The sum of the values in each box.
#[inline(always)]
pub fn sum<S: Simd>(cells: CellLanes<S>) -> Lanes<S> {
    let [first, second, third] = each!(|row| cells[row][0] + cells[row][1] + cells[row][2]);
    first + second + third
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, value_of: impl Fn(Cell) -> u16) -> CellLanes<S> {
    let mut values = [[[0; LANES]; 3]; 3];
    for_each_place(|cell, row, column, lane| values[row][column][lane] = value_of(cell));
    each!(|row, column| FILL_REPEATS.of(Lanes::simd_from(simd, values[row][column])))
}

/// Converts solved `cells` back into a board.
#[inline(always)]
pub fn store<S: Simd>(cells: CellLanes<S>) -> Board {
    // Subtracting 1 from a digit's bit leaves one bit set for each lower digit.
    let digits: [[[u16; LANES]; 3]; 3] =
        each!(|row, column| ((cells[row][column] - 1).count_ones() + 1).into());
    let mut board = Board::default();
    for_each_place(|cell, row, column, lane| {
        board[cell] = Digit::new(digits[row][column][lane] as u8);
    });
    board
}

/// Visits each cell with its row and column within its box, and that box's lane.
#[inline(always)]
fn for_each_place(mut visit: impl FnMut(Cell, usize, usize, usize)) {
    each!(|row, column| each!(|band, stack| {
        visit(Cell::at(3 * band + row, 3 * stack + column), row, column, 4 * band + stack);
    }));
}
