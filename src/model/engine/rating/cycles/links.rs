//! The links that one pass follows, as *hops*: from a true candidate, over a rival that it makes
//! false, to the next true one.

use arrayvec::ArrayVec;

use crate::model::engine::techniques::forcing::web::{Id, Need, Web};

/// Which links a search follows. *Quirk:* the pass sets the rating, whichever links a chain uses.
pub struct Pass {
    /// Whether two digits of a cell are linked.
    pub in_cells: bool,
    /// Whether the two places of a digit in a house are linked.
    pub in_houses: bool,
    pub cycle: f64,
    pub chain: Option<f64>,
}

/// If `over` is false, `to` is true, as `need` has no third candidate.
#[derive(Clone, Copy)]
pub struct Hop {
    pub over: Id,
    pub to: Id,
    pub need: Need,
}

pub struct Links<'a> {
    pub web: &'a Web,
    pub pass: &'a Pass,
    /// For each candidate, the hops over it.
    exits: Vec<ArrayVec<Hop, 4>>,
}

impl<'a> Links<'a> {
    pub fn new(web: &'a Web, pass: &'a Pass) -> Self {
        let exits_of = |over| {
            let needs = web.needs(over);
            let linked =
                &needs[usize::from(!pass.in_cells)..if pass.in_houses { needs.len() } else { 1 }];
            let hop = |&need: &Need| {
                Some(Hop { over, to: web.tallies[need.index()].without(over).sole()?, need })
            };
            linked.iter().filter_map(hop).collect()
        };
        Self { web, pass, exits: web.ids().map(exits_of).collect() }
    }

    /// The hops over `id`.
    pub fn exits(&self, id: Id) -> &[Hop] {
        &self.exits[usize::from(id)]
    }

    /// The candidates that `id` makes false.
    pub fn rivals(&self, id: Id) -> &[Id] {
        let in_cell = self.web.members(self.web.needs(id)[0]).len() - 1;
        &self.web.rivals(id)[if self.pass.in_cells { 0 } else { in_cell }..]
    }

    /// For each candidate, the hops from it.
    pub fn hops(&self) -> Hops {
        let mut table = Hops { starts: vec![0], hops: Vec::new() };
        for id in self.web.ids() {
            for &rival in self.rivals(id) {
                table.hops.extend(self.exits(rival).iter().filter(|hop| hop.to != id));
            }
            table.starts.push(table.hops.len());
        }
        table
    }
}

/// Every hop, by the candidate that it is from.
pub struct Hops {
    starts: Vec<usize>,
    hops: Vec<Hop>,
}

impl Hops {
    pub fn from(&self, id: Id) -> &[Hop] {
        &self.hops[self.starts[usize::from(id)]..self.starts[usize::from(id) + 1]]
    }
}
