//! The rating scale of Sudoku Explainer (SE) 1.2.1, which is the usual way to compare puzzles.
//!
//! Rating solves the puzzle with the same finders as teaching does, but in SE's order. Each step
//! comes from the first rule that finds one, and the puzzle's rating is that of its hardest step.
//! Comments marked *Quirk* describe behaviour that looks accidental in SE, and is kept because
//! ratings depend on it.

mod aligned_exclusion;
mod basics;
mod bug;
mod chain_length;
mod cycles;
mod forcing;
mod unique_loops;

use std::fmt;
use std::ops::ControlFlow::{self, Continue};

use arrayvec::ArrayVec;

use super::techniques::forcing::{Cancellable, ChainTier, Prover, TracePool};
use super::techniques::{CONTINUE, Flow, Pattern, Visitor, first, intersections, singles, wings};
use super::{Conclusion, Position};
use crate::model::board::{Cell, CellSet};
use singles::Single;

/// A difficulty on the SE scale, from 1.0 up, stored in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeScore(u8);

/// The three figures that SE gives a puzzle. All are 0.0 for a full board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// ER, the rating proper: the hardest step.
    pub hardest: SeScore,
    /// EP, the pearl: the hardest step up to and including the first placement.
    pub pearl: SeScore,
    /// ED, the diamond: the first step.
    pub diamond: SeScore,
}

/// A step, with its difficulty as Sudoku Explainer computes it. *Quirk:* that program compares
/// floats, so their rounding errors break some ties.
type RatedStep = (f64, Conclusion);

/// One entry of SE's list of techniques, with the way to find its step and rate it.
enum RatingRule {
    /// Singles at a fixed difficulty. Placing one never spoils another, so all are placed at once.
    Singles(f64, fn(&Position, Visitor<Single>) -> Flow),
    /// The first step in scan order, at a fixed difficulty.
    First(f64, fn(&Position) -> Option<Conclusion>),
    /// A finder that chooses its easiest step, and rates it.
    Best(fn(&Position) -> Option<RatedStep>),
    /// The shortest chain of a tier, at this base difficulty plus a bonus for its length.
    Forcing(f64, &'static ChainTier<'static>),
}

/// The rules in the order in which they are tried, which is not always that of difficulty: a 5.0
/// loop comes before any quad, and a 7.7 chain before any aligned triplet.
const LADDER: [RatingRule; 34] = [
    RatingRule::Singles(1.0, singles::full_houses),
    RatingRule::Singles(1.2, singles::hidden_in_boxes),
    RatingRule::Singles(1.5, singles::hidden_in_lines),
    RatingRule::First(1.7, |position| basics::direct_locked(position, intersections::pointing)),
    RatingRule::First(1.9, |position| basics::direct_locked(position, intersections::claiming)),
    RatingRule::First(2.0, |position| basics::direct_hidden(position, 2)),
    RatingRule::First(2.3, |position| conclusion(|visit| singles::naked(position, visit))),
    RatingRule::First(2.5, |position| basics::direct_hidden(position, 3)),
    RatingRule::First(2.6, |position| conclusion(|visit| intersections::pointing(position, visit))),
    RatingRule::First(2.8, |position| conclusion(|visit| intersections::claiming(position, visit))),
    RatingRule::First(3.0, |position| conclusion(|visit| basics::naked(position, 2, visit))),
    RatingRule::First(3.2, |position| conclusion(|visit| basics::fish::<2>(position, visit))),
    RatingRule::First(3.4, |position| conclusion(|visit| basics::hidden(position, 2, visit))),
    RatingRule::First(3.6, |position| conclusion(|visit| basics::naked(position, 3, visit))),
    RatingRule::First(3.8, |position| conclusion(|visit| basics::fish::<3>(position, visit))),
    RatingRule::First(4.0, |position| conclusion(|visit| basics::hidden(position, 3, visit))),
    RatingRule::First(4.2, |position| conclusion(|visit| wings::xy(position, visit))),
    RatingRule::First(4.4, |position| conclusion(|visit| wings::xyz(position, visit))),
    RatingRule::Best(unique_loops::best),
    RatingRule::First(5.0, |position| conclusion(|visit| basics::naked(position, 4, visit))),
    RatingRule::First(5.2, |position| conclusion(|visit| basics::fish::<4>(position, visit))),
    RatingRule::First(5.4, |position| conclusion(|visit| basics::hidden(position, 4, visit))),
    RatingRule::Best(bug::best),
    RatingRule::First(6.2, aligned_exclusion::pair),
    RatingRule::Best(cycles::best),
    RatingRule::First(7.5, aligned_exclusion::triplet),
    RatingRule::Forcing(7.5, &forcing::NISHIO),
    RatingRule::Forcing(8.0, &forcing::MULTIPLE),
    RatingRule::Forcing(8.5, &forcing::DYNAMIC),
    RatingRule::Forcing(9.0, &forcing::PLUS),
    RatingRule::Forcing(9.5, &forcing::WITH_CYCLES),
    RatingRule::Forcing(10.0, &forcing::WITH_MULTIPLE),
    RatingRule::Forcing(10.5, &forcing::WITH_DYNAMIC),
    RatingRule::Forcing(11.0, &forcing::TWICE_NESTED),
];

