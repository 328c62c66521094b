//! Which starts can give a chain or a cycle at all.
//!
//! Every start is followed at once: each candidate has a set of the starts that make it true, and one
//! pass over the links takes them all a hop further. That costs as much as a few searches, and leaves
//! only a few to make.

use super::links::PassLinks;
use crate::model::board::Candidate;
use crate::model::engine::techniques::forcing::candidate_graph::CandidateId;

/// What may come of supposing each candidate true, and false.
pub struct ViableStarts {
    pub if_true: Vec<bool>,
    pub if_false: Vec<bool>,
    /// How few facts a cycle that removes anything can have, as the refutation of that is within it.
    pub shortest: usize,
    /// How many facts a route of any use can have.
    pub longest: usize,
}

/// A set of starts, in so many words.
#[derive(Clone, Copy, PartialEq)]
struct StartSet<const WORDS: usize>([u64; WORDS]);

impl ViableStarts {
    /// With `only_shortest`, what is longer than the shortest chain is left out.
    pub fn new(links: &PassLinks, only_shortest: bool) -> Self {
        match links.graph.size() {
            0..=128 => Self::with_words::<2>(links, only_shortest),
            129..=256 => Self::with_words::<4>(links, only_shortest),
            _ => Self::with_words::<{ Candidate::COUNT.div_ceil(64) }>(links, only_shortest),
        }
    }

    fn with_words<const WORDS: usize>(links: &PassLinks, only_shortest: bool) -> Self {
        let (ids, at) = (|| links.graph.ids(), usize::from);
        let weak_links: Vec<StartSet<WORDS>> =
            ids().map(|id| StartSet::of(links.weak_links(id))).collect();
        let link_ends: Vec<CandidateId> =
            ids().filter(|&id| !links.strong_links(id).is_empty()).collect();
        let mut true_by: Vec<StartSet<WORDS>> = ids().map(|id| StartSet::of(&[id])).collect();
        let mut next = true_by.clone();
        let (mut implications, mut fewest_implications) = (1, Candidate::COUNT);
        let refuted = loop {
            for &via in &link_ends {
                // Where length is of no account, what this pass has found can be built on at once.
                let known = if only_shortest { &true_by } else { &next };
                let false_by = links
                    .weak_links(via)
                    .iter()
                    .fold(StartSet::NONE, |starts, &linked| starts.or(known[at(linked)]));
                for implication in links.strong_links(via) {
                    next[at(implication.to)] = next[at(implication.to)].or(false_by);
                }
            }
            let refuted = link_ends.iter().fold(StartSet::NONE, |starts, &id| {
                starts.or(next[at(id)].and(weak_links[at(id)]))
            });
            if refuted != StartSet::NONE {
                fewest_implications = fewest_implications.min(implications);
            }
            // A cycle of one more hop is as long as a chain, and can come before it.
            if only_shortest && implications > fewest_implications || next == true_by {
                break refuted;
            }
            implications += 1;
            true_by.copy_from_slice(&next);
        };
        // Whatever a cycle removes is refuted by way of that cycle, and so makes all of it true.
        let is_downstream =
            |id| !links.strong_links(id).is_empty() && next[at(id)].and(refuted) != StartSet::NONE;
        Self {
            shortest: 2 * fewest_implications,
            longest: if only_shortest { 2 * fewest_implications + 2 } else { usize::MAX },
            if_true: ids().map(|id| refuted.has(id) || is_downstream(id)).collect(),
            if_false: ids()
                .map(|id| {
                    links
                        .strong_links(id)
                        .iter()
                        .any(|implication| next[at(id)].has(implication.to))
                })
                .collect(),
        }
    }
}

impl<const WORDS: usize> StartSet<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn of(ids: &[CandidateId]) -> Self {
        let mut starts = Self::NONE;
        ids.iter().for_each(|&id| starts.0[usize::from(id / 64)] |= 1 << (id % 64));
        starts
    }

    fn has(self, id: CandidateId) -> bool {
        self.0[usize::from(id / 64)] >> (id % 64) & 1 == 1
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
