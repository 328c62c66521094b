//! Which starts can give a chain or a cycle at all.
//!
//! Every start is followed at once: each candidate has a set of the starts that make it true, and one
//! pass over the links takes them all a hop further. That costs as much as a few searches, and leaves
//! only a few to make.

use super::links::Links;
use crate::model::board::Candidate;
use crate::model::engine::techniques::forcing::web::Id;

/// What may come of supposing each candidate true, and false.
pub struct Prospects {
    pub if_true: Vec<bool>,
    pub if_false: Vec<bool>,
    /// How few facts a cycle that removes anything can have, as the refutation of that is within it.
    pub shortest: usize,
    /// How many facts a route of any use can have.
    pub longest: usize,
}

/// A set of starts, in so many words.
#[derive(Clone, Copy, PartialEq)]
struct Starts<const WORDS: usize>([u64; WORDS]);

impl Prospects {
    /// With `is_shortest_enough`, what is longer than the shortest chain is left out.
    pub fn new(links: &Links, is_shortest_enough: bool) -> Self {
        match links.web.size() {
            0..=128 => Self::within::<2>(links, is_shortest_enough),
            129..=256 => Self::within::<4>(links, is_shortest_enough),
            _ => Self::within::<{ Candidate::COUNT.div_ceil(64) }>(links, is_shortest_enough),
        }
    }

    fn within<const WORDS: usize>(links: &Links, is_shortest_enough: bool) -> Self {
        let (ids, at) = (|| links.web.ids(), usize::from);
        let rivals: Vec<Starts<WORDS>> = ids().map(|id| Starts::of(links.rivals(id))).collect();
        let overs: Vec<Id> = ids().filter(|&id| !links.exits(id).is_empty()).collect();
        let mut true_by: Vec<Starts<WORDS>> = ids().map(|id| Starts::of(&[id])).collect();
        let mut next = true_by.clone();
        let (mut hops, mut fewest_hops) = (1, Candidate::COUNT);
        let refuted = loop {
            for &over in &overs {
                // Where length is of no account, what this pass has found can be built on at once.
                let known = if is_shortest_enough { &true_by } else { &next };
                let false_by = links
                    .rivals(over)
                    .iter()
                    .fold(Starts::NONE, |starts, &rival| starts.or(known[at(rival)]));
                for hop in links.exits(over) {
                    next[at(hop.to)] = next[at(hop.to)].or(false_by);
                }
            }
            let refuted = overs
                .iter()
                .fold(Starts::NONE, |starts, &id| starts.or(next[at(id)].and(rivals[at(id)])));
            if refuted != Starts::NONE {
                fewest_hops = fewest_hops.min(hops);
            }
            // A cycle of one more hop is as long as a chain, and can come before it.
            if is_shortest_enough && hops > fewest_hops || next == true_by {
                break refuted;
            }
            hops += 1;
            true_by.copy_from_slice(&next);
        };
        // Whatever a cycle removes is refuted by way of that cycle, and so makes all of it true.
        let is_downstream =
            |id| !links.exits(id).is_empty() && next[at(id)].and(refuted) != Starts::NONE;
        Self {
            shortest: 2 * fewest_hops,
            longest: if is_shortest_enough { 2 * fewest_hops + 2 } else { usize::MAX },
            if_true: ids().map(|id| refuted.has(id) || is_downstream(id)).collect(),
            if_false: ids()
                .map(|id| links.exits(id).iter().any(|hop| next[at(id)].has(hop.to)))
                .collect(),
        }
    }
}

impl<const WORDS: usize> Starts<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn of(ids: &[Id]) -> Self {
        let mut starts = Self::NONE;
        ids.iter().for_each(|&id| starts.0[usize::from(id / 64)] |= 1 << (id % 64));
        starts
    }

    fn has(self, id: Id) -> bool {
        self.0[usize::from(id / 64)] >> (id % 64) & 1 == 1
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
