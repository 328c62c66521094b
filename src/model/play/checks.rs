//! Checking the board for mistakes, trying a guess, and going back on it.

use super::{MoveContext, Play};
use crate::model::game::{Edit, MarkError, Rewind};
use crate::model::notice::Notice;
use crate::model::request::Request;

impl Play {
    /// Flags the wrong entries, whatever the `mistakes` setting is.
    pub(super) fn check(&mut self) -> Notice {
        self.flagged = self.game.wrong_entries();
        let has_mistake = matches!(self.game.position(), Err(MarkError::Mistake { .. }));
        match self.flagged.cells().len() {
            0 if has_mistake => Notice::NeededNoteStruck,
            0 => Notice::NoMistake,
            count => Notice::WrongDigits(count),
        }
    }

    pub(super) fn fill_singles(&mut self, context: MoveContext) -> Vec<Request> {
        let dead_end = self.game.after_singles().dead_end();
        let mut requests = self.make_move(Edit::FillSingles, context);
        requests.extend(dead_end.map(|dead_end| Notice::DeadEnd(dead_end).into()));
        requests
    }

    pub(super) fn return_to_savepoint(&mut self, context: MoveContext) -> Vec<Request> {
        let edit = self.game.return_to_savepoint();
        let mut requests = edit.map_or_else(Vec::new, |edit| self.make_move(edit, context));
        requests.push(Request::Notify(match self.game.history().savepoints() {
            0 => Notice::NoSavepoint,
            number => Notice::AtSavepoint(number),
        }));
        requests
    }

    /// Goes back to just before the first mistake, and puts the cursor where that was made.
    pub(super) fn rewind(&mut self, context: MoveContext) -> Vec<Request> {
        let Some(Rewind { edit, moves, first_mistake }) = self.game.rewind() else {
            return vec![Notice::NoMistake.into()];
        };
        let mut requests = self.make_move(edit, context);
        self.controls.follow_change(first_mistake.cells().first());
        requests.push(Notice::Rewound(moves).into());
        requests
    }
}
