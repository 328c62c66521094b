//! Hints on the board of a game in play.

use super::play;
use crate::model::engine::Step;
use crate::model::tutor::{Advice, Hint, Query};
use crate::model::{Effect, Model, Notice};

/// Gives a hint, or one rung more of it, or carries it out.
pub(in crate::model) fn press(model: &mut Model) -> Vec<Effect> {
    let Some(hint) = &mut model.hint else { return open(model) };
    if hint.climb().is_continue() {
        return Vec::new();
    }
    let (outcome, notice) = match &hint.advice {
        Advice::Step(step, _) => (
            model.game.conclude(&step.conclusion, model.assists.clears_notes, model.now),
            Notice::Concluded(Box::new(step.conclusion)),
        ),
        Advice::Slip(slip, _) => (model.game.mend(*slip, model.now), Notice::Mended(*slip)),
        Advice::Awaited(_) => return Vec::new(),
    };
    model.notice = Some(notice);
    outcome.map_or_else(|_| Vec::new(), |edit| play::follow(model, edit))
}

fn open(model: &mut Model) -> Vec<Effect> {
    let hint = Hint::for_game(&model.game, model.pen.cursor);
    let search = hint.query().map(|query| Effect::Think(Box::new(query.clone())));
    model.hint = Some(hint);
    model.game.count_help();
    search.into_iter().chain([model.save()]).collect()
}

/// Shows the step that a search has found, unless the player has stopped waiting for it.
pub(in crate::model) fn take_step(model: &mut Model, query: Query, step: Step) -> Vec<Effect> {
    if let Some(hint) = &mut model.hint {
        hint.take_answer(query, step);
    }
    Vec::new()
}

/// Undoes the moves back to the first mistake, if a hint has offered to. They can be redone.
pub(in crate::model) fn rewind(model: &mut Model) -> Vec<Effect> {
    let Some(moves) = model.hint.as_ref().and_then(Hint::rewind) else { return Vec::new() };
    let first_mistake = (0..moves).filter_map(|_| model.game.undo()).last();
    model.notice = Some(Notice::Rewound(moves));
    first_mistake.map_or_else(Vec::new, |edit| play::follow(model, edit))
}