/// The rating of a position in which no rule finds a step.
const BEYOND_THE_SCALE: f64 = 20.0;

/// Rates the rest of a puzzle, from `position` on.
///
/// The hardest puzzles take many seconds. Meanwhile `keep_going` is called often, with the position
/// reached and the rating so far. If it returns `Break`, the result is `None`.
pub fn rate(
    mut position: Position,
    keep_going: &dyn Fn(&Position, Rating) -> ControlFlow<()>,
) -> Option<Rating> {
    let (mut rating, start) = (Rating::default(), position.empty_cells());
    let mut trace_pool = TracePool::default();
    while !position.empty_cells().is_empty() {
        let has_placed = position.empty_cells() != start;
        let difficulty =
            advance(&mut position, &mut trace_pool, &|reached| keep_going(reached, rating))
                .continue_value()?;
        rating.record_step(SeScore::nearest(difficulty.unwrap_or(BEYOND_THE_SCALE)), has_placed);
        if difficulty.is_none() {
            break;
        }
    }
    Some(rating)
}

/// Applies the next step, if there is one, and returns its difficulty.
fn advance(
    position: &mut Position,
    trace_pool: &mut TracePool,
    keep_going: &dyn Fn(&Position) -> Flow,
) -> Cancellable<Option<f64>> {
    for rule in &LADDER {
        let step = match *rule {
            RatingRule::Singles(difficulty, find) if place_all(position, find) => {
                return Continue(Some(difficulty));
            }
            RatingRule::Singles(..) => None,
            RatingRule::First(difficulty, find) => {
                find(position).map(|conclusion| (difficulty, conclusion))
            }
            RatingRule::Best(find) => find(position),
            RatingRule::Forcing(base, tier) => forcing::best(
                position,
                base,
                tier,
                &mut Prover { trace_pool, keep_going: &|| keep_going(position) },
            )?,
        };
        if let Some((difficulty, conclusion)) = step {
            position.apply(&conclusion);
            return Continue(Some(difficulty));
        }
    }
    Continue(None)
}

/// Places every single that `find` visits, and returns whether there was any.
fn place_all(position: &mut Position, find: fn(&Position, Visitor<Single>) -> Flow) -> bool {
    let (mut singles, mut cells) = (ArrayVec::<_, { Cell::COUNT }>::new(), CellSet::EMPTY);
    let _ = find(position, &mut |single| {
        singles.extend(cells.insert(single.candidate.cell).then_some(single.candidate));
        CONTINUE
    });
    singles.into_iter().for_each(|candidate| position.place(candidate));
    !cells.is_empty()
}

/// The conclusion of the first pattern that `search` visits.
fn conclusion<P: Pattern>(search: impl FnOnce(Visitor<P>) -> Flow) -> Option<Conclusion> {
    first(search, |pattern| Some(pattern.conclusion()))
}

impl Rating {
    fn record_step(&mut self, difficulty: SeScore, has_placed: bool) {
        if *self == Self::default() {
            self.diamond = difficulty;
        }
        self.hardest = self.hardest.max(difficulty);
        if !has_placed {
            self.pearl = self.hardest;
        }
    }
}

impl SeScore {
    fn nearest(value: f64) -> Self {
        Self((value * 10.0).round() as u8)
    }

    /// The score as a number, such as 7.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for SeScore {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}
