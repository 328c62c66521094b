//! What follows with no guessing, worked out for all cells and digits at once and with no branch.
//!
//! The reasoning is about triads. Each holds exactly three digits. Within a band, a digit takes one
//! triad in each row and each box, which leaves it just six arrangements; upright triads in a stack are
//! the same. Those two facts cover singles, pointing and claiming, and the triples that fill a triad.

use fearless_simd::prelude::*;

use super::lanes::{Cells, Lanes, Shuffle, of_upright, union, upright};
use crate::model::board::DigitSet;

/// How to look from a triad to the eight others of its band or, if it is upright, of its stack.
pub struct Neighbours {
    /// The two in its line.
    pub in_line: [Shuffle; 2],
    /// The two in its box.
    pub in_box: [Shuffle; 2],
    /// The two pairs that each complete an arrangement with it.
    partners: [[Shuffle; 2]; 2],
}

pub const ACROSS: Neighbours = Neighbours {
    in_line: [Shuffle::on(0, 0, 1), Shuffle::on(0, 0, 2)],
    in_box: [Shuffle::on(0, 1, 0), Shuffle::on(0, 2, 0)],
    partners: [
        [Shuffle::on(0, 1, 1), Shuffle::on(0, 2, 2)],
        [Shuffle::on(0, 2, 1), Shuffle::on(0, 1, 2)],
    ],
};

pub const UPRIGHT: Neighbours = Neighbours {
    in_line: [Shuffle::on(1, 0, 0), Shuffle::on(2, 0, 0)],
    in_box: [Shuffle::on(0, 1, 0), Shuffle::on(0, 2, 0)],
    partners: [
        [Shuffle::on(1, 1, 0), Shuffle::on(2, 2, 0)],
        [Shuffle::on(1, 2, 0), Shuffle::on(2, 1, 0)],
    ],
};

/// What is known of each triad.
struct Triads<S: Simd> {
    /// The digits that it may hold.
    possible: Lanes<S>,
    /// The digits that it must hold.
    needed: Lanes<S>,
    /// Not zero where it cannot.
    broken: Lanes<S>,
}

/// Narrows `cells` until nothing more follows, and says whether they may still have a solution.
#[inline(always)]
pub fn settle<S: Simd>(cells: &mut Cells<S>) -> bool {
    loop {
        let ([left, middle, right], broken) = narrow(*cells);
        let is_dead = (broken.simd_ne(0) | left.min(middle).min(right).simd_eq(0)).any_true();
        let changes = (left ^ cells[0]) | (middle ^ cells[1]) | (right ^ cells[2]);
        *cells = [left, middle, right];
        if is_dead | changes.simd_eq(0).all_true() {
            return !is_dead;
        }
    }
}

/// One round. The second result is not zero where a rule is broken.
#[inline(always)]
fn narrow<S: Simd>(cells: Cells<S>) -> (Cells<S>, Lanes<S>) {
    let solved = [if_single(cells[0]), if_single(cells[1]), if_single(cells[2])];
    let across = examine(union(cells), union(solved), &ACROSS);
    let down = examine(upright(cells), upright(solved), &UPRIGHT);

    let mut open = of_upright(down.possible);
    for side in 0..3 {
        open[side] &= cells[side] & across.possible & !beside(solved, side);
    }
    let (mut next, mut broken) = (open, across.broken | down.broken);
    for side in 0..3 {
        let hidden = across.needed & !beside(open, side);
        next[side] = hidden.simd_eq(0).select(open[side], open[side] & hidden);
        broken |= hidden & (hidden - 1);
    }
    (next, broken)
}

/// Reasons from the digits that each triad has as candidates, and those that are `placed` in it.
#[inline(always)]
fn examine<S: Simd>(candidates: Lanes<S>, placed: Lanes<S>, neighbours: &Neighbours) -> Triads<S> {
    let Neighbours { in_line, in_box, partners } = neighbours;
    let held = candidates.count_ones().simd_eq(3).select(candidates, placed);
    let open = candidates & !(either(held, in_line) | either(held, in_box));
    let possible = open & (both(open, &partners[0]) | both(open, &partners[1]));
    let needed = held | !(either(open, in_line) & either(open, in_box)) & DigitSet::ALL.mask();
    let possible = needed.count_ones().simd_ge(3).select(possible & needed, possible);
    Triads { possible, needed, broken: needed & !possible }
}

#[inline(always)]
fn if_single<S: Simd>(digits: Lanes<S>) -> Lanes<S> {
    (digits & (digits - 1)).simd_eq(0).select(digits, Lanes::splat(digits.token(), 0))
}

/// The union of the two other cells of each triad.
#[inline(always)]
fn beside<S: Simd>(cells: Cells<S>, side: usize) -> Lanes<S> {
    cells[(side + 1) % 3] | cells[(side + 2) % 3]
}

#[inline(always)]
fn either<S: Simd>(digits: Lanes<S>, [first, second]: &[Shuffle; 2]) -> Lanes<S> {
    first.of(digits) | second.of(digits)
}

#[inline(always)]
fn both<S: Simd>(digits: Lanes<S>, [first, second]: &[Shuffle; 2]) -> Lanes<S> {
    first.of(digits) & second.of(digits)
}
