//! The search for cycles and simple forcing chains.
//!
//! From each candidate that has prospects, taken as true and then as false, a breadth-first search
//! hops along the links. Coming back to the start the other way round is a forcing chain, and the same
//! way round a cycle.

use super::links::{Hop, Hops, Links, Pass};
use super::prospects::Prospects;
use crate::model::board::{Candidate, CandidateSet, CellSet};
use crate::model::engine::rating::forcing::difficulty;
use crate::model::engine::techniques::forcing::Rules;
use crate::model::engine::techniques::forcing::web::{Id, Web};
use crate::model::engine::{Conclusion, Position};

/// One digit; cells with two candidates; both. Of equal steps, that of the earlier pass is taken.
const PASSES: [Pass; 3] = [
    Pass { in_cells: false, in_houses: true, cycle: 6.5, chain: Some(6.6) },
    Pass { in_cells: true, in_houses: false, cycle: 6.5, chain: None },
    Pass { in_cells: true, in_houses: true, cycle: 7.0, chain: Some(7.0) },
];

/// A chain or cycle, as the hops that make it.
pub struct Route<'a> {
    pub difficulty: f64,
    pub length: usize,
    pub conclusion: Conclusion,
    pub hops: &'a [Hop],
}

/// Collects routes.
pub trait Collector {
    /// Whether it keeps only the best route.
    const KEEPS_ONE: bool;

    /// Whether a route of this difficulty and length could be of use.
    fn wants(&self, base: f64, length: usize) -> bool;

    fn add(&mut self, route: Route, web: &Web);
}

pub fn search<C: Collector>(position: &Position, collector: &mut C) {
    let web = Web::new(position, Rules::Static);
    for pass in &PASSES {
        if !collector.wants(pass.cycle, 4) {
            continue;
        }
        let links = Links::new(&web, pass);
        let prospects = Prospects::new(&links, C::KEEPS_ONE && pass.chain == Some(pass.cycle));
        if !prospects.if_true.contains(&true) && !prospects.if_false.contains(&true) {
            continue;
        }
        let (hops, shortest, longest) = (&links.hops(), prospects.shortest, prospects.longest);
        let (tree, route, is_reached) = (Vec::new(), Vec::new(), vec![false; web.size()]);
        let mut search = Search {
            position,
            web: &web,
            pass,
            links: &links,
            hops,
            shortest,
            longest,
            tree,
            is_reached,
            route,
        };
        for start in web.ids() {
            if prospects.if_true[usize::from(start)] {
                search.suppose_true(start, collector);
            }
            if prospects.if_false[usize::from(start)] {
                search.suppose_false(start, collector);
            }
        }
    }
}

struct Search<'a> {
    position: &'a Position,
    web: &'a Web,
    pass: &'a Pass,
    links: &'a Links<'a>,
    hops: &'a Hops,
    shortest: usize,
    longest: usize,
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

impl Search<'_> {
    fn suppose_true(&mut self, start: Id, collector: &mut impl Collector) {
        let Candidate { cell, digit } = self.web.candidate(start);
        let mut chain = self.pass.chain;
        if chain.is_none() && self.links.exits(start).is_empty() {
            return;
        }
        self.plant([Twig { id: start, length: 1, arrival: None }]);
        let mut refutation = None;
        let mut place = 0;
        while let Some(&Twig { id, length, .. }) = self.tree.get(place)
            && length < self.longest
            && (self.is_amid_layer(place) || collector.wants(self.pass.cycle, length + 1))
        {
            if let Some(base) = chain.filter(|_| self.are_rivals(id, start)) {
                (refutation, chain) = (Some((base, length + 1, place)), None);
            }
            for &hop in self.hops.from(id) {
                if hop.to == start {
                    self.close_cycle(place, hop, collector);
                }
                if length + 2 < self.longest {
                    self.grow(hop, Some(place), length + 2);
                }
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
        for &hop in self.links.exits(start) {
            self.grow(hop, None, 2);
        }
        let mut place = 0;
        while let Some(&Twig { id, length, .. }) = self.tree.get(place)
            && length <= self.longest
            && (self.is_amid_layer(place) || collector.wants(base, length))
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
            self.hops.from(id).iter().for_each(|&hop| self.grow(hop, Some(place), length + 2));
            place += 1;
        }
    }

    /// Whether the twig at `place` is no further out than the one before, which was of use.
    fn is_amid_layer(&self, place: usize) -> bool {
        place > 0 && self.tree[place - 1].length == self.tree[place].length
    }

    fn are_rivals(&self, first: Id, second: Id) -> bool {
        let [first, second] = [first, second].map(|id| self.web.candidate(id));
        if first.digit == second.digit {
            first.cell.sees(second.cell)
        } else {
            self.pass.in_cells && first.cell == second.cell
        }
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
        if self.tree[place].length + 1 < self.shortest {
            return;
        }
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
