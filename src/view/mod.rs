//! Drawing. Everything here is a pure function of the model and the look.

mod board;
mod card;
mod cell;
mod footer;
mod geometry;
mod glyphs;
mod grid;
mod keys;
mod layout;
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
use ratatui::layout::Rect;

pub use theme::{Backdrop, Theme};
pub use words::flaw as flaw_in_words;

use crate::config::{Keymap, Settings, ThemeName};
use crate::model::Model;
use crate::model::screens::Screen;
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
            theme: Theme::new(name, Backdrop::Black, &colors),
            is_plain: true,
            ..Self::new(settings, Backdrop::Black)
        }
    }
}

/// Whether `area` has room for the game.
pub fn fits(area: Rect) -> bool {
    Layout::fitting(area).is_some()
}

/// Draws `model` over the whole of `frame`.
pub fn view(model: &Model, look: &Look, frame: &mut Frame) {
    let area = frame.area();
    let buffer = frame.buffer_mut();
    let Some(layout) = Layout::fitting(area) else {
        return screens::too_small::draw(look, area, buffer);
    };
    let has_text = match model.screen() {
        Screen::Play => model.hint().is_some(),
        screen => matches!(screen, Screen::Lesson(_) | Screen::Practice(_) | Screen::Editor),
    };
    let layout = if has_text { layout.for_reading(area) } else { layout };
    match model.screen() {
        Screen::Play => match model.hint() {
            Some(hint) => screens::hint::draw(hint, model, look, &layout, buffer),
            None => screens::play::draw(model, look, &layout, buffer),
        },
        Screen::Editor => screens::editor::draw(model, look, &layout, buffer),
        Screen::Prompt(prompt) => {
            screens::importing::draw_prompt(prompt, model, look, &layout, buffer)
        }
        Screen::Picking(list) => screens::importing::draw_list(list, model, look, &layout, buffer),
        Screen::Sharing(shares) => screens::sharing::draw(shares, model, look, &layout, buffer),
        Screen::Paused => screens::pause::draw(model, look, &layout, buffer),
        Screen::Won => screens::won::draw(model, look, &layout, buffer),
        Screen::Help(help) => screens::help::draw(*help, model, look, &layout, buffer),
        Screen::Menu(menu) => screens::menu::draw(menu, model, look, &layout, buffer),
        Screen::Games(games) => screens::games::draw(games, model, look, &layout, buffer),
        Screen::Generating(order) => screens::menu::draw_generating(*order, look, &layout, buffer),
        Screen::Contents(contents) => {
            screens::contents::draw(contents, model, look, &layout, buffer)
        }
        Screen::Lesson(reading) => screens::lesson::draw(reading, model, look, &layout, buffer),
        Screen::Practice(practice) => {
            screens::practice::draw(practice, model, look, &layout, buffer)
        }
    }
    footer::draw(model, look, layout.footer, buffer);
}
