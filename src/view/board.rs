//! The board with its digits: which cell shows what, and which are lit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cell::{CellView, Content, Light};
use super::layout::Layout;
use super::picture::{Part, Picture};
use super::{Look, grid};
use crate::config::Role;
use crate::model::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, HouseSet};
use crate::model::engine::Position;
use crate::model::game::Standing;
use crate::model::screens::editor::Draft;
use crate::model::screens::play::Pen;
use crate::model::{Assists, Model};

/// A board, ready to draw.
pub struct Scene {
    contents: Grid<Content>,
    /// With no pen there is no cursor.
    pen: Option<Pen>,
    assists: Assists,
    frame: Role,
    /// While there is one, the cursor lights nothing but its own cell.
    picture: Option<Picture>,
}

impl Scene {
    /// The game in play.
    pub fn of_game(model: &Model, pen: Option<Pen>) -> Self {
        let (game, assists) = (model.game(), model.assists());
        let content = |cell| match game.digit(cell).zip(game.standing(cell, assists.mistakes)) {
            Some((digit, standing)) => Content::Digit(digit, standing),
            None => Content::Notes(game.marks(cell).notes),
        };
        let frame = if game.is_solved() { Role::Success } else { Role::Frame };
        Self { contents: Grid::from_fn(content), pen, assists, frame, picture: None }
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
                Content::Digit(digit, Standing::Correct)
            }
            Some(digit) => Content::Digit(digit, Standing::Starter),
            None => Content::Notes(if shows_notes {
                position.candidates(cell)
            } else {
                DigitSet::EMPTY
            }),
        };
        Self { contents: Grid::from_fn(content), pen, assists, frame: Role::Frame, picture: None }
    }

    /// A puzzle being typed in. Its digits are starters, unless they clash.
    pub fn of_draft(draft: &Draft, assists: Assists) -> Self {
        let clashing = draft.board.clashing_cells();
        let content = |cell| match draft.board[cell] {
            Some(digit) if clashing.contains(cell) => Content::Digit(digit, Standing::Incorrect),
            Some(digit) => Content::Digit(digit, Standing::Starter),
            None => Content::Notes(DigitSet::EMPTY),
        };
        Self {
            contents: Grid::from_fn(content),
            pen: Some(draft.pen),
            assists,
            frame: Role::Frame,
            picture: None,
        }
    }

    /// Lays `picture` over the board. The cells that it is about show its candidates, noted or not.
    pub fn showing(mut self, picture: Option<Picture>) -> Self {
        for (cell, content) in picture.iter().flat_map(|picture| &picture.contents) {
            self.contents[*cell] = *content;
        }
        Self { picture, ..self }
    }

    pub fn draw(&self, look: &Look, layout: &Layout, buffer: &mut Buffer) {
        grid::draw_lines(look, layout, self.frame, buffer);
        let area_of = |cell| layout.scale.cell_area(layout.board.as_position(), cell);
        let (houses, role) = self.lit_houses();
        // Each house is shaded from corner to corner, so that the lines inside it do not break it up.
        for house in houses.iter() {
            let area = house.cells().iter().map(area_of).reduce(Rect::union).unwrap_or_default();
            buffer.set_style(area, Style::new().bg(look.theme.color(role)).not_dim());
        }
        let (shaded, lit_note) = (houses.cells(), self.lit_digit());
        for cell in Cell::all() {
            let (content, parts) = (self.contents[cell], self.parts(cell));
            let light = self.light(cell, shaded, role);
            CellView { look, scale: layout.scale, content, light, lit_note, parts }
                .draw(area_of(cell), buffer);
        }
        let cursor = self.pen.map(|pen| pen.cursor);
        grid::underline_rows(look, layout, cursor, buffer);
        grid::draw_numbers(look, layout, cursor, buffer);
        if let Some(cursor) = cursor.filter(|_| !layout.scale.shows_notes()) {
            let edge = layout.board.inner(Margin::new(1, 0)).rows().next_back().unwrap_or_default();
            self.notes_in(cursor, edge.width, look).centered().render(edge, buffer);
        }
    }

    fn lit_houses(&self) -> (HouseSet, Role) {
        match (&self.picture, self.pen) {
            (Some(picture), _) => (picture.houses, Role::HintHouse),
            (None, Some(pen)) if self.assists.lights_houses => {
                (pen.cursor.houses().into_iter().collect(), Role::House)
            }
            (None, _) => (HouseSet::EMPTY, Role::House),
        }
    }

    /// The cursor's digit, if its equals are to be lit.
    fn lit_digit(&self) -> Option<Digit> {
        let Content::Digit(digit, _) = self.contents[self.pen?.cursor] else { return None };
        (self.assists.lights_digits && self.picture.is_none()).then_some(digit)
    }

    fn parts(&self, cell: Cell) -> [Option<Part>; Digit::COUNT] {
        let part =
            |index| self.picture.as_ref()?.part_of(Candidate::new(cell, Digit::from_index(index)));
        std::array::from_fn(part)
    }

    fn light(&self, cell: Cell, shaded: CellSet, shade: Role) -> Light {
        match (self.pen, &self.picture, self.contents[cell]) {
            (Some(pen), ..) if pen.cursor == cell => Light::Cursor(pen.mode),
            (_, Some(picture), _) if picture.cells.contains(cell) => Light::Pattern,
            (_, Some(picture), _) if picture.clues.contains(cell) => Light::Equal,
            (.., Content::Digit(digit, _)) if Some(digit) == self.lit_digit() => Light::Equal,
            _ if shaded.contains(cell) => Light::House(shade),
            _ => Light::Off,
        }
    }

    /// `notes 1 · · 4 · 6 · · ·` in at most `width`, if `cell` is empty.
    fn notes_in(&self, cell: Cell, width: u16, look: &Look) -> Line<'static> {
        let Content::Notes(notes) = self.contents[cell] else { return Line::default() };
        let (parts, ink) = (self.parts(cell), |role| look.theme.ink(role));
        let note = |digit: Digit| match parts[digit.index()] {
            Some(part) => Span::styled(digit.to_string(), part.style(look)),
            None if notes.contains(digit) => {
                Span::styled(digit.to_string(), ink(Role::Text).bold())
            }
            None => Span::styled(look.glyphs.dot.to_string(), ink(Role::Frame)),
        };
        let notes: Line = Digit::all().flat_map(|digit| [note(digit), Span::raw(" ")]).collect();
        let caption = if notes.width() + " notes ".len() <= width.into() { " notes " } else { " " };
        [Span::styled(caption, ink(Role::Muted))].into_iter().chain(notes).collect()
    }
}
