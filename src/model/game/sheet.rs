//! What is written on the board, and what each edit does to it.

use super::Change;
use crate::model::board::{Board, Candidate, CandidateSet, Cell, Digit, DigitSet, Grid};

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The player's digit.
    pub entry: Option<Digit>,
    /// The pencil marks. An entry hides them and does not erase them.
    pub notes: DigitSet,
    /// Notes that a peer's entry has cleared. They return when that entry goes.
    pub cleared: DigitSet,
    /// Digits that hints have ruled out, whether or not they were noted.
    pub ruled_out: DigitSet,
}

/// Something that the player asks to have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Enter a digit, over any that is there.
    Place(Cell, Digit),
    /// Take out the entry or, if there is none, the notes.
    Erase(Cell),
    /// Add a note, or take it out.
    ToggleNote(Cell, Digit),
    /// Give every cell its legal digits as notes, but for those that hints have ruled out.
    FillNotes,
    /// Take away the candidates that a hint has shown to be false.
    RuleOut,
    /// Write in the entries and notes that came with the puzzle.
    Import,
}

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cell is part of the puzzle.
    Starter,
    /// A note would be hidden under the cell's entry.
    Occupied,
    /// The board is already as the edit would leave it.
    NoChange,
    /// The game is over.
    Solved,
}

impl Edit {
    /// The cell that the edit is about, if it is about one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell, _) | Self::Erase(cell) | Self::ToggleNote(cell, _) => Some(cell),
            Self::FillNotes | Self::RuleOut | Self::Import => None,
        }
    }

    /// Whether this edit could have made `changes`: it changed its cell, and no other entry.
    pub(super) fn accounts_for(self, changes: &[Change]) -> bool {
        let entry_after = |change: &Change| match self {
            Self::Place(cell, digit) if cell == change.cell => Some(digit),
            Self::Erase(cell) if cell == change.cell => None,
            Self::Import => change.after.entry,
            _ => change.before.entry,
        };
        self.cell().is_none_or(|cell| changes.iter().any(|change| change.cell == cell))
            && changes.iter().all(|change| change.after.entry == entry_after(change))
    }
}

/// The starters, and the player's marks around them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    starters: Board,
    marks: Grid<Marks>,
}

impl Sheet {
    pub fn new(starters: Board) -> Self {
        Self { starters, marks: Grid::default() }
    }

    pub fn is_starter(&self, cell: Cell) -> bool {
        self.starters[cell].is_some()
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.starters[cell].or(self.marks[cell].entry)
    }

    pub fn marks(&self, cell: Cell) -> Marks {
        self.marks[cell]
    }

    pub fn board(&self) -> Board {
        Board::from_fn(|cell| self.digit(cell))
    }

    /// Whether every empty cell has some notes. Only then does a missing note mean anything.
    pub fn has_complete_notes(&self) -> bool {
        Cell::all().all(|cell| self.digit(cell).is_some() || !self.marks[cell].notes.is_empty())
    }

    /// Makes `edit`, and returns what it changed. An edit that does not say what it writes changes nothing here.
    pub fn edit(&mut self, edit: Edit, clears_notes: bool) -> Result<Vec<Change>, Refusal> {
        if edit.cell().is_some_and(|cell| self.is_starter(cell)) {
            return Err(Refusal::Starter);
        }
        let before = self.marks;
        match edit {
            Edit::Place(cell, digit) => self.place(cell, digit, clears_notes)?,
            Edit::Erase(cell) => self.erase(cell),
            Edit::ToggleNote(cell, digit) => self.toggle_note(cell, digit)?,
            Edit::FillNotes => return Ok(self.fill_notes_but(&CandidateSet::EMPTY)),
            Edit::RuleOut | Edit::Import => {}
        }
        Ok(self.changes_since(&before))
    }

    /// Gives every cell its legal digits as notes, less the `struck` ones, and returns what changed.
    ///
    /// Digits that only entries rule out count as cleared, so that they appear if an entry goes.
    pub fn fill_notes_but(&mut self, struck: &CandidateSet) -> Vec<Change> {
        let (before, board) = (self.marks, self.board());
        for cell in self.starters.empty_cells().iter() {
            let (marks, legal) = (&mut self.marks[cell], board.legal_digits(cell));
            let possible =
                self.starters.legal_digits(cell) - marks.ruled_out - struck.digits_in(cell);
            (marks.notes, marks.cleared) = (possible & legal, possible - legal);
        }
        self.changes_since(&before)
    }

    /// Takes `candidates` out of the notes, remembers them, and returns what changed.
    pub fn rule_out(&mut self, candidates: &CandidateSet) -> Vec<Change> {
        let before = self.marks;
        for Candidate { cell, digit } in candidates.iter() {
            self.marks[cell].notes.remove(digit);
            self.marks[cell].ruled_out.insert(digit);
        }
        self.changes_since(&before)
    }

    /// Writes `outcome` as it stands, and returns what it changed, or the starter that it would.
    pub fn overwrite(&mut self, outcome: &[(Cell, Marks)]) -> Result<Vec<Change>, Cell> {
        if let Some(&(starter, _)) = outcome.iter().find(|(cell, _)| self.is_starter(*cell)) {
            return Err(starter);
        }
        let before = self.marks;
        for &(cell, marks) in outcome {
            self.marks[cell] = marks;
        }
        Ok(self.changes_since(&before))
    }

    pub fn apply(&mut self, changes: &[Change]) {
        for change in changes {
            self.marks[change.cell] = change.after;
        }
    }

    pub fn revert(&mut self, changes: &[Change]) {
        for change in changes {
            self.marks[change.cell] = change.before;
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit, clears_notes: bool) -> Result<(), Refusal> {
        if self.marks[cell].entry == Some(digit) {
            return Err(Refusal::NoChange);
        }
        self.lift_entry(cell);
        self.marks[cell].entry = Some(digit);
        for peer in cell.peers().iter() {
            if clears_notes && self.marks[peer].notes.remove(digit) {
                self.marks[peer].cleared.insert(digit);
            }
        }
        Ok(())
    }

    fn erase(&mut self, cell: Cell) {
        if self.marks[cell].entry.is_some() {
            self.lift_entry(cell);
        } else if !self.marks[cell].notes.is_empty() {
            self.marks[cell] = Marks { ruled_out: self.marks[cell].ruled_out, ..Marks::default() };
        }
    }

    /// Takes out the entry in `cell`, and brings back each note that no other entry keeps away.
    fn lift_entry(&mut self, cell: Cell) {
        let Some(digit) = self.marks[cell].entry.take() else { return };
        let still_entered = self.marks.cells_where(|marks| marks.entry == Some(digit));
        for peer in cell.peers().iter() {
            if (peer.peers() & still_entered).is_empty() && self.marks[peer].cleared.remove(digit) {
                self.marks[peer].notes.insert(digit);
            }
        }
    }

    fn toggle_note(&mut self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        let marks = &mut self.marks[cell];
        if marks.entry.is_some() {
            return Err(Refusal::Occupied);
        }
        marks.cleared.remove(digit);
        if !marks.notes.remove(digit) {
            marks.notes.insert(digit);
        }
        Ok(())
    }

    fn changes_since(&self, before: &Grid<Marks>) -> Vec<Change> {
        Cell::all()
            .filter(|&cell| before[cell] != self.marks[cell])
            .map(|cell| Change { cell, before: before[cell], after: self.marks[cell] })
            .collect()
    }
}
