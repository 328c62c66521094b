//! Making moves, and taking them back.

use std::ops::ControlFlow::Continue;

use super::sheet::MarkedBoard;
use super::{Edit, EditError, Game, Move, Timestamp};
use crate::model::board::{Candidate, CandidateSet, CellSet};
use crate::model::engine::{Conclusion, Level, Position, ladder};

/// The hardest level that singles alone solve.
const SINGLES: Level = Level::Easy;

impl Game {
    /// Makes `edit` as one move. With `clears_notes`, a placed digit leaves its peers' notes.
    pub fn play(
        &mut self,
        edit: Edit,
        clears_notes: bool,
        now: Timestamp,
    ) -> Result<(), EditError> {
        let mut sheet = self.sheet.clone();
        for placed in self.placements(edit) {
            sheet.place(placed, clears_notes)?;
        }
        match edit {
            Edit::Erase(cells) => sheet.erase(cells)?,
            Edit::ToggleNote(cells, digit) => sheet.toggle_note(cells, digit)?,
            Edit::FillNotes => sheet.fill_notes_but(&CandidateSet::EMPTY),
            Edit::Color(cells, surface, tint) => sheet.color(cells, surface, tint)?,
            Edit::Uncolor(cells) => sheet.uncolor(cells),
            Edit::Return(kept) => {
                sheet = sheet.after(self.history.line().get(..kept).ok_or(EditError::NoChange)?)
            }
            // These only place, or change nothing, or do not say what they write.
            Edit::Place(..)
            | Edit::Reveal(_)
            | Edit::FillSingles
            | Edit::GiveUp
            | Edit::Savepoint
            | Edit::RuleOut
            | Edit::Import => {}
        }
        self.make(edit, sheet, now).map(drop)
    }

    /// Carries out a hint's `conclusion` as one move, and says what edit that was.
    pub fn conclude(
        &mut self,
        conclusion: &Conclusion,
        clears_notes: bool,
        now: Timestamp,
    ) -> Result<Edit, EditError> {
        match conclusion {
            &Conclusion::Place(Candidate { cell, digit }) => {
                let edit = Edit::Place(cell, digit);
                self.play(edit, clears_notes, now).map(|()| edit)
            }
            Conclusion::Remove(candidates) => {
                let mut sheet = self.sheet.clone();
                sheet.rule_out(candidates);
                self.make(Edit::RuleOut, sheet, now)
            }
        }
    }

    /// Takes the last move back, and says what it was. A win stands; giving up does not.
    pub fn undo(&mut self) -> Option<Edit> {
        if self.is_over() && !self.is_given_up() {
            return None;
        }
        let undone = self.history.step_back()?;
        self.sheet.revert(&undone.changes);
        self.stats.finished = None;
        Some(undone.edit)
    }

    /// Makes the last undone move again, and says what it was.
    pub fn redo(&mut self, now: Timestamp) -> Option<Edit> {
        if self.is_over() {
            return None;
        }
        let redone = self.history.step_forward()?;
        self.sheet.apply(&redone.changes);
        let edit = redone.edit;
        self.check_for_end(now);
        Some(edit)
    }

    /// The move back to the latest savepoint at which the board was not as it is now.
    pub fn way_to_savepoint(&self) -> Option<Edit> {
        let (line, mut sheet) = (self.history.line(), self.sheet.clone());
        let savepoint = line.iter().rposition(|made| {
            sheet.revert(&made.changes);
            made.edit == Edit::Savepoint && sheet != self.sheet
        })?;
        Some(Edit::Return(savepoint + 1))
    }

    /// Records as a move of `edit`, which it gives back, that the sheet becomes `next`.
    pub(super) fn make(
        &mut self,
        edit: Edit,
        next: MarkedBoard,
        now: Timestamp,
    ) -> Result<Edit, EditError> {
        let is_idle = match edit {
            Edit::Savepoint => self.history.line().last().is_some_and(|last| last.edit == edit),
            _ => next == self.sheet,
        };
        if self.is_over() || is_idle {
            return Err(if self.is_over() { EditError::Over } else { EditError::NoChange });
        }
        let changes = self.sheet.changes_to(&next).collect();
        self.history.push(Move { edit, clock: self.stats.clock, changes });
        self.sheet = next;
        self.count(edit);
        self.check_for_end(now);
        Ok(edit)
    }

    /// Where singles lead from the board as it is, right or wrong: until none is left, or to a dead end.
    pub fn after_singles(&self) -> Position {
        let mut position = self
            .position_of_any_notes()
            .unwrap_or_else(|| self.progress(self.sheet.has_complete_notes()).unproved());
        while position.dead_end().is_none()
            && ladder::walk(&mut position, SINGLES, &|| Continue(())).next().is_some()
        {}
        position
    }

    /// The digits that `edit` enters.
    fn placements(&self, edit: Edit) -> Vec<Candidate> {
        let (solution, blanks) =
            (*self.deal.puzzle.solution(), self.deal.puzzle.givens().empty_cells());
        let (source, cells) = match edit {
            Edit::Place(cell, digit) => return vec![Candidate { cell, digit }],
            Edit::Reveal(cell) => (solution, CellSet::only(cell)),
            Edit::GiveUp => (solution, blanks),
            Edit::FillSingles => (*self.after_singles().board(), blanks),
            _ => return Vec::new(),
        };
        cells.iter().filter_map(|cell| Some(Candidate::new(cell, source[cell]?))).collect()
    }

    /// Where singles are all that a puzzle asks, having them filled in is having it solved.
    fn count(&mut self, made: Edit) {
        let counter = match made {
            Edit::Place(cell, _) if self.contradicts_solution(cell) => &mut self.stats.mistakes,
            Edit::Reveal(_) | Edit::GiveUp => &mut self.stats.reveals,
            Edit::FillSingles if self.deal.level <= SINGLES => &mut self.stats.reveals,
            _ => return,
        };
        *counter = counter.saturating_add(1);
    }
}
