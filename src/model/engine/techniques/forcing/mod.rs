//! Forcing chains: suppose something, follow all that it forces, and see what comes of it.
//!
//! A supposition that forces a contradiction is false, and what every case of a split forces is true.
//! A [`Tier`] says how far to follow and which splits to try. `web` numbers a position's candidates,
//! `trace` follows one supposition, `prover` helps it on, `survey` tries them all, and `proof` puts a finding in words.

mod proof;
mod prover;
mod survey;
mod trace;
pub mod web;

use std::ops::ControlFlow;

pub use prover::{Prover, Spares};
pub use survey::{Finding, Goal};

use super::{Flow, Found, FoundAny, GO_ON, Pattern, fish, intersections, singles, subsets};
use crate::model::board::CandidateSet;
use crate::model::engine::{Conclusion, Evidence, Position};

/// How a supposition is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// Along the links that the position has.
    Static,
    /// Also along those that appear as candidates fall.
    Dynamic,
    /// The same, for the supposed digit alone.
    OneDigit,
}

/// A way to reach a conclusion. Of two that are equally long, the earlier here is the simpler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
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
pub struct Tier<'a> {
    pub rules: Rules,
    pub methods: &'a [Method],
    /// Cells with fewer candidates start nothing.
    pub fewest_candidates: usize,
    /// Whether a contradiction is also sought from a candidate being false.
    pub supposes_false: bool,
    /// What to try, in order, when a supposition forces nothing more.
    pub aids: &'a [Aid<'a>],
}

/// A source of eliminations within a chain.
#[derive(Clone, Copy)]
pub enum Aid<'a> {
    /// A finder of patterns.
    Patterns(fn(&Position, Found<dyn Premised>) -> Flow),
    /// Chains within the chain.
    Chains(&'a Tier<'a>),
    /// Eliminations that come without words, which serve for rating alone.
    Lemmas(fn(&Position, Found<Lemma>) -> Flow),
}

/// A pattern that can serve within a chain.
pub trait Premised: Pattern + 'static {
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
pub const NISHIO: Tier =
    Tier { rules: Rules::OneDigit, methods: &[Method::Contradiction], ..DYNAMIC };

/// Every digit of a cell forces the same.
pub const CELL: Tier = Tier { rules: Rules::Static, methods: &[Method::Cell], ..DYNAMIC };

/// Every place of a digit in a house forces the same.
pub const REGION: Tier = Tier { methods: &[Method::Region], ..CELL };

/// Every method, with each conclusion building on those before it.
pub const DYNAMIC: Tier = Tier {
    rules: Rules::Dynamic,
    methods: &[Method::Double, Method::Cell, Method::Region, Method::Contradiction],
    fewest_candidates: 2,
    supposes_false: true,
    aids: &[],
};

/// Pointing and claiming, as one aid.
pub const INTERSECTIONS: Aid = Aid::Patterns(|position, found| {
    intersections::pointing(position, &mut |locked| found(locked))?;
    intersections::claiming(position, &mut |locked| found(locked))
});

/// Dynamic chains with patterns in them.
const WITH_PATTERNS: Tier = Tier {
    aids: &[
        INTERSECTIONS,
        Aid::Patterns(|position, found| subsets::hidden::<2>(position, &mut |pair| found(pair))),
        Aid::Patterns(|position, found| subsets::naked::<2>(position, &mut |pair| found(pair))),
        Aid::Patterns(|position, found| fish::plain::<2>(position, &mut |fish| found(fish))),
    ],
    ..DYNAMIC
};

/// Refuting candidates is all that it takes to be complete, and is the easiest to follow.
const REFUTATION: Tier =
    Tier { methods: &[Method::Contradiction], supposes_false: false, ..DYNAMIC };

/// A finding, with the tier that can prove it again in words.
struct ForcingChain<'a> {
    tier: &'a Tier<'a>,
    finding: Finding,
}

/// Shows the chains of one tier, simplest first.
pub fn find(
    position: &Position,
    tier: &Tier,
    goal: Goal,
    prover: &mut Prover,
    found: FoundAny,
) -> Flow {
    let findings = prover.findings(position, tier, goal)?;
    findings.into_iter().try_for_each(|finding| found(&ForcingChain { tier, finding }))
}

/// Shows the chains with patterns in them or, if there is none, with chains in them, as deep as it takes.
pub fn nested(position: &Position, goal: Goal, prover: &mut Prover, found: FoundAny) -> Flow {
    deepen(position, &WITH_PATTERNS, &REFUTATION, goal, prover, found)
}

fn deepen(
    position: &Position,
    tier: &Tier,
    inner: &Tier,
    goal: Goal,
    prover: &mut Prover,
    found: FoundAny,
) -> Flow {
    let mut is_any = false;
    find(position, tier, goal, prover, &mut |chain| {
        is_any = true;
        found(chain)
    })?;
    // Enough depth refutes any false candidate, and with one solution there is one. But a trace sees
    // only the singles that it brings about, so any that are there already could keep it from ending.
    if is_any
        || !position.is_unique()
        || position.empty_cells().is_empty()
        || singles::any(position)
    {
        return GO_ON;
    }
    let deeper = Tier { aids: &[Aid::Chains(inner)], ..REFUTATION };
    deepen(position, &deeper, &deeper, goal, prover, found)
}

impl Pattern for ForcingChain<'_> {
    fn effort(&self) -> usize {
        self.finding.length
    }

    fn conclusion(&self) -> Conclusion {
        self.finding.conclusion()
    }

    fn argue(&self, position: &Position) -> Evidence {
        proof::argue(position, self.tier, self.finding)
    }
}

/// The outcome of work that can be called off.
pub type Stoppable<T> = ControlFlow<(), T>;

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
        let (position, mut spares) = (Position::start_of(&puzzle), Spares::default());
        let nested = Tier { aids: &[Aid::Chains(&REFUTATION)], ..REFUTATION };
        let [plain, deep] = [&REFUTATION, &nested].map(|tier| {
            spares
                .prover()
                .findings(&position, tier, Goal::Each)
                .continue_value()
                .unwrap_or_default()
        });
        assert!(deep.len() > plain.len());
        for refuted in deep.iter().map(|finding| finding.conclusion().candidates()) {
            assert!(refuted.iter().all(|false_one| !puzzle.is_true(false_one)));
        }
        let longest = proof::argue(&position, &nested, deep[deep.len() - 1]);
        assert!(
            longest.reason.iter().any(|sentence| sentence.depth == 1 && sentence.link.is_some())
        );
    }
}
