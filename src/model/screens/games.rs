//! The player's games, and their statistics.

use super::{Screen, SelectList};
use crate::model::board::Direction;
use crate::model::engine::Level;
use crate::model::game::{GameId, Summary};
use crate::model::switching::{self, Purpose};
use crate::model::{Action, Effect, Model, Notice, OpenError};

/// The list of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Games {
    /// The game on the board, the other unfinished ones, and then the finished ones.
    pub list: SelectList<Summary>,
    /// Whether the player is being asked if the selected one is really to go.
    pub is_deleting: bool,
}

/// The latest other game is selected if it is unfinished, so that a slip on "new game" takes two keys to mend.
pub(super) fn show(model: &mut Model) {
    let is_left = |game: &Summary| game.id != model.game.id() && game.is_unfinished();
    let list = SelectList::new(model.records.games.clone(), is_left);
    model.go_to(Screen::Games(Games { list, is_deleting: false }));
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Games(Games { list, is_deleting }) = &mut model.screen else { return Vec::new() };
    let selected = *list.selected();
    match (action, std::mem::take(is_deleting)) {
        (Action::Confirm, true) => return delete(model, selected.id),
        (_, true) => {}
        (Action::Erase, _) => *is_deleting = true,
        (Action::Confirm, _) => {
            let purpose =
                if selected.is_unfinished() { Purpose::Resume } else { Purpose::StepThrough };
            return switching::open(model, selected.id, purpose);
        }
        (Action::PlayAgain, _) => return switching::open(model, selected.id, Purpose::PlayAgain),
        (Action::Cancel, _) => model.go_back(),
        _ if turns_tab(action) => {
            let figures = Level::all().map(|level| model.records.figures(level));
            let played = figures
                .filter(|figures| figures.played > 0 || figures.level == selected.level)
                .collect();
            let table = SelectList::new(played, |figures| figures.level == selected.level);
            model.go_to(Screen::Statistics(table));
        }
        _ => list.browse(action),
    }
    Vec::new()
}

pub(in crate::model) fn act_in_statistics(model: &mut Model, action: Action) -> Vec<Effect> {
    let Screen::Statistics(table) = &mut model.screen else { return Vec::new() };
    match action {
        Action::Cancel => model.show_board(),
        _ if turns_tab(action) => model.go_back(),
        _ => table.browse(action),
    }
    Vec::new()
}

/// Takes a game off the list once it has gone from the disk.
pub(in crate::model) fn take_deleted(
    model: &mut Model,
    id: GameId,
    outcome: Result<(), OpenError>,
) -> Vec<Effect> {
    model.notice = Some(outcome.map_or_else(Notice::NotDeleted, |()| Notice::Deleted));
    if outcome.is_ok() {
        model.records.games.retain(|game| game.id != id);
        if let Screen::Games(games) = &mut model.screen {
            games.list.remove(|game| game.id == id);
        }
    }
    Vec::new()
}

fn turns_tab(action: Action) -> bool {
    matches!(
        action,
        Action::NextEmpty
            | Action::PreviousEmpty
            | Action::Move(Direction::Left | Direction::Right)
    )
}

/// The board is never empty, so the game on it goes only as another takes its place.
fn delete(model: &mut Model, id: GameId) -> Vec<Effect> {
    if id != model.game.id() {
        return vec![Effect::Delete(id)];
    }
    model.is_discarding = true;
    switching::deal(model, model.game.deal().listed_level())
}
