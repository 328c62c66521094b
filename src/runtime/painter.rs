//! Sending the changes of a frame to the terminal in few bytes.
//!
//! A board flips between a handful of styles every character or two, and a change of style costs three
//! times a short move of the cursor. So each style is set once, and the cursor goes to all its cells.

use std::io::{self, Write};

use crossterm::style::{Attribute, SetAttribute, SetStyle};
use crossterm::{cursor, queue};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, IntoCrossterm, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::Style;
use ratatui::text::Span;

/// Going down further than this by line feeds is no shorter than naming the place.
const MOST_LINE_FEEDS: u16 = 3;

/// The style between frames.
static PLAIN: Cell = Cell::EMPTY;

/// crossterm's backend, but for how it draws.
pub struct Painter<W: Write>(pub CrosstermBackend<W>);

/// The cells of a frame that have the style of `sample`.
struct Batch<'a> {
    sample: &'a Cell,
    marks: Vec<(Position, &'a str)>,
}

impl<W: Write> Painter<W> {
    /// Sets only as much as differs.
    fn restyle(&mut self, mut from: &Cell, to: &Cell) -> io::Result<()> {
        let mut style = Style::new();
        if from.modifier != to.modifier {
            queue!(self.0, SetAttribute(Attribute::Reset))?;
            (from, style) = (&PLAIN, style.add_modifier(to.modifier));
        }
        style.fg = (from.fg != to.fg).then_some(to.fg);
        style.bg = (from.bg != to.bg).then_some(to.bg);
        queue!(self.0, SetStyle(style.into_crossterm()))
    }

    fn go(&mut self, from: Option<Position>, to: Position) -> io::Result<()> {
        let is_near = |from: &Position| (from.y..=from.y + MOST_LINE_FEEDS).contains(&to.y);
        let Some(from) = from.filter(is_near) else {
            return queue!(self.0, cursor::MoveTo(to.x, to.y));
        };
        // In raw mode a line feed keeps the column.
        (from.y..to.y).try_for_each(|_| self.0.write_all(b"\n"))?;
        match (from.x.saturating_sub(to.x), to.x.saturating_sub(from.x)) {
            (left @ 0..=3, 0) => (0..left).try_for_each(|_| self.0.write_all(b"\x08")),
            (0, 1) => self.0.write_all(b"\x1b[C"),
            (left, 0) => queue!(self.0, cursor::MoveLeft(left)),
            (_, right) => queue!(self.0, cursor::MoveRight(right)),
        }
    }
}

impl<W: Write> Backend for Painter<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let (width, mut cursor, mut pen) = (self.size()?.width, None, &PLAIN);
        for Batch { sample, marks } in batches(content) {
            self.restyle(std::mem::replace(&mut pen, sample), sample)?;
            for (place, symbol) in marks {
                self.go(cursor, place)?;
                self.0.write_all(symbol.as_bytes())?;
                // Terminals differ over where a wide character, or the last column, leaves the cursor.
                let is_certain = place.x + 1 < width && Span::raw(symbol).width() == 1;
                cursor = is_certain.then_some(Position { x: place.x + 1, ..place });
            }
        }
        self.restyle(pen, &PLAIN)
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

    /// A frame leaves all together, once its end has been marked.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `content` by style, with the styles that differ least side by side.
fn batches<'a>(content: impl Iterator<Item = (u16, u16, &'a Cell)>) -> Vec<Batch<'a>> {
    let mut batches: Vec<Batch> = Vec::new();
    for (x, y, cell) in content {
        let is_alike = |other: &Cell| {
            (other.fg, other.bg, other.modifier) == (cell.fg, cell.bg, cell.modifier)
        };
        let mark = (Position { x, y }, cell.symbol());
        match batches.iter_mut().find(|batch| is_alike(batch.sample)) {
            Some(batch) => batch.marks.push(mark),
            None => batches.push(Batch { sample: cell, marks: vec![mark] }),
        }
    }
    batches
        .sort_by_key(|Batch { sample, .. }| (sample.modifier.bits(), sample.bg.into_crossterm()));
    batches
}
