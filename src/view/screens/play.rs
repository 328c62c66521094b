//! The board, in play.

use crate::model::Model;
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::{Appearance, panel};

pub fn draw(model: &Model, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    if let Some(hint) = model.hint() {
        return super::hint::draw(hint, model, appearance, layout, canvas);
    }
    Scene::of_game(model, Some(model.pen())).draw(appearance, layout, canvas);
    panel::draw(model, appearance, layout, canvas);
}
