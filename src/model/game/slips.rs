//! What the player's marks amount to: a position to reason from, or a slip to mend first.

use super::sheet::Sheet;
use super::{Edit, Game, Move, Refusal, Timestamp};
use crate::model::board::{Candidate, CandidateSet, Cell, DigitSet};
use crate::model::engine::{Position, Progress};

/// Why no reasoning from the player's marks can reach the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// This entry is not the solution's digit.
    WrongDigit(Candidate),
    /// This true candidate was struck from complete notes.
    StruckNote(Candidate),
    /// Every empty cell has a note, but a true candidate was never written. That is no mistake.
    SparseNotes,
}

/// What the moves in force have come to.
struct Review {
    /// The notes that the player took out while the notes were complete.
    struck: CandidateSet,
    /// How many of the moves left the board free of mistakes, counting to the last that did.
    sound_moves: usize,
}

impl Game {
    /// The position that the player has reached.
    ///
    /// With complete notes it has their candidates. Otherwise an unwritten note means nothing, and
    /// it has all the legal ones that hints have not ruled out.
    pub fn position(&self) -> Result<Position, Slip> {
        if let Some(wrong) = self.wrong_entry(&self.sheet) {
            return Err(Slip::WrongDigit(wrong));
        }
        let is_complete = self.has_complete_notes();
        let gone = |cell| {
            if is_complete {
                DigitSet::ALL - self.marks(cell).notes
            } else {
                self.marks(cell).ruled_out
            }
        };
        let removed = Cell::all()
            .flat_map(|cell| gone(cell).iter().map(move |digit| Candidate { cell, digit }));
        let progress = Progress { board: self.board(), removed: removed.collect() };
        progress.prove(self.deal.puzzle.givens()).map_err(|_| {
            self.struck_truth(&self.sheet, &self.review().struck)
                .map_or(Slip::SparseNotes, Slip::StruckNote)
        })
    }

    /// Whether every empty cell has some notes.
    pub fn has_complete_notes(&self) -> bool {
        self.sheet.has_complete_notes()
    }

    /// Mends `slip` and nothing else, as one move, and says what edit that was.
    pub fn mend(&mut self, slip: Slip, now: Timestamp) -> Result<Edit, Refusal> {
        let edit = match slip {
            Slip::WrongDigit(wrong) => Edit::Erase(wrong.cell),
            Slip::StruckNote(Candidate { cell, digit }) => Edit::ToggleNote(cell, digit),
            Slip::SparseNotes => Edit::FillNotes,
        };
        self.make(edit, &self.review().struck, false, now).map(|()| edit)
    }

    /// How many moves ago the board last had no mistake.
    pub fn moves_since_sound(&self) -> usize {
        self.history.in_force().len() - self.review().sound_moves
    }

    fn review(&self) -> Review {
        let mut sheet = Sheet::new(*self.deal.puzzle.givens());
        let mut review = Review { struck: CandidateSet::EMPTY, sound_moves: 0 };
        for (number, made) in (1..).zip(self.history.in_force()) {
            note_strikes(made, sheet.has_complete_notes(), &mut review.struck);
            sheet.apply(&made.changes);
            if self
                .wrong_entry(&sheet)
                .or_else(|| self.struck_truth(&sheet, &review.struck))
                .is_none()
            {
                review.sound_moves = number;
            }
        }
        review
    }

    fn wrong_entry(&self, sheet: &Sheet) -> Option<Candidate> {
        let mut entries =
            Cell::all().filter_map(|cell| Some(Candidate::new(cell, sheet.marks(cell).entry?)));
        entries.find(|&entry| !self.is_true(entry))
    }

    fn struck_truth(&self, sheet: &Sheet, struck: &CandidateSet) -> Option<Candidate> {
        let open = struck.cells().iter().filter(|&cell| sheet.digit(cell).is_none());
        let mut truths =
            open.filter_map(|cell| Some(Candidate::new(cell, self.deal.puzzle.solution()[cell]?)));
        truths.find(|&truth| struck.contains(truth)).filter(|_| sheet.has_complete_notes())
    }

    fn is_true(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.deal.puzzle.solution()[cell] == Some(digit)
    }
}

/// Adds to `struck` the notes that `made` takes out on purpose, and drops those that it puts back.
fn note_strikes(made: &Move, were_notes_complete: bool, struck: &mut CandidateSet) {
    let is_on_purpose =
        were_notes_complete && matches!(made.edit, Edit::ToggleNote(..) | Edit::Erase(_));
    for change in made.changes.iter() {
        let candidates =
            |digits: DigitSet| digits.iter().map(|digit| Candidate::new(change.cell, digit));
        for gone in candidates(change.before.notes - change.after.notes).filter(|_| is_on_purpose) {
            struck.insert(gone);
        }
        for back in candidates(change.after.notes - change.before.notes) {
            struck.remove(back);
        }
    }
}
