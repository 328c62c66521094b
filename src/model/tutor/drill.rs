//! A drill: one position, one technique, and the judging of the player's move by logic.

use std::ops::ControlFlow::Continue;

use super::Study;
use crate::model::board::{Board, Candidate, CandidateSet, Cell, CellSet};
use crate::model::engine::{Conclusion, DeadEnd, Level, Position, Puzzle, Step, Technique, ladder};

/// A move in a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// This candidate is true.
    Place(Candidate),
    /// This candidate is false.
    Strike(Candidate),
}

/// What a move is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This instance of the technique shows it.
    Right(Box<Step>),
    /// It is true, but the technique does not show it.
    Unjustified,
    /// It is false.
    Wrong(Refutation),
    /// The cell is filled already.
    Filled,
    /// The candidate is gone already.
    Gone,
}

/// Why a move is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// This peer has the digit.
    Clash(Cell),
    /// After this many singles, it comes to a dead end.
    DeadEnd(DeadEnd, usize),
    /// Singles do not show it, but the one solution differs.
    Solution,
}

/// A position in which to find a technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// What to find.
    pub technique: &'static Technique,
    /// Where to find it.
    pub position: Position,
    solution: Board,
    /// Every instance that there is.
    steps: Vec<Step>,
}

impl Attempt {
    /// The candidate that it is about.
    pub fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Strike(candidate)) = self;
        candidate
    }

    fn conclusion(self) -> Conclusion {
        match self {
            Self::Place(candidate) => Conclusion::Place(candidate),
            Self::Strike(candidate) => Conclusion::Remove(CandidateSet::from_iter([candidate])),
        }
    }
}

impl Drill {
    /// The drill of `technique` in `study`.
    pub fn new(technique: &'static Technique, study: &Study) -> Self {
        let position = study.position();
        let puzzle = Puzzle::prove(*position.board()).expect("the position is proved");
        Self {
            technique,
            steps: technique.steps(&position, &|| Continue(())),
            solution: *puzzle.solution(),
            position,
        }
    }

    /// Whether the technique places a digit here, rather than striking candidates.
    pub fn is_placement(&self) -> bool {
        self.steps.iter().all(|step| matches!(step.conclusion, Conclusion::Place(_)))
    }

    /// What `attempt` is worth.
    pub fn judge(&self, attempt: Attempt) -> Verdict {
        let candidate @ Candidate { cell, digit } = attempt.candidate();
        let is_placement = matches!(attempt, Attempt::Place(_));
        if !self.position.empty_cells().contains(cell) {
            Verdict::Filled
        } else if !is_placement && !self.position.all_candidates().contains(candidate) {
            Verdict::Gone
        } else if (self.solution[cell] == Some(digit)) != is_placement {
            Verdict::Wrong(self.refute(attempt))
        } else {
            let step = self.steps.iter().find(|step| self.shows(step, attempt));
            step.map_or(Verdict::Unjustified, |step| Verdict::Right(Box::new(step.clone())))
        }
    }

    /// Whether `step` makes the true move `attempt`, or leaves nothing else to do there.
    fn shows(&self, step: &Step, attempt: Attempt) -> bool {
        let after = self.position.after(&step.conclusion);
        match (attempt, step.conclusion) {
            (Attempt::Strike(candidate), _) => !after.all_candidates().contains(candidate),
            (Attempt::Place(candidate), Conclusion::Place(placed)) => candidate == placed,
            (Attempt::Place(candidate), Conclusion::Remove(_)) => is_single(&after, candidate),
        }
    }

    fn refute(&self, attempt: Attempt) -> Refutation {
        let Candidate { cell, digit } = attempt.candidate();
        if let Some(holder) = cell.peers_among(self.position.board().cells_of(digit)).next() {
            return Refutation::Clash(holder);
        }
        let mut position = self.position.after(&attempt.conclusion());
        for singles in 0.. {
            if let Some(dead_end) = position.dead_end() {
                return Refutation::DeadEnd(dead_end, singles);
            }
            if ladder::walk(&mut position, Level::Easy, &|| Continue(())).next().is_none() {
                break;
            }
        }
        Refutation::Solution
    }
}

fn is_single(position: &Position, Candidate { cell, digit }: Candidate) -> bool {
    position.candidates(cell).is_single()
        || cell
            .houses()
            .iter()
            .any(|&house| position.places_in(house, digit) == CellSet::only(cell))
}
