//! The board, in play.

use ratatui::buffer::Buffer;

use crate::model::Model;
use crate::view::layout::Layout;
use crate::view::{Look, board, panel};

pub fn draw(model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    board::draw(model, Some(model.pen()), look, layout, buffer);
    panel::draw(model, look, layout, buffer);
}
