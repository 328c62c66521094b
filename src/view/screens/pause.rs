//! The board, with nothing on it.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::view::card::Card;
use crate::view::layout::Layout;
use crate::view::{Look, grid, panel};

pub fn draw(model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    grid::draw_lines(look, layout, Role::Grid, buffer);
    grid::underline_rows(look, layout, None, buffer);
    panel::draw(model, look, layout, buffer);
    let lines = vec![Line::styled("Paused", look.theme.ink(Role::Accent).bold())];
    Card::new("", lines).draw(look, layout.board, buffer);
}
