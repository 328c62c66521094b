//! Sending the changes of a frame to the terminal in few bytes.
//!
//! A board flips between a handful of styles every character or two, and a change of style costs three
//! times a short move of the cursor. So each style is set once, and the cursor goes to all its cells.

use std::io::{self, Write};

use crossterm::style::{Attribute, ContentStyle, SetAttribute, SetStyle};
use crossterm::{cursor, queue};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, IntoCrossterm, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

/// Going down further than this by line feeds is no shorter than naming the place.
const MOST_LINE_FEEDS: u16 = 3;

/// crossterm's backend, but for how it draws.
pub struct Painter<W: Write>(pub CrosstermBackend<W>);

impl<W: Write> Painter<W> {
    fn go(&mut self, from: Option<Position>, to: Position) -> io::Result<()> {
        let is_near = |from: &Position| (from.y..=from.y + MOST_LINE_FEEDS).contains(&to.y);
        let Some(from) = from.filter(is_near) else {
            return queue!(self.0, cursor::MoveTo(to.x, to.y));
        };
        // In raw mode a line feed keeps the column.
        (from.y..to.y).try_for_each(|_| self.0.write_all(b"\n"))?;
        match (from.x.saturating_sub(to.x), to.x.saturating_sub(from.x)) {
            (left @ 0..=3, 0) => (0..left).try_for_each(|_| self.0.write_all(b"\x08")),
            (left, 0) => queue!(self.0, cursor::MoveLeft(left)),
            (_, right) => queue!(self.0, cursor::MoveRight(right)),
        }
    }
}

impl<W: Write> Backend for Painter<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let mut batches: Vec<(&Cell, Vec<(Position, &str)>)> = Vec::new();
        for (x, y, cell) in content {
            let is_alike = |other: &Cell| {
                (other.fg, other.bg, other.modifier) == (cell.fg, cell.bg, cell.modifier)
            };
            let mark = (Position { x, y }, cell.symbol());
            match batches.iter_mut().find(|(sample, _)| is_alike(sample)) {
                Some((_, marks)) => marks.push(mark),
                None => batches.push((cell, vec![mark])),
            }
        }
        let (width, mut cursor) = (self.size()?.width, None);
        for (sample, marks) in batches {
            queue!(self.0, SetStyle(style_of(sample)))?;
            for (place, symbol) in marks {
                self.go(cursor, place)?;
                self.0.write_all(symbol.as_bytes())?;
                // Terminals differ over where a wide character, or the last column, leaves the cursor.
                let is_certain = place.x + 1 < width && Span::raw(symbol).width() == 1;
                cursor = is_certain.then_some(Position { x: place.x + 1, ..place });
            }
            queue!(self.0, SetAttribute(Attribute::Reset))?;
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        queue!(self.0, cursor::Hide)
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.0.show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.0.get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.0.set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.0.clear()
    }

    fn clear_region(&mut self, clear_type: ClearType) -> io::Result<()> {
        self.0.clear_region(clear_type)
    }

    fn size(&self) -> io::Result<Size> {
        self.0.size()
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.0.window_size()
    }

    /// A frame leaves in one write, once its end has been marked.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What has to be set after a reset.
fn style_of(cell: &Cell) -> ContentStyle {
    let mut style = Style::new().add_modifier(cell.modifier);
    [style.fg, style.bg] =
        [cell.fg, cell.bg].map(|color| Some(color).filter(|&color| color != Color::Reset));
    style.into_crossterm()
}
