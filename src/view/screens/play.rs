//! The board, in play.

use ratatui::buffer::Buffer;

use crate::model::Model;
use crate::view::board::Scene;
use crate::view::layout::Layout;
use crate::view::{Look, panel};

pub fn draw(model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    Scene::of_game(model, Some(model.pen())).draw(look, layout, buffer);
    panel::draw(model, look, layout, buffer);
}
