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
use crate::model::screens::practice::{Practice, Stage};
use crate::model::tutor::{Hint, Rung};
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
    use Action::{Cancel, Confirm, Games, Help, Lessons, NewGame, Pause, Quit, WholePuzzle};
    match model.screen() {
        Screen::Play => model.hint().map_or_else(|| offers_in_play(model), offers_in_hint),
        Screen::Paused => vec![Pause, NewGame, Games, Help, Quit],
        Screen::Won => vec![Confirm, NewGame, Lessons, Games, Help, Quit],
        Screen::Menu(_) | Screen::Games(_) | Screen::Picking(_) => vec![MOVE, Confirm, Cancel],
        Screen::Editor => {
            let shift = Action::Shift(Direction::Left);
            vec![Confirm, Action::Undo, shift, Action::Clear, Action::Erase, MOVE, Cancel, Quit]
        }
        Screen::Prompt(_) => vec![Confirm, Cancel],
        Screen::Sharing(_) => vec![Action::Copy, Cancel, Quit],
        Screen::Help(_) | Screen::Generating(_) => vec![Cancel, Quit],
        Screen::Contents(_) => vec![Confirm, MOVE, WholePuzzle, Cancel, Quit],
        Screen::Lesson(_) => vec![Confirm, WholePuzzle, MOVE, Lessons, Cancel, Quit],
        Screen::Practice(practice) => match practice.stage {
            Stage::Solved(..) => vec![Confirm, WholePuzzle, Cancel, Quit],
            _ => vec![
                Action::Hint,
                WRITE,
                Confirm,
                WholePuzzle,
                Action::ToggleNotes,
                MOVE,
                Cancel,
                Quit,
            ],
        },
    }
}

fn offers_in_hint(hint: &Hint) -> Vec<Action> {
    let offers = [
        hint.query().is_none().then_some(Action::Hint),
        hint.rewind().map(|_| Action::Confirm),
        hint.step().map(|_| Action::Lessons),
    ];
    offers
        .into_iter()
        .flatten()
        .chain([MOVE, WRITE, Action::ToggleNotes, Action::Cancel, Action::Quit])
        .collect()
}

fn offers_in_play(model: &Model) -> Vec<Action> {
    use Action::{
        Erase, FillNotes, Help, Hint, Lessons, NewGame, Pause, Quit, Redo, ToggleNotes, Undo,
    };
    let history = model.game().history();
    let mut offers = match model.pen().mode {
        Mode::Digits => vec![MOVE, WRITE, ToggleNotes, Hint],
        Mode::Notes => vec![WRITE, ToggleNotes, FillNotes, Hint],
    };
    if history.last_in_force().is_some() {
        offers.extend([Undo, Erase]);
    }
    if history.undone() > 0 {
        offers.push(Redo);
    }
    offers.extend([Lessons, Pause, NewGame, Help, Quit]);
    offers
}

/// The label of an action that means something more particular here than the table says.
fn label_here(model: &Model, action: Action) -> Option<&'static str> {
    match (action, model.screen()) {
        (_, Screen::Play) => label_on_board(action, model.pen().mode, model.hint()),
        (_, Screen::Practice(practice)) => label_in_drill(action, practice),
        (Action::Pause, Screen::Paused) | (Action::Confirm, Screen::Games(_)) => Some("resume"),
        (Action::Confirm, Screen::Won) => Some("next puzzle"),
        (Action::Confirm, Screen::Menu(_)) => Some("start"),
        (Action::Confirm, Screen::Editor | Screen::Picking(_)) => Some("play"),
        (Action::Copy, Screen::Sharing(_)) => Some("copy the next"),
        (Action::Confirm, Screen::Contents(_) | Screen::Prompt(_)) => Some("open"),
        (Action::Confirm, Screen::Lesson(reading)) if !reading.lesson.drills.is_empty() => {
            Some("practise")
        }
        (Action::Confirm, Screen::Lesson(_)) => Some("go on"),
        (Action::Move(_), Screen::Lesson(_)) => Some("read"),
        _ => None,
    }
}

fn label_on_board(action: Action, mode: Mode, hint: Option<&Hint>) -> Option<&'static str> {
    match (action, mode, hint.map(|hint| hint.rung)) {
        (Action::Write(_), Mode::Notes, _) => Some("note"),
        (Action::ToggleNotes, Mode::Notes, _) => Some("digits"),
        (Action::Hint, _, Some(Rung::Why)) => Some("apply"),
        (Action::Hint, _, Some(_)) => Some("more"),
        (Action::Confirm, ..) => Some("rewind"),
        (Action::Lessons, _, Some(_)) => Some("lesson"),
        (Action::Cancel, _, Some(_)) => Some("close"),
        _ => None,
    }
}

fn label_in_drill(action: Action, practice: &Practice) -> Option<&'static str> {
    match (action, &practice.stage) {
        (Action::Confirm, Stage::Solved(..)) => Some("another"),
        (Action::Confirm, _) => Some("skip"),
        (Action::Write(_), _) if practice.pen.mode == Mode::Notes => Some("strike"),
        (_, Stage::Hinted(hint)) => label_on_board(action, practice.pen.mode, Some(hint)),
        _ => label_on_board(action, practice.pen.mode, None),
    }
}
