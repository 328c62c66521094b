//! The wait for the list of saved games. Keys typed meanwhile are kept for the screen that shows it.

use super::{Screen, daily, games};
use crate::model::game::GameRecords;
use crate::model::{Effect, Model, Msg, Notice, OpenError, update};

/// What the list is wanted for, and what has been asked of that already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Whether it is for the daily puzzles, and not for the games themselves.
    pub is_for_daily: bool,
    early: Vec<Msg>,
}

pub(in crate::model) fn open(model: &mut Model, is_for_daily: bool) -> Vec<Effect> {
    model.show_board();
    model.go_to(Screen::Listing(Listing { is_for_daily, early: Vec::new() }));
    vec![Effect::ListGames]
}

pub(in crate::model) fn hold(model: &mut Model, message: Msg) -> Vec<Effect> {
    if let Screen::Listing(listing) = &mut model.screen {
        listing.early.push(message);
    }
    Vec::new()
}

/// The game on the board comes first, as it is now.
pub(in crate::model) fn take(
    model: &mut Model,
    mut records: GameRecords,
    open_error: Option<OpenError>,
) -> Vec<Effect> {
    let on_board = model.game.summary();
    records.games.retain(|game| game.id != on_board.id);
    records.games.insert(0, on_board);
    model.records = records;
    let Screen::Listing(Listing { is_for_daily, early }) = model.screen.clone() else {
        return Vec::new();
    };
    if is_for_daily {
        daily::show(model)
    } else {
        games::show(model)
    }
    model.notice = open_error.map(Notice::NotOpened);
    early.into_iter().flat_map(|message| update(model, message)).collect()
}
