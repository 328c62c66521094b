//! Sudoku Explainer's tiers of forcing chain, and what a chain's length adds to its rating.

use std::ops::ControlFlow::Continue;

use super::{Rated, basics, cycles};
use crate::model::engine::Position;
use crate::model::engine::techniques::forcing::{self, Aid, Goal, Method, Prover, Stoppable, Tier};
pub use forcing::{DYNAMIC, NISHIO};

/// *Quirk:* cells with two candidates are not visited, so a region whose first place is one is missed.
pub const MULTIPLE: Tier =
    Tier { methods: &[Method::Cell, Method::Region], fewest_candidates: 3, ..forcing::CELL };

/// Dynamic chains with `$aid`s after the patterns that every higher tier has.
macro_rules! aided {
    ($($aid:expr),*) => {
        Tier {
            aids: &[
                forcing::INTERSECTIONS,
                Aid::Patterns(|position, found| basics::hidden(position, 2, &mut |pair| found(pair))),
                Aid::Patterns(|position, found| basics::naked(position, 2, &mut |pair| found(pair))),
                Aid::Patterns(|position, found| basics::fish::<2>(position, &mut |fish| found(fish))),
                $($aid),*
            ],
            ..DYNAMIC
        }
    };
}

pub const PLUS: Tier = aided!();
pub const WITH_CYCLES: Tier = aided!(Aid::Lemmas(cycles::lemmas));
pub const WITH_MULTIPLE: Tier = aided!(Aid::Lemmas(cycles::lemmas), Aid::Chains(&MULTIPLE));
pub const WITH_DYNAMIC: Tier = aided!(Aid::Chains(&DYNAMIC));
pub const TWICE_NESTED: Tier = aided!(Aid::Chains(&DYNAMIC), Aid::Chains(&WITH_CYCLES));

/// The shortest chain of `tier`.
pub fn best(
    position: &Position,
    base: f64,
    tier: &Tier,
    prover: &mut Prover,
) -> Stoppable<Option<Rated>> {
    (prover.watch)()?;
    let finding = prover.findings(position, tier, Goal::Simplest)?.into_iter().next();
    Continue(finding.map(|finding| (difficulty(base, finding.length), finding.conclusion())))
}

/// `base`, and 0.1 for each of 4, 6, 8, 12, 16, 24 and so on that is below `length` less 2.
pub fn difficulty(base: f64, length: usize) -> f64 {
    let thresholds = (4..).map(|halves: u32| (2 + halves as usize % 2) << (halves / 2 - 1));
    base + thresholds
        .take_while(|threshold| threshold + 2 < length)
        .fold(0.0, |bonus, _| bonus + 0.1)
}
