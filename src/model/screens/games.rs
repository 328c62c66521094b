//! The unfinished games, to go back to one.

use super::{Screen, Selection};
use crate::model::game::Game;
use crate::model::{Action, Effect, Model, Notice, Unopened, switching};

/// The game on the board, then the other unfinished ones as soon as they have been read.
pub type Games = Selection<Game>;

pub(in crate::model) fn open(model: &mut Model) -> Vec<Effect> {
    show(model, Vec::new());
    vec![Effect::ListGames]
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Games(games) = &mut model.screen else { return Vec::new() };
    let selected = games.selected().id();
    match action {
        Action::Confirm if selected != model.game.id() => return vec![Effect::Open(selected)],
        Action::Confirm => model.show_board(),
        Action::Move(direction) => games.step(direction),
        _ => {}
    }
    Vec::new()
}

pub(in crate::model) fn take_list(
    model: &mut Model,
    listed: Vec<Game>,
    unopened: Option<Unopened>,
) -> Vec<Effect> {
    if matches!(model.screen, Screen::Games(_)) {
        model.notice = unopened.map(Notice::Unopened);
        show(model, listed);
    }
    Vec::new()
}

pub(in crate::model) fn take_opened(
    model: &mut Model,
    outcome: Result<Box<Game>, Unopened>,
) -> Vec<Effect> {
    match outcome {
        // Asked for twice, it arrives twice; the copy on the board is the later one.
        Ok(game) if game.id() == model.game.id() => Vec::new(),
        Ok(game) if matches!(model.screen, Screen::Games(_)) => {
            model.notice = Some(Notice::Resumed);
            switching::switch_to(model, *game)
        }
        Ok(unwanted) => vec![Effect::Release(unwanted.id())],
        Err(unopened) => {
            model.notice = Some(Notice::Unopened(unopened));
            Vec::new()
        }
    }
}

/// The latest other game is selected, so that a slip on "new game" takes two keys to mend.
fn show(model: &mut Model, listed: Vec<Game>) {
    let is_other = |game: &Game| game.id() != model.game.id();
    let games = std::iter::once(model.game.clone()).chain(listed.into_iter().filter(is_other));
    model.screen = Screen::Games(Games::new(games.collect(), is_other));
}
