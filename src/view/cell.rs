//! One cell: its background, and its digit or its notes.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::Appearance;
use super::canvas::Canvas;
use super::chip::NoteHighlight;
use super::geometry::Scale;
use crate::config::Role;
use crate::model::board::{Digit, DigitSet};
use crate::model::game::{DigitStatus, MarkColor};
use crate::model::screens::play::Mode;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Digit(Digit, DigitStatus),
    Notes(DigitSet),
}

/// How a cell stands to the cursor, or to a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// It is the cursor's.
    Cursor(Mode),
    /// It is selected.
    Selected,
    /// The player has coloured it.
    MarkColor(MarkColor),
    /// It is in a hint's pattern.
    Pattern,
    /// It holds the same digit or one that a hint leans on, or a filter lets it through.
    Equal,
    /// It is in the house that a hint says to look at.
    Sought,
    /// It shares a house, which has the colour of this role.
    House(Role),
    /// It is none of these.
    Off,
}

/// A cell, ready to draw.
#[derive(Clone, Copy, Debug)]
pub struct CellView<'a> {
    pub appearance: &'a Appearance,
    pub scale: Scale,
    pub content: Content,
    pub light: Light,
    /// With no colour, it is then shaded.
    pub is_selected: bool,
    /// The player's colour, whose sign shows whatever else lights the cell.
    pub tint: Option<MarkColor>,
    /// A note to light, if the cell has it.
    pub lit_note: Option<Digit>,
    /// The candidates that are picked out, and so shown whether noted or not.
    pub chips: [Option<NoteHighlight>; Digit::COUNT],
}

/// One character, at a place within the cell.
type Mark = (Position, char, Style);

