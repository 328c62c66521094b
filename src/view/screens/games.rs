//! The player's games.

use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::model::game::Summary;
use crate::model::library::Origin;
use crate::model::screens::games::Games;
use crate::view::canvas::Canvas;
use crate::view::card::Card;
use crate::view::layout::Layout;
use crate::view::{Look, remarks, words};

/// How many columns a row takes with its level's name.
const FULL_WIDTH: u16 = 50;

const WARNING: &str = "It is deleted for good, and no longer counts in your statistics.";

pub fn draw(games: &Games, model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let width = Card::room(layout.page).width.min(FULL_WIDTH);
    let is_full = width == FULL_WIDTH;
    let row = |game: &Summary| {
        let (date, kind) = match game.origin {
            Origin::Daily(daily) => (daily.date, "daily"),
            _ => (game.moment().day(&model.career().zone), ""),
        };
        let (time, progress) = (words::clock(game.tally.clock), words::progress(game));
        let is_on_board = game.id == model.game().id();
        let name = if is_full {
            format!("{:12}  {kind:5} {date} {time:>7}  {progress:>8}", words::level(game.level))
        } else {
            let kind = if is_on_board { "now" } else { kind };
            format!("{} {date} {progress:>8} {time} {kind}", game.level.number())
        };
        [name, format!("{:12}", if is_on_board { "on the board" } else { "" })]
    };
    let card = if games.is_deleting {
        let [game, _] = row(games.list.selected());
        let mut lines =
            vec![Line::styled(game, look.theme.ink(Role::Text).bold()), Line::default()];
        lines.extend(words::wrap(WARNING, width, look.theme.ink(Role::Warning)));
        Card { frame: Role::Warning, ..Card::new("Delete this game?", lines) }
    } else {
        Card::list("Your games", &games.list, row, look, layout.page)
    };
    card.draw(look, layout.page, canvas);
    remarks::draw_line(model, look, layout.status, canvas);
}

pub fn draw_listing(look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let lines = vec![Line::styled("Reading your games...", look.theme.ink(Role::Muted))];
    Card::new("", lines).draw(look, layout.page, canvas);
}
