//! Turbot fish: two houses that each offer a digit two ways, where one way of each rules out the other.
//!
//! At least one of the two far ends is then true. The shapes of the houses give the name.

use arrayvec::ArrayVec;

use super::{Flow, Found, GO_ON, Pattern};
use crate::model::board::{CandidateSet, CellSet, Crossing, Digit, House, Shape};
use crate::model::engine::step::phrases::{confined, pinch, sharing};
use crate::model::engine::{Conclusion, Evidence, Position};

/// A digit's places in a house, in two parts.
#[derive(Clone, Copy)]
struct Arm {
    house: House,
    /// The part that clashes with the other arm's.
    near: CellSet,
    far: CellSet,
}

/// Two arms whose near ends cannot both hold the digit.
pub struct Turbot {
    digit: Digit,
    arms: [Arm; 2],
    victims: CellSet,
}

/// Two parallel lines. If their far ends were level too, it would be an X-Wing.
pub fn skyscrapers(position: &Position, found: Found<Turbot>) -> Flow {
    let is_skyscraper = |[first, second]: [Arm; 2]| {
        let is_level = (first.far | second.far).shared_houses().any(is_line);
        is_line(first.house) && first.house.shape() == second.house.shape() && !is_level
    };
    of_pairs(position, is_skyscraper, found)
}

/// A column and a row, tied in a box.
pub fn kites(position: &Position, found: Found<Turbot>) -> Flow {
    of_pairs(
        position,
        |arms| arms.map(|arm| arm.house.shape()) == [Shape::Column, Shape::Row],
        found,
    )
}

/// A box, and a line or another box.
pub fn turbot_fish(position: &Position, found: Found<Turbot>) -> Flow {
    of_pairs(position, |[first, _]| !is_line(first.house), found)
}

/// A line, and a box whose places all lie in one row and one column.
pub fn empty_rectangles(position: &Position, found: Found<Turbot>) -> Flow {
    for digit in Digit::all() {
        let arms = arms_of_pairs(position, digit);
        for crossing in Crossing::from_boxes() {
            let places = position.places_in(crossing.house, digit);
            let (near, far) = (places & crossing.cells(), places - crossing.cells());
            if near.is_empty()
                || !far.shared_houses().any(is_line)
                || places.shared_houses().any(is_line)
            {
                continue;
            }
            let bend = Arm { house: crossing.house, near, far };
            let is_in_line =
                |arm: &&Arm| is_line(arm.house) && arm.near.is_within(crossing.other.cells());
            for &arm in arms
                .iter()
                .filter(is_in_line)
                .filter(|arm| !arm.house.cells().overlaps(bend.house.cells()))
            {
                show(position, digit, [arm, bend], found)?;
            }
        }
    }
    GO_ON
}

fn of_pairs(position: &Position, is_wanted: fn([Arm; 2]) -> bool, found: Found<Turbot>) -> Flow {
    for digit in Digit::all() {
        let arms = arms_of_pairs(position, digit);
        for (index, &first) in arms.iter().enumerate() {
            let (cells, clashing) = (first.near | first.far, first.near.peers());
            for &second in arms[index..].iter().filter(|second| second.near.overlaps(clashing)) {
                if !cells.overlaps(second.near | second.far) && is_wanted([first, second]) {
                    show(position, digit, [first, second], found)?;
                }
            }
        }
    }
    GO_ON
}

/// Each house in which `digit` has two places, both ways round.
fn arms_of_pairs(position: &Position, digit: Digit) -> ArrayVec<Arm, { 2 * House::COUNT }> {
    let mut arms = ArrayVec::new();
    for house in House::all() {
        if let Some([low, high]) =
            position.conjugates(house, digit).map(|ends| ends.map(CellSet::only))
        {
            arms.extend([Arm { house, near: low, far: high }, Arm { house, near: high, far: low }]);
        }
    }
    arms
}

fn is_line(house: House) -> bool {
    house.shape() != Shape::Box
}

fn show(position: &Position, digit: Digit, arms: [Arm; 2], found: Found<Turbot>) -> Flow {
    let [first, second] = arms;
    let victims = position.rivals(first.far | second.far, digit) - first.near - second.near;
    if victims.is_empty() { GO_ON } else { found(&Turbot { digit, arms, victims }) }
}

impl Pattern for Turbot {
    fn conclusion(&self) -> Conclusion {
        Conclusion::removing(self.digit, self.victims)
    }

    fn argue(&self, _: &Position) -> Evidence {
        let (digit, [first, second]) = (self.digit, self.arms);
        let (near, far) = (first.near | second.near, first.far | second.far);
        let choice = |Arm { house, near, far }| confined(house, digit, near | far);
        Evidence::of(CandidateSet::of(digit, near))
            .contrasting(CandidateSet::of(digit, far))
            .within([first.house, second.house])
            .say(choice(first))
            .say(choice(second))
            .say(format!(
                "{}, so at most one of them is {digit}: {} or {} has it elsewhere.",
                sharing(near),
                first.house,
                second.house
            ))
            .say(pinch(far, digit, self.victims))
    }
}
