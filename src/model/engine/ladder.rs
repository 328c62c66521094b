//! The techniques in teaching order, and the grading that follows from that order.

use super::techniques::{intersections, singles, subsets};
use super::{Deduction, Level, Position, Puzzle};

/// Yields the instances of one pattern, lazily.
type Finder = fn(&Position) -> Box<dyn Iterator<Item = Deduction> + '_>;

/// A pattern that people use, and the level that it belongs to.
#[derive(Debug)]
pub struct Technique {
    /// The name that users see.
    pub name: &'static str,
    /// The lowest level that may need it.
    pub level: Level,
    finder: Finder,
}

/// Lists techniques as `level name finder`, hiding the boxing that gives the finders one type.
macro_rules! techniques {
    ($($level:ident $name:literal $finder:expr,)*) => {
        &[$(Technique {
            name: $name,
            level: Level::$level,
            finder: |position| Box::new($finder(position)),
        }),*]
    };
}

/// Every technique, easiest first.
pub static TECHNIQUES: &[Technique] = techniques! {
    WarmUp   "full-house"         singles::full_houses,
    Beginner "hidden-single-box"  singles::hidden_in_boxes,
    Easy     "hidden-single-line" singles::hidden_in_lines,
    Easy     "naked-single"       singles::naked,
    Medium   "pointing"           intersections::pointing,
    Medium   "claiming"           intersections::claiming,
    Tricky   "naked-pair"         subsets::naked::<2>,
    Tricky   "hidden-pair"        subsets::hidden::<2>,
    Tricky   "naked-triple"       subsets::naked::<3>,
    Tricky   "hidden-triple"      subsets::hidden::<3>,
};

/// A technique, applied.
#[derive(Clone, Debug)]
pub struct Step {
    /// The technique that found it.
    pub technique: &'static Technique,
    /// What it found.
    pub deduction: Deduction,
}

impl Technique {
    /// Every instance of this technique in `position`.
    pub fn steps(&'static self, position: &Position) -> impl Iterator<Item = Step> {
        (self.finder)(position).map(move |deduction| Step { technique: self, deduction })
    }
}

/// The hardest level that the techniques reach.
pub fn top_level() -> Level {
    TECHNIQUES.iter().fold(Level::WarmUp, |top, technique| top.max(technique.level))
}

/// The first step of the easiest technique that has one, going no higher than `ceiling`.
pub fn easiest_step(position: &Position, ceiling: Level) -> Option<Step> {
    let mut allowed = TECHNIQUES.iter().take_while(|technique| technique.level <= ceiling);
    allowed.find_map(|technique| technique.steps(position).next())
}

/// The level of `puzzle`, or `None` if it is above [`top_level`].
pub fn grade(puzzle: &Puzzle) -> Option<Level> {
    grade_up_to(puzzle, top_level())
}

/// The level of `puzzle`, or `None` if it is above `ceiling`. Harder techniques are never tried.
pub fn grade_up_to(puzzle: &Puzzle, ceiling: Level) -> Option<Level> {
    let mut position = Position::new(puzzle.givens());
    let mut level = Level::WarmUp;
    while !position.empty_cells().is_empty() {
        let step = easiest_step(&position, ceiling)?;
        level = level.max(step.technique.level);
        position.apply(&step.deduction.conclusion);
    }
    Some(level)
}
