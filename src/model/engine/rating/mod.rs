//! The rating scale of Sudoku Explainer 1.2.1, by which the Sudoku world compares puzzles.
//!
//! It is a second ladder over the same finders. The first rung that finds anything gives one step,
//! and the puzzle's rating is that of its hardest step. What is marked *quirk* in this folder looks
//! like an accident of that program, and is kept because ratings depend on it.

mod aligned;
mod basics;
mod cycles;
mod forcing;
mod grave;
mod loops;

use std::fmt;
use std::ops::ControlFlow::{self, Continue};

use arrayvec::ArrayVec;

use super::techniques::forcing::{Prover, Spares, Stoppable, Tier};
use super::techniques::{Flow, Found, GO_ON, Pattern, first, intersections, singles, wings};
use super::{Conclusion, Position};
use crate::model::board::{Cell, CellSet};
use singles::Single;

/// How hard a step is, from 1.0 up, in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeScore(u8);

/// A puzzle's three figures. Those of a full board are 0.0.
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
type Rated = (f64, Conclusion);

enum Rung {
    /// Singles stay singles whichever is placed first, so all of them are placed at once.
    Singles(f64, fn(&Position, Found<Single>) -> Flow),
    /// The first step in scan order, at a fixed difficulty.
    First(f64, fn(&Position) -> Option<Conclusion>),
    /// A finder that ranks its own steps.
    Best(fn(&Position) -> Option<Rated>),
    /// The shortest chain, at this difficulty and more for its length.
    Forcing(f64, &'static Tier<'static>),
}

/// The order decides, not the number: a 5.0 loop comes before any quad, a 7.7 chain before any triplet.
const LADDER: [Rung; 34] = [
    Rung::Singles(1.0, singles::full_houses),
    Rung::Singles(1.2, singles::hidden_in_boxes),
    Rung::Singles(1.5, singles::hidden_in_lines),
    Rung::First(1.7, |position| basics::direct_locked(position, intersections::pointing)),
    Rung::First(1.9, |position| basics::direct_locked(position, intersections::claiming)),
    Rung::First(2.0, |position| basics::direct_hidden(position, 2)),
    Rung::First(2.3, |position| conclusion(|found| singles::naked(position, found))),
    Rung::First(2.5, |position| basics::direct_hidden(position, 3)),
    Rung::First(2.6, |position| conclusion(|found| intersections::pointing(position, found))),
    Rung::First(2.8, |position| conclusion(|found| intersections::claiming(position, found))),
    Rung::First(3.0, |position| conclusion(|found| basics::naked(position, 2, found))),
    Rung::First(3.2, |position| conclusion(|found| basics::fish::<2>(position, found))),
    Rung::First(3.4, |position| conclusion(|found| basics::hidden(position, 2, found))),
    Rung::First(3.6, |position| conclusion(|found| basics::naked(position, 3, found))),
    Rung::First(3.8, |position| conclusion(|found| basics::fish::<3>(position, found))),
    Rung::First(4.0, |position| conclusion(|found| basics::hidden(position, 3, found))),
    Rung::First(4.2, |position| conclusion(|found| wings::xy(position, found))),
    Rung::First(4.4, |position| conclusion(|found| wings::xyz(position, found))),
    Rung::Best(loops::best),
    Rung::First(5.0, |position| conclusion(|found| basics::naked(position, 4, found))),
    Rung::First(5.2, |position| conclusion(|found| basics::fish::<4>(position, found))),
    Rung::First(5.4, |position| conclusion(|found| basics::hidden(position, 4, found))),
    Rung::Best(grave::best),
    Rung::First(6.2, aligned::pair),
    Rung::Best(cycles::best),
    Rung::First(7.5, aligned::triplet),
    Rung::Forcing(7.5, &forcing::NISHIO),
    Rung::Forcing(8.0, &forcing::MULTIPLE),
    Rung::Forcing(8.5, &forcing::DYNAMIC),
    Rung::Forcing(9.0, &forcing::PLUS),
    Rung::Forcing(9.5, &forcing::WITH_CYCLES),
    Rung::Forcing(10.0, &forcing::WITH_MULTIPLE),
    Rung::Forcing(10.5, &forcing::WITH_DYNAMIC),
    Rung::Forcing(11.0, &forcing::TWICE_NESTED),
];

/// The rating of a position in which no rung finds anything.
const BEYOND_THE_SCALE: f64 = 20.0;

/// Rates what is left of a puzzle at `position`.
///
/// The hardest puzzles take many seconds. Meanwhile `watch` is shown the position reached and the rating
/// so far, again and again, and can call the work off, which gives `None`.
pub fn rate(
    mut position: Position,
    watch: &dyn Fn(&Position, Rating) -> ControlFlow<()>,
) -> Option<Rating> {
    let (mut rating, start) = (Rating::default(), position.empty_cells());
    let mut spares = Spares::default();
    while !position.empty_cells().is_empty() {
        let has_placed = position.empty_cells() != start;
        let difficulty = advance(&mut position, &mut spares, &|reached| watch(reached, rating))
            .continue_value()?;
        rating.count(SeScore::nearest(difficulty.unwrap_or(BEYOND_THE_SCALE)), has_placed);
        if difficulty.is_none() {
            break;
        }
    }
    Some(rating)
}

/// Takes the next step, if there is one, and gives its difficulty.
fn advance(
    position: &mut Position,
    spares: &mut Spares,
    watch: &dyn Fn(&Position) -> Flow,
) -> Stoppable<Option<f64>> {
    for rung in &LADDER {
        let step = match *rung {
            Rung::Singles(difficulty, find) if place_all(position, find) => {
                return Continue(Some(difficulty));
            }
            Rung::Singles(..) => None,
            Rung::First(difficulty, find) => {
                find(position).map(|conclusion| (difficulty, conclusion))
            }
            Rung::Best(find) => find(position),
            Rung::Forcing(base, tier) => forcing::best(
                position,
                base,
                tier,
                &mut Prover { spares, watch: &|| watch(position) },
            )?,
        };
        if let Some((difficulty, conclusion)) = step {
            position.apply(&conclusion);
            return Continue(Some(difficulty));
        }
    }
    Continue(None)
}

/// Places every single that `find` shows, and says whether there was any.
fn place_all(position: &mut Position, find: fn(&Position, Found<Single>) -> Flow) -> bool {
    let (mut singles, mut cells) = (ArrayVec::<_, { Cell::COUNT }>::new(), CellSet::EMPTY);
    let _ = find(position, &mut |single| {
        singles.extend(cells.insert(single.candidate.cell).then_some(single.candidate));
        GO_ON
    });
    singles.into_iter().for_each(|candidate| position.place(candidate));
    !cells.is_empty()
}

/// The conclusion of the first pattern that `search` shows.
fn conclusion<P: Pattern>(search: impl FnOnce(Found<P>) -> Flow) -> Option<Conclusion> {
    first(search, |pattern| Some(pattern.conclusion()))
}

impl Rating {
    fn count(&mut self, difficulty: SeScore, has_placed: bool) {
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

    /// The figure as a number.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for SeScore {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}
