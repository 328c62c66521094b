//! Checking the board, following a line of play, and going back on it.

use crate::model::game::{Edit, MarkError};
use crate::model::screens::play::make_move;
use crate::model::{Effect, Model, Notice};

/// Flags the wrong entries, whatever the board is otherwise held against.
pub(super) fn check(model: &mut Model) {
    model.kit.flagged = model.game.wrong_entries();
    let has_mistake = matches!(model.game.position(), Err(MarkError::Mistake { .. }));
    model.notice = Some(match model.kit.flagged.cells().len() {
        0 if has_mistake => Notice::NeededNoteStruck,
        0 => Notice::NoMistake,
        count => Notice::WrongDigits(count),
    });
}

pub(super) fn fill_singles(model: &mut Model) -> Vec<Effect> {
    let dead_end = model.game.after_singles().dead_end();
    let effects = make_move(model, Edit::FillSingles);
    model.notice = dead_end.map(Notice::DeadEnd).or(model.notice.take());
    effects
}

pub(super) fn return_to_savepoint(model: &mut Model) -> Vec<Effect> {
    let way = model.game.way_to_savepoint();
    let effects = way.map_or_else(Vec::new, |edit| make_move(model, edit));
    model.notice = Some(match model.game.history().savepoints() {
        0 => Notice::NoSavepoint,
        number => Notice::AtSavepoint(number),
    });
    effects
}

/// Goes back to just before the first mistake, and puts the cursor where that was made.
pub(super) fn rewind(model: &mut Model) -> Vec<Effect> {
    let Some(way) = model.game.way_to_before_mistake() else {
        model.notice = Some(Notice::NoMistake);
        return Vec::new();
    };
    let edits: Vec<_> = model.game.history().line().iter().map(|made| made.edit).collect();
    let effects = make_move(model, way);
    let taken_back = &edits[model.game.history().line().len()..];
    let first_mistake = taken_back.first().and_then(|edit| edit.cells().first());
    model.pen.cursor = first_mistake.unwrap_or(model.pen.cursor);
    model.notice = Some(Notice::Rewound(taken_back.len()));
    effects
}
