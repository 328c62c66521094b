//! Almost locked sets (ALS): N cells of one house with N + 1 candidates between them.
//!
//! If such a set loses one digit, it must hold all the others. Any two of its digits are therefore
//! strongly linked.

mod blossoms;
mod pairs;
mod sets;

pub use blossoms::blossoms;
pub use pairs::pairs;

use super::chains::{self, Chain};
use super::graph::{StrongLink, WeakLinks};
use super::{Flow, Visitor};
use crate::model::engine::Position;
use sets::sets;

/// ALS-XY-Wings: chains of three sets.
pub fn wings(position: &Position, visit: Visitor<Chain>) -> Flow {
    chains::find(position, &strong_links(position), WeakLinks::InHouses, 3..=3, visit)
}

/// ALS chains: chains of four sets or more.
pub fn chains(position: &Position, visit: Visitor<Chain>) -> Flow {
    chains::find(position, &strong_links(position), WeakLinks::InHouses, 4..=usize::MAX, visit)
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
