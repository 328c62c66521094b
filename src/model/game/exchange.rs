//! A game's marks as other programs have them: entries and notes, with no history.

use super::{Edit, Game, Marks};
use crate::model::board::{Cell, Grid};
use crate::model::library::Import;

impl Game {
    /// This game, with the entries and notes of `import` written in as one move. If they solve it
    /// they are left out, as there would be nothing to play.
    pub fn with_work_of(mut self, import: &Import) -> Self {
        let (board, notes) = (import.board(), import.notes());
        let marks = |cell: Cell| {
            (cell, Marks { entry: board[cell], notes: notes[cell], ..Marks::default() })
        };
        let outcome: Vec<_> = self.deal.puzzle.givens().empty_cells().iter().map(marks).collect();
        let mut sheet = self.sheet.clone();
        if board != self.deal.puzzle.solution() && sheet.overwrite(&outcome).is_ok() {
            // The one refusal there can be is that there is nothing to write.
            let _ = self.make(Edit::Import, sheet, self.stats.begun);
        }
        self
    }

    /// The givens, entries and notes.
    pub fn export(&self) -> Import {
        Import::marked(
            *self.deal.puzzle.givens(),
            self.board(),
            Grid::from_fn(|cell| self.marks(cell).notes),
        )
    }
}
