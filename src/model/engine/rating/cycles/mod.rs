//! Cycles and simple forcing chains, from 6.5 up: the best one, or all of them.

mod links;
mod prospects;
mod search;

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Rated;
use super::forcing::difficulty;
use crate::model::engine::techniques::forcing::Lemma;
use crate::model::engine::techniques::forcing::web::Web;
use crate::model::engine::techniques::{Flow, Found};
use crate::model::engine::{Conclusion, Position};
use search::{Collector, Route, search};

/// The easiest step, then the shortest, then the first found.
pub fn best(position: &Position) -> Option<Rated> {
    let mut best = Best(None);
    search(position, &mut best);
    best.0.map(|(difficulty, _, conclusion)| (difficulty, conclusion))
}

/// Every step, best first, for use within a forcing chain.
pub fn lemmas(position: &Position, found: Found<Lemma>) -> Flow {
    let mut every = Every { position, lemmas: Vec::new() };
    search(position, &mut every);
    every.lemmas.sort_by(|(first, one), (second, other)| {
        first.total_cmp(second).then(one.length.cmp(&other.length))
    });
    every.lemmas.iter().try_for_each(|(_, lemma)| found(lemma))
}

struct Best(Option<(f64, usize, Conclusion)>);

impl Collector for Best {
    const KEEPS_ONE: bool = true;

    fn wants(&self, base: f64, length: usize) -> bool {
        self.0.is_none_or(|(best, best_length, _)| {
            (difficulty(base, length), length) < (best, best_length)
        })
    }

    fn add(&mut self, route: Route, _: &Web) {
        self.0 = Some((route.difficulty, route.length, route.conclusion));
    }
}

struct Every<'a> {
    position: &'a Position,
    lemmas: Vec<(f64, Lemma)>,
}

impl Collector for Every<'_> {
    const KEEPS_ONE: bool = false;

    fn wants(&self, _: f64, _: usize) -> bool {
        true
    }

    fn add(&mut self, route: Route, web: &Web) {
        let mut hasher = DefaultHasher::new();
        route.conclusion.hash(&mut hasher);
        route
            .hops
            .iter()
            .for_each(|hop| [hop.over, hop.to].map(|id| web.candidate(id)).hash(&mut hasher));
        let lemma = Lemma {
            removes: self.position.removed_by(&route.conclusion),
            premises: route.hops.iter().map(|hop| hop.need.claim().candidates()).collect(),
            length: route.length,
            fingerprint: hasher.finish(),
        };
        self.lemmas.push((route.difficulty, lemma));
    }
}
