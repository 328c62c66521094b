//! A forcing chain without its links: what it assumes, what it concludes and how long it is.

use arrayvec::ArrayVec;

use super::candidate_graph::{CandidateGraph, CandidateId, Fact, Requirement};
use super::tier::ProofMethod;
use crate::model::board::{Candidate, CellSet};
use crate::model::engine::Conclusion;

/// The suppositions of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseSplit {
    /// This one, which forces a contradiction.
    Contradiction(Fact),
    /// That this candidate is true, and that it is false.
    TrueOrFalse(CandidateId),
    /// Each candidate for this need.
    Cases(Requirement),
}

/// A chain, in brief: enough to rank it, apply it, and find it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainSummary {
    pub(super) split: CaseSplit,
    pub(super) fact: Fact,
    pub(super) candidate: Candidate,
    /// See the top of this file.
    pub length: usize,
    /// How many findings came before it.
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

    pub(super) fn rank(self) -> (usize, ProofMethod, usize) {
        (self.length, self.split.method(), self.serial)
    }
}
