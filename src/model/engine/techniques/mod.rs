//! The finders, one file a family.
//!
//! A finder shows each instance of its pattern to a callback, simplest first, until told to stop.
//! Equally simple ones come in Sudoku Explainer's order: boxes, columns, rows; then cells and digits
//! ascending. A pattern that changes nothing is not shown. Finders ask `board` for houses and peers,
//! and do no grid arithmetic of their own.

pub mod almost_locked;
pub mod bug;
pub mod chains;
pub mod colors;
pub mod fish;
pub mod forcing;
mod graph;
pub mod groups;
pub mod intersections;
mod reachability;
pub mod rectangles;
pub mod remote_pairs;
pub mod singles;
pub mod subsets;
pub mod sue_de_coq;
pub mod turbots;
pub mod wings;

use std::ops::ControlFlow;

use super::{Conclusion, Evidence, Position};
use crate::model::board::CandidateSet;

/// Whether a search is to go on.
pub type Flow = ControlFlow<()>;

/// The search goes on.
pub const CONTINUE: Flow = ControlFlow::Continue(());

/// What a finder shows its patterns to.
pub type Visitor<'a, P> = &'a mut dyn FnMut(&P) -> Flow;

/// The same, for patterns of any kind.
pub type AnyVisitor<'a> = &'a mut dyn FnMut(&dyn Pattern) -> Flow;

/// One instance of a technique, as the data that it consists of.
pub trait Pattern {
    /// What follows.
    fn conclusion(&self) -> Conclusion;

    /// How much there is to it, beside others of its technique. Finders show the least first.
    fn complexity(&self) -> usize {
        0
    }

    /// The picture and the sentences. Grading and rating never call it.
    fn explain(&self, position: &Position) -> Evidence;
}

/// A pattern that can serve within a chain.
pub trait PatternWithPremises: Pattern + 'static {
    /// The candidates that must be gone for the pattern to hold.
    fn premises(&self) -> CandidateSet;
}

/// The first answer that `pick` gives to something that `search` shows.
pub fn first<P: ?Sized, T>(
    search: impl FnOnce(Visitor<P>) -> Flow,
    mut pick: impl FnMut(&P) -> Option<T>,
) -> Option<T> {
    let mut answer = None;
    let _ = search(&mut |pattern| {
        answer = pick(pattern);
        if answer.is_some() { ControlFlow::Break(()) } else { CONTINUE }
    });
    answer
}

/// Shows `patterns` by their effort, for finders that do not meet the simplest first.
fn simplest_first<P: Pattern>(mut patterns: Vec<P>, visit: Visitor<P>) -> Flow {
    patterns.sort_by_key(P::complexity);
    patterns.iter().try_for_each(visit)
}
