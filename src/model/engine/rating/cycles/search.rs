//! The search for cycles and simple forcing chains.
//!
//! From each candidate, taken as true and then as false, a breadth-first search *hops* from one true
//! candidate, over a rival that it makes false, to the next true one. Coming back to the start the
//! other way round is a forcing chain, and the same way round a cycle.

use arrayvec::ArrayVec;

use crate::model::board::{Candidate, CandidateSet, CellSet};
use crate::model::engine::rating::forcing::difficulty;
use crate::model::engine::techniques::forcing::Rules;
use crate::model::engine::techniques::forcing::web::{Id, Need, Web};
use crate::model::engine::{Conclusion, Position};

/// Which links a search follows. *Quirk:* the pass sets the rating, whichever links a chain uses.
struct Pass {
    /// Whether two digits of a cell are linked.
    in_cells: bool,
    /// Whether the two places of a digit in a house are linked.
    in_houses: bool,
    cycle: f64,
    chain: Option<f64>,
}

/// One digit; cells with two candidates; both. Of equal steps, that of the earlier pass is taken.
const PASSES: [Pass; 3] = [
    Pass { in_cells: false, in_houses: true, cycle: 6.5, chain: Some(6.6) },
    Pass { in_cells: true, in_houses: false, cycle: 6.5, chain: None },
    Pass { in_cells: true, in_houses: true, cycle: 7.0, chain: Some(7.0) },
];

/// If `over` is false, `to` is true, as `need` has no third candidate.
#[derive(Clone, Copy)]
pub struct Hop {
    pub over: Id,
    pub to: Id,
    pub need: Need,
}

/// A chain or cycle, as the hops that make it.
pub struct Route<'a> {
    pub difficulty: f64,
    pub length: usize,
    pub conclusion: Conclusion,
    pub hops: &'a [Hop],
}

/// Collects routes.
pub trait Collector {
    /// Whether a route of this difficulty and length could be of use.
    fn wants(&self, base: f64, length: usize) -> bool;

    fn add(&mut self, route: Route, web: &Web);
}

pub fn search(position: &Position, collector: &mut impl Collector) {
    let web = Web::new(position, Rules::Static);
    for pass in &PASSES {
        if !collector.wants(pass.cycle, 4) {
            continue;
        }
        let mut search = Search::new(position, &web, pass);
        for start in web.ids() {
            search.suppose_true(start, collector);
            search.suppose_false(start, collector);
        }
    }
}

struct Search<'a> {
    position: &'a Position,
    web: &'a Web,
    pass: &'a Pass,
    /// For each candidate, the hops over it.
    exits: Vec<ArrayVec<Hop, 4>>,
    /// For each candidate, where the hops from it begin in `hops`, and lastly where they all end.
    first_hops: Vec<usize>,
    hops: Vec<Hop>,
    /// The true candidates in the order reached.
    tree: Vec<Twig>,
    is_reached: Vec<bool>,
    route: Vec<Hop>,
}

