//! The board, in play.

use crate::model::Model;
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::{Look, panel};

pub fn draw(model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    if let Some(hint) = model.hint() {
        return super::hint::draw(hint, model, look, layout, canvas);
    }
    Scene::of_game(model, Some(model.pen())).draw(look, layout, canvas);
    panel::draw(model, look, layout, canvas);
}
