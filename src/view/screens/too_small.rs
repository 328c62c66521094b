//! A terminal with no room for a board.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::view::Appearance;
use crate::view::canvas::Canvas;
use crate::view::layout::SMALLEST;
use crate::view::text::words;

pub fn draw(appearance: &Appearance, area: Rect, canvas: &mut Canvas) {
    let message =
        format!("Too small: ninefold needs {SMALLEST}, and this window is {}.", area.as_size());
    let text =
        Text::from(words::wrap(&message, area.width, appearance.theme.text_style(Role::Warning)))
            .centered();
    let height = Constraint::Length(text.height() as u16);
    text.render(area.centered_vertically(height), canvas);
}
