//! Drawing. Everything here is a pure function of the model and the look.

mod board;
mod canvas;
mod cell;
mod chip;
mod dialog;
mod figures;
mod footer;
mod geometry;
mod glyphs;
mod grid;
mod key_hints;
mod keys;
mod layout;
mod notices;
mod overlay;
mod paging;
mod panel;
mod passage;
pub mod plain;
mod remarks;
mod screens;
mod theme;
mod words;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use canvas::ClickTarget;
pub use theme::{Background, Theme};
pub use words::flaw as flaw_in_words;

use crate::config::{Keymap, Settings, ThemeName};
use crate::model::Model;
use canvas::Canvas;
use glyphs::Glyphs;
use layout::Layout;

/// How things are drawn, as against what is drawn.
#[derive(Clone, Debug)]
pub struct Appearance {
    theme: Theme,
    glyphs: Glyphs,
    keymap: Keymap,
    is_plain: bool,
}

impl Appearance {
    /// The look that `settings` ask for, on a terminal with this `background`.
    pub fn new(settings: &Settings, background: Background) -> Self {
        Self {
            theme: Theme::new(settings.theme, background, &settings.colors),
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
            theme: Theme::new(name, Background::Unknown, &colors),
            is_plain: true,
            ..Self::new(settings, Background::Unknown)
        }
    }
}

/// Whether `area` has room for the game.
pub fn fits(area: Rect) -> bool {
    Layout::fitting(area).is_some()
}

/// Draws `model` over the whole of `frame`.
pub fn view(model: &Model, appearance: &Appearance, frame: &mut Frame) {
    draw(model, appearance, &mut Canvas::new(frame.buffer_mut()));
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
    let Some(layout) = Layout::fitting(area) else {
        return screens::too_small::draw(appearance, area, canvas);
    };
    let layout = if screens::has_text(model) { layout.for_reading(area) } else { layout };
    screens::draw(model, appearance, &layout, canvas);
    footer::draw(model, appearance, layout.footer, canvas);
}
