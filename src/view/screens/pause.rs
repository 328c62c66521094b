//! The board, with nothing on it.

use ratatui::layout::Constraint;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::model::Model;
use crate::view::Appearance;
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::widgets::panel;

/// As wide as the middle box of the most common board.
const LABEL: &str = "    Paused     ";

pub fn draw(model: &Model, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    draw_hidden_board(appearance, layout, canvas);
    panel::draw(model, appearance, layout, canvas);
}

/// An empty board that says "Paused".
pub fn draw_hidden_board(appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    Scene::empty().draw(appearance, layout, canvas);
    let area = layout.board.centered(Constraint::Length(LABEL.len() as u16), Constraint::Length(1));
    Span::styled(LABEL, appearance.theme.selected(Role::Cursor).bold()).render(area, canvas);
}
