//! Hints on the board of a game in play.

use super::{Screen, play};
use crate::model::board::{Candidate, CandidateSet};
use crate::model::engine::{Conclusion, Step};
use crate::model::tutor::{ChainSearch, Hint, HintContent, HintStage};
use crate::model::{Effect, Model, Notice, Task};

/// Gives a hint, or one rung more of it, or carries it out.
pub(in crate::model) fn press(model: &mut Model) -> Vec<Effect> {
    let Some(hint) = &mut model.hint else { return open(model) };
    if hint.climb().is_continue() {
        return Vec::new();
    }
    let (outcome, notice) = match &hint.advice {
        HintContent::Step(step, _) => (
            model.game.conclude(&step.conclusion, model.assists.clears_notes, model.now),
            Notice::Concluded(Box::new(step.conclusion)),
        ),
        HintContent::MarkError(mark_error) => {
            (model.game.mend(*mark_error, model.now), Notice::Mended(*mark_error))
        }
        HintContent::Awaited(_) => return Vec::new(),
    };
    model.notice = Some(notice);
    outcome.map_or_else(|_| Vec::new(), |edit| play::follow(model, edit))
}

fn open(model: &mut Model) -> Vec<Effect> {
    let search = search(model.hint.insert(Hint::for_game(&model.game, model.pen.cursor)));
    model.game.count_hint();
    search.into_iter().chain([model.save()]).collect()
}

/// The search that `hint` has to wait for, if any.
pub(super) fn search(hint: &Hint) -> Option<Effect> {
    hint.query().map(|query| Effect::Work(Task::Think(Box::new(query.clone()))))
}

/// Rules `candidate` out if the hint draws it as false though it is not noted. To the player it is a
/// note like any other, and toggling it would only write it in.
pub(super) fn strike_drawn(model: &mut Model, candidate: Candidate) -> Option<Vec<Effect>> {
    let step = model.hint.as_ref().filter(|hint| hint.stage == HintStage::Why)?.step()?;
    let is_drawn =
        matches!(step.conclusion, Conclusion::Remove(removed) if removed.contains(candidate));
    if !is_drawn || model.game.marks(candidate.cell).notes.contains(candidate.digit) {
        return None;
    }
    let conclusion = Conclusion::Remove(CandidateSet::from_iter([candidate]));
    let edit = model.game.conclude(&conclusion, model.assists.clears_notes, model.now).ok()?;
    model.notice = Some(Notice::Concluded(Box::new(conclusion)));
    Some(play::follow(model, edit))
}

/// Shows the step that a search has found, unless the player has stopped waiting for it.
pub(in crate::model) fn take_step(
    model: &mut Model,
    query: ChainSearch,
    step: Step,
) -> Vec<Effect> {
    let in_replay =
        if let Screen::Replay(replay) = &mut model.screen { replay.hint.as_mut() } else { None };
    for hint in model.hint.iter_mut().chain(in_replay) {
        hint.take_answer(query.clone(), step.clone());
    }
    Vec::new()
}
