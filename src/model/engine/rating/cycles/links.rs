//! The links that one pass follows, as *hops*: from a true candidate, over a rival that it makes
//! false, to the next true one.

use arrayvec::ArrayVec;

use crate::model::engine::techniques::forcing::candidate_graph::{
    CandidateGraph, CandidateId, Requirement,
};

/// Which links a search follows. *Quirk:* the pass sets the rating, whichever links a chain uses.
pub struct SearchPass {
    /// Whether two digits of a cell are linked.
    pub in_cells: bool,
    /// Whether the two places of a digit in a house are linked.
    pub in_houses: bool,
    pub cycle: f64,
    pub chain: Option<f64>,
}

/// If `via` is false, `to` is true, as `requirement` has no third candidate.
#[derive(Clone, Copy)]
pub struct Implication {
    pub via: CandidateId,
    pub to: CandidateId,
    pub requirement: Requirement,
}

pub struct PassLinks<'a> {
    pub graph: &'a CandidateGraph,
    pub pass: &'a SearchPass,
    /// For each candidate, the hops over it.
    strong_links: Vec<ArrayVec<Implication, 4>>,
}

impl<'a> PassLinks<'a> {
    pub fn new(graph: &'a CandidateGraph, pass: &'a SearchPass) -> Self {
        let strong_links_of = |via| {
            let requirements = graph.requirements(via);
            let linked = &requirements
                [usize::from(!pass.in_cells)..if pass.in_houses { requirements.len() } else { 1 }];
            let implication = |&requirement: &Requirement| {
                Some(Implication {
                    via,
                    to: graph.remaining[requirement.index()].without(via).sole()?,
                    requirement,
                })
            };
            linked.iter().filter_map(implication).collect()
        };
        Self { graph, pass, strong_links: graph.ids().map(strong_links_of).collect() }
    }

    /// The hops over `id`.
    pub fn strong_links(&self, id: CandidateId) -> &[Implication] {
        &self.strong_links[usize::from(id)]
    }

    /// The candidates that `id` makes false.
    pub fn weak_links(&self, id: CandidateId) -> &[CandidateId] {
        let in_cell = self.graph.members(self.graph.requirements(id)[0]).len() - 1;
        &self.graph.weak_links(id)[if self.pass.in_cells { 0 } else { in_cell }..]
    }

    /// For each candidate, the hops from it.
    pub fn implications(&self) -> ImplicationTable {
        let mut table = ImplicationTable { starts: vec![0], implications: Vec::new() };
        for id in self.graph.ids() {
            for &linked in self.weak_links(id) {
                table.implications.extend(
                    self.strong_links(linked).iter().filter(|implication| implication.to != id),
                );
            }
            table.starts.push(table.implications.len());
        }
        table
    }
}

/// Every hop, by the candidate that it is from.
pub struct ImplicationTable {
    starts: Vec<usize>,
    implications: Vec<Implication>,
}

impl ImplicationTable {
    pub fn from(&self, id: CandidateId) -> &[Implication] {
        &self.implications[self.starts[usize::from(id)]..self.starts[usize::from(id) + 1]]
    }
}
