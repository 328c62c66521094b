//! What is written on the board, and the ways to change it.

use super::{CellColors, Change, ColorTarget, EditError, MarkColor, Marks, Move};
use crate::model::board::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, Grid};

/// The starters, and the player's marks around them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MarkedBoard {
    starters: Board,
    marks: Grid<Marks>,
}

impl MarkedBoard {
    pub fn new(starters: Board) -> Self {
        Self { starters, marks: Grid::default() }
    }

    /// This sheet, wiped and then with `moves` made.
    pub fn after(&self, moves: &[&Move]) -> Self {
        let mut sheet = Self::new(self.starters);
        moves.iter().for_each(|made| sheet.apply(&made.changes));
        sheet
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

    pub fn cells_where(&self, test: impl Fn(&Marks) -> bool) -> CellSet {
        self.marks.cells_where(test)
    }

    /// Whether every empty cell has some notes. Only then does a missing note mean anything.
    pub fn has_complete_notes(&self) -> bool {
        Cell::all().all(|cell| self.digit(cell).is_some() || !self.marks[cell].notes.is_empty())
    }

    /// Enters a digit. With `clears_notes`, it leaves its peers' notes.
    pub fn place(&mut self, placed: Candidate, clears_notes: bool) -> Result<(), EditError> {
        let Candidate { cell, digit } = placed;
        self.writable(CellSet::only(cell))?;
        if self.marks[cell].entry == Some(digit) {
            return Ok(());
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

    /// Takes the top layer that there is off `cells`: entries, notes or colours.
    pub fn erase(&mut self, cells: CellSet) -> Result<(), EditError> {
        let entered = cells & self.cells_where(|marks| marks.entry.is_some());
        let noted = cells & self.cells_where(|marks| !marks.notes.is_empty());
        if !entered.is_empty() {
            entered.iter().for_each(|cell| self.lift_entry(cell));
        } else if !noted.is_empty() {
            self.change(noted, |marks| (marks.notes, marks.cleared) = Default::default());
        } else if cells.overlaps(self.cells_where(|marks| !marks.paint.is_bare())) {
            self.uncolor(cells);
        } else {
            self.writable(cells)?;
        }
        Ok(())
    }

    /// Striking comes first, so that a note is never written where it was rightly missing.
    pub fn toggle_note(&mut self, cells: CellSet, digit: Digit) -> Result<(), EditError> {
        let empty = self.writable(cells)? & self.cells_where(|marks| marks.entry.is_none());
        let is_noted = empty.overlaps(self.noting(digit));
        self.change(empty, |marks| {
            marks.cleared.remove(digit);
            marks.notes =
                if is_noted { marks.notes.without(digit) } else { marks.notes.with(digit) };
        });
        if empty.is_empty() { Err(EditError::Occupied) } else { Ok(()) }
    }

    /// Gives every cell its legal digits as notes, less the `struck` ones.
    ///
    /// Digits that only entries rule out count as cleared, so that they appear if an entry goes.
    pub fn fill_notes_but(&mut self, struck: &CandidateSet) {
        let board = self.board();
        for cell in self.starters.empty_cells().iter() {
            let (marks, legal) = (&mut self.marks[cell], board.legal_digits(cell));
            let possible =
                self.starters.legal_digits(cell) - marks.ruled_out - struck.digits_in(cell);
            (marks.notes, marks.cleared) = (possible & legal, possible - legal);
        }
    }

    /// Takes `candidates` out of the notes, and remembers them.
    pub fn rule_out(&mut self, candidates: &CandidateSet) {
        for Candidate { cell, digit } in candidates.iter() {
            self.marks[cell].notes.remove(digit);
            self.marks[cell].ruled_out.insert(digit);
        }
    }

    pub fn color(
        &mut self,
        cells: CellSet,
        surface: ColorTarget,
        tint: MarkColor,
    ) -> Result<(), EditError> {
        let cells = match surface {
            ColorTarget::Cell => cells,
            ColorTarget::Note(digit) => Some(cells & self.noting(digit))
                .filter(|noting| !noting.is_empty())
                .ok_or(EditError::NotNoted(digit))?,
        };
        let has_it =
            cells.is_within(self.cells_where(|marks| marks.paint.on(surface) == Some(tint)));
        self.change(cells, |marks| marks.paint.set(surface, Some(tint).filter(|_| !has_it)));
        Ok(())
    }

    pub fn uncolor(&mut self, cells: CellSet) {
        self.change(cells, |marks| marks.paint = CellColors::default());
    }

    /// Writes `outcome` as it stands, and gives what it changed, or else the starter that it would do more than colour.
    pub fn overwrite(&mut self, outcome: &[(Cell, Marks)]) -> Result<Vec<Change>, Cell> {
        let mut changes = Vec::with_capacity(outcome.len());
        for &(cell, after) in outcome {
            if self.is_starter(cell) && after != (Marks { paint: after.paint, ..Marks::default() })
            {
                return Err(cell);
            }
            let before = std::mem::replace(&mut self.marks[cell], after);
            changes.extend((before != after).then_some(Change { cell, before, after }));
        }
        Ok(changes)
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

    /// What would turn this sheet into `next`.
    pub fn changes_to(&self, next: &Self) -> impl Iterator<Item = Change> {
        Cell::all()
            .map(|cell| Change { cell, before: self.marks[cell], after: next.marks[cell] })
            .filter(|change| change.before != change.after)
    }

    /// The cells that show the note `digit`.
    pub fn noting(&self, digit: Digit) -> CellSet {
        self.cells_where(|marks| marks.open_notes().contains(digit))
    }

    /// Those of `cells` that are not starters, if there are any.
    fn writable(&self, cells: CellSet) -> Result<CellSet, EditError> {
        Some(cells & self.starters.empty_cells())
            .filter(|cells| !cells.is_empty())
            .ok_or(EditError::Starter)
    }

    fn change(&mut self, cells: CellSet, change: impl Fn(&mut Marks)) {
        cells.iter().for_each(|cell| change(&mut self.marks[cell]));
    }

    /// Takes out the entry in `cell`, and brings back each note that no other entry keeps away.
    fn lift_entry(&mut self, cell: Cell) {
        let Some(digit) = self.marks[cell].entry.take() else { return };
        let still_entered = self.cells_where(|marks| marks.entry == Some(digit));
        for peer in cell.peers().iter() {
            if (peer.peers() & still_entered).is_empty() && self.marks[peer].cleared.remove(digit) {
                self.marks[peer].notes.insert(digit);
            }
        }
    }
}
