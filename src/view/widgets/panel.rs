//! Beside the board: level, clock, mode, digits left and status messages.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::status;
use crate::config::Role;
use crate::model::board::Digit;
use crate::model::controls::Mode;
use crate::model::screens::Screen;
use crate::model::{Action, Model};
use crate::view::Appearance;
use crate::view::board::cell::cursor_role;
use crate::view::board::note_highlight::NoteHighlight;
use crate::view::canvas::{Canvas, ClickTarget};
use crate::view::layout::{Layout, PanelKind};
use crate::view::text::words;

pub fn draw(model: &Model, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    let panel = Panel { model, appearance, is_in_play: *model.screen() == Screen::Play };
    match layout.panel_kind {
        PanelKind::Wide => panel.draw_wide(layout, canvas),
        PanelKind::Narrow | PanelKind::Reading => panel.draw_narrow(layout, canvas),
    }
}

/// The time played, if it is to be shown.
pub fn clock(model: &Model, appearance: &Appearance, padding: &str) -> Line<'static> {
    if !model.assists().shows_clock {
        return Line::default();
    }
    let time = words::clock(model.game().stats().clock);
    Span::styled(format!("{padding}{time}{padding}"), appearance.theme.text_style(Role::Text))
        .into()
}

/// The name of `mode`, in the cursor's colour if it is the one `applied`.
pub fn mode_name(mode: Mode, applied: Mode, appearance: &Appearance) -> Span<'static> {
    let name = match mode {
        Mode::Digits => " Digits ",
        Mode::Notes => " Notes ",
    };
    let selected = appearance.theme.selected(cursor_role(mode)).bold();
    Span::styled(
        name,
        if mode == applied { selected } else { appearance.theme.text_style(Role::Muted) },
    )
}

/// Makes the rows of `area`, from the `first` on, click targets for the digits 1 to 9.
fn add_digit_targets(area: Rect, first: usize, canvas: &mut Canvas) {
    for (row, digit) in area.rows().skip(first).zip(Digit::all()) {
        canvas.add_target(row, ClickTarget::Action(Action::Write(digit)));
    }
}

struct Panel<'a> {
    model: &'a Model,
    appearance: &'a Appearance,
    is_in_play: bool,
}

impl Panel<'_> {
    fn draw_wide(&self, layout: &Layout, canvas: &mut Canvas) {
        let area = layout.panel;
        let [level, other_level] = words::levels(self.model.game().graded_puzzle());
        let mut lines = vec![
            Span::styled("ninefold", self.text_style(Role::Accent).bold()).into(),
            Line::styled(level, self.text_style(Role::Text)),
            Line::styled(other_level, self.text_style(Role::Muted)),
        ];
        if self.is_in_play {
            let mut place = Rect { y: area.y + lines.len() as u16, width: 0, height: 1, ..area };
            let modes = [Mode::Digits, Mode::Notes].map(|mode| {
                let name = self.mode(mode);
                (place.x, place.width) = (place.right(), name.width() as u16);
                if mode != self.model.play().controls().cursor().mode {
                    canvas.add_target(place, ClickTarget::Action(Action::ToggleNotes));
                }
                name
            });
            lines.push(Line::from_iter(modes));
            lines.extend([
                Line::default(),
                Line::styled("Digits left", self.text_style(Role::Muted)),
            ]);
            add_digit_targets(area, lines.len(), canvas);
            lines.extend(Digit::all().map(|digit| self.gauge(digit, Digit::COUNT)));
            lines.push(Line::default());
        }
        let rest = Rect { height: area.height.saturating_sub(lines.len() as u16), ..area };
        lines.extend(status::paragraphs(self.model, self.appearance, rest));
        Text::from(lines).render(area, canvas);
        self.clock("").right_aligned().render(area, canvas);
    }

    fn draw_narrow(&self, layout: &Layout, canvas: &mut Canvas) {
        let edges = layout.board.inner(Margin::new(1, 0));
        let [level, _] = words::levels(self.model.game().graded_puzzle());
        Span::styled(format!(" {level} "), self.text_style(Role::Text)).render(edges, canvas);
        self.clock(" ").right_aligned().render(edges, canvas);
        status::draw_line(self.model, self.appearance, layout.status, canvas);
        if !self.is_in_play {
            return;
        }
        let heading = Line::styled(" Left", self.text_style(Role::Muted));
        let mut lines = vec![
            self.mode(self.model.play().controls().cursor().mode).into(),
            Line::default(),
            heading,
        ];
        canvas.add_target(
            Rect { height: 1, ..layout.panel },
            ClickTarget::Action(Action::ToggleNotes),
        );
        add_digit_targets(layout.panel, lines.len(), canvas);
        lines.extend(Digit::all().map(|digit| self.gauge(digit, 3).right_aligned()));
        Text::from(lines).render(layout.panel, canvas);
    }

    fn clock(&self, padding: &str) -> Line<'static> {
        clock(self.model, self.appearance, padding)
    }

    fn mode(&self, mode: Mode) -> Span<'static> {
        mode_name(mode, self.model.play().controls().cursor().mode, self.appearance)
    }

    /// `5 ▪▪▪▪▪▪··· 3`, with `length` marks that fill up as the digit is placed.
    fn gauge(&self, digit: Digit, length: usize) -> Line<'static> {
        let left = self.model.game().left_to_place(digit, self.model.assists().mistakes);
        let focused = self.model.play().controls().focus.digit;
        let at_cursor = self
            .model
            .game()
            .digit(self.model.play().controls().cursor().cell)
            .filter(|_| self.model.assists().lights_digits);
        let is_lit = focused.or(at_cursor) == Some(digit);
        let style = match is_lit {
            true if focused.is_some() => NoteHighlight::Focus.style(self.appearance).underlined(),
            true => self.text_style(Role::Accent).bold(),
            false => self.text_style(Role::Text).bold(),
        };
        let pips = match left {
            0 => Role::Success,
            _ if is_lit => Role::Accent,
            _ => Role::Frame,
        };
        let filled = (Digit::COUNT - left) * length / Digit::COUNT;
        Line::from_iter([
            Span::styled(digit.to_string(), style),
            Span::raw(" "),
            Span::styled(
                self.appearance.glyphs.pip.to_string().repeat(filled),
                self.text_style(pips),
            ),
            Span::styled(
                self.appearance.glyphs.dot.to_string().repeat(length - filled),
                self.text_style(Role::Grid),
            ),
            Span::raw(" "),
            self.figure(left),
        ])
    }

    fn figure(&self, left: usize) -> Span<'static> {
        match left {
            0 => Span::styled(
                self.appearance.glyphs.done.to_string(),
                self.text_style(Role::Success),
            ),
            _ => Span::styled(left.to_string(), self.text_style(Role::Muted)),
        }
    }

    fn text_style(&self, role: Role) -> Style {
        self.appearance.theme.text_style(role)
    }
}
