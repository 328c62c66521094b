//! Where to guess, once nothing more follows.
//!
//! A cell with few digits keeps the search narrow. Of those, the best shares its digits with the most
//! triads around it, above all through cells with two digits, which a guess solves at once.

use fearless_simd::prelude::*;

use super::lanes::{self, Cells, Lanes, of_upright, union, upright};
use super::propagate::{ACROSS, UPRIGHT};

/// A cell's rank has, from the top, its number of digits, how few contacts it has, and its index.
const INDEX_BITS: u32 = 7;
const CONTACT_BITS: u32 = 6;
const SOLVED: u16 = u16::MAX >> (INDEX_BITS + CONTACT_BITS);
const MOST_CONTACTS: u16 = (1 << CONTACT_BITS) - 1;

/// `cells` with one candidate assumed, and with that struck out. If all are solved there is none.
#[inline(always)]
pub fn split<S: Simd>(cells: Cells<S>) -> Option<[Cells<S>; 2]> {
    let simd = cells[0].token();
    let counts = [cells[0].count_ones(), cells[1].count_ones(), cells[2].count_ones()];
    if union(counts).simd_eq(1).all_true() {
        return None;
    }
    let mut pairs = cells;
    for side in 0..3 {
        pairs[side] = counts[side].simd_eq(2).select(cells[side], Lanes::splat(simd, 0));
    }
    let (with_any, with_pairs) = (contacts(cells, cells), contacts(cells, pairs));
    let mut ranks = lanes::load(simd, |cell| cell.index() as u16);
    for side in 0..3 {
        let width = counts[side]
            .simd_eq(1)
            .select(Lanes::splat(simd, SOLVED), (counts[side] - 2).min(SOLVED - 1));
        let isolation =
            Lanes::splat(simd, MOST_CONTACTS).saturating_sub(with_any[side] + with_pairs[side]);
        ranks[side] |= (width << CONTACT_BITS | isolation) << INDEX_BITS;
    }
    let best = ranks[0].min(ranks[1]).min(ranks[2]).reduce_min();
    let (mut assumed, mut struck) = (cells, cells);
    for side in 0..3 {
        let (is_best, rest) = (ranks[side].simd_eq(best), cells[side] & (cells[side] - 1));
        assumed[side] = is_best.select(cells[side] ^ rest, cells[side]);
        struck[side] = is_best.select(rest, cells[side]);
    }
    Some([assumed, struck])
}

/// For each of `cells`, how often its digits are among `others` in the eight triads that it sees.
#[inline(always)]
fn contacts<S: Simd>(cells: Cells<S>, others: Cells<S>) -> Cells<S> {
    let (across, down) = (union(others), upright(others));
    let mut counts = [Lanes::splat(across.token(), 0); 3];
    for turn in 0..2 {
        let (in_row, in_box) = (ACROSS.in_line[turn].of(across), ACROSS.in_box[turn].of(across));
        let (in_column, beside) = (of_upright(UPRIGHT.in_line[turn].of(down)), of_upright(down));
        for side in 0..3 {
            for triad in [in_row, in_box, in_column[side], beside[(side + 1 + turn) % 3]] {
                counts[side] += (cells[side] & triad).count_ones();
            }
        }
    }
    counts
}
