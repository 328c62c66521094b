//! The new-game menu.

use crate::model::action::Action;
use crate::model::engine::Level;
use crate::model::game::Game;
use crate::model::request::{Destination, NewGame, Request};
use crate::model::select_list::SelectList;

/// An entry of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuChoice {
    /// A new puzzle at this level.
    Level(Level),
    /// A daily puzzle.
    Daily,
    /// A printed puzzle, to type in.
    Enter,
    /// A puzzle from a file.
    Open,
    /// The same puzzle, from the start.
    Restart,
    /// The settings screen.
    Settings,
}

/// The new-game menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The levels, the other ways to begin, and the settings.
    pub choices: SelectList<MenuChoice>,
}

impl Menu {
    pub(in crate::model) fn new(selected: Level) -> Self {
        let others = [
            MenuChoice::Daily,
            MenuChoice::Enter,
            MenuChoice::Open,
            MenuChoice::Restart,
            MenuChoice::Settings,
        ];
        let choices = Level::all().map(MenuChoice::Level).chain(others).collect();
        Self { choices: SelectList::new(choices, |&choice| choice == MenuChoice::Level(selected)) }
    }

    pub(in crate::model) fn act(&mut self, action: Action, on_board: &Game) -> Vec<Request> {
        vec![match (action, *self.choices.selected()) {
            (Action::Confirm, MenuChoice::Level(level)) => NewGame::Level(level).into(),
            (Action::Confirm, MenuChoice::Daily) => Destination::DailyMenu.into(),
            (Action::Confirm, MenuChoice::Enter) => Destination::Editor(None).into(),
            (Action::Confirm, MenuChoice::Open) => Destination::FilePrompt.into(),
            (Action::Confirm, MenuChoice::Restart) | (Action::PlayAgain, _) => {
                NewGame::again(on_board).into()
            }
            (Action::Confirm, MenuChoice::Settings) => Destination::Settings(None).into(),
            (Action::Cancel, _) => Request::Back,
            (Action::Move(direction), _) => {
                self.choices.step(direction);
                return Vec::new();
            }
            _ => Request::Unhandled,
        }]
    }
}
