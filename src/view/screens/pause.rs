//! The board, with nothing on it.

use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::view::canvas::Canvas;
use crate::view::card::Card;
use crate::view::layout::Layout;
use crate::view::{Look, grid, panel};

pub fn draw(model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    grid::draw_lines(look, layout, Role::Grid, canvas);
    grid::underline_rows(look, layout, None, canvas);
    panel::draw(model, look, layout, canvas);
    let mut lines = vec![Line::styled("Paused", look.theme.ink(Role::Accent).bold())];
    // The card is in the very middle only if it is as odd or even in height as the board.
    lines.extend(layout.board.height.is_multiple_of(2).then(Line::default));
    Card::new("", lines).draw(look, layout.board, canvas);
}
