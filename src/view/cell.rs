//! One cell: its background, and its digit or its notes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::Look;
use super::geometry::Scale;
use crate::config::Role;
use crate::model::board::{Digit, DigitSet};
use crate::model::game::Standing;
use crate::model::screens::play::Mode;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Digit(Digit, Standing),
    Notes(DigitSet),
}

/// How a cell stands to the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// It is the cursor's.
    Cursor(Mode),
    /// It holds the same digit.
    Equal,
    /// It shares a house.
    House,
    /// It is none of these.
    Off,
}

/// A cell, ready to draw.
#[derive(Clone, Copy, Debug)]
pub struct CellView {
    pub content: Content,
    pub light: Light,
    /// A note to pick out, if the cell has it.
    pub lit_note: Option<Digit>,
}

impl CellView {
    pub fn draw(self, look: &Look, scale: Scale, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.ground(look));
        let mut put = |spot: Position, symbol: char, style: Style| {
            buffer[(area.x + spot.x, area.y + spot.y)].set_char(symbol).set_style(style);
        };
        match self.content {
            Content::Digit(digit, standing) => {
                self.put_digit(look, scale, digit, standing, &mut put)
            }
            Content::Notes(notes) => self.put_notes(look, scale, notes, &mut put),
        }
    }

    /// The colour that the cell is seen in.
    pub fn fill(self, look: &Look) -> Color {
        match (self.is_wrong(), self.light) {
            (true, Light::Cursor(_)) => look.theme.color(Role::Incorrect),
            _ => self.background().map_or(Color::Reset, |role| look.theme.color(role)),
        }
    }

    fn is_wrong(self) -> bool {
        matches!(self.content, Content::Digit(_, Standing::Incorrect))
    }

    fn background(self) -> Option<Role> {
        match self.light {
            _ if self.is_wrong() => Some(Role::IncorrectCell),
            Light::Cursor(mode) => Some(cursor_role(mode)),
            Light::Equal => Some(Role::Equal),
            Light::House => Some(Role::House),
            Light::Off => None,
        }
    }

    /// On a wrong digit the cursor swaps the cell's two colours, so that both still show.
    fn ground(self, look: &Look) -> Style {
        let style =
            Style::new().bg(self.background().map_or(Color::Reset, |role| look.theme.color(role)));
        match self.light {
            Light::Cursor(_) if self.is_wrong() || look.theme.is_mono() => {
                style.fg(look.theme.color(Role::Incorrect)).reversed()
            }
            _ => style,
        }
    }

    fn ink(self, look: &Look, role: Role) -> Style {
        let needs_lit_ink = match self.light {
            Light::Cursor(_) | Light::Equal => true,
            // The terminal's own foreground is only known to suit its own background.
            Light::House => look.theme.color(role) == Color::Reset,
            Light::Off => false,
        };
        look.theme.ink(if needs_lit_ink { role.lit() } else { role })
    }

    fn put_digit(
        self,
        look: &Look,
        scale: Scale,
        digit: Digit,
        standing: Standing,
        put: &mut impl FnMut(Position, char, Style),
    ) {
        let mut style = self.ink(look, ink_role(standing));
        let spot = scale.digit_spot();
        let beside = |offset| Position::new(spot.x.saturating_add_signed(offset), spot.y);
        if look.theme.is_mono() && self.light == Light::Equal {
            put(beside(-1), '(', style);
            put(beside(1), ')', style);
        }
        if standing == Standing::Starter || !look.theme.is_mono() {
            style = style.bold();
        }
        put(spot, digit.symbol(), style);
        if standing == Standing::Incorrect {
            put(beside(1), look.glyphs.wrong, style);
        }
    }

    fn put_notes(
        self,
        look: &Look,
        scale: Scale,
        notes: DigitSet,
        put: &mut impl FnMut(Position, char, Style),
    ) {
        let mut style = self.ink(look, Role::Note);
        if scale == Scale::Compact {
            let mark = if notes.is_empty() { look.glyphs.dot } else { look.glyphs.noted };
            return put(scale.digit_spot(), mark, style);
        }
        if look.theme.is_mono() && !look.glyphs.has_small_notes() {
            style = style.italic();
        }
        for digit in notes.iter() {
            let Some(spot) = scale.note_spot(digit) else { continue };
            let is_low = scale == Scale::Standard && spot.y == 0;
            let numerals = if is_low { look.glyphs.low_notes } else { look.glyphs.high_notes };
            let lit = look.theme.chip(Role::Equal).bold();
            put(
                spot,
                numerals[digit.index()],
                if self.lit_note == Some(digit) { lit } else { style },
            );
        }
    }
}

/// Starters are blue, correct entries white and wrong ones red, as far as the theme has those.
fn ink_role(standing: Standing) -> Role {
    match standing {
        Standing::Starter => Role::Starter,
        Standing::Correct => Role::Correct,
        Standing::Incorrect => Role::Incorrect,
    }
}

/// The cursor's colour tells what a digit key will write.
pub fn cursor_role(mode: Mode) -> Role {
    match mode {
        Mode::Digits => Role::Cursor,
        Mode::Notes => Role::NotesCursor,
    }
}
