//! The colour of each role.
//!
//! All are among the 256 indexed colours, which more terminals have than RGB. The terminal keeps
//! its own background. `tests/view/contrast.rs` holds every pair that can meet to 4.5:1.

use ratatui::style::{Color, Style};
use strum::VariantArray;

use crate::config::{ColorDepth, Role, Settings, ThemeName};

/// The terminal's own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    /// The terminal has not said. Dark is the likelier.
    Unknown,
    /// Black, or nearly.
    Black,
    /// A dark grey, too close to the usual shade of lit houses.
    Slate,
    /// Light.
    Light,
}

impl Background {
    /// The background with this perceived lightness, from 0 for black to 1 for white.
    pub fn of_lightness(lightness: f32) -> Self {
        match lightness {
            ..0.15 => Self::Black,
            ..0.5 => Self::Slate,
            _ => Self::Light,
        }
    }
}

/// A colour for each role.
#[derive(Clone, Debug)]
pub struct Theme {
    colors: [Color; Role::VARIANTS.len()],
    has_color: bool,
    is_mono: bool,
}

impl Theme {
    /// The theme that `settings` name, with their colours over it.
    pub fn new(settings: &Settings, background: Background) -> Self {
        let (depth, overrides) = (settings.terminal.color_depth, &settings.colors);
        let is_colorless = depth == ColorDepth::None && settings.theme == ThemeName::Auto;
        let name = if is_colorless { ThemeName::Mono } else { settings.theme };
        let background = match (name, background) {
            (ThemeName::Light, _) => Background::Light,
            (ThemeName::Dark, Background::Light | Background::Unknown) => Background::Black,
            _ => background,
        };
        let mut colors = std::array::from_fn(|index| match name {
            ThemeName::Mono => Color::Reset,
            _ if depth == ColorDepth::Sixteen => sixteen_colors(Role::VARIANTS[index], name),
            ThemeName::Colorblind => colorblind(Role::VARIANTS[index], background),
            ThemeName::Auto | ThemeName::Dark | ThemeName::Light => {
                standard(Role::VARIANTS[index], background)
            }
        });
        // A colour carries over to its lit role, which comes later and so can still be set apart.
        for (&role, &color) in overrides {
            colors[role as usize] = color;
            colors[role.lit() as usize] = color;
        }
        Self {
            colors,
            has_color: name != ThemeName::Mono,
            is_mono: name == ThemeName::Mono || depth == ColorDepth::Sixteen,
        }
    }

    /// The colour of `role`.
    pub fn color(&self, role: Role) -> Color {
        self.colors[role as usize]
    }

    /// Text in the colour of `role`.
    pub(in crate::view) fn text_style(&self, role: Role) -> Style {
        Style::new().fg(self.color(role)).not_dim()
    }

    /// The lines between cells. With no colour they are faint, which lets a lit house stand out.
    pub(in crate::view) fn grid(&self) -> Style {
        if !self.has_color {
            self.text_style(Role::Grid).dim()
        } else {
            self.text_style(Role::Grid)
        }
    }

    /// Text that is picked out like the cursor, on the colour of `background`.
    pub(in crate::view) fn selected(&self, background: Role) -> Style {
        let style = self.text_style(Role::CorrectLit).bg(self.color(background));
        if self.is_mono { style.reversed() } else { style }
    }

    /// Whether text can be coloured.
    pub(in crate::view) fn has_color(&self) -> bool {
        self.has_color
    }

    /// Whether cells have no background colours, and are marked with brackets and reverse video.
    pub(in crate::view) fn is_mono(&self) -> bool {
        self.is_mono
    }
}

