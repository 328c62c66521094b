//! What is known about the line of moves that led to a board.
//!
//! A line holds the moves that no return to a savepoint or rewind has abandoned. The history keeps a
//! [`Line`] for each move, worked out from the one before, so that no key has to go through the moves.

use std::sync::Arc;

use super::mistakes::{mistake_on, track_struck_notes};
use super::{Edit, MarkedBoard, Move};
use crate::model::board::CandidateSet;
use crate::model::engine::Puzzle;

/// The running totals of a line, and the places in it that the player can return to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    /// How many moves it has.
    pub length: usize,
    /// How many of them set a savepoint.
    pub savepoints: usize,
    /// The notes that the player took out one by one while the notes were complete.
    pub struck: CandidateSet,
    /// The index of its last move in the history.
    pub last_move: usize,
    /// The last board without a mistake, if there is a mistake now.
    pub before_mistake: Option<Arc<ReturnPoint>>,
    latest_savepoint: Option<Arc<ReturnPoint>>,
    /// The latest savepoint whose board differs from that of `latest_savepoint`.
    earlier_savepoint: Option<Arc<ReturnPoint>>,
}

/// A place in a line that the player can return to.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct ReturnPoint {
    /// How many moves the line had there.
    pub length: usize,
    /// How many moves the history had there, the abandoned ones included.
    pub applied: usize,
    pub marked: MarkedBoard,
}

impl Line {
    /// This line with one more move: `made`, which has this `index` in the history and turned the
    /// board `before` into the one `after`.
    pub fn extended(
        &self,
        made: &Move,
        index: usize,
        [before, after]: [&MarkedBoard; 2],
        puzzle: &Puzzle,
    ) -> Self {
        let point = |length, applied, marked: &MarkedBoard| {
            Arc::new(ReturnPoint { length, applied, marked: marked.clone() })
        };
        let mut line = Self { length: self.length + 1, last_move: index, ..self.clone() };
        track_struck_notes(made, before, &mut line.struck);
        line.before_mistake = mistake_on(after, &line.struck, puzzle).map(|_| {
            self.before_mistake.clone().unwrap_or_else(|| point(self.length, index, before))
        });
        if made.edit == Edit::Savepoint {
            line.savepoints += 1;
            line.earlier_savepoint = self.savepoint_unlike(after).cloned();
            line.latest_savepoint = Some(point(line.length, index + 1, after));
        }
        line
    }

    /// The latest savepoint whose board differs from `marked`.
    pub fn savepoint_unlike(&self, marked: &MarkedBoard) -> Option<&Arc<ReturnPoint>> {
        let latest = self.latest_savepoint.as_ref().filter(|latest| latest.marked != *marked);
        latest.or(self.earlier_savepoint.as_ref())
    }

    pub fn ends_with_savepoint(&self) -> bool {
        self.latest_savepoint.as_ref().is_some_and(|latest| latest.length == self.length)
    }

    /// The place after its first `length` moves, if the player can return there.
    pub fn return_point(&self, length: usize) -> Option<&ReturnPoint> {
        let points = [&self.before_mistake, &self.latest_savepoint, &self.earlier_savepoint];
        points.into_iter().filter_map(Option::as_deref).find(|point| point.length == length)
    }
}
