//! The board with its digits: which cell shows what, and which are lit.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::canvas::{Canvas, ClickTarget};
use super::cell::{CellView, Content, Light};
use super::chip::NoteHighlight;
use super::layout::Layout;
use super::overlay::HintOverlay;
use super::{Appearance, grid};
use crate::config::Role;
use crate::model::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, HouseSet};
use crate::model::engine::Position;
use crate::model::game::{CellColors, ColorTarget, DigitStatus, Game};
use crate::model::screens::editor::Draft;
use crate::model::screens::kit::Kit;
use crate::model::screens::play::Pen;
use crate::model::{Assists, Model};

/// A board, ready to draw.
pub struct Scene {
    contents: Grid<Content>,
    paints: Grid<CellColors>,
    selected: CellSet,
    focused: Option<Digit>,
    /// The cells that the filter for two notes lets through.
    pairs: CellSet,
    /// With no pen there is no cursor.
    pen: Option<Pen>,
    assists: Assists,
    frame: Role,
    /// While there is one, the cursor lights nothing but its own cell.
    overlay: Option<HintOverlay>,
}

impl Scene {
    fn new(content: impl Fn(Cell) -> Content, pen: Option<Pen>, assists: Assists) -> Self {
        Self {
            contents: Grid::from_fn(content),
            paints: Grid::default(),
            selected: CellSet::EMPTY,
            focused: None,
            pairs: CellSet::EMPTY,
            pen,
            assists,
            frame: Role::Frame,
            overlay: None,
        }
    }

    /// The game in play. With a pen, it shows what the player's tools pick out.
    pub fn of_game(model: &Model, pen: Option<Pen>) -> Self {
        let game = model.game();
        let Kit { selected, focus, .. } = pen.map(|_| *model.kit()).unwrap_or_default();
        Self {
            selected: selected.cells(),
            focused: focus.digit,
            pairs: if focus.is_on_pairs { focus.matches(game) } else { CellSet::EMPTY },
            frame: if game.is_over() && !game.is_given_up() { Role::Success } else { Role::Frame },
            ..Self::of_marks(game, |cell| model.digit_status(cell), pen, model.assists())
        }
    }

    /// What is written in `game`.
    pub fn of_marks(
        game: &Game,
        digit_status: impl Fn(Cell) -> Option<DigitStatus>,
        pen: Option<Pen>,
        assists: Assists,
    ) -> Self {
        let content = |cell| match game.digit(cell).zip(digit_status(cell)) {
            Some((digit, digit_status)) => Content::Digit(digit, digit_status),
            None => Content::Notes(game.marks(cell).notes),
        };
        Self {
            paints: Grid::from_fn(|cell| game.marks(cell).paint),
            ..Self::new(content, pen, assists)
        }
    }

    /// A position of a lesson or a drill.
    pub fn of_position(
        position: &Position,
        shows_notes: bool,
        pen: Option<Pen>,
        assists: Assists,
    ) -> Self {
        let content = |cell| match position.board()[cell] {
            Some(digit) if position.blanks().contains(cell) => {
                Content::Digit(digit, DigitStatus::Correct)
            }
            Some(digit) => Content::Digit(digit, DigitStatus::Starter),
            None => Content::Notes(if shows_notes {
                position.candidates(cell)
            } else {
                DigitSet::EMPTY
            }),
        };
        Self::new(content, pen, assists)
    }

    /// A puzzle being typed in. Its digits are starters, unless they clash.
    pub fn of_draft(draft: &Draft, assists: Assists) -> Self {
        let clashing = draft.board.clashing_cells();
        let content = |cell| match draft.board[cell] {
            Some(digit) if clashing.contains(cell) => Content::Digit(digit, DigitStatus::Incorrect),
            Some(digit) => Content::Digit(digit, DigitStatus::Starter),
            None => Content::Notes(DigitSet::EMPTY),
        };
        Self::new(content, Some(draft.pen), assists)
    }

    /// Picks out `digit`, where it is placed and where it is noted.
    pub fn focusing(self, digit: Option<Digit>) -> Self {
        Self { focused: digit, ..self }
    }

    /// Lays `overlay` over the board. The cells that it is about show its candidates, noted or not.
    /// The player's own colours make way for it.
    pub fn showing(mut self, overlay: Option<HintOverlay>) -> Self {
        if overlay.is_some() {
            (self.paints, self.focused, self.pairs) = Default::default();
        }
        for (cell, content) in overlay.iter().flat_map(|overlay| &overlay.contents) {
            self.contents[*cell] = *content;
        }
        Self { overlay, ..self }
    }