#[derive(Clone, Copy)]
struct Twig {
    id: Id,
    /// How many facts lead here, this one included.
    length: usize,
    /// The hop that led here, and the place in the tree that it came from.
    arrival: Option<(Hop, Option<usize>)>,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, web: &'a Web, pass: &'a Pass) -> Self {
        let exits_of = |over| {
            let needs = web.needs(over).into_iter();
            let linked = needs
                .filter(|need| if need.house().is_some() { pass.in_houses } else { pass.in_cells });
            linked
                .filter_map(|need| {
                    Some(Hop { over, to: web.tallies[need.index()].without(over).sole()?, need })
                })
                .collect()
        };
        let exits: Vec<ArrayVec<Hop, 4>> = web.ids().map(exits_of).collect();
        let (mut first_hops, mut hops) = (vec![0], Vec::new());
        for id in web.ids() {
            for &rival in web
                .rivals(id)
                .iter()
                .filter(|&&rival| pass.in_cells || web.needs(rival)[0] != web.needs(id)[0])
            {
                hops.extend(exits[usize::from(rival)].iter().filter(|hop| hop.to != id));
            }
            first_hops.push(hops.len());
        }
        let is_reached = vec![false; web.size()];
        Self {
            position,
            web,
            pass,
            exits,
            first_hops,
            hops,
            tree: Vec::new(),
            is_reached,
            route: Vec::new(),
        }
    }

    fn suppose_true(&mut self, start: Id, collector: &mut impl Collector) {
        let Candidate { cell, digit } = self.web.candidate(start);
        let mut chain = self.pass.chain;
        if chain.is_none() && self.exits[usize::from(start)].is_empty() {
            return;
        }
        self.plant([Twig { id: start, length: 1, arrival: None }]);
        let mut refutation = None;
        let mut place = 0;
        while let Some(&Twig { id, length, .. }) = self.tree.get(place)
            && collector.wants(self.pass.cycle, length + 1)
        {
            if let Some(base) = chain.filter(|_| self.are_rivals(id, start)) {
                (refutation, chain) = (Some((base, length + 1, place)), None);
            }
            for index in self.hops_from(id) {
                let hop = self.hops[index];
                if hop.to == start {
                    self.close_cycle(place, hop, collector);
                }
                self.grow(hop, Some(place), length + 2);
            }
            place += 1;
        }
        if let Some((base, length, place)) = refutation {
            self.retrace(place);
            self.offer(base, length, Conclusion::removing(digit, CellSet::only(cell)), collector);
        }
    }

    fn suppose_false(&mut self, start: Id, collector: &mut impl Collector) {
        let Some(base) = self.pass.chain else { return };
        self.plant([]);
        for hop in self.exits[usize::from(start)].clone() {
            self.grow(hop, None, 2);
        }
        let mut place = 0;
        while let Some(&Twig { id, length, .. }) = self.tree.get(place)
            && collector.wants(base, length)
        {
            if id == start {
                self.retrace(place);
                return self.offer(
                    base,
                    length,
                    Conclusion::Place(self.web.candidate(start)),
                    collector,
                );
            }
            for index in self.hops_from(id) {
                self.grow(self.hops[index], Some(place), length + 2);
            }
            place += 1;
        }
    }

    fn are_rivals(&self, first: Id, second: Id) -> bool {
        let [first, second] = [first, second].map(|id| self.web.candidate(id));
        if first.digit == second.digit {
            first.cell.sees(second.cell)
        } else {
            self.pass.in_cells && first.cell == second.cell
        }
    }

    fn hops_from(&self, id: Id) -> std::ops::Range<usize> {
        self.first_hops[usize::from(id)]..self.first_hops[usize::from(id) + 1]
    }

    fn plant<const N: usize>(&mut self, roots: [Twig; N]) {
        self.is_reached.fill(false);
        self.tree.clear();
        for root in roots {
            self.is_reached[usize::from(root.id)] = true;
            self.tree.push(root);
        }
    }

    fn grow(&mut self, hop: Hop, from: Option<usize>, length: usize) {
        if !std::mem::replace(&mut self.is_reached[usize::from(hop.to)], true) {
            self.tree.push(Twig { id: hop.to, length, arrival: Some((hop, from)) });
        }
    }

    /// Makes `route` the hops that lead to `place` in the tree, last first.
    fn retrace(&mut self, place: usize) {
        let arrivals =
            std::iter::successors(self.tree[place].arrival, |&(_, from)| self.tree[from?].arrival);
        self.route.clear();
        self.route.extend(arrivals.map(|(hop, _)| hop));
    }

    /// Either the true candidates of a cycle are all true, or the false ones are.
    fn close_cycle(&mut self, place: usize, last: Hop, collector: &mut impl Collector) {
        self.retrace(place);
        if self.route.iter().any(|hop| hop.over == last.over) {
            return;
        }
        self.route.push(last);
        let (mut cells, mut seen) = (CellSet::EMPTY, [CandidateSet::EMPTY; 2]);
        for hop in &self.route {
            for (id, seen) in [hop.over, hop.to].into_iter().zip(&mut seen) {
                let Candidate { cell, digit } = self.web.candidate(id);
                cells.insert(cell);
                *seen |= CandidateSet::of(digit, cell.peers());
            }
        }
        // *Quirk:* nothing is removed from the cycle's own cells.
        let victims =
            CandidateSet::from_fn(|digit| self.position.places(digit) - cells) & seen[0] & seen[1];
        if !victims.is_empty() {
            self.offer(
                self.pass.cycle,
                2 * self.route.len(),
                Conclusion::Remove(victims),
                collector,
            );
        }
    }

    fn offer(
        &self,
        base: f64,
        length: usize,
        conclusion: Conclusion,
        collector: &mut impl Collector,
    ) {
        if collector.wants(base, length) {
            collector.add(
                Route {
                    difficulty: difficulty(base, length),
                    length,
                    conclusion,
                    hops: &self.route,
                },
                self.web,
            );
        }
    }
}
