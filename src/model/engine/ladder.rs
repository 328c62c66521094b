//! Solving as a person would: always by the easiest technique that has a step.
//!
//! That gives each position one *path*, which explaining, grading and generating all walk.

use std::ops::ControlFlow::{self, Break, Continue};

use super::techniques::forcing::{Prover, SearchGoal, TracePool};
use super::techniques::{Pattern, singles};
use super::{Conclusion, Level, Position, Puzzle, Step, TECHNIQUES, Technique};
use crate::model::board::Cell;

/// The techniques that between them find most of what the rest do.
const MOST_PRODUCTIVE: [&str; 7] =
    ["naked-pair", "hidden-pair", "aic", "als-xz", "grouped-aic", "als-xy-wing", "als-chain"];

/// The simplest step of the easiest technique that has one. A puzzle has one until it is solved.
///
/// The slowest searches keep asking `keep_going` whether to go on, and give `None` if it says no.
pub fn next_step(position: &Position, keep_going: &dyn Fn() -> ControlFlow<()>) -> Option<Step> {
    let step = |technique, pattern: &dyn Pattern| Step::new(technique, pattern, position);
    easiest(
        position,
        Level::Extreme,
        &mut Prover { trace_pool: &mut TracePool::default(), keep_going },
        step,
    )
}

/// The step to show a player whose cursor is at `near`: the simplest of the first of `techniques` that
/// has any. Of equals it is one that places a digit or leaves a single, and then the nearest.
pub fn hint(
    position: &Position,
    techniques: &'static [Technique],
    near: Cell,
    keep_going: &dyn Fn() -> ControlFlow<()>,
) -> Option<Step> {
    let mut prover = Prover { trace_pool: &mut TracePool::default(), keep_going };
    let mut best: Option<((usize, bool, usize), Step)> = None;
    for technique in techniques {
        let flow = technique.find(position, SearchGoal::Simplest, &mut prover, &mut |pattern| {
            if best.as_ref().is_some_and(|((least, ..), _)| pattern.complexity() > *least) {
                return Break(());
            }
            let conclusion = pattern.conclusion();
            let distances = conclusion.candidates().cells().iter().map(|cell| cell.distance(near));
            let rank = (
                pattern.complexity(),
                !opens_a_placement(position, &conclusion),
                distances.min().unwrap_or(0),
            );
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, Step::new(technique, pattern, position)));
            }
            Continue(())
        });
        if flow.is_break() || best.is_some() {
            break;
        }
    }
    best.map(|(_, step)| step)
}

fn opens_a_placement(position: &Position, conclusion: &Conclusion) -> bool {
    matches!(conclusion, Conclusion::Place(_)) || singles::any(&position.after(conclusion))
}

/// Every step from `position` to the solution, or until `keep_going` says to stop.
pub fn explain(
    mut position: Position,
    keep_going: &dyn Fn() -> ControlFlow<()>,
) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        let step = next_step(&position, keep_going)?;
        position.apply(&step.conclusion);
        Some(step)
    })
}

/// Takes `position` along its path for as long as that needs nothing above `ceiling`, and gives the
/// technique of each step.
pub fn walk<'a>(
    position: &'a mut Position,
    ceiling: Level,
    keep_going: &'a dyn Fn() -> ControlFlow<()>,
) -> impl Iterator<Item = &'static Technique> {
    let mut trace_pool = TracePool::default();
    std::iter::from_fn(move || {
        let summarize = |technique, pattern: &dyn Pattern| (technique, pattern.conclusion());
        let mut prover = Prover { trace_pool: &mut trace_pool, keep_going };
        let (technique, conclusion) = easiest(position, ceiling, &mut prover, summarize)?;
        position.apply(&conclusion);
        Some(technique)
    })
}

/// The hardest technique on the path from `position`, unless that is solved already.
pub fn hardest(
    mut position: Position,
    keep_going: &dyn Fn() -> ControlFlow<()>,
) -> Option<&'static Technique> {
    let (mut hardest, last) = (None::<&Technique>, TECHNIQUES.last());
    for technique in walk(&mut position, Level::Extreme, keep_going) {
        hardest = hardest.filter(|hardest| hardest.rank() > technique.rank()).or(Some(technique));
        if hardest == last {
            break;
        }
    }
    hardest
}

/// The first position on the path of `puzzle` whose step is one of `technique`.
pub fn first_position_needing(puzzle: &Puzzle, technique: &Technique) -> Option<Position> {
    let (mut probe, mut position) = (Position::start_of(puzzle), Position::start_of(puzzle));
    let steps_before =
        walk(&mut probe, Level::Extreme, &|| Continue(())).position(|used| used == technique)?;
    walk(&mut position, Level::Extreme, &|| Continue(())).take(steps_before).for_each(drop);
    Some(position)
}

/// The level of `puzzle`.
pub fn grade(puzzle: &Puzzle) -> Level {
    grade_up_to(puzzle, Level::Extreme).unwrap_or(Level::Extreme)
}

/// The level of `puzzle`, or `None` if it is above `ceiling`. Harder techniques are never tried, and
/// nor are forcing chains, as they finish any puzzle.
pub fn grade_up_to(puzzle: &Puzzle, ceiling: Level) -> Option<Level> {
    let mut position = Position::start_of(puzzle);
    let techniques = walk(&mut position, ceiling.min(Level::Diabolical), &|| Continue(()));
    let level = techniques.map(|technique| technique.level).fold(Level::WarmUp, Level::max);
    let level = if position.empty_cells().is_empty() { level } else { Level::Extreme };
    (level <= ceiling).then_some(level)
}

/// Whether `puzzle` is plainly no harder than `ceiling`. That is much quicker to show than its level, as
/// any order of steps will do: here, all that a few far-reaching techniques have, at once.
pub fn is_quickly_solved_within(puzzle: &Puzzle, ceiling: Level) -> bool {
    let productive = TECHNIQUES.iter().filter(|technique| {
        technique.level <= ceiling && MOST_PRODUCTIVE.contains(&technique.name)
    });
    let mut position = Position::start_of(puzzle);
    loop {
        walk(&mut position, ceiling.min(Level::Medium), &|| Continue(())).for_each(drop);
        if position.empty_cells().is_empty() {
            return true;
        }
        let found = productive
            .clone()
            .map(|technique| technique.conclusions(&position))
            .find(|found| !found.is_empty());
        let Some(conclusions) = found else { return false };
        conclusions.iter().for_each(|conclusion| position.apply(conclusion));
    }
}

fn easiest<T>(
    position: &Position,
    ceiling: Level,
    prover: &mut Prover,
    describe: impl Fn(&'static Technique, &dyn Pattern) -> T,
) -> Option<T> {
    if position.empty_cells().is_empty() {
        return None;
    }
    let mut step = None;
    let _ = TECHNIQUES.iter().take_while(|technique| technique.level <= ceiling).try_for_each(
        |technique| {
            technique.find(position, SearchGoal::Simplest, prover, &mut |pattern| {
                step = Some(describe(technique, pattern));
                Break(())
            })
        },
    );
    step
}
