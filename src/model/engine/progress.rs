//! How far someone has taken a puzzle, as they state it.

use super::{Conclusion, Position, Puzzle, PuzzleError};
use crate::model::board::{Board, Candidate, CandidateSet};

/// Digits placed and candidates struck out. Nothing says that they are right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The givens, and the digits placed since.
    pub board: Board,
    /// The candidates struck out, beyond those that the digits rule out.
    pub removed: CandidateSet,
}

impl Progress {
    /// No progress at all.
    pub fn none(givens: &Board) -> Self {
        Self { board: *givens, removed: CandidateSet::EMPTY }
    }

    /// The progress that `position` stands for.
    pub fn to(position: &Position) -> Self {
        let board = *position.board();
        Self {
            board,
            removed: *Position::new(&board).all_candidates() - *position.all_candidates(),
        }
    }

    /// The position, with nothing known about its solutions.
    pub fn unproved(&self) -> Position {
        let mut position = Position::new(&self.board);
        position.apply(&Conclusion::Remove(self.removed));
        position
    }

    /// The position, proved to lie on the way from `givens` to their one solution. If they have
    /// several, the placed digits count as givens too.
    pub fn prove(&self, givens: &Board) -> Result<Position, PuzzleError> {
        let puzzle = match Puzzle::prove(*givens) {
            Err(_) if self.board != *givens => Puzzle::prove(self.board),
            outcome => outcome,
        };
        let puzzle = puzzle.map_err(|error| match error {
            PuzzleError::Multiple if self.unproved().dead_end().is_some() => {
                PuzzleError::Unsolvable
            }
            error => error,
        })?;
        self.within(&puzzle).ok_or_else(|| {
            self.board.conflict().map_or(PuzzleError::Unsolvable, PuzzleError::Conflict)
        })
    }

    /// The position, if it lies on the way to the solution of `puzzle`.
    pub fn within(&self, puzzle: &Puzzle) -> Option<Position> {
        let is_needed = |candidate: Candidate| {
            self.board[candidate.cell].is_none() && puzzle.is_true(candidate)
        };
        let is_on_the_way =
            self.board.is_part_of(puzzle.solution()) && !self.removed.iter().any(is_needed);
        is_on_the_way.then(|| self.unproved().proved(puzzle))
    }
}
