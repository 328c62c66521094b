//! The lines along which placed digits block cells, in the hint for a single.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;

use super::shape::Geometry;
use crate::config::Role;
use crate::model::board::Cell;
use crate::view::Appearance;
use crate::view::board::Scene;
use crate::view::board::content::CellContent;
use crate::view::canvas::Canvas;

/// Draws each line from its digit to the last cell that it blocks, and a cross in each blocked cell.
/// A line passes behind the digits and notes on its way.
pub fn draw(scene: &Scene, appearance: &Appearance, geometry: Geometry, canvas: &mut Canvas) {
    let (glyphs, color) = (&appearance.glyphs, appearance.theme.color(Role::BlockingLine));
    let is_filled = |&cell: &Cell| matches!(scene.cell(cell).content, CellContent::Digit(..));
    let filled = Vec::from_iter(Cell::all().filter(is_filled).map(|cell| geometry.cell_area(cell)));
    let point = |cell| Rect::from((geometry.center_of(cell), (1, 1).into()));
    for line in scene.blocking_lines() {
        let symbol = glyphs.blocking_lines[usize::from(line.from.row() != line.to.row())];

        for position in point(line.from).union(point(line.to)).positions() {
            let character = &mut canvas[position];
            // Between two tiles, the line takes the place of a half block, on the lower tile's colour.
            let is_between_tiles = character.symbol() == "▄" && character.bg != Color::Reset;
            if is_between_tiles
                && !filled.iter().any(|area| area.outer(Margin::new(0, 1)).contains(position))
            {
                character.set_bg(character.fg).set_char(' ');
            }
            if character.symbol() == " " && !filled.iter().any(|area| area.contains(position)) {
                character.set_char(symbol).set_fg(color);
            }
        }
    }
    for cell in scene.blocked_cells().iter() {
        let character = &mut canvas[geometry.center_of(cell)];
        let is_note = character.symbol().chars().any(char::is_numeric);
        if !is_note {
            character.set_char(glyphs.blocked).set_fg(color);
        }
    }
}
