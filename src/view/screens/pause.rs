//! The board, with nothing on it.

use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::view::Appearance;
use crate::view::board::grid_lines;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::widgets::dialog::Dialog;
use crate::view::widgets::panel;

pub fn draw(model: &Model, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    grid_lines::draw_lines(appearance, layout, Role::Grid, canvas);
    grid_lines::underline_rows(appearance, layout, None, canvas);
    panel::draw(model, appearance, layout, canvas);
    let mut lines = vec![Line::styled("Paused", appearance.theme.text_style(Role::Accent).bold())];
    // The card is in the very middle only if it is as odd or even in height as the board.
    lines.extend(layout.board.height.is_multiple_of(2).then(Line::default));
    Dialog::new("", lines).draw(appearance, layout.board, canvas);
}
