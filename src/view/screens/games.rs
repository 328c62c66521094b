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
const FULL_WIDTH: u16 = 44;

const WARNING: &str = "It goes for good, and leaves your statistics too.";

pub fn draw(games: &Games, model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let width = Card::room(layout.page).width.min(FULL_WIDTH);
    let row = |game: &Summary| {
        let level = if width == FULL_WIDTH {
            format!("{:12}", words::level(game.level))
        } else {
            game.level.number().to_string()
        };
        let (date, time) =
            (game.moment().day(&model.career().zone), words::clock(game.tally.clock));
        let tags = [
            matches!(game.origin, Origin::Daily(_)).then_some("daily"),
            (game.id == model.game().id()).then_some("on the board"),
        ];
        let tags = Vec::from_iter(tags.into_iter().flatten()).join(", ");
        [format!("{level}  {date} {time:>7}  {:>8}", words::progress(game)), format!("{tags:19}")]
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
