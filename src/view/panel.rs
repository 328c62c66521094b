//! Beside the board: level, clock, mode, digits left and remarks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::cell::cursor_role;
use super::layout::{Breadth, Layout};
use super::{Look, remarks, words};
use crate::config::Role;
use crate::model::Model;
use crate::model::board::Digit;
use crate::model::screens::Screen;
use crate::model::screens::play::Mode;

pub fn draw(model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    let panel = Panel { model, look, is_in_play: *model.screen() == Screen::Play };
    match layout.breadth {
        Breadth::Wide => panel.draw_wide(layout, buffer),
        Breadth::Narrow | Breadth::Reading => panel.draw_narrow(layout, buffer),
    }
}

/// The time played, if it is to be shown.
pub fn clock(model: &Model, look: &Look, padding: &str) -> Line<'static> {
    if !model.assists().shows_clock {
        return Line::default();
    }
    let time = words::clock(model.game().tally().clock);
    Span::styled(format!("{padding}{time}{padding}"), look.theme.ink(Role::Text)).into()
}

/// The name of `mode`, in the cursor's colour if it is the one `in_force`.
pub fn mode_name(mode: Mode, in_force: Mode, look: &Look) -> Span<'static> {
    let name = match mode {
        Mode::Digits => " Digits ",
        Mode::Notes => " Notes ",
    };
    let chip = look.theme.chip(cursor_role(mode)).bold();
    Span::styled(name, if mode == in_force { chip } else { look.theme.ink(Role::Muted) })
}

struct Panel<'a> {
    model: &'a Model,
    look: &'a Look,
    is_in_play: bool,
}

impl Panel<'_> {
    fn draw_wide(&self, layout: &Layout, buffer: &mut Buffer) {
        let area = layout.panel;
        let [level, other_level] = words::levels(self.model.game().deal());
        let mut lines = vec![
            Span::styled("ninefold", self.ink(Role::Accent).bold()).into(),
            Line::styled(level, self.ink(Role::Text)),
            Line::styled(other_level, self.ink(Role::Muted)),
        ];
        if self.is_in_play {
            lines.push(
                [Mode::Digits, Mode::Notes].map(|mode| self.mode(mode)).into_iter().collect(),
            );
            lines.extend([Line::default(), Line::styled("Digits left", self.ink(Role::Muted))]);
            lines.extend(Digit::all().map(|digit| self.gauge(digit, Digit::COUNT)));
            lines.push(Line::default());
        }
        let rest = Rect { height: area.height.saturating_sub(lines.len() as u16), ..area };
        lines.extend(remarks::paragraphs(self.model, self.look, rest));
        Text::from(lines).render(area, buffer);
        self.clock("").right_aligned().render(area, buffer);
    }

    fn draw_narrow(&self, layout: &Layout, buffer: &mut Buffer) {
        let edges = layout.board.inner(Margin::new(1, 0));
        let [level, _] = words::levels(self.model.game().deal());
        Span::styled(format!(" {level} "), self.ink(Role::Text)).render(edges, buffer);
        self.clock(" ").right_aligned().render(edges, buffer);
        remarks::draw_line(self.model, self.look, layout.status, buffer);
        if !self.is_in_play {
            return;
        }
        let heading = Line::styled(" Left", self.ink(Role::Muted));
        let mut lines = vec![self.mode(self.model.pen().mode).into(), Line::default(), heading];
        lines.extend(Digit::all().map(|digit| self.gauge(digit, 3).right_aligned()));
        Text::from(lines).render(layout.panel, buffer);
    }

    fn clock(&self, padding: &str) -> Line<'static> {
        clock(self.model, self.look, padding)
    }

    fn mode(&self, mode: Mode) -> Span<'static> {
        mode_name(mode, self.model.pen().mode, self.look)
    }

    /// `5 ▪▪▪▪▪▪··· 3`, with `length` marks that fill up as the digit is placed.
    fn gauge(&self, digit: Digit, length: usize) -> Line<'static> {
        let left = self.model.game().left_to_place(digit, self.model.assists().mistakes);
        let is_lit = self.model.assists().lights_digits
            && self.model.game().digit(self.model.pen().cursor) == Some(digit);
        let pips = match left {
            0 => Role::Success,
            _ if is_lit => Role::Accent,
            _ => Role::Frame,
        };
        let filled = (Digit::COUNT - left) * length / Digit::COUNT;
        Line::from_iter([
            Span::styled(
                format!("{digit} "),
                self.ink(if is_lit { Role::Accent } else { Role::Text }).bold(),
            ),
            Span::styled(self.look.glyphs.pip.to_string().repeat(filled), self.ink(pips)),
            Span::styled(
                self.look.glyphs.dot.to_string().repeat(length - filled),
                self.ink(Role::Grid),
            ),
            Span::raw(" "),
            self.figure(left),
        ])
    }

    fn figure(&self, left: usize) -> Span<'static> {
        match left {
            0 => Span::styled(self.look.glyphs.done.to_string(), self.ink(Role::Success)),
            _ => Span::styled(left.to_string(), self.ink(Role::Muted)),
        }
    }

    fn ink(&self, role: Role) -> Style {
        self.look.theme.ink(role)
    }
}
