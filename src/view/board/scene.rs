//! The board with its digits: which cell shows what, and which are lit.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cell::{CellHighlight, CellView};
use super::content::CellContent;
use super::grid_lines;
use super::note_highlight::NoteHighlight;
use super::overlay::HintOverlay;
use crate::config::Role;
use crate::model::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, HouseSet,
};
use crate::model::controls::Controls;
use crate::model::controls::Cursor;
use crate::model::engine::Position;
use crate::model::game::{CellColors, ColorTarget, DigitStatus, MarkedBoard};
use crate::model::screens::editor::Draft;
use crate::model::{Assists, Model};
use crate::view::Appearance;
use crate::view::canvas::{Canvas, ClickTarget};
use crate::view::layout::Layout;

/// A board, ready to draw.
pub struct Scene {
    contents: Grid<CellContent>,
    colors: Grid<CellColors>,
    /// The candidates that hints have ruled out, where the notes do not show that.
    ruled_out: CandidateSet,
    selected: CellSet,
    focused: Option<Digit>,
    /// The cells that the filter for two notes lets through.
    pairs: CellSet,
    /// With no pen there is no cursor.
    cursor: Option<Cursor>,
    assists: Assists,
    frame: Role,
    /// While there is one, the cursor lights nothing but its own cell.
    overlay: Option<HintOverlay>,
}

impl Scene {
    fn new(
        content: impl Fn(Cell) -> CellContent,
        cursor: Option<Cursor>,
        assists: Assists,
    ) -> Self {
        Self {
            contents: Grid::from_fn(content),
            colors: Grid::default(),
            ruled_out: CandidateSet::EMPTY,
            selected: CellSet::EMPTY,
            focused: None,
            pairs: CellSet::EMPTY,
            cursor,
            assists,
            frame: Role::Frame,
            overlay: None,
        }
    }

    /// The game on the board, without a cursor.
    pub fn of_game(model: &Model) -> Self {
        let game = model.game();
        Self {
            frame: if game.is_over() && !game.is_given_up() { Role::Success } else { Role::Frame },
            ..Self::of_marks(
                game.marked_board(),
                |cell| model.digit_status(cell),
                None,
                model.assists(),
            )
        }
    }

    /// The starters, entries, notes and colours of `marked`.
    pub fn of_marks(
        marked: &MarkedBoard,
        digit_status: impl Fn(Cell) -> Option<DigitStatus>,
        cursor: Option<Cursor>,
        assists: Assists,
    ) -> Self {
        let content = |cell| match marked.digit(cell).zip(digit_status(cell)) {
            Some((digit, status)) => CellContent::Digit(digit, status),
            None => CellContent::Notes(marked.marks(cell).notes),
        };
        Self {
            colors: Grid::from_fn(|cell| marked.marks(cell).colors),
            ruled_out: marked.hidden_eliminations(),
            ..Self::new(content, cursor, assists)
        }
    }

    /// A lesson's example.
    pub fn of_position(position: &Position, shows_notes: bool, assists: Assists) -> Self {
        let content = |cell| match position.board()[cell] {
            Some(digit) if position.blanks().contains(cell) => {
                CellContent::Digit(digit, DigitStatus::Correct)
            }
            Some(digit) => CellContent::Digit(digit, DigitStatus::Starter),
            None => CellContent::Notes(if shows_notes {
                position.candidates(cell)
            } else {
                DigitSet::EMPTY
            }),
        };
        Self::new(content, None, assists)
    }

    /// A puzzle being typed in. Its digits are starters, unless they clash.
    pub fn of_draft(draft: &Draft, assists: Assists) -> Self {
        let clashing = draft.board.clashing_cells();
        let content = |cell| match draft.board[cell] {
            Some(digit) if clashing.contains(cell) => {
                CellContent::Digit(digit, DigitStatus::Incorrect)
            }
            Some(digit) => CellContent::Digit(digit, DigitStatus::Starter),
            None => CellContent::Notes(DigitSet::EMPTY),
        };
        Self::new(content, Some(draft.cursor), assists)
    }

    /// Adds the cursor, and what the tools highlight on `marked`.
    pub fn with_controls(self, controls: &Controls, marked: &MarkedBoard) -> Self {
        let Controls { selection, focus, .. } = *controls;
        Self {
            cursor: Some(controls.cursor()),
            selected: selection.cells(),
            focused: focus.digit,
            pairs: if focus.is_on_pairs { focus.matches(marked) } else { CellSet::EMPTY },
            ..self
        }
    }

    /// Lays `overlay` over the board. The cells that it is about show its candidates, noted or not.
    /// The player's own colours make way for it.
    pub fn showing(mut self, overlay: Option<HintOverlay>) -> Self {
        if overlay.is_some() {
            (self.colors, self.focused, self.pairs) = Default::default();
        }
        for (cell, content) in overlay.iter().flat_map(|overlay| &overlay.contents) {
            self.contents[*cell] = *content;
        }
        Self { overlay, ..self }
    }

