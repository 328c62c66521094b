//! Drawing. Everything here is a pure function of the model and the look.

mod board;
mod canvas;
mod card;
mod cell;
mod chip;
mod figures;
mod footer;
mod geometry;
mod glyphs;
mod grid;
mod keys;
mod layout;
mod notices;
mod offers;
mod paging;
mod panel;
mod passage;
mod picture;
pub mod plain;
mod remarks;
mod screens;
mod theme;
mod words;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use canvas::Target;
pub use theme::{Backdrop, Theme};
pub use words::flaw as flaw_in_words;

use crate::config::{Keymap, Settings, ThemeName};
use crate::model::Model;
use canvas::Canvas;
use glyphs::Glyphs;
use layout::Layout;

/// How things are drawn, as against what is drawn.
#[derive(Clone, Debug)]
pub struct Look {
    theme: Theme,
    glyphs: Glyphs,
    keymap: Keymap,
    is_plain: bool,
}

impl Look {
    /// The look that `settings` ask for, on a terminal with this `backdrop`.
    pub fn new(settings: &Settings, backdrop: Backdrop) -> Self {
        Self {
            theme: Theme::new(settings.theme, backdrop, &settings.colors),
            glyphs: Glyphs::new(settings.glyphs, settings.small_notes),
            keymap: settings.keymap.clone(),
            is_plain: false,
        }
    }

    /// The look of the plain front end, with colour or without.
    pub fn plain(settings: &Settings, has_color: bool) -> Self {
        let name = if has_color { settings.theme } else { ThemeName::Mono };
        let colors = settings.colors.clone().into_iter().filter(|_| has_color).collect();
        Self {
            theme: Theme::new(name, Backdrop::Unknown, &colors),
            is_plain: true,
            ..Self::new(settings, Backdrop::Unknown)
        }
    }
}

/// Whether `area` has room for the game.
pub fn fits(area: Rect) -> bool {
    Layout::fitting(area).is_some()
}

/// Draws `model` over the whole of `frame`.
pub fn view(model: &Model, look: &Look, frame: &mut Frame) {
    draw(model, look, &mut Canvas::new(frame.buffer_mut()));
}

/// What can be clicked at `position`, when `model` is drawn over `area`.
pub fn target_at(model: &Model, look: &Look, area: Rect, position: Position) -> Option<Target> {
    let mut buffer = Buffer::empty(area);
    let mut canvas = Canvas::new(&mut buffer);
    draw(model, look, &mut canvas);
    canvas.target_at(position)
}

fn draw(model: &Model, look: &Look, canvas: &mut Canvas) {
    let area = canvas.area;
    let Some(layout) = Layout::fitting(area) else {
        return screens::too_small::draw(look, area, canvas);
    };
    let layout = if screens::has_text(model) { layout.for_reading(area) } else { layout };
    screens::draw(model, look, &layout, canvas);
    footer::draw(model, look, layout.footer, canvas);
}
