//! How things are drawn, as opposed to what is drawn: colours, characters and the names of keys.

pub mod glyphs;
mod palette;
pub mod theme;

use crate::config::{Keymap, Settings};
use glyphs::Glyphs;
use theme::{Background, Theme};

/// The settings that drawing needs, resolved for one terminal.
#[derive(Clone, Debug)]
pub struct Appearance {
    pub(super) theme: Theme,
    pub(super) glyphs: Glyphs,
    pub(super) keymap: Keymap,
    /// Whether this is for plain mode, where texts name commands instead of keys.
    pub(super) is_plain: bool,
}

impl Appearance {
    /// The appearance that `settings` ask for, on a terminal with this `background`.
    pub fn new(settings: &Settings, background: Background) -> Self {
        Self {
            theme: Theme::new(settings, background),
            glyphs: Glyphs::new(settings),
            keymap: settings.effective_keymap(),
            is_plain: false,
        }
    }

    /// The appearance of plain mode, with colour or without.
    pub fn plain(settings: &Settings, has_color: bool) -> Self {
        let mut settings = settings.clone();
        if !has_color {
            settings.turn_off_color();
        }
        Self { is_plain: true, ..Self::new(&settings, Background::Unknown) }
    }
}
