//! Remote pairs: a line of cells with the same two candidates, each seeing the next.
//!
//! The digits alternate along it, so cells an odd number of links apart hold one each.

use super::{Flow, Found, Pattern, simplest_first};
use crate::model::board::{CandidateSet, Cell, CellSet, DigitSet};
use crate::model::engine::step::phrases::{and, in_sight_of, or, so};
use crate::model::engine::{Conclusion, Evidence, Position};

/// An even number of cells, four or more, in order.
pub struct RemotePair {
    path: Vec<Cell>,
    victims: CandidateSet,
}

pub fn find(position: &Position, found: Found<RemotePair>) -> Flow {
    let (pairs, mut remote_pairs) = (position.cells_with(2), Vec::new());
    for start in pairs.iter() {
        let digits = position.candidates(start);
        let twins = pairs & position.places_of_all(digits);
        if twins.len() < 4 {
            continue;
        }
        let rings = rings(start, twins);
        for distance in (3..rings.len()).step_by(2) {
            for end in rings[distance].iter().filter(|&end| end > start) {
                let victims = position.candidates_among(start.peers() & end.peers(), digits);
                if !victims.is_empty() {
                    remote_pairs
                        .push(RemotePair { path: way_back(end, &rings[..distance]), victims });
                }
            }
        }
    }
    simplest_first(remote_pairs, found)
}

/// The `twins` that are 0, 1, 2 and more links away from `start`.
fn rings(start: Cell, mut twins: CellSet) -> Vec<CellSet> {
    let next = |ring: &CellSet| {
        twins = twins - *ring;
        Some(ring.peers() & twins).filter(|next| !next.is_empty())
    };
    std::iter::successors(Some(CellSet::only(start)), next).collect()
}

fn way_back(end: Cell, rings: &[CellSet]) -> Vec<Cell> {
    let mut inwards = rings.iter().rev();
    std::iter::successors(Some(end), |cell| (*inwards.next()? & cell.peers()).first()).collect()
}

impl Pattern for RemotePair {
    fn effort(&self) -> usize {
        self.path.len()
    }

    fn conclusion(&self) -> Conclusion {
        Conclusion::Remove(self.victims)
    }

    fn argue(&self, position: &Position) -> Evidence {
        let (start, end) = (self.path[0], self.path[self.path.len() - 1]);
        let digits = position.candidates(start);
        let every_other = |skipped| {
            let cells = self.path.iter().copied().skip(skipped).step_by(2).collect();
            position.candidates_among(cells, DigitSet::ALL)
        };

        Evidence::of(every_other(0))
            .contrasting(every_other(1))
            .say(format!("{} can each only be {}.", and(&self.path), or(digits.iter())))
            .say("Each shares a row, column or box with the next, so the two digits alternate.")
            .say(format!("The ends, {start} and {end}, therefore hold one each."))
            .say(in_sight_of(self.victims.cells(), "both ends") + ".")
            .say(so(self.conclusion()))
    }
}
