//! Sudoku Explainer's tiers of forcing chain, which rate 7.5 and up.

use std::ops::ControlFlow::Continue;

use super::chain_length::chain_difficulty;
use super::{RatedStep, basics, cycles};
use crate::model::engine::Position;
use crate::model::engine::techniques::forcing::{
    self, Cancellable, ChainTier, NestedFinder, ProofMethod, Prover, SearchGoal,
};
pub use forcing::{DYNAMIC, NISHIO};

/// Cell and region forcing chains.
///
/// *Quirk:* bivalue cells are skipped, so a region chain is missed if the digit's first place in
/// the house is one.
pub const MULTIPLE: ChainTier = ChainTier {
    methods: &[ProofMethod::Cell, ProofMethod::Region],
    min_candidates: 3,
    ..forcing::CELL
};

/// A tier of dynamic chains. Its nested finders are the four patterns that every tier from 9.0 up
/// has, followed by the arguments.
macro_rules! with_nested_finders {
    ($($finder:expr),*) => {
        ChainTier {
            nested_finders: &[
                forcing::INTERSECTIONS,
                NestedFinder::Patterns(|position, visit| {
                    basics::hidden(position, 2, &mut |pair| visit(pair))
                }),
                NestedFinder::Patterns(|position, visit| {
                    basics::naked(position, 2, &mut |pair| visit(pair))
                }),
                NestedFinder::Patterns(|position, visit| {
                    basics::fish::<2>(position, &mut |fish| visit(fish))
                }),
                $($finder),*
            ],
            ..DYNAMIC
        }
    };
}

pub const PLUS: ChainTier = with_nested_finders!();
pub const WITH_CYCLES: ChainTier = with_nested_finders!(NestedFinder::Lemmas(cycles::lemmas));
pub const WITH_MULTIPLE: ChainTier =
    with_nested_finders!(NestedFinder::Lemmas(cycles::lemmas), NestedFinder::Chains(&MULTIPLE));
pub const WITH_DYNAMIC: ChainTier = with_nested_finders!(NestedFinder::Chains(&DYNAMIC));
pub const TWICE_NESTED: ChainTier =
    with_nested_finders!(NestedFinder::Chains(&DYNAMIC), NestedFinder::Chains(&WITH_CYCLES));

/// The shortest chain of `tier`, rated from `base`.
pub fn best(
    position: &Position,
    base: f64,
    tier: &ChainTier,
    prover: &mut Prover,
) -> Cancellable<Option<RatedStep>> {
    (prover.keep_going)()?;
    let chain = prover.find_chains(position, tier, SearchGoal::Simplest)?.into_iter().next();
    Continue(chain.map(|chain| (chain_difficulty(base, chain.length), chain.conclusion())))
}
