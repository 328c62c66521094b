//! The new-game menu.

use super::{Screen, SelectList, editor, importing, listing};
use crate::model::engine::Level;
use crate::model::{Action, Effect, Model, switching};

/// One way to begin a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A new puzzle at this level.
    Level(Level),
    /// A puzzle of the day.
    Daily,
    /// A printed puzzle, to type in.
    Enter,
    /// A puzzle from a file.
    Open,
    /// The same puzzle, from the start.
    Restart,
}

/// The choices on offer.
pub type Menu = SelectList<Choice>;

pub(in crate::model) fn open(model: &mut Model) -> Vec<Effect> {
    let choices = Level::all().map(Choice::Level).chain([
        Choice::Daily,
        Choice::Enter,
        Choice::Open,
        Choice::Restart,
    ]);
    let menu = Menu::new(choices.collect(), |&choice| choice == Choice::Level(model.level));
    model.go_to(Screen::Menu(menu));
    Vec::new()
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Menu(menu) = &mut model.screen else { return Vec::new() };
    match (action, *menu.selected()) {
        (Action::Confirm, Choice::Level(level)) => return switching::deal(model, level),
        (Action::Confirm, Choice::Daily) => return listing::open(model, true),
        (Action::Confirm, Choice::Enter) => return editor::open(model),
        (Action::Confirm, Choice::Open) => return importing::open_prompt(model),
        (Action::Confirm, Choice::Restart) | (Action::PlayAgain, _) => {
            return switching::start_again(model, &model.game.clone());
        }
        (Action::Move(direction), _) => menu.step(direction),
        _ => {}
    }
    Vec::new()
}
