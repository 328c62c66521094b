//! The board, solved.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::view::card::Card;
use crate::view::layout::{Breadth, Layout};
use crate::view::{Look, board, panel, words};

pub fn draw(model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    board::draw(model, None, look, layout, buffer);
    panel::draw(model, look, layout, buffer);

    let tally = model.game().tally();
    let mistakes = match tally.mistakes {
        0 => "without a mistake".to_owned(),
        1 => "with 1 mistake".to_owned(),
        count => format!("with {count} mistakes"),
    };
    let lines = [
        Line::styled("Solved", look.theme.ink(Role::Success).bold()),
        Line::styled(format!("in {}", words::clock(tally.clock)), look.theme.ink(Role::Text)),
        Line::styled(mistakes, look.theme.ink(Role::Muted)),
    ];
    let card = Card::new("", lines.map(Line::centered).into());
    let area = if layout.breadth == Breadth::Wide { layout.panel } else { layout.board };
    Card { frame: Role::Success, ..card }.draw(look, area, buffer);
}
