//! The settings that tell one kind of forcing chain from another.

use crate::model::board::CandidateSet;
use crate::model::engine::Position;
use crate::model::engine::techniques::{Flow, PatternWithPremises, Visitor};

/// How a supposition is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Propagation {
    /// Along the links that the position has.
    Static,
    /// Also along those that appear as candidates fall.
    Dynamic,
    /// The same, for the supposed digit alone.
    OneDigit,
}

/// A way to reach a conclusion. Of two that are equally long, the earlier here is the simpler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProofMethod {
    /// It follows from a candidate being true, and from its being false.
    Double,
    /// It follows from each candidate of a cell.
    Cell,
    /// It follows from each place of a digit in a house.
    Region,
    /// Its opposite forces a contradiction.
    Contradiction,
}

/// One kind of forcing chain.
#[derive(Clone, Copy)]
pub struct ChainTier<'a> {
    pub propagation: Propagation,
    pub methods: &'a [ProofMethod],
    /// Cells with fewer candidates start nothing.
    pub min_candidates: usize,
    /// Whether a contradiction is also sought from a candidate being false.
    pub assumes_false: bool,
    /// What to try, in order, when a supposition forces nothing more.
    pub nested_finders: &'a [NestedFinder<'a>],
}

/// A source of eliminations within a chain.
#[derive(Clone, Copy)]
pub enum NestedFinder<'a> {
    /// A finder of patterns.
    Patterns(fn(&Position, Visitor<dyn PatternWithPremises>) -> Flow),
    /// Chains within the chain.
    Chains(&'a ChainTier<'a>),
    /// Eliminations that come without words, which serve for rating alone.
    Lemmas(fn(&Position, Visitor<Lemma>) -> Flow),
}

/// An elimination that holds under a supposition.
#[derive(Clone, Copy)]
pub struct Lemma {
    pub removes: CandidateSet,
    /// It holds only while those of these candidates that are gone stay gone.
    pub premises: CandidateSet,
    /// What it adds to the length of a chain that uses it.
    pub length: usize,
    /// Tells it from other lemmas, as one that is used twice counts once.
    pub fingerprint: u64,
}
