//! The keys that matter now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Look, keys};
use crate::config::{Role, actions};
use crate::model::board::{Digit, Direction};
use crate::model::screens::Screen;
use crate::model::screens::play::Mode;
use crate::model::{Action, Model};

const MOVE: Action = Action::Move(Direction::Down);
const WRITE: Action = Action::Write(Digit::from_index(0));

/// The last two offers are the ways on and out, which stay however narrow the screen is.
const ALWAYS_SHOWN: usize = 2;

pub fn draw(model: &Model, look: &Look, area: Rect, buffer: &mut Buffer) {
    let mut offers: Vec<[Span; 2]> = offers(model)
        .into_iter()
        .filter_map(|action| {
            let key =
                Span::styled(keys::main_key(look, action)?, look.theme.ink(Role::Accent).bold());
            let label = label_here(model, action)
                .or(actions::command_of(action).map(|command| command.label))?;
            Some([key, Span::styled(format!(" {label}"), look.theme.ink(Role::Muted))])
        })
        .collect();
    let line = |offers: &[[Span<'static>; 2]]| -> Line {
        offers
            .iter()
            .flat_map(|[key, label]| ["  ".into(), key.clone(), label.clone()])
            .skip(1)
            .collect()
    };
    while line(&offers).width() > area.width.into() && offers.len() > ALWAYS_SHOWN {
        offers.remove(offers.len() - ALWAYS_SHOWN - 1);
    }
    line(&offers).centered().render(area, buffer);
}

/// The actions to show, the most useful first.
fn offers(model: &Model) -> Vec<Action> {
    use Action::{Cancel, Confirm, Games, Help, NewGame, Pause, Quit};
    match model.screen() {
        Screen::Play => offers_in_play(model),
        Screen::Paused => vec![Pause, NewGame, Games, Help, Quit],
        Screen::Won => vec![Confirm, NewGame, Games, Help, Quit],
        Screen::Menu(_) | Screen::Games(_) => vec![MOVE, Confirm, Cancel],
        Screen::Help(_) | Screen::Generating(_) => vec![Cancel, Quit],
    }
}

fn offers_in_play(model: &Model) -> Vec<Action> {
    use Action::{Erase, FillNotes, Help, NewGame, Pause, Quit, Redo, ToggleNotes, Undo};
    let history = model.game().history();
    let mut offers = match model.pen().mode {
        Mode::Digits => vec![MOVE, WRITE, ToggleNotes],
        Mode::Notes => vec![WRITE, ToggleNotes, FillNotes],
    };
    if history.last_in_force().is_some() {
        offers.extend([Erase, Undo]);
    }
    if history.undone() > 0 {
        offers.push(Redo);
    }
    offers.extend([Pause, NewGame, Help, Quit]);
    offers
}

/// The label of an action that means something more particular here than the table says.
fn label_here(model: &Model, action: Action) -> Option<&'static str> {
    match (action, model.screen(), model.pen().mode) {
        (Action::Write(_), _, Mode::Notes) => Some("note"),
        (Action::ToggleNotes, _, Mode::Notes) => Some("digits"),
        (Action::Pause, Screen::Paused, _) | (Action::Confirm, Screen::Games(_), _) => {
            Some("resume")
        }
        (Action::Confirm, Screen::Won, _) => Some("next puzzle"),
        (Action::Confirm, Screen::Menu(_), _) => Some("start"),
        _ => None,
    }
}
