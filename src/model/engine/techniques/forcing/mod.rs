//! Forcing chains: suppose something, follow all that it forces, and see what comes of it.
//!
//! A supposition that forces a contradiction is false, and what every case of a split forces is true.
//! A [`ChainTier`] says how far to follow and which splits to try. `graph` numbers a position's candidates,
//! `trace` follows one supposition, `prover` helps it on, `search` tries them all, and `proof` puts a finding in words.

pub mod candidate_graph;
mod proof;
mod prover;
mod search;
mod trace;

use std::ops::ControlFlow;

pub use prover::{Prover, TracePool};
pub use search::{ChainSummary, SearchGoal};

use super::{AnyVisitor, CONTINUE, Flow, Pattern, Visitor, fish, intersections, singles, subsets};
use crate::model::board::CandidateSet;
use crate::model::engine::{Conclusion, Evidence, Position};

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

/// A pattern that can serve within a chain.
pub trait PatternWithPremises: Pattern + 'static {
    /// The candidates that must be gone for the pattern to hold.
    fn premises(&self) -> CandidateSet;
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

/// Contradictions within one digit.
pub const NISHIO: ChainTier = ChainTier {
    propagation: Propagation::OneDigit,
    methods: &[ProofMethod::Contradiction],
    ..DYNAMIC
};

/// Every digit of a cell forces the same.
pub const CELL: ChainTier =
    ChainTier { propagation: Propagation::Static, methods: &[ProofMethod::Cell], ..DYNAMIC };

/// Every place of a digit in a house forces the same.
pub const REGION: ChainTier = ChainTier { methods: &[ProofMethod::Region], ..CELL };

/// Every method, with each conclusion building on those before it.
pub const DYNAMIC: ChainTier = ChainTier {
    propagation: Propagation::Dynamic,
    methods: &[
        ProofMethod::Double,
        ProofMethod::Cell,
        ProofMethod::Region,
        ProofMethod::Contradiction,
    ],
    min_candidates: 2,
    assumes_false: true,
    nested_finders: &[],
};

/// Pointing and claiming, as one aid.
pub const INTERSECTIONS: NestedFinder = NestedFinder::Patterns(|position, visit| {
    intersections::pointing(position, &mut |locked| visit(locked))?;
    intersections::claiming(position, &mut |locked| visit(locked))
});

/// Dynamic chains with patterns in them.
const WITH_PATTERNS: ChainTier = ChainTier {
    nested_finders: &[
        INTERSECTIONS,
        NestedFinder::Patterns(|position, visit| {
            subsets::hidden::<2>(position, &mut |pair| visit(pair))
        }),
        NestedFinder::Patterns(|position, visit| {
            subsets::naked::<2>(position, &mut |pair| visit(pair))
        }),
        NestedFinder::Patterns(|position, visit| {
            fish::plain::<2>(position, &mut |fish| visit(fish))
        }),
    ],
    ..DYNAMIC
};

/// Refuting candidates is all that it takes to be complete, and is the easiest to follow.
const REFUTATION: ChainTier =
    ChainTier { methods: &[ProofMethod::Contradiction], assumes_false: false, ..DYNAMIC };

/// A finding, with the tier that can prove it again in words.
struct ForcingChain<'a> {
    tier: &'a ChainTier<'a>,
    chain: ChainSummary,
}

/// Shows the chains of one tier, simplest first.
pub fn find(
    position: &Position,
    tier: &ChainTier,
    goal: SearchGoal,
    prover: &mut Prover,
    visit: AnyVisitor,
) -> Flow {
    let chains = prover.find_chains(position, tier, goal)?;
    chains.into_iter().try_for_each(|chain| visit(&ForcingChain { tier, chain }))
}

/// Shows the chains with patterns in them or, if there is none, with chains in them, as deep as it takes.
pub fn nested(
    position: &Position,
    goal: SearchGoal,
    prover: &mut Prover,
    visit: AnyVisitor,
) -> Flow {
    deepen(position, &WITH_PATTERNS, &REFUTATION, goal, prover, visit)
}

fn deepen(
    position: &Position,
    tier: &ChainTier,
    inner: &ChainTier,
    goal: SearchGoal,
    prover: &mut Prover,
    visit: AnyVisitor,
) -> Flow {
    let mut is_any = false;
    find(position, tier, goal, prover, &mut |chain| {
        is_any = true;
        visit(chain)
    })?;
    // Enough depth refutes any false candidate, and with one solution there is one. But a trace sees
    // only the singles that it brings about, so any that are there already could keep it from ending.
    if is_any
        || !position.is_unique()
        || position.empty_cells().is_empty()
        || singles::any(position)
    {
        return CONTINUE;
    }
    let deeper = ChainTier { nested_finders: &[NestedFinder::Chains(inner)], ..REFUTATION };
    deepen(position, &deeper, &deeper, goal, prover, visit)
}

impl Pattern for ForcingChain<'_> {
    fn complexity(&self) -> usize {
        self.chain.length
    }

    fn conclusion(&self) -> Conclusion {
        self.chain.conclusion()
    }

    fn explain(&self, position: &Position) -> Evidence {
        proof::explain(position, self.tier, self.chain)
    }
}

/// The outcome of work that can be called off.
pub type Cancellable<T> = ControlFlow<(), T>;

/// Puzzles that need chains within chains are too rare to generate, so those tiers are called directly.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::board::{Board, Digit};
    use crate::model::engine::Puzzle;

    const GIVENS: &str =
        "...9...7..8....1.9.....42....8....6.3....8.126...3...5.2.7.3.....5.4....7.6.5...3";

    #[test]
    fn chains_within_chains_refute_more_and_only_what_is_false_and_can_be_put_in_words() {
        let givens =
            Board::from_fn(|cell| Digit::from_symbol(GIVENS.as_bytes()[cell.index()].into()));
        let puzzle = Puzzle::prove(givens).expect("it is a puzzle");
        let (position, mut trace_pool) = (Position::start_of(&puzzle), TracePool::default());
        let nested =
            ChainTier { nested_finders: &[NestedFinder::Chains(&REFUTATION)], ..REFUTATION };
        let [plain, deep] = [&REFUTATION, &nested].map(|tier| {
            trace_pool
                .prover()
                .find_chains(&position, tier, SearchGoal::Each)
                .continue_value()
                .unwrap_or_default()
        });
        assert!(deep.len() > plain.len());
        for refuted in deep.iter().map(|chain| chain.conclusion().candidates()) {
            assert!(refuted.iter().all(|false_one| !puzzle.is_true(false_one)));
        }
        let longest = proof::explain(&position, &nested, deep[deep.len() - 1]);
        assert!(
            longest.reason.iter().any(|sentence| sentence.depth == 1 && sentence.link.is_some())
        );
    }
}
