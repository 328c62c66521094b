//! The puzzles of one day.

use jiff::civil::Date;

use super::{Screen, SelectList};
use crate::model::board::Direction;
use crate::model::engine::Level;
use crate::model::library::Daily;
use crate::model::switching::{self, Purpose};
use crate::model::{Action, Effect, Model};

/// A day, and the level that is selected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// The day, which is today or earlier.
    pub date: Date,
    /// The levels.
    pub levels: SelectList<Level>,
}

pub(super) fn show(model: &mut Model) {
    let levels = SelectList::new(Level::all().collect(), |&level| level == model.level);
    model.go_to(Screen::Daily(Calendar { date: model.records.today(), levels }));
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Daily(Calendar { date, levels }) = &mut model.screen else { return Vec::new() };
    let (level, today) = (*levels.selected(), model.records.today());
    let after = |days: i32| date.saturating_add(jiff::Span::new().days(days)).min(today);
    match action {
        Action::Confirm => return play(model, level),
        Action::Move(Direction::Left) => *date = after(-1),
        Action::Move(Direction::Right) => *date = after(1),
        Action::Turn(Direction::Up) => *date = after(-7),
        Action::Turn(_) => *date = after(7),
        Action::Move(direction) => levels.step(direction),
        _ => {}
    }
    Vec::new()
}

/// Goes back to the game of that day's puzzle at `level`, or starts one.
pub(in crate::model) fn play(model: &mut Model, level: Level) -> Vec<Effect> {
    let Screen::Daily(Calendar { date, .. }) = model.screen else { return Vec::new() };
    let daily = Daily { date, level };
    match model.records.game_of(daily) {
        Some(game) => switching::open(model, game.id, Purpose::Resume),
        None => switching::start(model, model.dailies.deal(daily)),
    }
}
