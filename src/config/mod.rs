//! Typed settings, read from TOML, and the one table of actions.

pub mod actions;
mod colors;
mod file;
mod key;
mod keymap;
mod value;

pub use colors::Role;
pub use file::ConfigError;
pub use key::Key;
pub use keymap::Keymap;
pub use value::{by_name, names};

use std::collections::BTreeMap;

use ratatui::style::Color;

use crate::model::Assists;
use crate::model::engine::Level;

/// The project's commented `config.toml`.
pub const BUILT_IN: &str = include_str!("../../config.toml");

/// Everything that the player can set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The level of a new game.
    pub difficulty: Level,
    /// The assistance that the game gives during play.
    pub assists: Assists,
    /// Whether the game captures the mouse, which stops the terminal from using it.
    pub uses_mouse: bool,
    /// The set of colours.
    pub theme: ThemeName,
    /// The set of characters that lines and marks are drawn with.
    pub glyphs: GlyphSet,
    /// Whether notes are written in small digits, where the glyph set has them.
    pub small_notes: bool,
    /// Colours that override the theme's.
    pub colors: BTreeMap<Role, Color>,
    /// Which key does what.
    pub keymap: Keymap,
    /// What the terminal can show. This comes from the environment, not from a file.
    pub terminal: TerminalLimits,
}

/// What a terminal cannot show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TerminalLimits {
    /// How many colours it has.
    pub color_depth: ColorDepth,
    /// Whether its encoding or its font lacks the Unicode glyphs.
    pub is_ascii_only: bool,
}

/// How many colours a terminal has, from the fewest to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColorDepth {
    /// None.
    None,
    /// The 16 ANSI colours.
    Sixteen,
    /// The 256 indexed colours.
    #[default]
    Indexed,
    /// Any RGB colour.
    Rgb,
}

/// A set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    /// Dark or light, to match the terminal's background.
    Auto,
    /// For a dark terminal.
    Dark,
    /// For a light terminal.
    Light,
    /// Dark or light, with blue set against orange in place of red and green.
    Colorblind,
    /// No colour at all.
    Mono,
}

/// A set of characters to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GlyphSet {
    /// Unicode, unless the locale or the terminal rules it out.
    Auto,
    /// Box-drawing lines, arrows and small digits.
    Unicode,
    /// ASCII alone, for terminals that lack the others or draw them double width.
    Ascii,
}

impl Default for Settings {
    /// The settings in the project's `config.toml`.
    fn default() -> Self {
        // These values are placeholders. A test checks that the file replaces every one of them.
        let mut settings = Self {
            difficulty: Level::WarmUp,
            assists: Assists::default(),
            uses_mouse: false,
            theme: ThemeName::Mono,
            glyphs: GlyphSet::Ascii,
            small_notes: false,
            colors: BTreeMap::new(),
            keymap: Keymap::default(),
            terminal: TerminalLimits::default(),
        };
        if let Err(error) = settings.overlay(BUILT_IN) {
            panic!("the built-in config.toml is invalid, at line {error}");
        }
        settings
    }
}
