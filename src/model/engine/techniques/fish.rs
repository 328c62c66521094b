//! Fish: N parallel *base* lines whose places for a digit lie in N *cover* lines across them.
//!
//! The base lines use up the cover lines' copies of the digit. Places outside the covers are *fins*,
//! and then only cells that see every fin lose the digit. A sashimi fish is a finned one whose
//! base line has just one place besides its fins, and needs no rule of its own.

use super::forcing::Premised;
use super::groups::{Group, Pool};
use super::{Flow, Found, GO_ON, Pattern, simplest_first};
use crate::model::board::{CandidateSet, CellSet, Digit, House, HouseSet, Shape, SlotSet};
use crate::model::engine::step::phrases::{and, by_number, count, houses, or, so};
use crate::model::engine::{Conclusion, Evidence, Position};

/// Fins must lie in one box with a cover line, which leaves two other lines for them.
const MOST_FIN_LINES: usize = 2;

/// A fish of any size, with or without fins.
pub struct Fish {
    pub digit: Digit,
    bases: HouseSet,
    covers: HouseSet,
    fins: CellSet,
    victims: CellSet,
}

/// X-Wings, swordfish and jellyfish: `SIZE` 2, 3 and 4.
pub fn plain<const SIZE: usize>(position: &Position, found: Found<Fish>) -> Flow {
    find(position, SIZE, false, found)
}

/// The same, with fins.
pub fn finned<const SIZE: usize>(position: &Position, found: Found<Fish>) -> Flow {
    find(position, SIZE, true, found)
}

fn find(position: &Position, size: usize, has_fins: bool, found: Found<Fish>) -> Flow {
    let widest = if has_fins { size + MOST_FIN_LINES } else { size };
    let mut shoal = Vec::new();
    for (along, across) in [(Shape::Column, Shape::Row), (Shape::Row, Shape::Column)] {
        for digit in Digit::all() {
            let slots_in = |line| Group::new(HouseSet::only(line), position.slots(line, digit));
            Pool::new(along.houses().map(slots_in), widest).groups(size, |base| {
                if (base.options.len() > size) == has_fins {
                    cover(position, digit, base, across, &mut shoal)?;
                }
                GO_ON
            })?;
        }
    }
    shoal.sort_by_key(|fish| (fish.bases, fish.digit));
    simplest_first(shoal, found)
}

/// Adds a fish for each useful way to lay as many covers `across` the `base` as it has lines.
fn cover(
    position: &Position,
    digit: Digit,
    base: Group<HouseSet, SlotSet>,
    across: Shape,
    shoal: &mut Vec<Fish>,
) -> Flow {
    let (bases, size) = (base.members, base.members.len());
    let (inside, outside) =
        (position.places(digit) & bases.cells(), position.places(digit) - bases.cells());
    let Some(line) = bases.first() else { return GO_ON };
    let crossing =
        |slot| Group::new(HouseSet::only(line.cell(slot).house(across)), SlotSet::only(slot));
    Pool::with_fewest(1, base.options.iter().map(crossing), size).groups(size, |covers| {
        let (covers, covered) = (covers.members, covers.members.cells());
        let fins = inside - covered;
        let victims = outside & covered & fins.common_peers();
        if !victims.is_empty() {
            shoal.push(Fish { digit, bases, covers, fins, victims });
        }
        GO_ON
    })
}

impl Pattern for Fish {
    fn effort(&self) -> usize {
        self.fins.len()
    }

    fn conclusion(&self) -> Conclusion {
        Conclusion::removing(self.digit, self.victims)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let Self { digit, fins, victims, .. } = *self;
        let (bases, covers) = (houses(self.bases), houses(self.covers));
        let [along, across] = [self.bases, self.covers]
            .map(|lines| lines.first().map(House::shape).expect("a fish has lines"));
        let size = count(self.bases.len());
        let using_up = format!(
            "{size} {along}s need one {digit} each, in different {across}s, which leaves none \
             for the rest of {covers}."
        );
        let evidence =
            Evidence::of(CandidateSet::of(digit, position.places(digit) & self.bases.cells()))
                .contrasting(CandidateSet::of(digit, fins))
                .within(self.bases.iter().chain(self.covers.iter()));
        if fins.is_empty() {
            return evidence
                .say(format!("In {bases}, the {digit}s can only go in {covers}."))
                .say(format!("Those {using_up}"))
                .say(so(self.conclusion()));
        }
        let (fin, no_fin) =
            (by_number(fins, "fin", "fins"), by_number(fins, "the fin is not", "no fin is"));
        evidence
            .say(format!(
                "In {bases}, the {digit}s can only go in {covers}, or in {}, the {fin}.",
                or(fins.iter())
            ))
            .say(format!("If {no_fin} {digit}, those {using_up}"))
            .say(format!(
                "Otherwise {} is {digit}, which leaves none for the rest of {}.",
                or(fins.iter()),
                and((fins | victims).shared_houses().take(1))
            ))
            .say(format!("Either way, {}.", self.conclusion()))
    }
}

impl Premised for Fish {
    fn premises(&self) -> CandidateSet {
        CandidateSet::of(self.digit, self.bases.cells() - self.covers.cells() - self.fins)
    }
}
