//! The board, laid out for vector instructions.
//!
//! A *triad* is the three cells that a row and a box share. There are 27, and each has a lane of a
//! vector, in reading order: by band, then by row within the band, then by stack. Three vectors, for a
//! triad's left, middle and right cell, then hold the whole board, with a bit for each digit. Looking at
//! the next row, stack or band is one shuffle, for all lanes at once.
//!
//! The five lanes that are left over repeat the first five, so no code has to mask them off.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32};

use crate::model::board::{Board, Cell, Digit};

const TRIADS: usize = 27;
const LANES: usize = 32;

/// A number, or a set of digits, for each triad.
pub type Lanes<S> = u16x32<S>;

/// The same for each cell.
pub type Cells<S> = [Lanes<S>; 3];

/// For each byte of a vector, the byte to take its value from.
pub struct Shuffle([u8; 2 * LANES]);

impl Shuffle {
    /// Each lane looks so many bands, rows and stacks on, wrapping round within three.
    pub const fn on(bands: usize, rows: usize, stacks: usize) -> Self {
        let mut bytes = [0; 2 * LANES];
        let mut byte = 0;
        while byte < bytes.len() {
            let triad = byte / 2 % TRIADS;
            let source =
                (triad / 9 + bands) % 3 * 9 + (triad / 3 + rows) % 3 * 3 + (triad + stacks) % 3;
            bytes[byte] = (2 * source + byte % 2) as u8;
            byte += 1;
        }
        Self(bytes)
    }

    /// Each lane looks at this row of its own box.
    const fn to_row(row: usize) -> Self {
        let mut bytes = [0; 2 * LANES];
        let mut byte = 0;
        while byte < bytes.len() {
            let triad = byte / 2 % TRIADS;
            bytes[byte] = (2 * (triad / 9 * 9 + row * 3 + triad % 3) + byte % 2) as u8;
            byte += 1;
        }
        Self(bytes)
    }

    #[inline(always)]
    pub fn of<S: Simd>(&self, lanes: Lanes<S>) -> Lanes<S> {
        lanes.swizzle_dyn(u8x64::simd_from(lanes.token(), self.0))
    }
}

/// All bits, in the lanes of each row of a band.
const IN_ROW: [[u16; LANES]; 3] = {
    let mut masks = [[0; LANES]; 3];
    let mut lane = 0;
    while lane < LANES {
        masks[lane / 3 % 3][lane] = u16::MAX;
        lane += 1;
    }
    masks
};

/// The union of each *upright* triad, which a column and a box share. The one in a box's first column
/// gets the lane of its first row, and so on.
#[inline(always)]
pub fn upright<S: Simd>([left, middle, right]: Cells<S>) -> Lanes<S> {
    by_row([left, middle, right])
        | const { Shuffle::on(0, 1, 0) }.of(by_row([right, left, middle]))
        | const { Shuffle::on(0, 2, 0) }.of(by_row([middle, right, left]))
}

/// For each cell, the value of its upright triad.
#[inline(always)]
pub fn of_upright<S: Simd>(triads: Lanes<S>) -> Cells<S> {
    [
        const { Shuffle::to_row(0) }.of(triads),
        const { Shuffle::to_row(1) }.of(triads),
        const { Shuffle::to_row(2) }.of(triads),
    ]
}

/// The first vector's lanes in each band's first row, and so on.
#[inline(always)]
fn by_row<S: Simd>([first, second, third]: Cells<S>) -> Lanes<S> {
    let simd = first.token();
    first & Lanes::simd_from(simd, IN_ROW[0])
        | second & Lanes::simd_from(simd, IN_ROW[1])
        | third & Lanes::simd_from(simd, IN_ROW[2])
}

#[inline(always)]
pub fn union<S: Simd>([left, middle, right]: Cells<S>) -> Lanes<S> {
    left | middle | right
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, value_of: impl Fn(Cell) -> u16) -> Cells<S> {
    let mut lanes = [[0; LANES]; 3];
    for (side, lanes) in lanes.iter_mut().enumerate() {
        for (triad, lane) in lanes[..TRIADS].iter_mut().enumerate() {
            *lane = value_of(Cell::from_index(3 * triad + side));
        }
        lanes.copy_within(..LANES - TRIADS, TRIADS);
    }
    [
        Lanes::simd_from(simd, lanes[0]),
        Lanes::simd_from(simd, lanes[1]),
        Lanes::simd_from(simd, lanes[2]),
    ]
}

/// The digits of a solution.
#[inline(always)]
pub fn store<S: Simd>([left, middle, right]: Cells<S>) -> Board {
    // One less than a digit's bit has as many bits as there are digits below it.
    let indices: [[u16; LANES]; 3] = [
        (left - 1).count_ones().into(),
        (middle - 1).count_ones().into(),
        (right - 1).count_ones().into(),
    ];
    let mut board = Board::default();
    for triad in 0..TRIADS {
        for (side, indices) in indices.iter().enumerate() {
            board[Cell::from_index(3 * triad + side)] = Digit::new(indices[triad] as u8 + 1);
        }
    }
    board
}
