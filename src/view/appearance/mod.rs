//! How things are drawn, as opposed to what is drawn: colours, characters and the names of keys.

pub mod glyphs;
mod palette;
pub mod theme;

use crate::config::{Config, Keymap};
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
    /// The appearance that `config` ask for, on a terminal with this `background`.
    pub fn new(config: &Config, background: Background) -> Self {
        Self {
            theme: Theme::new(config, background),
            glyphs: Glyphs::new(config),
            keymap: config.effective_keymap(),
            is_plain: false,
        }
    }

    /// The appearance of plain mode, with colour or without.
    pub fn plain(config: &Config, has_color: bool) -> Self {
        let mut config = config.clone();
        if !has_color {
            config.turn_off_color();
        }
        Self { is_plain: true, ..Self::new(&config, Background::Unknown) }
    }
}
