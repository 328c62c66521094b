//! ALS-XZ: two sets with a *restricted* digit, that just one of them can have, or with two such digits.

use super::{Set, sets};
use crate::model::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::model::engine::step::phrases::and;
use crate::model::engine::techniques::chains::Chain;
use crate::model::engine::techniques::graph::WeakLinks;
use crate::model::engine::techniques::{Flow, Found, Pattern, simplest_first};
use crate::model::engine::{Claim, Conclusion, Evidence, Position};

pub enum Pair {
    /// Either set lacks the restricted digit, so one has any other that they share.
    Single(Chain),
    /// Each set lacks one restricted digit, so both are locked.
    Double { sets: [CellSet; 2], restricted: DigitSet, victims: CandidateSet },
}

pub fn pairs(position: &Position, found: Found<Pair>) -> Flow {
    let (sets, mut pairs) = (sets(position), Vec::new());
    for (index, first) in sets.iter().enumerate() {
        for second in
            sets[..index].iter().filter(|second| (first.digits & second.digits).has_several())
        {
            add_pairs(position, [first, second], &mut pairs);
        }
    }
    simplest_first(pairs, found)
}

fn add_pairs(position: &Position, [first, second]: [&Set; 2], pairs: &mut Vec<Pair>) {
    let shared = first.digits & second.digits;
    let is_restricted =
        |&digit: &Digit| first.node(position, digit).cells.is_within(second.rivals.cells_of(digit));
    let restricted: DigitSet = shared.iter().filter(is_restricted).collect();
    let pinched = |digit| first.rivals.cells_of(digit) & second.rivals.cells_of(digit);
    if restricted.has_several() {
        let victims = CandidateSet::from_fn(|digit| {
            let locked = first.rivals.cells_of(digit) | second.rivals.cells_of(digit);
            if restricted.contains(digit) { pinched(digit) } else { locked }
        });
        let sets = [first.cells, second.cells];
        pairs.extend((!victims.is_empty()).then_some(Pair::Double { sets, restricted, victims }));
    } else if let Some(tie) = restricted.first() {
        for digit in shared.without(tie).iter().filter(|&digit| !pinched(digit).is_empty()) {
            let links =
                vec![first.link(position, [digit, tie]), second.link(position, [tie, digit])];
            pairs.push(Pair::Single(Chain::new(position, links, WeakLinks::InHouses)));
        }
    }
}

impl Pattern for Pair {
    fn effort(&self) -> usize {
        match self {
            Self::Single(chain) => chain.cell_count(),
            Self::Double { sets: [first, second], .. } => first.len() + second.len(),
        }
    }

    fn conclusion(&self) -> Conclusion {
        match self {
            Self::Single(chain) => chain.conclusion(),
            Self::Double { victims, .. } => Conclusion::Remove(*victims),
        }
    }

    fn argue(&self, position: &Position) -> Evidence {
        let (sets, restricted) = match *self {
            Self::Single(ref chain) => return chain.argue(position),
            Self::Double { sets, restricted, .. } => (sets, restricted),
        };
        let cells = sets[0] | sets[1];
        let mut evidence = Evidence::of(position.candidates_among(cells, DigitSet::ALL))
            .contrasting(position.candidates_among(cells, restricted));
        for set in sets {
            evidence = evidence.introduce(set, position);
        }
        for digit in restricted.iter() {
            let house = and((cells & position.places(digit)).shared_houses().last());
            evidence = evidence.say(format!(
                "Their places for {digit} all lie in {house}, so just one of the sets can have it."
            ));
        }
        evidence = evidence.say(format!(
            "Neither set can spare both {}, so each has one of them, and all its other digits.",
            and(restricted.iter())
        ));
        for digit in self.conclusion().candidates().digits().iter() {
            let owners = if restricted.contains(digit) { &[cells][..] } else { &sets[..] };
            for holders in owners.iter().map(|&cells| cells & position.places(digit)) {
                let victims = position.rivals(holders, digit);
                if !holders.is_empty() && !victims.is_empty() {
                    let claim = Claim::new(holders, digit, true);
                    evidence = evidence
                        .say(format!("As {claim}, {}.", Conclusion::removing(digit, victims)));
                }
            }
        }
        evidence
    }
}
