//! One cell: its background, and its digit or its notes.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::content::CellContent;
use super::geometry::CellSize;
use super::note_highlight::NoteHighlight;
use crate::config::Role;
use crate::model::board::{Digit, DigitSet};
use crate::model::controls::Mode;
use crate::model::game::{DigitStatus, MarkColor};
use crate::view::Appearance;
use crate::view::canvas::Canvas;

/// How a cell stands to the cursor, or to a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellHighlight {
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
    HintHouse,
    /// It shares a house, which has the colour of this role.
    House(Role),
    /// It is none of these.
    Off,
}

/// A cell, ready to draw.
#[derive(Clone, Copy, Debug)]
pub struct CellView<'a> {
    pub appearance: &'a Appearance,
    pub cell_size: CellSize,
    pub content: CellContent,
    pub highlight: CellHighlight,
    /// With no colour, it is then shaded.
    pub is_selected: bool,
    /// The player's colour, whose sign shows whatever else lights the cell.
    pub color: Option<MarkColor>,
    /// A note to light, if the cell has it.
    pub lit_note: Option<Digit>,
    /// The candidates that are picked out, and so shown whether noted or not.
    pub note_highlights: [Option<NoteHighlight>; Digit::COUNT],
}

/// One character, at a place within the cell.
type Glyph = (Position, char, Style);

