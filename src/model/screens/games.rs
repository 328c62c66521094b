//! The unfinished games, to go back to one.

use super::{Screen, Selection};
use crate::model::game::{Game, GameId};
use crate::model::{Action, Effect, Model, Notice, Obstacle, switching};

/// The list of games, and what it is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Games {
    /// The game on the board, then the other unfinished ones as soon as they have been read.
    pub list: Selection<Game>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// A quick player confirms before the list has come. That must not choose the wrong game.
    Reading {
        is_confirmed: bool,
    },
    Choosing,
    Opening(GameId),
}

pub(in crate::model) fn open(model: &mut Model) -> Vec<Effect> {
    show(model, Vec::new(), Stage::Reading { is_confirmed: false });
    vec![Effect::ListGames]
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Games(Games { list, stage }) = &mut model.screen else { return Vec::new() };
    let selected = list.selected().id();
    match (action, *stage) {
        (Action::Confirm, Stage::Reading { .. }) => *stage = Stage::Reading { is_confirmed: true },
        (Action::Confirm, Stage::Choosing) if selected == model.game.id() => model.show_board(),
        (Action::Confirm, Stage::Choosing) => {
            *stage = Stage::Opening(selected);
            return vec![Effect::Open(selected)];
        }
        (Action::Move(direction), Stage::Choosing) => list.step(direction),
        _ => {}
    }
    Vec::new()
}

pub(in crate::model) fn take_list(
    model: &mut Model,
    listed: Vec<Game>,
    obstacle: Option<Obstacle>,
) -> Vec<Effect> {
    let Screen::Games(Games { stage: Stage::Reading { is_confirmed }, .. }) = model.screen else {
        return Vec::new();
    };
    model.notice = obstacle.map(Notice::NotOpened);
    show(model, listed, Stage::Choosing);
    if is_confirmed { act(model, Action::Confirm) } else { Vec::new() }
}

pub(in crate::model) fn take_opened(
    model: &mut Model,
    id: GameId,
    outcome: Result<Box<Game>, Obstacle>,
) -> Vec<Effect> {
    let awaiting = match &mut model.screen {
        Screen::Games(games) if games.stage == Stage::Opening(id) => games,
        _ if id == model.game.id() => return Vec::new(),
        _ => return vec![Effect::Release(id)],
    };
    awaiting.stage = Stage::Choosing;
    match outcome {
        Ok(game) => {
            model.notice = Some(Notice::Resumed);
            switching::switch_to(model, *game)
        }
        Err(obstacle) => {
            model.notice = Some(Notice::NotOpened(obstacle));
            Vec::new()
        }
    }
}

/// The latest other game is selected, so that a slip on "new game" takes two keys to mend.
fn show(model: &mut Model, listed: Vec<Game>, stage: Stage) {
    let is_other = |game: &Game| game.id() != model.game.id();
    let games = std::iter::once(model.game.clone()).chain(listed.into_iter().filter(is_other));
    let list = Selection::new(games.collect(), is_other);
    model.go_to(Screen::Games(Games { list, stage }));
}
