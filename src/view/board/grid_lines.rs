//! The lines of the board, and the numbers of its rows and columns.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::GridLine;
use crate::config::Role;
use crate::model::board::{Cell, Digit};
use crate::view::Appearance;
use crate::view::canvas::Canvas;
use crate::view::layout::{Layout, PanelKind};

/// Draws the lines, with those around the boxes in the colour of `frame`.
pub fn draw_lines(appearance: &Appearance, layout: &Layout, frame: Role, canvas: &mut Canvas) {
    let Layout { cell_size, board, .. } = *layout;
    for (y, horizontal) in (board.y..).zip(cell_size.down().lines()) {
        for (x, vertical) in (board.x..).zip(cell_size.across().lines()) {
            let is_thin = [horizontal, vertical]
                .iter()
                .all(|line| matches!(line, GridLine::Thin | GridLine::None));
            let style =
                if is_thin { appearance.theme.grid() } else { appearance.theme.text_style(frame) };
            canvas[(x, y)]
                .set_char(appearance.glyphs.lines[horizontal as usize][vertical as usize])
                .set_style(style);
        }
    }
}

/// Parts the rows of each box by underlining the blanks and lines at the foot of a row.
///
/// An underline takes the colour of its text, so it passes over notes: they stay clean, and no
/// terminal needs coloured underlines.
pub fn underline_rows(
    appearance: &Appearance,
    layout: &Layout,
    cursor: Option<Cell>,
    canvas: &mut Canvas,
) {
    if !layout.cell_size.underlines_rows() {
        return;
    }
    let [.., thin_line, _, blank] =
        appearance.glyphs.lines[GridLine::None as usize].map(String::from);
    for cell in Cell::all().filter(|&cell| cell.row() % 3 < 2 && Some(cell) != cursor) {
        let area = layout.cell_size.cell_area(layout.board.as_position(), cell);
        for x in area.left()..=area.right() {
            let position = &mut canvas[(x, area.bottom() - 1)];
            if position.symbol() == blank || position.symbol() == thin_line {
                position
                    .set_style(Style::new().fg(appearance.theme.color(Role::Grid)).underlined());
            }
        }
    }
}

/// Numbers the rows and columns where there is room, picking out those of `cursor`.
pub fn draw_numbers(
    appearance: &Appearance,
    layout: &Layout,
    cursor: Option<Cell>,
    canvas: &mut Canvas,
) {
    if layout.panel_kind == PanelKind::Narrow {
        return;
    }
    let style = |is_cursors| {
        if is_cursors {
            appearance.theme.text_style(Role::Accent).bold()
        } else {
            appearance.theme.text_style(Role::Muted)
        }
    };
    let position = layout.cell_size.digit_position();
    let padding = if layout.cell_size.shows_notes() { " " } else { "" };
    let outdent = if layout.panel_kind == PanelKind::Wide { 2 } else { 0 };
    for number in Digit::all() {
        let index = number.index();
        let Rect { x, y, .. } =
            layout.cell_size.cell_area(layout.board.as_position(), Cell::at(index, index));
        let is_column = cursor.is_some_and(|cursor| cursor.column() == index);
        let is_row = cursor.is_some_and(|cursor| cursor.row() == index);
        canvas.set_string(
            x + position.x - padding.len() as u16,
            layout.board.y,
            format!("{padding}{number}{padding}"),
            style(is_column),
        );
        // At full size, a number in the very edge would pass for a tenth column.
        let label = if outdent == 0 { appearance.glyphs.low_notes[index] } else { number.symbol() };
        canvas[(layout.board.x - outdent, y + position.y)].set_char(label).set_style(style(is_row));
    }
}
