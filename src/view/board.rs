//! The board with its digits: which cell shows what, and which are lit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cell::{CellView, Content, Light};
use super::layout::Layout;
use super::{Look, grid};
use crate::config::Role;
use crate::model::Model;
use crate::model::board::{Cell, Digit};
use crate::model::screens::play::Pen;

/// Draws the board. With no `pen` there is no cursor, and nothing is lit.
pub fn draw(model: &Model, pen: Option<Pen>, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    let frame = if model.game().is_solved() { Role::Success } else { Role::Frame };
    grid::draw_lines(look, layout, frame, buffer);
    let area_of = |cell| layout.scale.cell_area(layout.board.as_position(), cell);
    if let Some(pen) = pen.filter(|_| model.assists().lights_houses) {
        light_houses(pen.cursor, area_of, look, buffer);
    }
    let lit_digit = pen.and_then(|_| lit_digit(model));
    for cell in Cell::all() {
        let content = content(model, cell);
        let light = pen.map_or(Light::Off, |pen| light(model, pen, cell, content, lit_digit));
        let view = CellView { look, scale: layout.scale, content, light, lit_note: lit_digit };
        view.draw(area_of(cell), buffer);
    }
    let cursor = pen.map(|pen| pen.cursor);
    grid::underline_rows(look, layout, cursor, buffer);
    grid::draw_numbers(look, layout, cursor, buffer);
}

/// The cursor's digit, if its equals are to be lit.
pub fn lit_digit(model: &Model) -> Option<Digit> {
    model.game().digit(model.pen().cursor).filter(|_| model.assists().lights_digits)
}

fn content(model: &Model, cell: Cell) -> Content {
    let game = model.game();
    match game.digit(cell).zip(game.standing(cell, model.assists().mistakes)) {
        Some((digit, standing)) => Content::Digit(digit, standing),
        None => Content::Notes(game.marks(cell).notes),
    }
}

fn light(model: &Model, pen: Pen, cell: Cell, content: Content, lit_digit: Option<Digit>) -> Light {
    if cell == pen.cursor {
        Light::Cursor(pen.mode)
    } else if matches!(content, Content::Digit(digit, _) if Some(digit) == lit_digit) {
        Light::Equal
    } else if model.assists().lights_houses && pen.cursor.peers().contains(cell) {
        Light::House
    } else {
        Light::Off
    }
}

/// Shades each house from corner to corner, so that the lines inside it do not break it up.
fn light_houses(cursor: Cell, area_of: impl Fn(Cell) -> Rect, look: &Look, buffer: &mut Buffer) {
    for house in cursor.houses() {
        let area = house.cells().iter().map(&area_of).reduce(Rect::union).unwrap_or_default();
        buffer.set_style(area, Style::new().bg(look.theme.color(Role::House)).not_dim());
    }
}
