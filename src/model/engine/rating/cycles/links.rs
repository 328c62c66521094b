//! The strong and weak links that one pass of the search may follow.

use arrayvec::ArrayVec;

use crate::model::engine::techniques::forcing::candidate_graph::{
    CandidateGraph, CandidateId, Requirement,
};

/// One pass of the search: the links that it follows, and how it rates what it finds.
///
/// *Quirk:* the rating depends on the pass that finds a chain, not on the links that the chain
/// uses.
pub struct SearchPass {
    /// Whether two digits of a cell are linked.
    pub in_cells: bool,
    /// Whether conjugate pairs are strong links.
    pub in_houses: bool,
    /// The base difficulty of a cycle.
    pub cycle: f64,
    /// The base difficulty of a forcing chain, or `None` if the pass looks only for cycles.
    pub chain: Option<f64>,
}

/// A strong link, in one direction: if `via` is false then `to` is true, because `requirement` has
/// no third candidate. A search reaches `via` by a weak link from a true candidate.
#[derive(Clone, Copy)]
pub struct Implication {
    pub via: CandidateId,
    pub to: CandidateId,
    pub requirement: Requirement,
}

/// The links of a candidate graph that one pass may follow.
pub struct PassLinks<'a> {
    pub graph: &'a CandidateGraph,
    pub pass: &'a SearchPass,
    /// For each candidate, what follows if it is false.
    strong_links: Vec<ArrayVec<Implication, 4>>,
}

impl<'a> PassLinks<'a> {
    pub fn new(graph: &'a CandidateGraph, pass: &'a SearchPass) -> Self {
        let strong_links_of = |via| {
            let requirements = graph.requirements(via);
            let linked = &requirements
                [usize::from(!pass.in_cells)..if pass.in_houses { requirements.len() } else { 1 }];
            let link = |&requirement: &Requirement| {
                Some(Implication {
                    via,
                    to: graph.remaining[requirement.index()].without(via).sole()?,
                    requirement,
                })
            };
            linked.iter().filter_map(link).collect()
        };
        Self { graph, pass, strong_links: graph.ids().map(strong_links_of).collect() }
    }

    /// What follows if `id` is false.
    pub fn strong_links(&self, id: CandidateId) -> &[Implication] {
        &self.strong_links[usize::from(id)]
    }

    /// The candidates that are false if `id` is true.
    pub fn weak_links(&self, id: CandidateId) -> &[CandidateId] {
        let in_cell = self.graph.members(self.graph.requirements(id)[0]).len() - 1;
        &self.graph.weak_links(id)[if self.pass.in_cells { 0 } else { in_cell }..]
    }

    /// For each candidate, what follows if it is true, by one weak link and then one strong link.
    pub fn implications(&self) -> ImplicationTable {
        let mut table = ImplicationTable { starts: vec![0], implications: Vec::new() };
        for id in self.graph.ids() {
            for &linked in self.weak_links(id) {
                table
                    .implications
                    .extend(self.strong_links(linked).iter().filter(|link| link.to != id));
            }
            table.starts.push(table.implications.len());
        }
        table
    }
}

/// The implications of each candidate being true, stored end to end in one vector.
pub struct ImplicationTable {
    starts: Vec<usize>,
    implications: Vec<Implication>,
}

impl ImplicationTable {
    pub fn from(&self, id: CandidateId) -> &[Implication] {
        &self.implications[self.starts[usize::from(id)]..self.starts[usize::from(id) + 1]]
    }
}
