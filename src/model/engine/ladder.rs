//! Solving as a person would: always by the easiest technique that has a step.
//!
//! That gives each position one *path*, which explaining, grading and generating all walk.

use std::ops::ControlFlow::{self, Break, Continue};

use super::techniques::Pattern;
use super::techniques::forcing::{Goal, Prover, Spares};
use super::{Level, Position, Puzzle, Step, TECHNIQUES, Technique};

/// The simplest step of the easiest technique that has one. A puzzle has one until it is solved.
///
/// The slowest searches keep asking `watch` whether to go on, and give `None` if it says no.
pub fn next_step(position: &Position, watch: &dyn Fn() -> ControlFlow<()>) -> Option<Step> {
    let step = |technique, pattern: &dyn Pattern| Step::new(technique, pattern, position);
    easiest(position, Level::Extreme, &mut Prover { spares: &mut Spares::default(), watch }, step)
}

/// Every step from `position` to the solution, or until `watch` says to stop.
pub fn explain(
    mut position: Position,
    watch: &dyn Fn() -> ControlFlow<()>,
) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        let step = next_step(&position, watch)?;
        position.apply(&step.conclusion);
        Some(step)
    })
}

/// Takes `position` along its path for as long as that needs nothing above `ceiling`, and gives the
/// technique of each step.
pub fn walk<'a>(
    position: &'a mut Position,
    ceiling: Level,
    watch: &'a dyn Fn() -> ControlFlow<()>,
) -> impl Iterator<Item = &'static Technique> {
    let mut spares = Spares::default();
    std::iter::from_fn(move || {
        let brief = |technique, pattern: &dyn Pattern| (technique, pattern.conclusion());
        let mut prover = Prover { spares: &mut spares, watch };
        let (technique, conclusion) = easiest(position, ceiling, &mut prover, brief)?;
        position.apply(&conclusion);
        Some(technique)
    })
}

/// The hardest technique on the path from `position`, unless that is solved already.
pub fn hardest(
    mut position: Position,
    watch: &dyn Fn() -> ControlFlow<()>,
) -> Option<&'static Technique> {
    let (mut hardest, last) = (None::<&Technique>, TECHNIQUES.last());
    for technique in walk(&mut position, Level::Extreme, watch) {
        hardest = hardest.filter(|hardest| hardest.rank() > technique.rank()).or(Some(technique));
        if hardest == last {
            break;
        }
    }
    hardest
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
            technique.find(position, Goal::Simplest, prover, &mut |pattern| {
                step = Some(describe(technique, pattern));
                Break(())
            })
        },
    );
    step
}
