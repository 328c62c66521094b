//! Death blossoms: each digit of a *stem* cell locks a set, its *petal*, and all petals have one
//! other digit.

use super::{Set, sets};
use crate::model::board::{Cell, CellSet, Digit, DigitSet};
use crate::model::engine::step::phrases::{limited, pinch};
use crate::model::engine::techniques::graph::StrongLink;
use crate::model::engine::techniques::{Flow, Found, Pattern, simplest_first};
use crate::model::engine::{Claim, Conclusion, Evidence, Link, LinkReason, Position};

pub struct Blossom {
    stem: Cell,
    petals: Vec<StrongLink>,
    digit: Digit,
    victims: CellSet,
}

pub fn blossoms(position: &Position, found: Found<Blossom>) -> Flow {
    let (sets, mut blossoms) = (sets(position), Vec::new());
    for stem in
        position.empty_cells().iter().filter(|&cell| position.candidates(cell).has_several())
    {
        let locked_by = |digit| {
            let is_locked =
                |set: &&Set| set.rivals.cells_of(digit).contains(stem) && !set.cells.contains(stem);
            (digit, sets.iter().filter(is_locked).collect())
        };
        let choices: Vec<(Digit, Vec<&Set>)> =
            position.candidates(stem).iter().map(locked_by).collect();
        for digit in (DigitSet::ALL - position.candidates(stem)).iter() {
            let reach = |(_, sets): &(_, Vec<&Set>)| {
                sets.iter().map(|set| set.rivals.cells_of(digit)).collect()
            };
            let mut targets =
                choices.iter().map(reach).fold(CellSet::ALL, |all, reach| all & reach);
            while let Some(target) = targets.first() {
                let blossom = Blossom::new(position, stem, &choices, target, digit);
                targets = targets - blossom.victims;
                blossoms.push(blossom);
            }
        }
    }
    simplest_first(blossoms, found)
}

impl Blossom {
    /// The blossom of the smallest petals that take `digit` from `target`.
    fn new(
        position: &Position,
        stem: Cell,
        choices: &[(Digit, Vec<&Set>)],
        target: Cell,
        digit: Digit,
    ) -> Self {
        let petal = |(tie, sets): &(Digit, Vec<&Set>)| {
            let set = sets.iter().find(|set| set.rivals.cells_of(digit).contains(target))?;
            Some(set.link(position, [*tie, digit]))
        };
        let petals: Vec<StrongLink> = choices.iter().filter_map(petal).collect();
        let victims = position.rivals(Self::holders(&petals), digit);
        Self { stem, petals, digit, victims }
    }

    fn holders(petals: &[StrongLink]) -> CellSet {
        petals.iter().map(|petal| petal.ends[1].cells).collect()
    }
}

impl Pattern for Blossom {
    fn effort(&self) -> usize {
        self.petals.iter().map(|petal| petal.size()).sum()
    }

    fn conclusion(&self) -> Conclusion {
        Conclusion::removing(self.digit, self.victims)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let mut evidence = Evidence::default().say(limited(self.stem, position));
        for petal in &self.petals {
            if let LinkReason::AlmostLocked(cells) = petal.reason {
                evidence = evidence.introduce(cells, position);
            }
            let from = Claim::new(CellSet::only(self.stem), petal.ends[0].digit, true);
            let to = petal.ends[0].claim(false);
            evidence = evidence
                .follow(Link { from, to, reason: LinkReason::WeakLink })
                .follow(petal.link());
        }
        evidence.say(pinch(Self::holders(&self.petals), self.digit, self.victims))
    }
}