fn standard(role: Role, background: Background) -> Color {
    let (on_dark, on_light) = match (role, background) {
        // White would vanish if an unknown background turned out to be light.
        (Role::Text, _) | (Role::Correct, Background::Light | Background::Unknown) => {
            return Color::Reset;
        }
        (Role::House | Role::HintHouse, Background::Slate) => return Color::Indexed(234),
        (Role::Starter, _) => (75, 25),
        (Role::Correct | Role::CorrectLit | Role::NoteLit, _) => (231, 16),
        (Role::Incorrect, _) => (203, 124),
        (Role::Note, _) => (250, 239),
        (Role::StarterLit, _) => (189, 20),
        (Role::Cursor, _) => (24, 117),
        (Role::NotesCursor, _) => (55, 221),
        (Role::House, _) => (236, 255),
        (Role::Equal, _) => (17, 189),
        (Role::IncorrectCell, _) => (52, 224),
        (Role::HintHouse, _) => (237, 230),
        (Role::HintCell, _) => (22, 194),
        (Role::Pattern, _) => (120, 22),
        (Role::Contrast, _) => (222, 25),
        (Role::Removal, _) => (210, 160),
        (Role::Marked, _) => (16, 231),
        (Role::Selected, _) => (240, 250),
        (Role::Focus, _) => (26, 153),
        (Role::Color1, _) => (120, 22),
        (Role::Color2, _) => (220, 94),
        (Role::Color3, _) => (213, 125),
        (Role::Color4, _) => (159, 19),
        (Role::Color1Cell, _) => (22, 157),
        (Role::Color2Cell, _) => (58, 223),
        (Role::Color3Cell, _) => (89, 225),
        (Role::Color4Cell, _) => (20, 123),
        (Role::Grid, _) => (239, 251),
        (Role::Frame, _) => (244, 243),
        (Role::Muted, _) => (247, 241),
        (Role::Accent, _) => (117, 25),
        (Role::Success, _) => (114, 22),
        (Role::Warning, _) => (221, 94),
    };
    Color::Indexed(if background == Background::Light { on_light } else { on_dark })
}

/// Blue against orange, which all the common kinds of colour blindness can tell apart.
fn colorblind(role: Role, background: Background) -> Color {
    let (on_dark, on_light) = match role {
        Role::Incorrect => (229, 52),
        Role::IncorrectCell => (94, 215),
        Role::NotesCursor => (55, 228),
        Role::Success => (117, 25),
        Role::HintCell => (239, 252),
        Role::Pattern => (117, 25),
        Role::Contrast => (231, 16),
        Role::Removal => (214, 94),
        Role::Color1 => (75, 26),
        Role::Color2 => (208, 130),
        Role::Color3 => (231, 16),
        Role::Color4 => (227, 242),
        Role::Color1Cell => (20, 153),
        Role::Color2Cell => (88, 216),
        Role::Color3Cell => (16, 253),
        Role::Color4Cell => (58, 229),
        _ => return standard(role, background),
    };
    Color::Indexed(if background == Background::Light { on_light } else { on_dark })
}

/// For the Linux console and its like. None of their backgrounds is faint enough to put behind a cell,
/// so cells are marked as in the mono theme, and only text and single notes are coloured.
fn sixteen_colors(role: Role, name: ThemeName) -> Color {
    let (on_dark, on_light) = match role {
        Role::Starter | Role::StarterLit => (Color::LightBlue, Color::Blue),
        Role::Correct => (Color::White, Color::Black),
        Role::Incorrect if name == ThemeName::Colorblind => (Color::LightYellow, Color::Yellow),
        Role::Incorrect | Role::Removal => (Color::LightRed, Color::Red),
        Role::Grid => (Color::DarkGray, Color::Gray),
        Role::Marked => (Color::Black, Color::White),
        Role::Pattern | Role::Color1 | Role::Success => (Color::LightGreen, Color::Green),
        Role::Contrast | Role::Color2 | Role::Warning => (Color::LightYellow, Color::Yellow),
        Role::Color3 => (Color::LightMagenta, Color::Magenta),
        Role::Color4 | Role::Accent => (Color::LightCyan, Color::Cyan),
        _ => return Color::Reset,
    };
    if name == ThemeName::Light { on_light } else { on_dark }
}
