//! Beside the board: level, clock, mode, digits left and remarks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::cell::cursor_role;
use super::geometry::Scale;
use super::layout::{Breadth, Layout};
use super::{Look, board, remarks, words};
use crate::config::Role;
use crate::model::Model;
use crate::model::board::Digit;
use crate::model::screens::Screen;
use crate::model::screens::play::Mode;

pub fn draw(model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    let panel = Panel { model, look, is_in_play: *model.screen() == Screen::Play };
    match layout.breadth {
        Breadth::Wide => panel.draw_wide(layout, buffer),
        Breadth::Narrow => panel.draw_narrow(layout, buffer),
    }
}

struct Panel<'a> {
    model: &'a Model,
    look: &'a Look,
    is_in_play: bool,
}

impl Panel<'_> {
    fn draw_wide(&self, layout: &Layout, buffer: &mut Buffer) {
        let (area, deal) = (layout.panel, self.model.game().deal());
        let mut lines = vec![
            Span::styled("ninefold", self.ink(Role::Accent).bold()).into(),
            Line::styled(words::graded_level(deal), self.ink(Role::Text)),
            Line::styled(words::other_label(deal).unwrap_or_default(), self.ink(Role::Muted)),
        ];
        if self.is_in_play {
            lines.extend([
                Line::from_iter([Mode::Digits, Mode::Notes].map(|mode| self.mode(mode))),
                Line::default(),
            ]);
            lines.push(Line::styled("Digits left", self.ink(Role::Muted)));
            lines.extend(Digit::all().map(|digit| self.gauge(digit)));
            lines.push(Line::default());
        }
        let rest = Rect { height: area.height.saturating_sub(lines.len() as u16), ..area };
        lines.extend(remarks::paragraphs(self.model, self.look, rest));
        Text::from(lines).render(area, buffer);
        self.clock("").right_aligned().render(area, buffer);
    }

    fn draw_narrow(&self, layout: &Layout, buffer: &mut Buffer) {
        let edge = layout.board.inner(Margin::new(2, 0));
        let level = format!(" {} ", words::graded_level(self.model.game().deal()));
        Span::styled(level, self.ink(Role::Text)).render(edge, buffer);
        self.clock(" ").right_aligned().render(edge, buffer);
        remarks::draw_line(self.model, self.look, layout.status, buffer);
        if !self.is_in_play {
            return;
        }
        let digits: Vec<Digit> = Digit::all().collect();
        let mut lines = vec![Line::from(self.mode(self.model.pen().mode)), Line::default()];
        if layout.scale == Scale::Compact {
            lines.push(Line::styled(" Noted", self.ink(Role::Muted)));
            lines.extend(
                digits
                    .chunks(3)
                    .map(|row| Line::from_iter(row.iter().map(|&digit| self.note(digit)))),
            );
            lines.push(Line::default());
        }
        lines.push(Line::styled(" Left", self.ink(Role::Muted)));
        lines.extend(
            digits
                .chunks(2)
                .map(|row| Line::from_iter(row.iter().flat_map(|&digit| self.count(digit)))),
        );
        Text::from(lines).render(layout.panel, buffer);
    }

    fn clock(&self, padding: &str) -> Line<'static> {
        if !self.model.assists().shows_clock {
            return Line::default();
        }
        let time = words::clock(self.model.game().tally().clock);
        Span::styled(format!("{padding}{time}{padding}"), self.ink(Role::Text)).into()
    }

    /// The name of `mode`, in the cursor's colour if it is the one in force.
    fn mode(&self, mode: Mode) -> Span<'static> {
        let name = match mode {
            Mode::Digits => " Digits ",
            Mode::Notes => " Notes ",
        };
        let chip = self.look.theme.chip(cursor_role(mode)).bold();
        Span::styled(name, if mode == self.model.pen().mode { chip } else { self.ink(Role::Muted) })
    }

    /// `5 ▪▪▪▪▪▪··· 3`
    fn gauge(&self, digit: Digit) -> Line<'static> {
        let left = self.left(digit);
        let (glyphs, placed) = (&self.look.glyphs, Digit::COUNT - left);
        let pips = match left {
            0 => Role::Success,
            _ if self.is_lit(digit) => Role::Accent,
            _ => Role::Frame,
        };
        Line::from_iter([
            Span::styled(format!("{digit}  "), self.digit_style(digit)),
            Span::styled(glyphs.pip.to_string().repeat(placed), self.ink(pips)),
            Span::styled(glyphs.dot.to_string().repeat(left), self.ink(Role::Grid)),
            Span::raw("  "),
            self.figure(left),
        ])
    }

    /// `5:3`
    fn count(&self, digit: Digit) -> [Span<'static>; 3] {
        let colon = Span::styled(":", self.ink(Role::Muted));
        [
            Span::styled(format!(" {digit}"), self.digit_style(digit)),
            colon,
            self.figure(self.left(digit)),
        ]
    }

    /// One place in the square of the cursor's notes.
    fn note(&self, digit: Digit) -> Span<'static> {
        let (game, cursor) = (self.model.game(), self.model.pen().cursor);
        if game.digit(cursor).is_none() && game.marks(cursor).notes.contains(digit) {
            Span::styled(format!(" {digit}"), self.ink(Role::Text).bold())
        } else {
            Span::styled(format!(" {}", self.look.glyphs.dot), self.ink(Role::Frame))
        }
    }

    fn figure(&self, left: usize) -> Span<'static> {
        match left {
            0 => Span::styled(self.look.glyphs.done.to_string(), self.ink(Role::Success)),
            _ => Span::styled(left.to_string(), self.ink(Role::Muted)),
        }
    }

    fn digit_style(&self, digit: Digit) -> Style {
        self.ink(if self.is_lit(digit) { Role::Accent } else { Role::Text }).bold()
    }

    fn is_lit(&self, digit: Digit) -> bool {
        board::lit_digit(self.model) == Some(digit)
    }

    fn left(&self, digit: Digit) -> usize {
        self.model.game().left_to_place(digit, self.model.assists().mistakes)
    }

    fn ink(&self, role: Role) -> Style {
        self.look.theme.ink(role)
    }
}
