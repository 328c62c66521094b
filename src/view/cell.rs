//! One cell: its background, and its digit or its notes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::Look;
use super::geometry::Scale;
use super::picture::Part;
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

/// How a cell stands to the cursor, or to a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// It is the cursor's.
    Cursor(Mode),
    /// It is in a hint's pattern.
    Pattern,
    /// It holds the same digit, or one that a hint leans on.
    Equal,
    /// It shares a house, which has the colour of this role.
    House(Role),
    /// It is none of these.
    Off,
}

/// A cell, ready to draw.
#[derive(Clone, Copy, Debug)]
pub struct CellView<'a> {
    pub look: &'a Look,
    pub scale: Scale,
    pub content: Content,
    pub light: Light,
    /// A note to pick out, if the cell has it.
    pub lit_note: Option<Digit>,
    /// The part that each candidate has in a hint. One that has any is shown, noted or not.
    pub parts: [Option<Part>; Digit::COUNT],
}

/// One character, at a place within the cell.
type Mark = (Position, char, Style);

impl CellView<'_> {
    pub fn draw(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.ground());
        let marks = match self.content {
            Content::Digit(digit, standing) => self.digit_marks(digit, standing),
            Content::Notes(notes) => self.note_marks(notes),
        };
        for (spot, symbol, style) in marks.into_iter().filter(|(spot, ..)| spot.x < area.width) {
            buffer[(area.x + spot.x, area.y + spot.y)].set_char(symbol).set_style(style);
        }
        match self.light {
            _ if !self.scale.across().has_thin_lines => {}
            Light::Cursor(_) => self.widen(area, buffer),
            Light::Pattern if self.look.theme.is_mono() => {
                frame(['[', ']'], Style::reset().bold(), area, buffer)
            }
            _ => {}
        }
    }

    fn is_wrong(self) -> bool {
        matches!(self.content, Content::Digit(_, Standing::Incorrect))
    }

    fn background(self) -> Color {
        self.look.theme.color(match self.light {
            _ if self.is_wrong() => Role::IncorrectCell,
            Light::Cursor(mode) => cursor_role(mode),
            Light::Equal => Role::Equal,
            Light::Pattern => Role::HintCell,
            Light::House(role) => role,
            Light::Off => return Color::Reset,
        })
    }

    /// Where the cursor has no background of its own, it swaps the cell's two colours.
    fn is_reversed(self) -> bool {
        matches!(self.light, Light::Cursor(_)) && (self.is_wrong() || self.look.theme.is_mono())
    }

    /// Blanks take the colour of the text beside them, which spares the terminal a change at each.
    fn ground(self) -> Style {
        let role = match self.content {
            Content::Digit(_, standing) => ink_role(standing),
            Content::Notes(_) => Role::Note,
        };
        let style = Style::new().fg(self.ink(role)).bg(self.background());
        if self.is_reversed() { style.not_dim().reversed() } else { style }
    }

    /// Grid lines run down the middle of their column, so half blocks take the cursor up to them.
    fn widen(self, area: Rect, buffer: &mut Buffer) {
        let Some(edges) = self.look.glyphs.cursor_edges else { return };
        let fill = if self.is_reversed() {
            self.look.theme.color(Role::Incorrect)
        } else {
            self.background()
        };
        frame(edges, Style::new().fg(fill).not_dim(), area, buffer);
    }

    /// The colour of `role` that can be read on this cell's background.
    fn ink(self, role: Role) -> Color {
        let needs_lit_ink = match self.light {
            Light::Cursor(_) | Light::Pattern => true,
            // The terminal's own foreground is only known to suit its own background.
            Light::Equal | Light::House(_) => self.look.theme.color(role) == Color::Reset,
            Light::Off => false,
        };
        self.look.theme.color(if needs_lit_ink { role.lit() } else { role })
    }

    fn digit_marks(self, digit: Digit, standing: Standing) -> Vec<Mark> {
        let style = digit_style(self.look, standing).fg(self.ink(ink_role(standing)));
        let spot = self.scale.digit_spot();
        let (before, after) =
            (Position { x: spot.x - 1, ..spot }, Position { x: spot.x + 1, ..spot });
        let mut marks = vec![(spot, digit.symbol(), style)];
        let (wrong, plain) = (self.look.glyphs.wrong, style.not_bold());
        match (self.is_wrong(), self.look.theme.is_mono()) {
            (true, false) => marks.push((after, wrong, style)),
            (true, true) => marks.extend([(before, wrong, style), (after, wrong, style)]),
            (false, true) if self.light == Light::Equal => {
                marks.extend([(before, '(', plain), (after, ')', plain)])
            }
            _ => {}
        }
        marks
    }

    fn note_marks(self, notes: DigitSet) -> Vec<Mark> {
        let Look { theme, glyphs, .. } = self.look;
        let style = note_style(self.look).fg(self.ink(Role::Note));
        if !self.scale.shows_notes() {
            let symbol = if notes.is_empty() { glyphs.dot } else { glyphs.noted };
            return self
                .crowded_parts()
                .unwrap_or_else(|| vec![(self.scale.digit_spot(), symbol, style)]);
        }
        let lit_style = style.fg(theme.color(Role::NoteLit)).bg(theme.color(Role::Equal)).bold();
        let mark = |digit: Digit| {
            let spot = self.scale.note_spot(digit)?;
            if let Some(part) = self.parts[digit.index()] {
                return Some((spot, digit.symbol(), self.part_style(part)));
            }
            let is_low = self.scale == Scale::Standard && spot.y == 0;
            let numerals = if is_low { glyphs.low_notes } else { glyphs.high_notes };
            Some((
                spot,
                numerals[digit.index()],
                if self.lit_note == Some(digit) { lit_style } else { style },
            ))
        };
        let is_shown =
            |digit: &Digit| notes.contains(*digit) || self.parts[digit.index()].is_some();
        Digit::all().filter(is_shown).filter_map(mark).collect()
    }

    /// In a cell with no room for notes, as many of those with a part as fit, removals first.
    fn crowded_parts(self) -> Option<Vec<Mark>> {
        let mut parts: Vec<(Part, Digit)> =
            Digit::all().filter_map(|digit| Some((self.parts[digit.index()]?, digit))).collect();
        parts.sort();
        let width = usize::from(self.scale.across().cell);
        let mark = |(index, &(part, digit)): (usize, &(Part, Digit))| {
            let is_one_of_more = index + 1 == width && parts.len() > width;
            let symbol = if is_one_of_more { self.look.glyphs.noted } else { digit.symbol() };
            let x = width.saturating_sub(parts.len()).div_ceil(2) + index;
            (Position::new(x as u16, 0), symbol, self.part_style(part))
        };
        (!parts.is_empty()).then(|| parts.iter().enumerate().take(width).map(mark).collect())
    }

    /// What is reversed must turn back under a reversed cursor, to stand out from it.
    fn part_style(self, part: Part) -> Style {
        let style = part.style(self.look);
        if self.is_reversed() && part == Part::Removal { style.not_reversed() } else { style }
    }
}