    pub fn draw(&self, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
        grid::draw_lines(appearance, layout, self.frame, canvas);
        let area_of = |cell| layout.scale.cell_area(layout.board.as_position(), cell);
        let (houses, role) = self.lit_houses();
        // Each house is shaded from corner to corner, so that the lines inside it do not break it up.
        for house in houses.iter() {
            let area = house.cells().iter().map(area_of).reduce(Rect::union).unwrap_or_default();
            canvas.set_style(area, Style::new().bg(appearance.theme.color(role)).not_dim());
        }
        let (shaded, lit_note) = (houses.cells(), self.lit_digit());
        for cell in Cell::all() {
            let (content, chips, tint) =
                (self.contents[cell], self.chips(cell), self.paints[cell].on(ColorTarget::Cell));
            let (light, is_selected) =
                (self.light(cell, shaded, role), self.selected.contains(cell));
            CellView {
                appearance,
                scale: layout.scale,
                content,
                light,
                is_selected,
                tint,
                lit_note,
                chips,
            }
            .draw(area_of(cell), canvas);
            canvas.offer(
                layout.scale.cell_reach(layout.board.as_position(), cell),
                ClickTarget::Cell(cell),
            );
        }
        let cursor = self.pen.map(|pen| pen.cursor);
        grid::underline_rows(appearance, layout, cursor, canvas);
        grid::draw_numbers(appearance, layout, cursor, canvas);
        if let Some(cursor) = cursor.filter(|_| !layout.scale.shows_notes()) {
            let edge = layout.board.inner(Margin::new(1, 0)).rows().next_back().unwrap_or_default();
            self.notes_in(cursor, edge.width, appearance).centered().render(edge, canvas);
        }
    }

    fn lit_houses(&self) -> (HouseSet, Role) {
        match (&self.overlay, self.pen) {
            (Some(overlay), _) => (overlay.houses, Role::HintHouse),
            (None, Some(pen)) if self.assists.lights_houses => {
                (pen.cursor.houses().into_iter().collect(), Role::House)
            }
            (None, _) => (HouseSet::EMPTY, Role::House),
        }
    }

    /// The digit in focus or, if its equals are to be lit, the cursor's.
    fn lit_digit(&self) -> Option<Digit> {
        let Content::Digit(digit, _) = self.contents[self.pen?.cursor] else { return self.focused };
        self.focused.or((self.assists.lights_digits && self.overlay.is_none()).then_some(digit))
    }

    fn chips(&self, cell: Cell) -> [Option<NoteHighlight>; Digit::COUNT] {
        let chip = |digit| match (&self.overlay, self.contents[cell]) {
            (Some(overlay), _) => {
                overlay.part_of(Candidate { cell, digit }).map(NoteHighlight::Part)
            }
            (None, Content::Notes(notes)) if notes.contains(digit) => {
                let tint =
                    self.paints[cell].on(ColorTarget::Note(digit)).map(NoteHighlight::MarkColor);
                let is_let_through = self.pairs.is_empty() || self.pairs.contains(cell);
                tint.or(
                    (self.focused == Some(digit) && is_let_through).then_some(NoteHighlight::Focus)
                )
            }
            _ => None,
        };
        std::array::from_fn(|index| chip(Digit::from_index(index)))
    }

    fn light(&self, cell: Cell, shaded: CellSet, shade: Role) -> Light {
        match (self.pen, &self.overlay, self.contents[cell]) {
            (Some(pen), ..) if pen.cursor == cell => Light::Cursor(pen.mode),
            _ if self.selected.contains(cell) => Light::Selected,
            _ if let Some(tint) = self.paints[cell].on(ColorTarget::Cell) => Light::MarkColor(tint),
            _ if self.pairs.contains(cell) => Light::Equal,
            (_, Some(overlay), _) if overlay.cells.contains(cell) => Light::Pattern,
            (_, Some(overlay), _) if overlay.clues.contains(cell) => Light::Equal,
            (.., Content::Digit(digit, _)) if Some(digit) == self.lit_digit() => Light::Equal,
            (_, Some(overlay), _) if shaded.contains(cell) && overlay.is_house_alone() => {
                Light::Sought
            }
            _ if shaded.contains(cell) => Light::House(shade),
            _ => Light::Off,
        }
    }

    /// `notes 1 · · 4 · 6 · · ·` in at most `width`, if `cell` is empty.
    fn notes_in(&self, cell: Cell, width: u16, appearance: &Appearance) -> Line<'static> {
        let Content::Notes(notes) = self.contents[cell] else { return Line::default() };
        let (chips, ink) = (self.chips(cell), |role| appearance.theme.ink(role));
        let has_caption = usize::from(width) >= 2 * Digit::COUNT + " notes ".len();
        if !has_caption && notes.is_empty() && chips == [None; Digit::COUNT] {
            return Line::default();
        }
        let note = |digit: Digit| match chips[digit.index()] {
            Some(chip) => Span::styled(digit.to_string(), chip.style(appearance)),
            None if notes.contains(digit) => {
                Span::styled(digit.to_string(), ink(Role::Text).bold())
            }
            None => Span::styled(appearance.glyphs.dot.to_string(), ink(Role::Frame)),
        };
        let notes: Line = Digit::all().flat_map(|digit| [note(digit), Span::raw(" ")]).collect();
        let caption = if has_caption { " notes " } else { " " };
        [Span::styled(caption, ink(Role::Muted))].into_iter().chain(notes).collect()
    }
}
