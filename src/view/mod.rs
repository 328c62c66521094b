//! Drawing. Everything here is a pure function of the model and the appearance.

mod appearance;
mod board;
mod canvas;
mod layout;
pub mod plain;
mod screens;
mod text;
mod widgets;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use appearance::Appearance;
pub use appearance::theme::{Background, Theme};
pub use canvas::ClickTarget;
pub use layout::fits;
pub use text::boxes::name_by_position as name_boxes_by_position;
pub use text::words::puzzle_error;

use crate::model::Model;
use canvas::Canvas;
use layout::Layout;
use widgets::footer;

/// Draws `model` over the whole of `frame`.
pub fn view(model: &Model, appearance: &Appearance, frame: &mut Frame) {
    draw(model, appearance, &mut Canvas::new(frame.buffer_mut()));
    appearance.theme.paint_page(frame.buffer_mut());
}

/// What can be clicked at `position`, when `model` is drawn over `area`.
pub fn target_at(
    model: &Model,
    appearance: &Appearance,
    area: Rect,
    position: Position,
) -> Option<ClickTarget> {
    let mut buffer = Buffer::empty(area);
    let mut canvas = Canvas::new(&mut buffer);
    draw(model, appearance, &mut canvas);
    canvas.target_at(position)
}

fn draw(model: &Model, appearance: &Appearance, canvas: &mut Canvas) {
    let area = canvas.area;
    let Some(layout) = Layout::fitting(area, appearance, screens::content(model)) else {
        return screens::too_small::draw(appearance, area, canvas);
    };

    screens::draw(model, appearance, &layout, canvas);
    footer::draw(model, appearance, layout.footer, canvas);
}