impl CellView<'_> {
    pub fn draw(self, area: Rect, canvas: &mut Canvas) {
        canvas.set_style(area, self.ground());
        let has_no_lines = !self.scale.across().has_thin_lines;
        let is_shaded = self.is_selected || self.light == Light::Sought && has_no_lines;
        for spot in area.positions().filter(|_| is_shaded && self.appearance.theme.is_mono()) {
            canvas[spot].set_char(self.appearance.glyphs.shade);
        }
        let marks = match self.content {
            Content::Digit(digit, digit_status) => self.digit_marks(digit, digit_status),
            Content::Notes(notes) => self.note_marks(notes),
        };
        let sign = self.tint.map(|tint| {
            let color = self.appearance.theme.color(Role::of_mark_color(tint)[0]);
            (
                self.scale.spare_spot(),
                self.appearance.glyphs.tints[tint as usize],
                Style::new().fg(color),
            )
        });
        for (spot, symbol, style) in
            sign.into_iter().chain(marks).filter(|(spot, ..)| spot.x < area.width)
        {
            canvas[(area.x + spot.x, area.y + spot.y)].set_char(symbol).set_style(style);
        }
        self.outline(area, canvas);
    }

    /// With no colour, brackets on the grid lines light a cell, or an underline where there are none.
    fn outline(self, area: Rect, canvas: &mut Canvas) {
        let brackets = match (self.light, self.content) {
            _ if !self.appearance.theme.is_mono() => None,
            (Light::Pattern, _) => Some(['[', ']']),
            (Light::Equal, Content::Notes(_)) => Some(['(', ')']),
            (Light::Sought, _) if self.scale.across().has_thin_lines => {
                Some([self.appearance.glyphs.shade; 2])
            }
            _ => None,
        };
        match (brackets, self.scale.across().has_thin_lines) {
            (_, true) if matches!(self.light, Light::Cursor(_)) => self.widen(area, canvas),
            (Some(brackets), true) => frame(brackets, Style::reset().bold(), area, canvas),
            // A note that is picked out has a style with a meaning of its own.
            (Some(_), false) if self.chips == [None; Digit::COUNT] => {
                canvas.set_style(area, Style::new().underlined())
            }
            _ => {}
        }
    }

    fn is_wrong(self) -> bool {
        matches!(self.content, Content::Digit(_, DigitStatus::Incorrect))
    }

    fn background(self) -> Color {
        self.appearance.theme.color(match self.light {
            _ if self.is_wrong() => Role::IncorrectCell,
            Light::Cursor(mode) => cursor_role(mode),
            Light::Selected => Role::Selected,
            Light::MarkColor(tint) => Role::of_mark_color(tint)[1],
            Light::Equal => Role::Equal,
            Light::Pattern => Role::HintCell,
            Light::Sought => Role::HintHouse,
            Light::House(role) => role,
            Light::Off => return Color::Reset,
        })
    }

    /// Where the cursor has no background of its own, it swaps the cell's two colours.
    fn is_reversed(self) -> bool {
        matches!(self.light, Light::Cursor(_))
            && (self.is_wrong() || self.appearance.theme.is_mono())
    }

    /// Blanks take the colour of the text beside them, which spares the terminal a change at each.
    fn ground(self) -> Style {
        let role = match self.content {
            Content::Digit(_, digit_status) => ink_role(digit_status),
            Content::Notes(_) => Role::Note,
        };
        let style = Style::new().fg(self.ink(role)).bg(self.background());
        if self.is_reversed() { style.not_dim().reversed() } else { style }
    }

    /// Grid lines run down the middle of their column, so half blocks take the cursor up to them.
    fn widen(self, area: Rect, canvas: &mut Canvas) {
        let Some(edges) = self.appearance.glyphs.cursor_edges else { return };
        let fill = if self.is_reversed() {
            self.appearance.theme.color(Role::Incorrect)
        } else {
            self.background()
        };
        frame(edges, Style::new().fg(fill).not_dim(), area, canvas);
    }

    /// The colour of `role` that can be read on this cell's background.
    fn ink(self, role: Role) -> Color {
        let needs_lit_ink = match self.light {
            Light::Cursor(_) | Light::Pattern | Light::Selected | Light::MarkColor(_) => true,
            // The terminal's own foreground is only known to suit its own background.
            Light::Equal | Light::Sought | Light::House(_) => {
                self.appearance.theme.color(role) == Color::Reset
            }
            Light::Off => false,
        };
        self.appearance.theme.color(if needs_lit_ink { role.lit() } else { role })
    }

    fn digit_marks(self, digit: Digit, digit_status: DigitStatus) -> Vec<Mark> {
        let style = digit_style(self.appearance, digit_status).fg(self.ink(ink_role(digit_status)));
        let spot = self.scale.digit_spot();
        let (before, after) =
            (Position { x: spot.x - 1, ..spot }, Position { x: spot.x + 1, ..spot });
        let mut marks = vec![(spot, digit.symbol(), style)];
        let (wrong, plain) = (self.appearance.glyphs.wrong, style.not_bold());
        match (self.is_wrong(), self.appearance.theme.is_mono()) {
            (true, false) if self.scale == Scale::Tight => marks.push((before, wrong, style)),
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
        let Appearance { theme, glyphs, .. } = self.appearance;
        let style = note_style(self.appearance).fg(self.ink(Role::Note));
        if !self.scale.shows_notes() {
            let symbol = if notes.is_empty() { glyphs.dot } else { glyphs.noted };
            return self
                .crowded_chips()
                .unwrap_or_else(|| vec![(self.scale.digit_spot(), symbol, style)]);
        }
        let lit_style = style.fg(theme.color(Role::NoteLit)).bg(theme.color(Role::Equal)).bold();
        let mark = |digit: Digit| {
            let spot = self.scale.note_spot(digit)?;
            let is_low = self.scale == Scale::Standard && spot.y == 0;
            let small = if is_low { glyphs.low_notes } else { glyphs.high_notes }[digit.index()];
            Some(match self.chips[digit.index()] {
                Some(chip) if chip.is_small(self.appearance) => {
                    (spot, small, self.chip_style(chip))
                }
                Some(chip) => (spot, digit.symbol(), self.chip_style(chip)),
                None => (spot, small, if self.lit_note == Some(digit) { lit_style } else { style }),
            })
        };
        let is_shown =
            |digit: &Digit| notes.contains(*digit) || self.chips[digit.index()].is_some();
        Digit::all().filter(is_shown).filter_map(mark).collect()
    }

    /// In a cell with no room for notes, as many of those that are picked out as fit, removals first.
    fn crowded_chips(self) -> Option<Vec<Mark>> {
        let mut chips: Vec<(NoteHighlight, Digit)> =
            Digit::all().filter_map(|digit| Some((self.chips[digit.index()]?, digit))).collect();
        chips.sort();
        let width = usize::from(self.scale.across().cell);
        let mark = |(index, &(chip, digit)): (usize, &(NoteHighlight, Digit))| {
            let is_one_of_more = index + 1 == width && chips.len() > width;
            let glyphs = &self.appearance.glyphs;
            let symbol =
                if is_one_of_more { glyphs.noted } else { glyphs.high_notes[digit.index()] };
            let x = width.saturating_sub(chips.len()).div_ceil(2) + index;
            (Position::new(x as u16, 0), symbol, self.chip_style(chip))
        };
        (!chips.is_empty()).then(|| chips.iter().enumerate().take(width).map(mark).collect())
    }

    /// What is reversed must turn back under a reversed cursor, to stand out from it.
    fn chip_style(self, chip: NoteHighlight) -> Style {
        let style = chip.style(self.appearance);
        if self.is_reversed() && style.has_modifier(Modifier::REVERSED) {
            style.not_reversed()
        } else {
            style
        }
    }
}

/// Draws over the grid lines to the left and right of the cell at `area`.
fn frame([left, right]: [char; 2], style: Style, area: Rect, canvas: &mut Canvas) {
    for y in area.top()..area.bottom() {
        canvas[(area.left() - 1, y)].set_char(left).set_style(style);
        canvas[(area.right(), y)].set_char(right).set_style(style);
    }
}

/// Starters are blue, correct entries white and wrong ones red, as far as the theme has those.
pub fn ink_role(digit_status: DigitStatus) -> Role {
    match digit_status {
        DigitStatus::Starter => Role::Starter,
        DigitStatus::Correct => Role::Correct,
        DigitStatus::Incorrect => Role::Incorrect,
    }
}

/// Digits are bold, except that with no colour, weight is what tells a starter from a correct entry.
pub fn digit_style(appearance: &Appearance, digit_status: DigitStatus) -> Style {
    let style = appearance.theme.ink(ink_role(digit_status));
    if digit_status != DigitStatus::Correct || !appearance.theme.is_mono() {
        style.bold()
    } else {
        style
    }
}

/// With neither colour nor size to tell a note from an entry, it slants.
pub fn note_style(appearance: &Appearance) -> Style {
    let style = appearance.theme.ink(Role::Note);
    if appearance.theme.is_mono() && !appearance.glyphs.has_small_notes() {
        style.italic()
    } else {
        style
    }
}

/// The cursor's colour tells what a digit key will write.
pub fn cursor_role(mode: Mode) -> Role {
    match mode {
        Mode::Digits => Role::Cursor,
        Mode::Notes => Role::NotesCursor,
    }
}
