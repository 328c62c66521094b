//! A position's candidates, numbered, with the links between them laid out for following fast.
//!
//! The rules come down to *needs*: a cell needs one digit, and a house needs one of each. Every
//! candidate meets four needs, and is a rival of the others that meet them.

use std::ops::Not;

use arrayvec::ArrayVec;

use super::tier::Propagation;
use crate::model::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};
use crate::model::engine::{Claim, Position};

/// A candidate's number. The numbers go by cell, then by digit.
pub type CandidateId = u16;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(u16);

/// A cell's need for a digit, or a house's need for some digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Requirement(u16);

/// The candidates left to meet a need: `ONE` for each, plus the sum of their numbers, which are all
/// far smaller. So striking one out is a subtraction, and when one is left its number is simply there.
#[derive(Clone, Copy, Default)]
pub struct Remaining(u16);

/// A tally for each need.
pub type RemainingTable = [Remaining; Requirement::COUNT];

/// The links of one position.
pub struct CandidateGraph {
    nodes: Vec<CandidateNode>,
    ids: [CandidateId; Candidate::COUNT],
    members: Vec<ArrayVec<CandidateId, 9>>,
    pub remaining: RemainingTable,
}

struct CandidateNode {
    candidate: Candidate,
    /// Those of the cell, box, row and column.
    requirements: [Requirement; 4],
    /// In the order of `requirements`.
    weak_links: ArrayVec<CandidateId, 28>,
}

impl Fact {
    pub fn new(id: CandidateId, holds: bool) -> Self {
        Self(id << 1 | u16::from(holds))
    }

    pub fn id(self) -> CandidateId {
        self.0 >> 1
    }

    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    /// The fact's place among the two of each candidate, counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Requirement {
    const COUNT: usize = Cell::COUNT + House::COUNT * Digit::COUNT;

    fn all_met_by(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [own_box, row, column] =
            cell.houses().map(|house| Cell::COUNT + house.index() * Digit::COUNT + digit.index());
        [cell.index(), own_box, row, column].map(|index| Self(index as u16))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The house that has the need, unless a cell has.
    pub fn house(self) -> Option<House> {
        Some(House::from_index(self.index().checked_sub(Cell::COUNT)? / Digit::COUNT))
    }

    /// That one of the candidates which meet the need on an empty board is true.
    pub fn claim(self) -> Claim {
        match self.house() {
            Some(house) => {
                Claim::new(house.cells(), Digit::from_index(self.index() % Digit::COUNT), true)
            }
            None => Claim {
                cells: CellSet::only(Cell::from_index(self.index())),
                digits: DigitSet::ALL,
                holds: true,
            },
        }
    }
}

impl Remaining {
    const ONE: u16 = 1 << 12;

    fn with(self, id: CandidateId) -> Self {
        Self(self.0 + Self::ONE + id)
    }

    pub fn without(self, id: CandidateId) -> Self {
        Self(self.0 - Self::ONE - id)
    }

    /// The candidate that is left, if just one is.
    pub fn sole(self) -> Option<CandidateId> {
        Some(self.0.wrapping_sub(Self::ONE)).filter(|&id| id < Self::ONE)
    }
}

impl CandidateGraph {
    pub fn new(position: &Position, propagation: Propagation) -> Self {
        let mut graph = Self {
            nodes: Vec::with_capacity(Candidate::COUNT / 2),
            ids: [0; Candidate::COUNT],
            members: vec![ArrayVec::new(); Requirement::COUNT],
            remaining: [Remaining::default(); Requirement::COUNT],
        };
        if propagation == Propagation::OneDigit {
            // With two candidates that never fall, a cell never comes down to its last.
            graph.remaining[..Cell::COUNT].fill(Remaining::default().with(0).with(0));
        }
        for cell in position.empty_cells().iter() {
            position.candidates(cell).iter().for_each(|digit| graph.add(Candidate { cell, digit }));
        }
        for (id, node) in (0..).zip(&mut graph.nodes) {
            let Candidate { cell, digit } = node.candidate;
            if propagation != Propagation::OneDigit {
                node.weak_links.extend(
                    graph.members[cell.index()].iter().copied().filter(|&other| other != id),
                );
            }
            for cell in cell.peers_among(position.places(digit)) {
                node.weak_links.push(graph.ids[Candidate { cell, digit }.index()]);
            }
        }
        graph
    }

    fn add(&mut self, candidate: Candidate) {
        let (id, requirements) =
            (self.nodes.len() as CandidateId, Requirement::all_met_by(candidate));
        for requirement in requirements {
            self.members[requirement.index()].push(id);
            self.remaining[requirement.index()] = self.remaining[requirement.index()].with(id);
        }
        self.ids[candidate.index()] = id;
        self.nodes.push(CandidateNode { candidate, requirements, weak_links: ArrayVec::new() });
    }

    /// How many candidates there are.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Every candidate's number.
    pub fn ids(&self) -> impl Iterator<Item = CandidateId> + use<> {
        0..self.size() as CandidateId
    }

    /// The numbers of `candidates`, which the position has.
    pub fn ids_of(&self, candidates: &CandidateSet) -> impl Iterator<Item = CandidateId> {
        candidates.iter().map(|candidate| self.ids[candidate.index()])
    }

    pub fn candidate(&self, id: CandidateId) -> Candidate {
        self.nodes[usize::from(id)].candidate
    }

    pub fn claim(&self, fact: Fact) -> Claim {
        let Candidate { cell, digit } = self.candidate(fact.id());
        Claim::new(CellSet::only(cell), digit, fact.holds())
    }

    /// The needs that a candidate meets: those of its cell, box, row and column.
    pub fn requirements(&self, id: CandidateId) -> [Requirement; 4] {
        self.nodes[usize::from(id)].requirements
    }

    /// The candidates that meet `requirement`.
    pub fn members(&self, requirement: Requirement) -> &[CandidateId] {
        &self.members[requirement.index()]
    }

    /// The candidates that are false if this one is true: those in its cell, box, row and column.
    pub fn weak_links(&self, id: CandidateId) -> &[CandidateId] {
        &self.nodes[usize::from(id)].weak_links
    }
}