    pub fn draw(&self, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
        grid_lines::draw_lines(appearance, layout, self.frame, canvas);
        let area_of = |cell| layout.cell_size.cell_area(layout.board.as_position(), cell);
        let (houses, role) = self.lit_houses();
        // Each house is shaded from corner to corner, so that the lines inside it do not break it up.
        for house in houses.iter() {
            let area = house.cells().iter().map(area_of).reduce(Rect::union).unwrap_or_default();
            canvas.set_style(area, Style::new().bg(appearance.theme.color(role)).not_dim());
        }
        let (shaded, lit_note) = (houses.cells(), self.lit_digit());
        for cell in Cell::all() {
            let (content, note_highlights, color) = (
                self.contents[cell],
                self.note_highlights(cell),
                self.colors[cell].on(ColorTarget::Cell),
            );
            let (highlight, is_selected) =
                (self.highlight(cell, shaded, role), self.selected.contains(cell));
            CellView {
                appearance,
                cell_size: layout.cell_size,
                content,
                highlight,
                is_selected,
                color,
                lit_note,
                note_highlights,
            }
            .draw(area_of(cell), canvas);
            canvas.add_target(
                layout.cell_size.click_area(layout.board.as_position(), cell),
                ClickTarget::Cell(cell),
            );
        }
        let cursor = self.cursor.map(|cursor| cursor.cell);
        grid_lines::underline_rows(appearance, layout, cursor, canvas);
        grid_lines::draw_numbers(appearance, layout, cursor, canvas);
        if let Some(cursor) = cursor.filter(|_| !layout.cell_size.shows_notes()) {
            let edge = layout.board.inner(Margin::new(1, 0)).rows().next_back().unwrap_or_default();
            self.notes_in(cursor, edge.width, appearance).centered().render(edge, canvas);
        }
    }

    fn lit_houses(&self) -> (HouseSet, Role) {
        match (&self.overlay, self.cursor) {
            (Some(overlay), _) => (overlay.houses, Role::HintHouse),
            (None, Some(cursor)) if self.assists.lights_houses => {
                (cursor.cell.houses().into_iter().collect(), Role::House)
            }
            (None, _) => (HouseSet::EMPTY, Role::House),
        }
    }

    /// The digit in focus or, if its equals are to be lit, the cursor's.
    fn lit_digit(&self) -> Option<Digit> {
        let CellContent::Digit(digit, _) = self.contents[self.cursor?.cell] else {
            return self.focused;
        };
        self.focused.or((self.assists.lights_digits && self.overlay.is_none()).then_some(digit))
    }

    fn note_highlights(&self, cell: Cell) -> [Option<NoteHighlight>; Digit::COUNT] {
        let note_highlight = |digit| match (&self.overlay, self.contents[cell]) {
            (Some(overlay), _) => {
                overlay.role_of(Candidate { cell, digit }).map(NoteHighlight::CandidateRole)
            }
            (None, CellContent::Notes(notes)) if notes.contains(digit) => {
                let color =
                    self.colors[cell].on(ColorTarget::Note(digit)).map(NoteHighlight::MarkColor);
                let is_let_through = self.pairs.is_empty() || self.pairs.contains(cell);
                color
                    .or((self.focused == Some(digit) && is_let_through)
                        .then_some(NoteHighlight::Focus))
            }
            _ => None,
        };
        let ruled_out = |digit| {
            self.ruled_out.contains(Candidate { cell, digit }).then_some(NoteHighlight::RuledOut)
        };
        std::array::from_fn(Digit::from_index)
            .map(|digit| note_highlight(digit).or(ruled_out(digit)))
    }

    fn highlight(&self, cell: Cell, shaded: CellSet, shade: Role) -> CellHighlight {
        match (self.cursor, &self.overlay, self.contents[cell]) {
            (Some(cursor), ..) if cursor.cell == cell => CellHighlight::Cursor(cursor.mode),
            _ if self.selected.contains(cell) => CellHighlight::Selected,
            _ if let Some(color) = self.colors[cell].on(ColorTarget::Cell) => {
                CellHighlight::MarkColor(color)
            }
            _ if self.pairs.contains(cell) => CellHighlight::Equal,
            (_, Some(overlay), _) if overlay.cells.contains(cell) => CellHighlight::Pattern,
            (_, Some(overlay), _) if overlay.clues.contains(cell) => CellHighlight::Equal,
            (.., CellContent::Digit(digit, _)) if Some(digit) == self.lit_digit() => {
                CellHighlight::Equal
            }
            (_, Some(overlay), _) if shaded.contains(cell) && overlay.is_house_alone() => {
                CellHighlight::HintHouse
            }
            _ if shaded.contains(cell) => CellHighlight::House(shade),
            _ => CellHighlight::Off,
        }
    }

    /// `notes 1 · · 4 · 6 · · ·` in at most `width`, if `cell` is empty.
    fn notes_in(&self, cell: Cell, width: u16, appearance: &Appearance) -> Line<'static> {
        let CellContent::Notes(notes) = self.contents[cell] else { return Line::default() };
        let (note_highlights, text_style) =
            (self.note_highlights(cell), |role| appearance.theme.text_style(role));
        let has_caption = usize::from(width) >= 2 * Digit::COUNT + " notes ".len();
        if !has_caption && notes.is_empty() && note_highlights == [None; Digit::COUNT] {
            return Line::default();
        }
        let note = |digit: Digit| match note_highlights[digit.index()] {
            Some(note_highlight) => {
                Span::styled(digit.to_string(), note_highlight.style(appearance))
            }
            None if notes.contains(digit) => {
                Span::styled(digit.to_string(), text_style(Role::Text).bold())
            }
            None => Span::styled(appearance.glyphs.dot.to_string(), text_style(Role::Frame)),
        };
        let notes: Line = Digit::all().flat_map(|digit| [note(digit), Span::raw(" ")]).collect();
        let caption = if has_caption { " notes " } else { " " };
        [Span::styled(caption, text_style(Role::Muted))].into_iter().chain(notes).collect()
    }
}
