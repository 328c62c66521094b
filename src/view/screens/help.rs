//! The rule, what the marks mean, and every key.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use crate::config::Role;
use crate::config::actions::COMMANDS;
use crate::model::board::{Digit, Direction};
use crate::model::game::Standing;
use crate::model::tutor::Bookmark;
use crate::model::{Action, Model};
use crate::view::card::Card;
use crate::view::geometry::Scale;
use crate::view::layout::Layout;
use crate::view::{Look, cell, keys, remarks, words};

/// One column of keys and descriptions fills the smallest screen, and two fit in 80.
const KEYS_WIDTH: usize = 12;
const DESCRIPTION_WIDTH: usize = 22;
const GAP: &str = "  ";
const COLUMN_WIDTH: usize = KEYS_WIDTH + GAP.len() + DESCRIPTION_WIDTH;

pub fn draw(bookmark: Bookmark, model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    let room = Card::room(layout.page);
    let rule = words::wrap(words::RULE, room.width, look.theme.ink(Role::Text));
    let mut lines: Vec<Line> = rule
        .into_iter()
        .chain([legend(look, layout.scale), Line::default()])
        .map(Line::centered)
        .collect();
    let has_two_columns = usize::from(room.width) >= 2 * COLUMN_WIDTH;
    lines.extend(if has_two_columns { side_by_side(&key_lines(look)) } else { key_lines(look) });

    let pages: Vec<&[Line]> = lines.chunks(room.height.into()).collect();
    let page = bookmark.page(pages.len());
    let mut card = Card::new("Help", pages[page].to_vec());
    if pages.len() > 1 {
        let turn = keys::main_key(look, Action::Move(Direction::Down)).unwrap_or_default();
        card.footnote = format!("{turn} page {} of {}", page + 1, pages.len());
        // Every page is the same size, so that the card holds still.
        card.lines.resize(room.height.into(), Line::default());
    }
    card.draw(look, layout.page, buffer);
    remarks::draw_line(model, look, layout.status, buffer);
}

/// `5 starter  5 yours  5× wrong  ⁵ note`
fn legend(look: &Look, scale: Scale) -> Line<'static> {
    let example = Digit::from_index(4);
    let digit = |standing| cell::digit_style(look, standing);
    let on_wrong_cell = digit(Standing::Incorrect).bg(look.theme.color(Role::IncorrectCell));
    let note = if !scale.shows_notes() {
        look.glyphs.noted
    } else {
        look.glyphs.high_notes[example.index()]
    };
    let caption = |text| Span::styled(text, look.theme.ink(Role::Muted));
    Line::from_iter([
        Span::styled(example.to_string(), digit(Standing::Starter)),
        caption(" starter  "),
        Span::styled(example.to_string(), digit(Standing::Correct)),
        caption(" yours  "),
        Span::styled(format!("{example}{}", look.glyphs.wrong), on_wrong_cell),
        caption(" wrong  "),
        Span::styled(note.to_string(), cell::note_style(look)),
        caption(" note"),
    ])
}

/// A line for each command, and more where its keys do not fit on one.
fn key_lines(look: &Look) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for command in COMMANDS {
        let keys = keys::all_keys(look, command).join(" ");
        let descriptions = std::iter::once(command.description).chain(std::iter::repeat(""));
        for (keys, description) in textwrap::wrap(&keys, KEYS_WIDTH).iter().zip(descriptions) {
            lines.push(Line::from_iter([
                Span::styled(
                    format!("{keys:>KEYS_WIDTH$}{GAP}"),
                    look.theme.ink(Role::Accent).bold(),
                ),
                Span::styled(
                    format!("{description:DESCRIPTION_WIDTH$}"),
                    look.theme.ink(Role::Text),
                ),
            ]));
        }
    }
    lines
}

fn side_by_side(lines: &[Line<'static>]) -> Vec<Line<'static>> {
    let (left, right) = lines.split_at(lines.len().div_ceil(2));
    let mut rows = left.to_vec();
    for (row, beside) in rows.iter_mut().zip(right) {
        row.extend(beside.spans.clone());
    }
    rows
}
