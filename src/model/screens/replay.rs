//! Stepping through a finished game.

use super::Screen;
use crate::model::board::{Cell, Direction};
use crate::model::game::Game;
use crate::model::tutor::{Hint, Stall};
use crate::model::{Action, Effect, Model, switching};

/// How many moves Up and Down take.
const LEAP: isize = 10;

/// A game, and how far into it the player is looking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The whole game.
    pub game: Game,
    /// The game as it stood then.
    pub shown: Game,
    /// The way on that there was, if it has been asked for.
    pub hint: Option<Hint>,
}

impl Replay {
    /// How many moves have been made on the board that is shown.
    pub fn moves(&self) -> usize {
        self.shown.history().in_force().len()
    }

    fn step(&mut self, offset: isize) {
        (self.shown, self.hint) =
            (self.game.as_of(self.moves().saturating_add_signed(offset)), None);
    }
}

/// Opens `game` at `stall`, or else at its start.
pub(in crate::model) fn open(model: &mut Model, game: Game, stall: Option<Stall>) {
    let shown = game.as_of(stall.as_ref().map_or(0, |stall| stall.moves));
    model.go_to(Screen::Replay(Box::new(Replay {
        game,
        shown,
        hint: stall.map(|stall| stall.hint),
    })));
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Replay(replay) = &mut model.screen else { return Vec::new() };
    match (action, &mut replay.hint) {
        (Action::Move(Direction::Left) | Action::Undo, _) => replay.step(-1),
        (Action::Move(Direction::Right) | Action::Redo | Action::Confirm, _) => replay.step(1),
        (Action::Move(direction) | Action::Turn(direction), Some(hint)) => {
            hint.pager.turn(direction)
        }
        (Action::Move(Direction::Up) | Action::Turn(Direction::Up), _) => replay.step(-LEAP),
        (Action::Move(_) | Action::Turn(_), _) => replay.step(LEAP),
        (Action::Hint, Some(_)) => replay.hint = None,
        (Action::Hint, None) => {
            if let Some(next) = replay.game.history().in_force().get(replay.moves()) {
                let hint =
                    Hint::in_hindsight(&replay.shown, next.edit.cell().unwrap_or(Cell::at(0, 0)));
                return super::hinting::search(replay.hint.insert(hint)).into_iter().collect();
            }
        }
        (Action::PlayAgain, _) => {
            let game = replay.game.clone();
            return switching::start_again(model, &game);
        }
        _ => {}
    }
    Vec::new()
}
