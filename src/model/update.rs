//! Sends each message to the code that it concerns.

use std::time::Duration;

use super::screens::{Screen, games, help, menu, pause, play, won};
use super::{Action, Effect, Model, Msg, Notice, switching};

/// How often the clock is saved while the player only thinks.
const CLOCK_SAVE_SECONDS: u64 = 3;

/// Changes `model` by `message`, and returns what has to be done outside, in order.
pub fn update(model: &mut Model, message: Msg) -> Vec<Effect> {
    match message {
        Msg::Act(action) => act(model, action),
        Msg::ChoseLevel(level) => switching::deal(model, level),
        Msg::Generated(order, outcome) => switching::take_generated(model, order, outcome),
        Msg::Listed(listed, unopened) => games::take_list(model, listed, unopened),
        Msg::Opened(outcome) => games::take_opened(model, outcome),
        Msg::Tick { elapsed, now } => {
            model.now = now;
            pass_time(model, elapsed)
        }
        Msg::Pasted => {
            model.notice = Some(Notice::PasteIgnored);
            Vec::new()
        }
        Msg::SaveFault(fault) => {
            model.save_fault = fault;
            Vec::new()
        }
    }
}

fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    model.notice = None;
    match (action, &model.screen) {
        (Action::Quit, _) => vec![model.save(), Effect::Quit],
        (Action::Suspend, _) => vec![model.save(), Effect::Suspend],
        (Action::Cancel, _)
        | (Action::Help, Screen::Help(_))
        | (Action::NewGame, Screen::Menu(_))
        | (Action::Games, Screen::Games(_)) => {
            model.show_board();
            Vec::new()
        }
        (Action::Help, _) => help::open(model),
        (Action::NewGame, _) => menu::open(model),
        (Action::Games, _) => games::open(model),
        (_, Screen::Play) => play::act(model, action),
        (_, Screen::Paused) => pause::act(model, action),
        (_, Screen::Won) => won::act(model, action),
        (_, Screen::Help(_)) => help::act(model, action),
        (_, Screen::Menu(_)) => menu::act(model, action),
        (_, Screen::Games(_)) => games::act(model, action),
        (_, Screen::Generating(_)) => Vec::new(),
    }
}

fn pass_time(model: &mut Model, elapsed: Duration) -> Vec<Effect> {
    if !model.clock_runs() {
        return Vec::new();
    }
    let saves_due = |model: &Model| model.game.tally().clock.as_secs() / CLOCK_SAVE_SECONDS;
    let due_before = saves_due(model);
    model.game.advance_clock(elapsed);
    if saves_due(model) > due_before { vec![model.save()] } else { Vec::new() }
}
