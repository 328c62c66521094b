//! Puzzles that the player brings: by pasting, or by naming a file.

use super::{Screen, SelectList, editor};
use crate::model::game::{Game, GameId};
use crate::model::library::{GradedPuzzle, ImportResult, MOST_OFFERED, is_choice};
use crate::model::{Action, Effect, Model, Notice, Task, TextInput, switching};

/// Longer than any system's longest path.
const LONGEST_PATH: usize = 4096;

/// A file's name, as far as it is typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    /// The name.
    pub path: String,
    /// Whether the file is being read.
    pub is_reading: bool,
}

pub(in crate::model) fn open_prompt(model: &mut Model) -> Vec<Effect> {
    model.go_to(Screen::Prompt(Prompt::default()));
    Vec::new()
}

pub(in crate::model) fn take_typing(prompt: &mut Prompt, typing: TextInput) -> Vec<Effect> {
    match typing {
        TextInput::Text(text) => {
            let room = LONGEST_PATH.saturating_sub(prompt.path.len());
            prompt.path.extend(text.chars().filter(|symbol| !symbol.is_control()).take(room));
        }
        TextInput::Back => drop(prompt.path.pop()),
    }
    prompt.is_reading = false;
    Vec::new()
}

pub(in crate::model) fn act_in_prompt(model: &mut Model, action: Action) -> Vec<Effect> {
    match &mut model.screen {
        Screen::Prompt(prompt) if action == Action::Confirm && !prompt.path.trim().is_empty() => {
            prompt.is_reading = true;
            vec![Effect::Work(Task::Read(prompt.path.clone()))]
        }
        _ => Vec::new(),
    }
}

/// Takes the puzzles of a file, unless the player has stopped waiting for them.
pub(in crate::model) fn take_file(
    model: &mut Model,
    path: String,
    found: Vec<ImportResult>,
) -> Vec<Effect> {
    if !model.is_waiting_for(&Task::Read(path.clone())) {
        return Vec::new();
    }
    model.screen = Screen::Prompt(Prompt { path, is_reading: false });
    take(model, found)
}

/// Starts the one puzzle that was `found`, or offers the several.
pub(in crate::model) fn take(model: &mut Model, found: Vec<ImportResult>) -> Vec<Effect> {
    if is_choice(&found) {
        model.notice = (found.len() >= MOST_OFFERED).then_some(Notice::ListCutShort);
        model.go_to(Screen::Picking(SelectList::new(found, Result::is_ok)));
        return Vec::new();
    }
    found.first().map_or_else(Vec::new, |only| start(model, only))
}

pub(in crate::model) fn act_in_list(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Picking(list) = &mut model.screen else { return Vec::new() };
    if action == Action::Confirm {
        let chosen = list.selected().clone();
        return start(model, &chosen);
    }
    list.browse(action);
    Vec::new()
}

fn start(model: &mut Model, found: &ImportResult) -> Vec<Effect> {
    let import = match found {
        Ok(import) => import,
        Err(fault) => {
            model.notice = Some(Notice::NotRead(fault.clone()));
            return Vec::new();
        }
    };
    let Some(deal) = GradedPuzzle::imported(import.givens) else {
        model.notice = Some(Notice::NotPlayable);
        return editor::mend(model, import.givens);
    };
    let game = Game::new(GameId(model.random.next_seed()), deal, model.now).with_work_of(import);
    model.notice = None;
    switching::begin(model, game)
}