/// Draws over the grid lines to the left and right of the cell at `area`.
fn frame([left, right]: [char; 2], style: Style, area: Rect, buffer: &mut Buffer) {
    for y in area.top()..area.bottom() {
        buffer[(area.left() - 1, y)].set_char(left).set_style(style);
        buffer[(area.right(), y)].set_char(right).set_style(style);
    }
}

/// Starters are blue, correct entries white and wrong ones red, as far as the theme has those.
pub fn ink_role(standing: Standing) -> Role {
    match standing {
        Standing::Starter => Role::Starter,
        Standing::Correct => Role::Correct,
        Standing::Incorrect => Role::Incorrect,
    }
}

/// Digits are bold, except that with no colour, weight is what tells a starter from a correct entry.
pub fn digit_style(look: &Look, standing: Standing) -> Style {
    let style = look.theme.ink(ink_role(standing));
    if standing != Standing::Correct || !look.theme.is_mono() { style.bold() } else { style }
}

/// With neither colour nor size to tell a note from an entry, it slants.
pub fn note_style(look: &Look) -> Style {
    let style = look.theme.ink(Role::Note);
    if look.theme.is_mono() && !look.glyphs.has_small_notes() { style.italic() } else { style }
}

/// The cursor's colour tells what a digit key will write.
pub fn cursor_role(mode: Mode) -> Role {
    match mode {
        Mode::Digits => Role::Cursor,
        Mode::Notes => Role::NotesCursor,
    }
}
