//! A hint: one piece of advice, given a rung at a time.

use std::ops::ControlFlow::{self, Continue};

use super::Bookmark;
use crate::model::board::Cell;
use crate::model::engine::{Level, Position, Step, Technique, ladder};
use crate::model::game::{Game, Slip};

/// How much of a hint has been given. One more rung carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    /// Where to look.
    Where,
    /// What to look for.
    What,
    /// The whole reason.
    Why,
}

/// What a hint is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Nothing yet: this search is still going on.
    Awaited(Box<Query>),
    /// A step, and the position that it is in.
    Step(Box<Step>, Box<Position>),
    /// Something to mend first.
    Slip(Slip),
}

/// A search for a forcing chain, which can take too long to wait for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    position: Position,
    near: Cell,
}

/// Advice, and how much of it the player has had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What it is about.
    pub advice: Advice,
    /// How much has been given.
    pub rung: Rung,
    /// How far its text has been read.
    pub bookmark: Bookmark,
}

impl Query {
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
            Err(Slip::SparseNotes) => {
                Self { rung: Rung::Why, ..Self::new(Advice::Slip(Slip::SparseNotes)) }
            }
            Err(slip) => Self::new(Advice::Slip(slip)),
        }
    }

    /// The whole of what there was to find in `game`, for a player who is looking back on it.
    pub fn in_hindsight(game: &Game, near: Cell) -> Self {
        let hint = match game.position_of_any_notes() {
            Some(position) => Self::among(Technique::below(Level::Extreme), position, near),
            None => Self::for_game(game, near),
        };
        Self { rung: Rung::Why, ..hint }
    }

    /// A step of one of `techniques`, which are quick to try, or else the search for a harder one.
    pub fn among(techniques: &'static [Technique], position: Position, near: Cell) -> Self {
        match ladder::hint(&position, techniques, near, &|| Continue(())) {
            Some(step) => Self::new(Advice::Step(Box::new(step), Box::new(position))),
            None => Self::new(Advice::Awaited(Box::new(Query { position, near }))),
        }
    }

    /// Takes `step` as its advice, if `query` is the search that it is waiting for.
    pub fn take_answer(&mut self, query: Query, step: Step) {
        if self.query() == Some(&query) {
            self.advice = Advice::Step(Box::new(step), Box::new(query.position));
        }
    }

    fn new(advice: Advice) -> Self {
        Self { advice, rung: Rung::Where, bookmark: Bookmark::default() }
    }

    /// Gives one rung more. If all have been given, it says so: the advice is then to be carried out.
    pub fn climb(&mut self) -> ControlFlow<()> {
        self.rung = match (&self.advice, self.rung) {
            (_, Rung::Where) => Rung::What,
            // What has not been seen is not carried out.
            (_, Rung::What) | (Advice::Awaited(_), _) => Rung::Why,
            (_, Rung::Why) => return ControlFlow::Break(()),
        };
        self.bookmark = Bookmark::default();
        Continue(())
    }

    /// Its step, if it is about one.
    pub fn step(&self) -> Option<&Step> {
        if let Advice::Step(step, _) = &self.advice { Some(step) } else { None }
    }

    /// The search that it is waiting for, if any.
    pub fn query(&self) -> Option<&Query> {
        if let Advice::Awaited(query) = &self.advice { Some(query) } else { None }
    }

    /// Whether it is about a mistake, and so offers to rewind.
    pub fn is_about_mistake(&self) -> bool {
        matches!(self.advice, Advice::Slip(Slip::Mistake { .. }))
    }
}
