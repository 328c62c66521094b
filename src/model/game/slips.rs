//! What the player's marks amount to: a position to reason from, or a slip to mend first.

use super::sheet::Sheet;
use super::{Edit, Game, Move, Refusal, Timestamp};
use crate::model::board::{Board, Candidate, CandidateSet, Cell, DigitSet};
use crate::model::engine::{Attempt, Position, Progress, Refutation};

/// Why no reasoning from the player's marks can reach the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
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
struct Review {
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
    pub fn position(&self) -> Result<Position, Slip> {
        if let Review { mistake: Some(attempt), moves_ago, .. } = self.review() {
            let solution = self.deal.puzzle.solution();
            let right = Board::from_fn(|cell| {
                self.digit(cell).filter(|&digit| solution[cell] == Some(digit))
            });
            return Err(Slip::Mistake {
                attempt,
                refutation: attempt.refute(&Position::new(&right)),
                moves_ago,
            });
        }
        let is_complete = self.sheet.has_complete_notes();
        let gone = |cell| {
            if is_complete {
                DigitSet::ALL - self.marks(cell).notes
            } else {
                self.marks(cell).ruled_out
            }
        };
        let removed = Cell::all()
            .flat_map(|cell| gone(cell).iter().map(move |digit| Candidate { cell, digit }));
        Progress { board: self.board(), removed: removed.collect() }
            .within(&self.deal.puzzle)
            .ok_or(Slip::SparseNotes)
    }

    /// Mends `slip` and nothing else, as one move, and says what edit that was.
    pub fn mend(&mut self, slip: Slip, now: Timestamp) -> Result<Edit, Refusal> {
        let edit = match slip {
            Slip::Mistake { attempt: Attempt::Place(wrong), .. } => Edit::Erase(wrong.cell),
            Slip::Mistake { attempt: Attempt::Strike(note), .. } => {
                Edit::ToggleNote(note.cell, note.digit)
            }
            Slip::SparseNotes => {
                let struck = self.review().struck;
                return self.make(Edit::FillNotes, now, |sheet| Ok(sheet.fill_notes_but(&struck)));
            }
        };
        // Neither edit places a digit, so there are no notes to clear.
        self.play(edit, false, now).map(|()| edit)
    }

    fn review(&self) -> Review {
        let (mut sheet, mut review) = (Sheet::new(*self.deal.puzzle.givens()), Review::default());
        for made in self.history.in_force() {
            note_strikes(made, &sheet, &mut review.struck);
            sheet.apply(&made.changes);
            review.mistake = self.mistake_on(&sheet, &review.struck);
            review.moves_ago = if review.mistake.is_some() { review.moves_ago + 1 } else { 0 };
        }
        review
    }

    /// A wrong entry comes first, as it may have cleared true notes.
    fn mistake_on(&self, sheet: &Sheet, struck: &CandidateSet) -> Option<Attempt> {
        let puzzle = &self.deal.puzzle;
        let mut entries =
            Cell::all().filter_map(|cell| Some(Candidate::new(cell, sheet.marks(cell).entry?)));
        let open = struck.cells().iter().filter(|&cell| sheet.digit(cell).is_none());
        let mut truths =
            open.filter_map(|cell| Some(Candidate::new(cell, puzzle.solution()[cell]?)));
        let wrong_entry = entries.find(|&entry| !puzzle.is_true(entry)).map(Attempt::Place);
        wrong_entry.or_else(|| truths.find(|&truth| struck.contains(truth)).map(Attempt::Strike))
    }
}

/// Adds to `struck` the note that `made` takes out of the sheet as it was `before`, and drops those
/// that it puts back.
fn note_strikes(made: &Move, before: &Sheet, struck: &mut CandidateSet) {
    if let Edit::ToggleNote(cell, digit) = made.edit
        && before.has_complete_notes()
    {
        struck.insert(Candidate { cell, digit });
    }
    for change in made.changes.iter() {
        for digit in (change.after.notes - change.before.notes).iter() {
            struck.remove(Candidate::new(change.cell, digit));
        }
    }
}
