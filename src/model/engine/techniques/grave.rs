//! The bivalue universal grave, or BUG: two candidates in every empty cell, and two places for
//! every missing digit of every house.
//!
//! Taking each cell's other candidate turns one solution of a grave into a second. So where a
//! puzzle with one solution is a grave but for a few *extra* candidates, one of those is true.

use super::{Flow, Found, GO_ON, Pattern};
use crate::model::board::{Candidate, CandidateSet, CellSet, Digit, House};
use crate::model::engine::step::phrases::so;
use crate::model::engine::{Conclusion, Evidence, Position};

/// The one candidate that keeps a position from being a grave.
pub struct PlusOne(Candidate);

pub fn plus_one(position: &Position, found: Found<PlusOne>) -> Flow {
    let Some(extras) = extras(position) else { return GO_ON };
    match (extras.cells().sole(), extras.digits().sole()) {
        (Some(cell), Some(digit)) => found(&PlusOne(Candidate { cell, digit })),
        _ => GO_ON,
    }
}

/// The candidates without which `position` would be a grave, if some house shows each to be one.
pub fn extras(position: &Position) -> Option<CandidateSet> {
    if !position.is_unique() {
        return None;
    }
    let crowded = position.empty_cells() - position.cells_with(2);
    let uneven = |house| position.digits_where(house, |slots| !matches!(slots.len(), 0 | 2));
    let mut extras = CandidateSet::EMPTY;
    for house in House::all() {
        for digit in uneven(house).iter() {
            let suspects = position.places_in(house, digit) & crowded;
            let cell = suspects.first()?;
            if suspects.is_single() {
                extras.insert(Candidate { cell, digit });
            }
        }
    }
    let rest = *position.all_candidates() - extras;
    let is_even =
        |house: House, digit| matches!((rest.cells_of(digit) & house.cells()).len(), 0 | 2);
    let is_grave = crowded.iter().all(|cell| rest.digits_in(cell).len() == 2)
        && House::all().all(|house| Digit::all().all(|digit| is_even(house, digit)));
    is_grave.then_some(extras)
}

impl Pattern for PlusOne {
    fn conclusion(&self) -> Conclusion {
        Conclusion::Place(self.0)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let Candidate { cell, digit } = self.0;
        let places = cell.houses().map(|house| position.places_in(house, digit));
        Evidence {
            cells: position.empty_cells(),
            ..Evidence::of(CandidateSet::from_iter([self.0]))
        }
        .contrasting(CandidateSet::of(digit, CellSet::from_iter(places).without(cell)))
        .within(cell.houses())
        .say(format!(
            "Apart from the {digit} in {cell}, every empty cell has two candidates, and every row, \
                 column and box has two places for each digit that it lacks."
        ))
        .say(format!(
            "If {cell} were not {digit}, changing every one of those cells to its other candidate \
                 would give a second solution, and this puzzle has just one."
        ))
        .say(so(self.conclusion()))
    }
}
