//! A hint: one piece of advice, given a rung at a time.

use std::ops::ControlFlow::{self, Continue};

use super::Pager;
use crate::model::board::Cell;
use crate::model::engine::{Level, Position, Step, Technique, ladder};
use crate::model::game::{Game, MarkError};

/// How much of a hint has been given. One more rung carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    /// Where to look.
    Where,
    /// What to look for.
    What,
    /// The whole reason.
    Why,
}

/// What a hint is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintContent {
    /// Nothing yet: this search is still going on.
    Awaited(Box<ChainSearch>),
    /// A step, and the position that it is in.
    Step(Box<Step>, Box<Position>),
    /// Something to mend first.
    MarkError(MarkError),
}

/// A search for a forcing chain, which can take too long to wait for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChainSearch {
    position: Position,
    near: Cell,
}

/// Advice, and how much of it the player has had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What it is about.
    pub advice: HintContent,
    /// How much has been given.
    pub stage: HintStage,
    /// How far its text has been read.
    pub pager: Pager,
}

impl ChainSearch {
    /// Searches, for as long as `watch` says to go on.
    pub fn answer(&self, watch: &dyn Fn() -> ControlFlow<()>) -> Option<Step> {
        ladder::hint(&self.position, Technique::from_level(Level::Extreme), self.near, watch)
    }
}

impl Hint {
    /// The hint for a player of `game` whose cursor is at `near`.
    pub fn for_game(game: &Game, near: Cell) -> Self {
        match game.position() {
            Ok(position) => Self::among(Technique::below(Level::Extreme), position, near),
            // There is nothing to find, so there is nothing to hold back.
            Err(MarkError::SparseNotes) => Self {
                stage: HintStage::Why,
                ..Self::new(HintContent::MarkError(MarkError::SparseNotes))
            },
            Err(mark_error) => Self::new(HintContent::MarkError(mark_error)),
        }
    }

    /// The whole of what there was to find in `game`, for a player who is looking back on it.
    pub fn in_hindsight(game: &Game, near: Cell) -> Self {
        let hint = match game.position_of_any_notes() {
            Some(position) => Self::among(Technique::below(Level::Extreme), position, near),
            None => Self::for_game(game, near),
        };
        Self { stage: HintStage::Why, ..hint }
    }

    /// A step of one of `techniques`, which are quick to try, or else the search for a harder one.
    pub fn among(techniques: &'static [Technique], position: Position, near: Cell) -> Self {
        match ladder::hint(&position, techniques, near, &|| Continue(())) {
            Some(step) => Self::new(HintContent::Step(Box::new(step), Box::new(position))),
            None => Self::new(HintContent::Awaited(Box::new(ChainSearch { position, near }))),
        }
    }

    /// Takes `step` as its advice, if `query` is the search that it is waiting for.
    pub fn take_answer(&mut self, query: ChainSearch, step: Step) {
        if self.query() == Some(&query) {
            self.advice = HintContent::Step(Box::new(step), Box::new(query.position));
        }
    }

    fn new(advice: HintContent) -> Self {
        Self { advice, stage: HintStage::Where, pager: Pager::default() }
    }

    /// Gives one rung more. If all have been given, it says so: the advice is then to be carried out.
    pub fn climb(&mut self) -> ControlFlow<()> {
        self.stage = match (&self.advice, self.stage) {
            (_, HintStage::Where) => HintStage::What,
            // What has not been seen is not carried out.
            (_, HintStage::What) | (HintContent::Awaited(_), _) => HintStage::Why,
            (_, HintStage::Why) => return ControlFlow::Break(()),
        };
        self.pager = Pager::default();
        Continue(())
    }

    /// Its step, if it is about one.
    pub fn step(&self) -> Option<&Step> {
        if let HintContent::Step(step, _) = &self.advice { Some(step) } else { None }
    }

    /// The search that it is waiting for, if any.
    pub fn query(&self) -> Option<&ChainSearch> {
        if let HintContent::Awaited(query) = &self.advice { Some(query) } else { None }
    }

    /// Whether it is about a mistake, and so offers to rewind.
    pub fn is_about_mistake(&self) -> bool {
        matches!(self.advice, HintContent::MarkError(MarkError::Mistake { .. }))
    }
}