impl CellView<'_> {
    pub fn draw(self, area: Rect, canvas: &mut Canvas) {
        canvas.set_style(area, self.ground());
        let has_no_lines = !self.cell_size.across().has_thin_lines;
        let is_shaded =
            self.is_selected || self.highlight == CellHighlight::HintHouse && has_no_lines;
        for position in area.positions().filter(|_| is_shaded && self.appearance.theme.is_mono()) {
            canvas[position].set_char(self.appearance.glyphs.shade);
        }
        let marks = match self.content {
            CellContent::Digit(digit, digit_status) => self.digit_marks(digit, digit_status),
            CellContent::Notes(notes) => self.note_marks(notes),
        };
        let sign = self.color.map(|color| {
            let shade = self.appearance.theme.color(Role::of_mark_color(color)[0]);
            (
                self.cell_size.spare_position(),
                self.appearance.glyphs.tints[color as usize],
                Style::new().fg(shade),
            )
        });
        for (position, symbol, style) in
            sign.into_iter().chain(marks).filter(|(position, ..)| position.x < area.width)
        {
            canvas[(area.x + position.x, area.y + position.y)].set_char(symbol).set_style(style);
        }
        self.outline(area, canvas);
    }

    /// With no colour, brackets on the grid lines light a cell, or an underline where there are none.
    fn outline(self, area: Rect, canvas: &mut Canvas) {
        let brackets = match (self.highlight, self.content) {
            _ if !self.appearance.theme.is_mono() => None,
            (CellHighlight::Pattern, _) => Some(['[', ']']),
            (CellHighlight::Equal, CellContent::Notes(_)) => Some(['(', ')']),
            (CellHighlight::HintHouse, _) if self.cell_size.across().has_thin_lines => {
                Some([self.appearance.glyphs.shade; 2])
            }
            _ => None,
        };
        match (brackets, self.cell_size.across().has_thin_lines) {
            (_, true) if matches!(self.highlight, CellHighlight::Cursor(_)) => {
                self.widen(area, canvas)
            }
            (Some(brackets), true) => frame(brackets, Style::reset().bold(), area, canvas),
            // A note that is picked out has a style with a meaning of its own.
            (Some(_), false) if self.note_highlights == [None; Digit::COUNT] => {
                canvas.set_style(area, Style::new().underlined())
            }
            _ => {}
        }
    }

    fn is_wrong(self) -> bool {
        matches!(self.content, CellContent::Digit(_, DigitStatus::Incorrect))
    }

    fn background(self) -> Color {
        self.appearance.theme.color(match self.highlight {
            _ if self.is_wrong() => Role::IncorrectCell,
            CellHighlight::Cursor(mode) => cursor_role(mode),
            CellHighlight::Selected => Role::Selected,
            CellHighlight::MarkColor(color) => Role::of_mark_color(color)[1],
            CellHighlight::Equal => Role::Equal,
            CellHighlight::Pattern => Role::HintCell,
            CellHighlight::HintHouse => Role::HintHouse,
            CellHighlight::House(role) => role,
            CellHighlight::Off => return Color::Reset,
        })
    }

    /// Where the cursor has no background of its own, it swaps the cell's two colours.
    fn is_reversed(self) -> bool {
        matches!(self.highlight, CellHighlight::Cursor(_))
            && (self.is_wrong() || self.appearance.theme.is_mono())
    }

    /// Blanks take the colour of the text beside them, which spares the terminal a change at each.
    fn ground(self) -> Style {
        let role = match self.content {
            CellContent::Digit(_, digit_status) => digit_role(digit_status),
            CellContent::Notes(_) => Role::Note,
        };
        let style = Style::new().fg(self.text_style(role)).bg(self.background());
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
    fn text_style(self, role: Role) -> Color {
        let needs_lit_ink = match self.highlight {
            CellHighlight::Cursor(_)
            | CellHighlight::Pattern
            | CellHighlight::Selected
            | CellHighlight::MarkColor(_) => true,
            // The terminal's own foreground is only known to suit its own background.
            CellHighlight::Equal | CellHighlight::HintHouse | CellHighlight::House(_) => {
                self.appearance.theme.color(role) == Color::Reset
            }
            CellHighlight::Off => false,
        };
        self.appearance.theme.color(if needs_lit_ink { role.lit() } else { role })
    }

    fn digit_marks(self, digit: Digit, digit_status: DigitStatus) -> Vec<Glyph> {
        let style = digit_style(self.appearance, digit_status)
            .fg(self.text_style(digit_role(digit_status)));
        let position = self.cell_size.digit_position();
        let (before, after) = (
            Position { x: position.x - 1, ..position },
            Position { x: position.x + 1, ..position },
        );
        let mut marks = vec![(position, digit.symbol(), style)];
        let (wrong, plain) = (self.appearance.glyphs.wrong, style.not_bold());
        match (self.is_wrong(), self.appearance.theme.is_mono()) {
            (true, false) if self.cell_size == CellSize::Tight => {
                marks.push((before, wrong, style))
            }
            (true, false) => marks.push((after, wrong, style)),
            (true, true) => marks.extend([(before, wrong, style), (after, wrong, style)]),
            (false, true) if self.highlight == CellHighlight::Equal => {
                marks.extend([(before, '(', plain), (after, ')', plain)])
            }
            _ => {}
        }
        marks
    }

    fn note_marks(self, notes: DigitSet) -> Vec<Glyph> {
        let Appearance { theme, glyphs, .. } = self.appearance;
        let style = note_style(self.appearance).fg(self.text_style(Role::Note));
        if !self.cell_size.shows_notes() {
            let symbol = if notes.is_empty() { glyphs.dot } else { glyphs.noted };
            return self
                .compact_notes()
                .unwrap_or_else(|| vec![(self.cell_size.digit_position(), symbol, style)]);
        }
        let lit_style = style.fg(theme.color(Role::NoteLit)).bg(theme.color(Role::Equal)).bold();
        let mark = |digit: Digit| {
            let position = self.cell_size.note_position(digit)?;
            let is_low = self.cell_size == CellSize::Standard && position.y == 0;
            let small = if is_low { glyphs.low_notes } else { glyphs.high_notes }[digit.index()];
            Some(match self.note_highlights[digit.index()] {
                Some(chip) if chip.is_small(self.appearance) => {
                    (position, small, self.note_highlight_style(chip))
                }
                Some(chip) => (position, digit.symbol(), self.note_highlight_style(chip)),
                None => {
                    (position, small, if self.lit_note == Some(digit) { lit_style } else { style })
                }
            })
        };
        let is_shown =
            |digit: &Digit| notes.contains(*digit) || self.note_highlights[digit.index()].is_some();
        Digit::all().filter(is_shown).filter_map(mark).collect()
    }

    /// In a cell with no room for notes, as many of those that are picked out as fit, removals first.
    fn compact_notes(self) -> Option<Vec<Glyph>> {
        let mut note_highlights: Vec<(NoteHighlight, Digit)> = Digit::all()
            .filter_map(|digit| Some((self.note_highlights[digit.index()]?, digit)))
            .collect();
        note_highlights.sort();
        let width = usize::from(self.cell_size.across().cell);
        let mark = |(index, &(chip, digit)): (usize, &(NoteHighlight, Digit))| {
            let is_one_of_more = index + 1 == width && note_highlights.len() > width;
            let glyphs = &self.appearance.glyphs;
            let symbol =
                if is_one_of_more { glyphs.noted } else { glyphs.high_notes[digit.index()] };
            let x = width.saturating_sub(note_highlights.len()).div_ceil(2) + index;
            (Position::new(x as u16, 0), symbol, self.note_highlight_style(chip))
        };
        (!note_highlights.is_empty())
            .then(|| note_highlights.iter().enumerate().take(width).map(mark).collect())
    }

    /// What is reversed must turn back under a reversed cursor, to stand out from it.
    fn note_highlight_style(self, chip: NoteHighlight) -> Style {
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
pub fn digit_role(digit_status: DigitStatus) -> Role {
    match digit_status {
        DigitStatus::Starter => Role::Starter,
        DigitStatus::Correct => Role::Correct,
        DigitStatus::Incorrect => Role::Incorrect,
    }
}

/// Digits are bold, except that with no colour, weight is what tells a starter from a correct entry.
pub fn digit_style(appearance: &Appearance, digit_status: DigitStatus) -> Style {
    let style = appearance.theme.text_style(digit_role(digit_status));
    if digit_status != DigitStatus::Correct || !appearance.theme.is_mono() {
        style.bold()
    } else {
        style
    }
}

/// With neither colour nor size to tell a note from an entry, it slants.
pub fn note_style(appearance: &Appearance) -> Style {
    let style = appearance.theme.text_style(Role::Note);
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
