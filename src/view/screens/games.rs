//! The unfinished games.

use ratatui::buffer::Buffer;

use crate::model::Model;
use crate::model::game::Game;
use crate::model::screens::games::Games;
use crate::view::card::Card;
use crate::view::layout::Layout;
use crate::view::{Look, remarks, words};

pub fn draw(games: &Games, model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    let row = |game: &Game| {
        let (level, time) = (words::level(game.deal().level), words::clock(game.tally().clock));
        let left = game.board().empty_cells().len();
        let aside = if game.id() == model.game().id() { "on the board" } else { "" };
        [format!("{level:12} {left:2} to fill {time:>7}"), aside.to_owned()]
    };
    Card::list("Your games", &games.list, row, look, layout.page).draw(look, layout.page, buffer);
    remarks::draw_line(model, look, layout.status, buffer);
}
