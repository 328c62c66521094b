//! Forcing chains: suppose something, follow all that it forces, and see what comes of it.
//!
//! A supposition that forces a contradiction is false, and what every case of a split forces is true.
//! A [`ChainTier`] says how far to follow and which splits to try. `graph` numbers a position's candidates,
//! `trace` follows one supposition, `prover` helps it on, `search` tries them all, and `proof` puts a finding in words.

pub mod candidate_graph;
mod proof;
mod prover;
mod search;
mod summary;
mod tier;
mod trace;

pub use prover::{Cancellable, Prover, TracePool};
pub use search::SearchGoal;
pub use tier::{ChainTier, Lemma, NestedFinder, ProofMethod, Propagation};

use summary::ChainSummary;

use super::{AnyVisitor, CONTINUE, Flow, Pattern, fish, intersections, singles, subsets};
use crate::model::engine::{Conclusion, Evidence, Position};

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
    summary: ChainSummary,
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
    chains.into_iter().try_for_each(|summary| visit(&ForcingChain { tier, summary }))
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
        self.summary.length
    }

    fn conclusion(&self) -> Conclusion {
        self.summary.conclusion()
    }

    fn explain(&self, position: &Position) -> Evidence {
        proof::explain(position, self.tier, self.summary)
    }
}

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
