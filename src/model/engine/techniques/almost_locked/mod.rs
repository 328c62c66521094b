//! Almost locked sets (ALS): N cells of one house with N + 1 candidates between them.
//!
//! If such a set loses one digit, it must hold all the others. Any two of its digits are therefore
//! strongly linked.

mod blossoms;
mod pairs;

pub use blossoms::blossoms;
pub use pairs::pairs;

use super::chains::{self, Chain};
use super::graph::{Node, StrongLink, WeakLinks};
use super::groups::{CellGroup, GroupSearch};
use super::{Flow, Visitor};
use crate::model::board::{CandidateSet, CellSet, Digit, DigitSet, House, Shape};
use crate::model::engine::{LinkReason, Position};

#[derive(Clone, Copy)]
struct AlmostLockedSet {
    cells: CellSet,
    /// The digits that would eliminate something if the set held them. No other can be part of a
    /// chain.
    digits: DigitSet,
    /// For each digit, the candidates that see all its places in the set, and so are false if the
    /// set holds it.
    ruled_out: CandidateSet,
}

/// ALS-XY-Wings: chains of three sets.
pub fn wings(position: &Position, visit: Visitor<Chain>) -> Flow {
    chains::find(position, &strong_links(position), WeakLinks::InHouses, 3..=3, visit)
}

/// ALS chains: chains of four sets or more.
pub fn chains(position: &Position, visit: Visitor<Chain>) -> Flow {
    chains::find(position, &strong_links(position), WeakLinks::InHouses, 4..=usize::MAX, visit)
}

/// Every ALS that has two useful digits or more, smallest first.
fn sets(position: &Position) -> Vec<AlmostLockedSet> {
    let mut groups = Vec::new();
    for house in House::all() {
        GroupSearch::of_cells(position, house.cells(), Digit::COUNT).all_groups(|group| {
            // A set that lies in both a line and a box is listed only under the box.
            let is_home = || {
                house.shape() == Shape::Box || group.members.shared_houses().next() == Some(house)
            };
            if group.options.len() == group.members.len() + 1 && is_home() {
                groups.push(group);
            }
        });
    }
    groups.sort_by_key(|group| group.options.len());
    groups
        .into_iter()
        .map(|group| AlmostLockedSet::new(position, group))
        .filter(|set| set.digits.has_several())
        .collect()
}

fn strong_links(position: &Position) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for set in sets(position) {
        for high in set.digits.iter() {
            let lower = set.digits.iter().take_while(|&low| low < high);
            links.extend(lower.map(|low| set.link(position, [low, high])));
        }
    }
    links
}

impl AlmostLockedSet {
    fn new(position: &Position, CellGroup { members: cells, options }: CellGroup) -> Self {
        let ruled_out = CandidateSet::from_fn(|digit| {
            if options.contains(digit) {
                position.places_seeing(cells & position.places(digit), digit)
            } else {
                CellSet::EMPTY
            }
        });
        Self { cells, digits: ruled_out.digits(), ruled_out }
    }

    fn node(&self, position: &Position, digit: Digit) -> Node {
        Node { digit, cells: self.cells & position.places(digit) }
    }

    fn link(&self, position: &Position, digits: [Digit; 2]) -> StrongLink {
        let reason = if self.cells.is_single() {
            LinkReason::LastDigit
        } else {
            LinkReason::AlmostLocked(self.cells)
        };
        StrongLink { ends: digits.map(|digit| self.node(position, digit)), reason }
    }
}
