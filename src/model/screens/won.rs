//! The board once the game is over, and the review of that game.

use super::{SelectList, play, replay};
use crate::model::board::Direction;
use crate::model::engine::rating::SeScore;
use crate::model::game::GameId;
use crate::model::tutor::Stall;
use crate::model::{Action, Effect, Model, Task, switching};

/// What has been worked out about the game so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// The puzzle's SE rating.
    pub rating: Option<SeScore>,
    /// The longest stalls, if there were any.
    pub stalls: Option<SelectList<Stall>>,
}

/// Starts on the review of the game on the board, if that is over.
pub(in crate::model) fn begin(model: &mut Model) -> Vec<Effect> {
    model.review = Review::default();
    if !model.game.is_over() {
        return Vec::new();
    }
    let tasks = [
        Task::Review(Box::new(model.game.clone())),
        Task::Rate(Box::new(model.game.deal().puzzle.clone())),
    ];
    tasks.map(Effect::Work).into_iter().chain([Effect::ListGames]).collect()
}

pub(in crate::model) fn take_stalls(
    model: &mut Model,
    id: GameId,
    stalls: Vec<Stall>,
) -> Vec<Effect> {
    if id == model.game.id() && !stalls.is_empty() {
        model.review.stalls = Some(SelectList::new(stalls, |_| true));
    }
    Vec::new()
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    match (action, &mut model.review.stalls) {
        (Action::Confirm, _) => return switching::deal(model, model.game.deal().listed_level()),
        (Action::PlayAgain, _) => return switching::start_again(model, &model.game.clone()),
        (Action::Undo, _) if model.game.is_given_up() => return play::undo(model),
        (Action::Write(digit), _) => show_stall(model, digit.index()),
        (Action::Hint, Some(stalls)) => {
            let index = stalls.index();
            show_stall(model, index);
        }
        (Action::Move(Direction::Left | Direction::Right), _) => {
            replay::open(model, model.game.clone(), None)
        }
        (_, Some(stalls)) => stalls.browse(action),
        _ => {}
    }
    Vec::new()
}

fn show_stall(model: &mut Model, index: usize) {
    let stall = model.review.stalls.as_mut().and_then(|stalls| stalls.select(index)).cloned();
    if stall.is_some() {
        replay::open(model, model.game.clone(), stall);
    }
}
