//! A forcing chain without its links: what it assumes, what it concludes and how long it is.

use arrayvec::ArrayVec;

use super::candidate_graph::{CandidateGraph, CandidateId, Fact, Requirement};
use super::tier::ProofMethod;
use crate::model::board::{Candidate, CellSet};
use crate::model::engine::Conclusion;

/// The assumptions that a chain starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseSplit {
    /// A single assumption, which forces a contradiction.
    Contradiction(Fact),
    /// Two cases: this candidate is true, or it is false.
    TrueOrFalse(CandidateId),
    /// One case for each candidate that can meet this requirement.
    Cases(Requirement),
}

/// Enough about a chain to rank it, to apply its conclusion and to trace it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainSummary {
    pub(super) split: CaseSplit,
    /// The fact that the chain proves.
    pub(super) fact: Fact,
    /// The candidate of `fact`, kept so that the conclusion can be read without the graph.
    pub(super) candidate: Candidate,
    /// The number of facts that each branch depends on, summed over the branches, plus the length
    /// of each nested chain.
    pub length: usize,
    /// The order in which the search found the chain, which breaks ties.
    pub(super) serial: usize,
}

impl CaseSplit {
    pub(super) fn method(self) -> ProofMethod {
        match self {
            Self::Contradiction(_) => ProofMethod::Contradiction,
            Self::TrueOrFalse(_) => ProofMethod::Double,
            Self::Cases(requirement) => {
                requirement.house().map_or(ProofMethod::Cell, |_| ProofMethod::Region)
            }
        }
    }

    pub(super) fn assumptions(self, graph: &CandidateGraph) -> ArrayVec<Fact, 9> {
        match self {
            Self::Contradiction(fact) => [fact].into_iter().collect(),
            Self::TrueOrFalse(id) => {
                [true, false].map(|holds| Fact::new(id, holds)).into_iter().collect()
            }
            Self::Cases(requirement) => {
                graph.members(requirement).iter().map(|&id| Fact::new(id, true)).collect()
            }
        }
    }
}

impl ChainSummary {
    pub fn conclusion(self) -> Conclusion {
        let Candidate { cell, digit } = self.candidate;
        if self.fact.holds() {
            Conclusion::Place(self.candidate)
        } else {
            Conclusion::removing(digit, CellSet::only(cell))
        }
    }

    /// The key that sorts chains simplest first.
    pub(super) fn rank(self) -> (usize, ProofMethod, usize) {
        (self.length, self.split.method(), self.serial)
    }
}
