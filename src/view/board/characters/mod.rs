//! Drawing a [`Scene`] with text characters.

mod blocking_lines;
mod cell;
pub mod digits;
mod grid_lines;
mod labels;
pub mod shape;
pub mod styles;

use ratatui::layout::Rect;

use super::Scene;
use crate::model::board::{Cell, Grid};
use crate::view::Appearance;
use crate::view::canvas::{Canvas, ClickTarget};
use crate::view::layout::Layout;
use cell::CellPainter;
use shape::{Geometry, Separation};

impl Scene {
    /// Draws the scene where `layout` has its board, and makes its cells clickable.
    pub fn draw(&self, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
        let shape =
            if self.has_notes() { layout.shape } else { layout.shape.without_notes(appearance) };
        let geometry = Geometry::new(shape, layout.board);
        if shape.separation == Separation::Lines {
            grid_lines::draw(self, appearance, geometry, layout.has_frame(), canvas);
        }
        let painters =
            Grid::from_fn(|cell| CellPainter::new(self.cell(cell), cell, appearance, geometry));
        for cell in Cell::all() {
            painters[cell].draw(canvas);
            canvas.add_target(geometry.click_area(cell), ClickTarget::Cell(cell));
        }
        blocking_lines::draw(self, appearance, geometry, canvas);
        if shape.is_underlined() {
            grid_lines::underline_rows(geometry, canvas);
        }
        labels::draw_numbers(self.cursor(), appearance, layout, geometry, canvas);
        if let Some(cursor) = self.cursor().filter(|_| !layout.shape.shows_notes()) {
            let bottom_edge = Rect { y: layout.board.bottom() - 1, height: 1, ..layout.board };
            labels::draw_notes_line(&painters[cursor].scene_cell, appearance, bottom_edge, canvas);
        }
    }
}
