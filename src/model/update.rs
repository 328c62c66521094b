//! Sends each message to the code that it concerns.

use std::time::Duration;

use super::engine::Level;
use super::game::Timestamp;
use super::screens::{
    Screen, daily, editor, games, help, hinting, importing, lessons, listing, menu, pause, play,
    pointing, practice, replay, sharing, won,
};
use super::{Action, Effect, Model, Msg, TextInput, switching};

/// How often the clock is saved while the player only thinks.
const CLOCK_SAVE_SECONDS: u64 = 3;

/// Changes `model` by `message`, and returns what has to be done outside, in order.
pub fn update(model: &mut Model, message: Msg) -> Vec<Effect> {
    match message {
        _ if message.needs_sight() && !model.is_in_view => Vec::new(),
        Msg::Act(action) => act(model, action),
        Msg::Pointed(gesture) => pointing::take(model, gesture),
        Msg::ChoseLevel(level) => choose_level(model, level),
        Msg::Learn(lesson) => lessons::begin(model, lesson),
        Msg::Thought(query, step) => hinting::take_step(model, *query, *step),
        Msg::Generated(request, outcome) => switching::take_generated(model, request, outcome),
        Msg::Listed(listed, open_error) => listing::take(model, listed, open_error),
        Msg::Opened(id, outcome) => switching::take_opened(model, id, outcome),
        Msg::Deleted(id, outcome) => games::take_deleted(model, id, outcome),
        Msg::Review => won::begin(model),
        Msg::Reviewed(id, stalls) => won::take_stalls(model, id, stalls),
        Msg::Rated(puzzle, _) if *puzzle != model.game.deal().puzzle => Vec::new(),
        Msg::Rated(_, rating) => set(&mut model.review.rating, Some(rating)),
        Msg::Tick { elapsed, now } => pass_time(model, elapsed, now),
        Msg::NotSuspended => pause::open(model),
        Msg::InView(is_in_view) => set(&mut model.is_in_view, is_in_view),
        Msg::TypeIn => editor::open(model),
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

/// The actions that mean the same on every screen.
fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    model.notice = None;
    match (action, &model.screen) {
        (Action::Quit, _) => vec![model.save(), Effect::Quit],
        (Action::Suspend, _) => vec![model.save(), Effect::Suspend],
        (
            Action::Cancel,
            Screen::Play | Screen::Practice(_) | Screen::Games(_) | Screen::Statistics(_),
        ) => act_on_screen(model, action),
        (Action::Cancel, _)
        | (Action::Help, Screen::Help(_))
        | (Action::NewGame, Screen::Menu(_))
        | (Action::Games, Screen::Listing(_)) => {
            model.go_back();
            Vec::new()
        }
        (Action::Games, Screen::Games(_) | Screen::Statistics(_)) => {
            act_on_screen(model, Action::Cancel)
        }
        (_, Screen::Listing(_)) => act_on_screen(model, action),
        (Action::Help, _) => help::open(model),
        (Action::NewGame, _) => menu::open(model),
        (Action::Games, _) => listing::open(model, false),
        (Action::Lessons, _) => lessons::open(model),
        (Action::Open, _) => importing::open_prompt(model),
        (Action::Copy, Screen::Play | Screen::Won) => sharing::open(model),
        _ => act_on_screen(model, action),
    }
}

fn act_on_screen(model: &mut Model, action: Action) -> Vec<Effect> {
    let act = match model.screen {
        Screen::Play => play::act,
        Screen::Paused => pause::act,
        Screen::Won => won::act,
        Screen::Replay(_) => replay::act,
        Screen::Help(_) => help::act,
        Screen::Menu(_) => menu::act,
        Screen::Daily(_) => daily::act,
        Screen::Games(_) => games::act,
        Screen::Statistics(_) => games::act_in_statistics,
        Screen::Contents(_) => lessons::act_in_contents,
        Screen::Lesson(_) => lessons::act,
        Screen::Practice(_) => practice::act,
        Screen::Editor => editor::act,
        Screen::Prompt(_) => importing::act_in_prompt,
        Screen::Picking(_) => importing::act_in_list,
        Screen::Sharing(_) => sharing::act,
        Screen::Listing(_) => return listing::hold(model, Msg::Act(action)),
        Screen::Generating(_) => return Vec::new(),
    };
    act(model, action)
}

fn choose_level(model: &mut Model, level: Level) -> Vec<Effect> {
    match model.screen {
        Screen::Menu(_) => switching::deal(model, level),
        Screen::Daily(_) => daily::play(model, level),
        _ => listing::hold(model, Msg::ChoseLevel(level)),
    }
}

fn take_typing(model: &mut Model, typing: TextInput) -> Vec<Effect> {
    model.notice = None;
    match &mut model.screen {
        Screen::Prompt(prompt) => importing::take_typing(prompt, typing),
        Screen::Editor => editor::take_typing(model, &typing),
        _ => Vec::new(),
    }
}

fn pass_time(model: &mut Model, elapsed: Duration, now: Timestamp) -> Vec<Effect> {
    model.now = now;
    if !model.clock_runs() {
        return Vec::new();
    }
    let saves_due = |model: &Model| model.game.stats().clock.as_secs() / CLOCK_SAVE_SECONDS;
    let due_before = saves_due(model);
    model.game.advance_clock(elapsed);
    if saves_due(model) > due_before { vec![model.save()] } else { Vec::new() }
}
