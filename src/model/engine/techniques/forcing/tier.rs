//! The settings that tell one kind of forcing chain from another.

use crate::model::board::CandidateSet;
use crate::model::engine::Position;
use crate::model::engine::techniques::{Flow, PatternWithPremises, Visitor};

/// Which links an assumption is followed along.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Propagation {
    /// Only the links that the position has to begin with.
    Static,
    /// Also the strong links that appear as candidates are eliminated.
    Dynamic,
    /// As `Dynamic`, but only among candidates of the assumed digit.
    OneDigit,
}

/// How a chain proves its conclusion. Of two chains of equal length, the one whose method is listed
/// first counts as simpler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProofMethod {
    /// The conclusion follows both from a candidate being true and from its being false.
    Double,
    /// The conclusion follows from each candidate of a cell.
    Cell,
    /// The conclusion follows from each place of a digit in a house.
    Region,
    /// The opposite of the conclusion forces a contradiction.
    Contradiction,
}

/// One kind of forcing chain.
#[derive(Clone, Copy)]
pub struct ChainTier<'a> {
    pub propagation: Propagation,
    pub methods: &'a [ProofMethod],
    /// No case split starts from a cell with fewer candidates than this.
    pub min_candidates: usize,
    /// Whether to look for contradictions by assuming that a candidate is false, as well as true.
    pub assumes_false: bool,
    /// The finders to try, in order, once an assumption forces nothing more along links.
    pub nested_finders: &'a [NestedFinder<'a>],
}

/// A finder of eliminations that runs in the middle of a chain, on the position that the assumption
/// has led to.
#[derive(Clone, Copy)]
pub enum NestedFinder<'a> {
    /// A technique such as a pair or an X-Wing.
    Patterns(fn(&Position, Visitor<dyn PatternWithPremises>) -> Flow),
    /// Forcing chains of this tier.
    Chains(&'a ChainTier<'a>),
    /// Eliminations that have no explanation, and so can be used only for rating.
    Lemmas(fn(&Position, Visitor<Lemma>) -> Flow),
}

/// The result of a nested finder: eliminations that hold under the current assumption.
#[derive(Clone, Copy)]
pub struct Lemma {
    pub removes: CandidateSet,
    /// The candidates whose absence the lemma may rely on. It depends on those of them that have
    /// been eliminated.
    pub premises: CandidateSet,
    /// What the lemma adds to the length of a chain that uses it.
    pub length: usize,
    /// A hash that identifies the lemma, so that one used twice adds its length only once.
    pub fingerprint: u64,
}
