//! Intersections: a digit whose places in one house all lie in a second house, which can
//! therefore have it nowhere else.

use super::forcing::Premised;
use super::{Flow, Found, GO_ON, Pattern};
use crate::model::board::{CandidateSet, CellSet, Crossing, Digit};
use crate::model::engine::step::phrases::{confined, so};
use crate::model::engine::{Conclusion, Evidence, Position};

/// A digit that one house locks into the cells that it shares with another.
pub struct Locked {
    pub crossing: Crossing,
    pub digit: Digit,
    victims: CellSet,
}

/// A box locks a digit into a line.
pub fn pointing(position: &Position, found: Found<Locked>) -> Flow {
    locked(position, Crossing::from_boxes(), found)
}

/// A line locks a digit into a box.
pub fn claiming(position: &Position, found: Found<Locked>) -> Flow {
    locked(position, Crossing::from_lines(), found)
}

fn locked(position: &Position, crossings: &[Crossing], found: Found<Locked>) -> Flow {
    for &crossing in crossings {
        let Crossing { house, other, slots: shared, other_slots } = crossing;
        if !(position.empty_slots(house) & shared).has_several() {
            continue;
        }
        let confined =
            position.digits_where(house, |slots| slots.has_several() & slots.is_within(shared));
        for digit in confined.iter() {
            let victims = other.cells_in(position.slots(other, digit) - other_slots);
            if !victims.is_empty() {
                found(&Locked { crossing, digit, victims })?;
            }
        }
    }
    GO_ON
}

impl Pattern for Locked {
    fn conclusion(&self) -> Conclusion {
        Conclusion::removing(self.digit, self.victims)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let (Crossing { house, other, .. }, digit) = (self.crossing, self.digit);
        let cells = position.places_in(house, digit);
        Evidence::of(CandidateSet::of(digit, cells))
            .within([house, other])
            .say(confined(house, digit, cells))
            .say(format!("Whichever it is lies in {other}, which has room for just one {digit}."))
            .say(so(self.conclusion()))
    }
}

impl Premised for Locked {
    fn premises(&self) -> CandidateSet {
        CandidateSet::of(self.digit, self.crossing.house.cells() - self.crossing.other.cells())
    }
}
