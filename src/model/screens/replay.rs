//! Stepping through a finished game.

use crate::model::action::Action;
use crate::model::board::{Cell, Direction};
use crate::model::effect::Task;
use crate::model::game::Game;
use crate::model::request::{NewGame, Request};
use crate::model::tutor::{Hint, Stall};

/// How many moves Up and Down skip.
const LONG_STEP: isize = 10;

/// A game, and how far into it the player is looking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The whole game.
    pub game: Game,
    /// The game as it stood at the move that is shown.
    pub shown: Game,
    /// The step that was available then, if the player has asked for it.
    pub hint: Option<Hint>,
}

impl Replay {
    /// A replay of `game` that opens at `stall`, or else at the start.
    pub(in crate::model) fn new(game: Game, stall: Option<Stall>) -> Self {
        let shown = game.as_of(stall.as_ref().map_or(0, |stall| stall.moves));
        Self { game, shown, hint: stall.map(|stall| stall.hint) }
    }

    /// How many moves have been made on the board that is shown.
    pub fn moves(&self) -> usize {
        self.shown.history().applied().len()
    }

    pub(in crate::model) fn act(&mut self, action: Action) -> Vec<Request> {
        match (action, &mut self.hint) {
            (Action::Move(Direction::Left) | Action::Undo, _) => self.step(-1),
            (Action::Move(Direction::Right) | Action::Redo | Action::Confirm, _) => self.step(1),
            (Action::Move(direction) | Action::TurnPage(direction), Some(hint)) => {
                hint.pager.turn(direction)
            }
            (Action::Move(Direction::Up) | Action::TurnPage(Direction::Up), _) => {
                self.step(-LONG_STEP)
            }
            (Action::Move(_) | Action::TurnPage(_), _) => self.step(LONG_STEP),
            (Action::Hint, Some(_)) => self.hint = None,
            (Action::Hint, None) => return self.show_hint(),
            (Action::PlayAgain, _) => return vec![NewGame::again(&self.game).into()],
            (Action::Cancel, _) => return vec![Request::Back],
            _ => return vec![Request::Unhandled],
        }
        Vec::new()
    }

    fn step(&mut self, offset: isize) {
        let last = self.game.history().applied().len();
        self.shown.replay_to(self.moves().saturating_add_signed(offset).min(last));
        self.hint = None;
    }

    /// Of several equally easy steps, the one nearest to the player's next move is shown.
    fn show_hint(&mut self) -> Vec<Request> {
        let Some(next) = self.game.history().applied().get(self.moves()) else { return Vec::new() };
        let near = next.edit.cell().unwrap_or(Cell::at(0, 0));
        let search = self.hint.insert(Hint::for_review(&self.shown, near)).search();
        Vec::from_iter(search.map(|search| Task::FindChain(Box::new(search.clone())).into()))
    }
}
