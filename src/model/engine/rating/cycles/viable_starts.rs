//! A filter that finds the candidates from which a chain or a cycle can start at all.
//!
//! All starts are followed at once: each candidate has a bit set of the starts that make it true,
//! and one round over the links takes every start an implication further. That costs as much as a
//! few breadth-first searches, and leaves only a few starts that need one.

use super::links::PassLinks;
use crate::model::board::Candidate;
use crate::model::engine::techniques::forcing::candidate_graph::CandidateId;

/// For each candidate, whether it is worth searching from the assumption that it is true, or false.
pub struct ViableStarts {
    pub if_true: Vec<bool>,
    pub if_false: Vec<bool>,
    /// A lower bound on the length of a cycle that eliminates something. Such a cycle contains a
    /// chain that disproves the eliminated candidate, so it cannot be shorter than the shortest of
    /// those.
    pub shortest: usize,
    /// An upper bound on the length of a chain or cycle that is worth finding.
    pub longest: usize,
}

/// A bit set of start candidates, `WORDS` machine words long.
#[derive(Clone, Copy, PartialEq)]
struct StartSet<const WORDS: usize>([u64; WORDS]);

impl ViableStarts {
    /// With `only_shortest`, a start counts only if it can compete with the shortest chain.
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
        let (mut rounds, mut fewest_rounds) = (1, Candidate::COUNT);
        let refuted = loop {
            for &via in &link_ends {
                // When length does not matter, a round can build on its own results, and so fewer
                // are needed.
                let known = if only_shortest { &true_by } else { &next };
                let false_by = links
                    .weak_links(via)
                    .iter()
                    .fold(StartSet::NONE, |starts, &linked| starts.or(known[at(linked)]));
                for link in links.strong_links(via) {
                    next[at(link.to)] = next[at(link.to)].or(false_by);
                }
            }
            let refuted = link_ends.iter().fold(StartSet::NONE, |starts, &id| {
                starts.or(next[at(id)].and(weak_links[at(id)]))
            });
            if refuted != StartSet::NONE {
                fewest_rounds = fewest_rounds.min(rounds);
            }
            // Run one round past the first contradiction: a cycle with one more implication has the
            // same length as that chain, and can rank before it.
            if only_shortest && rounds > fewest_rounds || next == true_by {
                break refuted;
            }
            rounds += 1;
            true_by.copy_from_slice(&next);
        };
        // Assuming a candidate that a cycle eliminates leads to a contradiction all the way round
        // the cycle. So a useful cycle can start only at a candidate that some refuted start makes
        // true.
        let is_downstream =
            |id| !links.strong_links(id).is_empty() && next[at(id)].and(refuted) != StartSet::NONE;
        Self {
            shortest: 2 * fewest_rounds,
            longest: if only_shortest { 2 * fewest_rounds + 2 } else { usize::MAX },
            if_true: ids().map(|id| refuted.has(id) || is_downstream(id)).collect(),
            if_false: ids()
                .map(|id| links.strong_links(id).iter().any(|link| next[at(id)].has(link.to)))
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
