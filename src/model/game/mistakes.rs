//! What the player's marks amount to: a position to reason from, or a slip to mend first.

use super::sheet::MarkedBoard;
use super::{Edit, EditError, Game, Move, Timestamp};
use crate::model::board::{Board, Candidate, CandidateSet, Cell, CellSet, DigitSet};
use crate::model::engine::{Attempt, Position, Progress, Puzzle, Refutation};

/// Why no reasoning from the player's marks can reach the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkError {
    /// A wrong entry, or a true candidate struck from complete notes.
    Mistake {
        /// The false move.
        attempt: Attempt,
        /// Why it is false.
        refutation: Refutation,
        /// How many moves ago the board last had no mistake.
        moves_ago: usize,
    },
    /// Every empty cell has a note, but a true candidate was never written. That is no mistake.
    SparseNotes,
}

/// What the moves in force have come to.
#[derive(Default)]
struct Audit {
    /// The notes that the player took out one by one while the notes were complete.
    struck: CandidateSet,
    mistake: Option<Attempt>,
    /// How many moves ago there was last no mistake.
    moves_ago: usize,
}

impl Game {
    /// The position that the player has reached.
    ///
    /// With complete notes it has their candidates. Otherwise an unwritten note means nothing, and
    /// it has all the legal ones that hints have not ruled out.
    pub fn position(&self) -> Result<Position, MarkError> {
        if let Audit { mistake: Some(attempt), moves_ago, .. } = self.audit() {
            let solution = self.deal.puzzle.solution();
            let right = Board::from_fn(|cell| {
                self.digit(cell).filter(|&digit| solution[cell] == Some(digit))
            });
            return Err(MarkError::Mistake {
                attempt,
                refutation: attempt.refute(&Position::new(&right)),
                moves_ago,
            });
        }
        self.progress(self.sheet.has_complete_notes())
            .within(&self.deal.puzzle)
            .ok_or(MarkError::SparseNotes)
    }

    /// The same, but that notes which leave out a true candidate by chance are passed over.
    pub fn position_of_any_notes(&self) -> Option<Position> {
        match self.position() {
            Err(MarkError::SparseNotes) => self.progress(false).within(&self.deal.puzzle),
            outcome => outcome.ok(),
        }
    }

    /// The move back to when the board last had no mistake, if it has one.
    pub fn way_to_before_mistake(&self) -> Option<Edit> {
        let Audit { mistake, moves_ago, .. } = self.audit();
        mistake.map(|_| Edit::Return(self.history.line().len() - moves_ago))
    }

    /// The entries that are not the solution's.
    pub fn wrong_entries(&self) -> CandidateSet {
        wrong_entries(&self.sheet, &self.deal.puzzle).collect()
    }

    /// What the marks say, if the notes are taken as complete or not.
    pub(super) fn progress(&self, are_complete: bool) -> Progress {
        let gone = |cell| {
            if are_complete {
                DigitSet::ALL - self.marks(cell).notes
            } else {
                self.marks(cell).ruled_out
            }
        };
        let removed = Cell::all()
            .flat_map(|cell| gone(cell).iter().map(move |digit| Candidate { cell, digit }));
        Progress { board: self.board(), removed: removed.collect() }
    }

    /// Mends `mark_error` and nothing else, as one move, and says what edit that was.
    pub fn mend(&mut self, mark_error: MarkError, now: Timestamp) -> Result<Edit, EditError> {
        let edit = match mark_error {
            MarkError::Mistake { attempt: Attempt::Place(wrong), .. } => {
                Edit::Erase(CellSet::only(wrong.cell))
            }
            MarkError::Mistake { attempt: Attempt::Strike(note), .. } => {
                Edit::ToggleNote(CellSet::only(note.cell), note.digit)
            }
            MarkError::SparseNotes => {
                let mut sheet = self.sheet.clone();
                sheet.fill_notes_but(&self.audit().struck);
                return self.make(Edit::FillNotes, sheet, now);
            }
        };
        // Neither edit places a digit, so there are no notes to clear.
        self.play(edit, false, now).map(|()| edit)
    }

    fn audit(&self) -> Audit {
        let (mut sheet, mut audit) =
            (MarkedBoard::new(*self.deal.puzzle.givens()), Audit::default());
        for made in self.history.line() {
            note_strikes(made, &sheet, &mut audit.struck);
            sheet.apply(&made.changes);
            audit.mistake = self.mistake_on(&sheet, &audit.struck);
            audit.moves_ago = if audit.mistake.is_some() { audit.moves_ago + 1 } else { 0 };
        }
        audit
    }

    /// A wrong entry comes first, as it may have cleared true notes.
    fn mistake_on(&self, sheet: &MarkedBoard, struck: &CandidateSet) -> Option<Attempt> {
        let puzzle = &self.deal.puzzle;
        let open = struck.cells().iter().filter(|&cell| sheet.digit(cell).is_none());
        let mut truths =
            open.filter_map(|cell| Some(Candidate::new(cell, puzzle.solution()[cell]?)));
        let wrong_entry = wrong_entries(sheet, puzzle).next().map(Attempt::Place);
        wrong_entry.or_else(|| truths.find(|&truth| struck.contains(truth)).map(Attempt::Strike))
    }
}

fn wrong_entries(sheet: &MarkedBoard, puzzle: &Puzzle) -> impl Iterator<Item = Candidate> {
    let entries =
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, sheet.marks(cell).entry?)));
    entries.filter(|&entry| !puzzle.is_true(entry))
}

/// Adds to `struck` the notes that `made` takes out of the sheet as it was `before`, and drops those
/// that it puts back.
fn note_strikes(made: &Move, before: &MarkedBoard, struck: &mut CandidateSet) {
    if let Edit::ToggleNote(cells, digit) = made.edit
        && before.has_complete_notes()
    {
        *struck |= CandidateSet::of(digit, cells & before.noting(digit));
    }
    for change in made.changes.iter() {
        for digit in (change.after.notes - change.before.notes).iter() {
            struck.remove(Candidate::new(change.cell, digit));
        }
    }
}
