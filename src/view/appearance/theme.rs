//! The colours in force: a palette, fitted to the terminal, with the player's own colours over it.

use ratatui::style::{Color, Style};
use strum::VariantArray;

use super::palette;
use crate::config::{ColorDepth, Role, Settings, ThemeName};

/// How much each channel of an RGB colour differs between neighbouring tiles.
const TILE_STEP: i8 = 11;

/// The terminal's own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    /// The terminal has not said. Dark is the more likely.
    Unknown,
    /// Black, or nearly.
    Black,
    /// A dark grey, too close to the usual colour of the tiles.
    Slate,
    /// White, or another light colour.
    Light,
}

impl Background {
    /// The background with this perceived lightness, from 0 for black to 1 for white.
    pub fn of_lightness(lightness: f32) -> Self {
        match lightness {
            ..0.135 => Self::Black,
            ..0.5 => Self::Slate,
            _ => Self::Light,
        }
    }
}

/// A colour for each role.
#[derive(Clone, Debug)]
pub struct Theme {
    colors: [Color; Role::VARIANTS.len()],
    depth: ColorDepth,
    is_light: bool,
}

impl Theme {
    /// The theme that `settings` name, with their colours over it.
    pub fn new(settings: &Settings, background: Background) -> Self {
        let name = settings.preferences.theme;
        let depth = match (name, settings.terminal.color_depth) {
            (ThemeName::Mono, _) => ColorDepth::None,
            // A theme that the player has chosen wins over a terminal's claim to have no colours.
            (name, ColorDepth::None) if name != ThemeName::Auto => ColorDepth::Sixteen,
            (_, depth) => depth,
        };
        let background = match (name, background) {
            (ThemeName::Light, _) => Background::Light,
            (ThemeName::Dark, Background::Light | Background::Unknown) => Background::Black,
            _ => background,
        };
        let is_colorblind = name == ThemeName::Colorblind;
        let mut colors = std::array::from_fn(|index| {
            palette_color(Role::VARIANTS[index], depth, background, is_colorblind)
                .unwrap_or(Color::Reset)
        });
        // A colour carries over to its lit role. That role comes later, and so can still be set apart.
        for (&role, &color) in &settings.colors {
            colors[role as usize] = color;
            colors[role.lit() as usize] = color;
        }
        Self { colors, depth, is_light: background == Background::Light }
    }

    /// The colour of `role`.
    pub fn color(&self, role: Role) -> Color {
        self.colors[role as usize]
    }

    /// The colour of `role` on every other tile: one step further from the terminal's background.
    pub(in crate::view) fn alternate_color(&self, role: Role) -> Color {
        let direction = if self.is_light { -1 } else { 1 };
        match self.color(role) {
            Color::Rgb(red, green, blue) => {
                let [red, green, blue] =
                    [red, green, blue].map(|it| it.saturating_add_signed(direction * TILE_STEP));
                Color::Rgb(red, green, blue)
            }
            Color::Indexed(grey @ 232..) => {
                Color::Indexed(grey.saturating_add_signed(direction).max(232))
            }
            // The other indexed colours have no near neighbour.
            other => other,
        }
    }

    /// Text in the colour of `role`.
    pub(in crate::view) fn text_style(&self, role: Role) -> Style {
        Style::new().fg(self.color(role)).not_dim()
    }

    /// The lines between cells. Without colour they are dimmed instead.
    pub(in crate::view) fn grid(&self) -> Style {
        let style = self.text_style(Role::Grid);
        if self.has_color() { style } else { style.dim() }
    }

    /// The style of a selected item, which looks like the cursor with the colour of `background`.
    pub(in crate::view) fn selected(&self, background: Role) -> Style {
        let style = self.text_style(Role::CorrectLit).bg(self.color(background));
        if self.has_backgrounds() { style } else { style.reversed() }
    }

    /// Whether text can be coloured.
    pub(in crate::view) fn has_color(&self) -> bool {
        self.depth != ColorDepth::None
    }

    /// Whether cells have background colours. If not, they are marked with brackets and reverse video.
    pub(in crate::view) fn has_backgrounds(&self) -> bool {
        self.depth >= ColorDepth::Indexed
    }
}

fn palette_color(
    role: Role,
    depth: ColorDepth,
    background: Background,
    is_colorblind: bool,
) -> Option<Color> {
    let side = usize::from(background == Background::Light);
    let (rgb, index) = match (role, background) {
        _ if depth == ColorDepth::None => return None,
        _ if depth == ColorDepth::Sixteen => {
            return Some(palette::sixteen_colors(role, is_colorblind)?[side]);
        }
        _ if is_colorblind && let Some(indexes) = palette::colorblind(role) => {
            return Some(Color::Indexed(indexes[side]));
        }
        // White would vanish if an unknown background turned out to be light.
        (Role::Correct, Background::Light | Background::Unknown) => return None,
        (Role::Tile, Background::Slate) => palette::DARKER_TILE,
        _ => palette::standard(role)?[side],
    };
    Some(if depth == ColorDepth::Rgb { Color::from_u32(rgb) } else { Color::Indexed(index) })
}
