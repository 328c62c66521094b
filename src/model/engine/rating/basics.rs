//! Sudoku Explainer's filters on intersections, subsets and fish.
//!
//! A *direct* technique is a pattern that at once leaves a hidden single. *Quirk:* its step places
//! that digit and does not make the pattern's eliminations.

use crate::model::board::{Candidate, CandidateSet, CellSet, Crossing, Digit, DigitSet, House};
use crate::model::engine::techniques::fish::{self, Fish};
use crate::model::engine::techniques::intersections::LockedCandidates;
use crate::model::engine::techniques::subsets::{self, Subset};
use crate::model::engine::techniques::{CONTINUE, Flow, Visitor, first};
use crate::model::engine::{Conclusion, Position};

/// A locked digit that leaves one place in another house of the kind that locks it.
pub fn direct_locked(
    position: &Position,
    find: fn(&Position, Visitor<LockedCandidates>) -> Flow,
) -> Option<Conclusion> {
    first(
        |visit| find(position, visit),
        |&LockedCandidates { crossing: Crossing { house, other, .. }, digit, .. }| {
            let mut neighbours = house.shape().houses().filter(|&neighbour| neighbour != house);
            neighbours.find_map(|neighbour| last_place(position, neighbour, digit, other.cells()))
        },
    )
}

/// A hidden subset that leaves another digit one place in the same house.
pub fn direct_hidden(position: &Position, size: usize) -> Option<Conclusion> {
    first(
        |visit| {
            houses_with(position, size + 1)
                .try_for_each(|house| subsets::hidden_in(position, house, size, visit))
        },
        |&Subset { house, cells, digits, .. }| {
            (DigitSet::ALL - digits)
                .iter()
                .find_map(|digit| last_place(position, house, digit, cells))
        },
    )
}

/// Naked subsets, but for those that a smaller hidden one complements. *Quirk:* each clears one
/// house, even where it lies in two.
pub fn naked(position: &Position, size: usize, visit: Visitor<Subset>) -> Flow {
    houses_with(position, 2 * size).try_for_each(|house| {
        subsets::naked_in(position, house, size, &mut |subset| {
            let mut subset = *subset;
            subset.eliminations =
                subset.eliminations & CandidateSet::product(house.cells(), subset.digits);
            if subset.eliminations.is_empty() { CONTINUE } else { visit(&subset) }
        })
    })
}

/// Hidden subsets, but for those that a naked one of the same size or less complements.
pub fn hidden(position: &Position, size: usize, visit: Visitor<Subset>) -> Flow {
    houses_with(position, 2 * size + 1)
        .try_for_each(|house| subsets::hidden_in(position, house, size, visit))
}

/// Fish, but for those that a smaller one complements.
pub fn fish<const SIZE: usize>(position: &Position, visit: Visitor<Fish>) -> Flow {
    fish::plain::<SIZE>(position, &mut |fish| {
        let placed = position.board().cells_of(fish.digit).len();
        if placed + 2 * SIZE > Digit::COUNT { CONTINUE } else { visit(fish) }
    })
}

/// The houses that have `min_empty` empty cells or more.
fn houses_with(position: &Position, min_empty: usize) -> impl Iterator<Item = House> {
    House::all().filter(move |&house| position.empty_slots(house).len() >= min_empty)
}

/// The placing of `digit` in `house`, if losing the `barred` cells is what leaves it one place.
fn last_place(
    position: &Position,
    house: House,
    digit: Digit,
    barred: CellSet,
) -> Option<Conclusion> {
    let places = position.places_in(house, digit);
    let cell = (places - barred).sole().filter(|_| places.has_several())?;
    Some(Conclusion::Place(Candidate { cell, digit }))
}
