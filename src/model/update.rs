//! Sends each message to the code that it concerns.

use std::time::Duration;

use super::game::Timestamp;
use super::screens::{
    Screen, editor, games, help, hinting, importing, lessons, menu, pause, play, practice, sharing,
    won,
};
use super::{Action, Effect, Model, Msg, Typing, switching};

/// How often the clock is saved while the player only thinks.
const CLOCK_SAVE_SECONDS: u64 = 3;

/// Changes `model` by `message`, and returns what has to be done outside, in order.
pub fn update(model: &mut Model, message: Msg) -> Vec<Effect> {
    match message {
        Msg::Act(action) => act(model, action),
        Msg::ChoseLevel(level) => menu::choose_level(model, level),
        Msg::Learn(lesson) => lessons::begin(model, lesson),
        Msg::Thought(query, step) => hinting::take_step(model, *query, *step),
        Msg::Generated(order, outcome) => switching::take_generated(model, order, outcome),
        Msg::Listed(listed, obstacle) => games::take_list(model, listed, obstacle),
        Msg::Opened(id, outcome) => games::take_opened(model, id, outcome),
        Msg::Tick { elapsed, now } => pass_time(model, elapsed, now),
        Msg::NotSuspended => pause::open(model),
        Msg::InView(is_in_view) => set(&mut model.is_in_view, is_in_view),
        Msg::Enter => editor::open(model),
        Msg::Edit(edit) => play::edit(model, edit),
        Msg::Typed(typing) => take_typing(model, typing),
        Msg::Imported(found) => importing::take(model, found),
        Msg::Read(path, found) => importing::take_file(model, path, found),
        Msg::Diagnosed(board, diagnosis) => editor::take_diagnosis(model, &board, diagnosis),
        Msg::SaveFault(fault) => set(&mut model.save_fault, fault),
    }
}

/// For a message that only changes one field.
fn set<T>(field: &mut T, value: T) -> Vec<Effect> {
    *field = value;
    Vec::new()
}

fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    model.notice = None;
    match (action, &model.screen) {
        (Action::Quit, _) => vec![model.save(), Effect::Quit],
        (Action::Suspend, _) => vec![model.save(), Effect::Suspend],
        _ if !model.is_in_view => Vec::new(),
        (Action::Cancel, Screen::Play) => play::act(model, action),
        (Action::Cancel, Screen::Practice(_)) => practice::act(model, action),
        (Action::Cancel, _)
        | (Action::Help, Screen::Help(_))
        | (Action::NewGame, Screen::Menu(_))
        | (Action::Games, Screen::Games(_)) => {
            model.go_back();
            Vec::new()
        }
        (Action::Help, _) => help::open(model),
        (Action::NewGame, _) => menu::open(model),
        (Action::Games, _) => games::open(model),
        (Action::Lessons, _) => lessons::open(model),
        (Action::Open, _) => importing::open_prompt(model),
        (Action::Copy, Screen::Play | Screen::Won) => sharing::open(model),
        (_, Screen::Play) => play::act(model, action),
        (_, Screen::Paused) => pause::act(model, action),
        (_, Screen::Won) => won::act(model, action),
        (_, Screen::Help(_)) => help::act(model, action),
        (_, Screen::Menu(_)) => menu::act(model, action),
        (_, Screen::Games(_)) => games::act(model, action),
        (_, Screen::Contents(_)) => lessons::act_in_contents(model, action),
        (_, Screen::Lesson(_)) => lessons::act(model, action),
        (_, Screen::Practice(_)) => practice::act(model, action),
        (_, Screen::Editor) => editor::act(model, action),
        (_, Screen::Prompt(_)) => importing::act_in_prompt(model, action),
        (_, Screen::Picking(_)) => importing::act_in_list(model, action),
        (_, Screen::Sharing(_)) => sharing::act(model, action),
        (_, Screen::Generating(_)) => Vec::new(),
    }
}

fn take_typing(model: &mut Model, typing: Typing) -> Vec<Effect> {
    model.notice = None;
    match &mut model.screen {
        Screen::Prompt(prompt) if model.is_in_view => importing::take_typing(prompt, typing),
        Screen::Editor if model.is_in_view => editor::take_typing(model, &typing),
        _ => Vec::new(),
    }
}

fn pass_time(model: &mut Model, elapsed: Duration, now: Timestamp) -> Vec<Effect> {
    model.now = now;
    if !model.clock_runs() {
        return Vec::new();
    }
    let saves_due = |model: &Model| model.game.tally().clock.as_secs() / CLOCK_SAVE_SECONDS;
    let due_before = saves_due(model);
    model.game.advance_clock(elapsed);
    if saves_due(model) > due_before { vec![model.save()] } else { Vec::new() }
}
