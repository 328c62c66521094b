//! Subsets: in one house, N cells and N digits that can only go with each other.
//!
//! A naked subset is found from its cells and a hidden one from its digits, by the same search.

use super::forcing::Premised;
use super::groups::{Group, Pool};
use super::{Flow, Found, GO_ON, Pattern};
use crate::model::board::{CandidateSet, CellSet, Digit, DigitSet, House, SlotSet};
use crate::model::engine::step::phrases::{and, count, so};
use crate::model::engine::{Conclusion, Evidence, Position};

/// As many cells as digits, in one house.
#[derive(Clone, Copy)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub victims: CandidateSet,
    is_naked: bool,
}

/// `SIZE` cells with only `SIZE` digits between them: no cell that sees them all has those digits.
pub fn naked<const SIZE: usize>(position: &Position, found: Found<Subset>) -> Flow {
    House::all().try_for_each(|house| naked_in(position, house, SIZE, found))
}

/// `SIZE` digits with only `SIZE` places between them: those cells have no other digit.
pub fn hidden<const SIZE: usize>(position: &Position, found: Found<Subset>) -> Flow {
    House::all().try_for_each(|house| hidden_in(position, house, SIZE, found))
}

/// The naked subsets of one house.
pub fn naked_in(position: &Position, house: House, size: usize, found: Found<Subset>) -> Flow {
    let cell_in = |slot| Group::new(SlotSet::only(slot), position.candidates(house.cell(slot)));
    let pool = Pool::new(position.empty_slots(house).iter().map(cell_in), size);
    pool.groups(size, |Group { members, options: digits }| {
        let cells = house.cells_in(members);
        let victims = position.candidates_among(cells.common_peers(), digits);
        show(Subset { house, cells, digits, victims, is_naked: true }, found)
    })
}

/// The hidden subsets of one house.
pub fn hidden_in(position: &Position, house: House, size: usize, found: Found<Subset>) -> Flow {
    let slots_of = |digit| Group::new(DigitSet::only(digit), position.slots(house, digit));
    let pool = Pool::new(Digit::all().map(slots_of), size);
    pool.groups(size, |Group { members: digits, options }| {
        let cells = house.cells_in(options);
        let victims = position.candidates_among(cells, DigitSet::ALL - digits);
        show(Subset { house, cells, digits, victims, is_naked: false }, found)
    })
}

fn show(subset: Subset, found: Found<Subset>) -> Flow {
    let is_step = !subset.victims.is_empty() && subset.cells.len() == subset.digits.len();
    if is_step { found(&subset) } else { GO_ON }
}

impl Pattern for Subset {
    fn conclusion(&self) -> Conclusion {
        Conclusion::Remove(self.victims)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let (cells, digits) = (and(self.cells.iter()), and(self.digits.iter()));
        let size = count(self.cells.len());
        let evidence = Evidence::of(position.candidates_among(self.cells, self.digits));
        let evidence = if self.is_naked {
            let is_cleared = |house: &House| house.cells().overlaps(self.victims.cells());
            let houses = self.cells.shared_houses().filter(is_cleared);
            evidence.within(houses.clone()).say(format!("{cells} can only hold {digits}.")).say(
                format!(
                    "That is {size} digits for {size} cells, so none is left for the rest of {}.",
                    and(houses)
                ),
            )
        } else {
            evidence
                .within([self.house])
                .say(format!("In {}, the digits {digits} can only go in {cells}.", self.house))
                .say(format!(
                    "That is {size} cells for {size} digits, so none has room for another."
                ))
        };
        evidence.say(so(self.conclusion()))
    }
}

impl Premised for Subset {
    fn premises(&self) -> CandidateSet {
        if self.is_naked {
            CandidateSet::product(self.cells, DigitSet::ALL - self.digits)
        } else {
            CandidateSet::product(self.house.cells() - self.cells, self.digits)
        }
    }
}
