//! Subsets: in one house, N cells and N digits that can only go with each other.
//!
//! A naked subset is found from its cells and a hidden one from its digits, by the same search.

use std::ops::BitOr;

use crate::model::board::{CellSet, Digit, DigitSet, House};
use crate::model::engine::{Conclusion, Deduction, Position};

/// `SIZE` cells with only `SIZE` digits between them: no cell that sees them all has those digits.
pub fn naked<const SIZE: usize>(position: &Position) -> impl Iterator<Item = Deduction> {
    House::all().flat_map(move |house| {
        let members =
            house.cells().iter().map(|cell| (CellSet::only(cell), position.candidates(cell)));
        closed_groups(members, SIZE, DigitSet::len).filter_map(move |(cells, digits)| {
            let excluded = position.candidates_among(cells.common_peers(), digits);
            let conclusion = Conclusion::removing(excluded)?;
            Some(Deduction { houses: vec![house], cells, digits, conclusion })
        })
    })
}

/// `SIZE` digits with only `SIZE` places between them: those cells have no other digit.
pub fn hidden<const SIZE: usize>(position: &Position) -> impl Iterator<Item = Deduction> {
    House::all().flat_map(move |house| {
        let members = Digit::all()
            .map(move |digit| (DigitSet::only(digit), position.places(digit) & house.cells()));
        closed_groups(members, SIZE, CellSet::len).filter_map(move |(digits, cells)| {
            let excluded = position.candidates_among(cells, DigitSet::ALL - digits);
            let conclusion = Conclusion::removing(excluded)?;
            Some(Deduction { houses: vec![house], cells, digits, conclusion })
        })
    })
}

/// The groups of `size` members that have exactly `size` options between them, with those options.
/// A member with one option is a single, and takes no part.
fn closed_groups<Members, Options, Source>(
    members: Source,
    size: usize,
    count: fn(Options) -> usize,
) -> impl Iterator<Item = (Members, Options)> + use<Members, Options, Source>
where
    Members: Copy + BitOr<Output = Members>,
    Options: Copy + BitOr<Output = Options>,
    Source: Iterator<Item = (Members, Options)>,
{
    let members: Vec<_> =
        members.filter(|&(_, options)| (2..=size).contains(&count(options))).collect();
    (0u32..1 << members.len())
        .filter(move |choice| choice.count_ones() as usize == size)
        .filter_map(move |choice| {
            let chosen = members.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            chosen
                .map(|(_, &member)| member)
                .reduce(|group, next| (group.0 | next.0, group.1 | next.1))
        })
        .filter(move |&(_, options)| count(options) == size)
}
