//! The rule, and every key.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use crate::config::Role;
use crate::config::actions::COMMANDS;
use crate::model::board::Direction;
use crate::model::screens::help::Help;
use crate::model::{Action, Model};
use crate::view::card::Card;
use crate::view::layout::Layout;
use crate::view::{Look, keys, remarks, words};

pub fn draw(help: Help, model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    let room = Card::room(layout.page);
    let lines = lines(look, room.width);
    let pages: Vec<&[Line]> = lines.chunks(room.height.into()).collect();
    let page = help.page(pages.len());

    let mut card = Card::new("Help", pages[page].to_vec());
    if pages.len() > 1 {
        let turn = keys::main_key(look, Action::Move(Direction::Down)).unwrap_or_default();
        card.footnote = format!("{turn} page {} of {}", page + 1, pages.len());
        // Every page is the same size, so that the card holds still.
        card.lines.resize(room.height.into(), Line::default());
        card.least_width = lines.iter().map(Line::width).max().unwrap_or(0);
    }
    card.draw(look, layout.page, buffer);
    remarks::draw_line(model, look, layout.status, buffer);
}

/// Keys and descriptions in two columns. Keys that do not fit theirs go on further lines.
fn lines(look: &Look, width: u16) -> Vec<Line<'static>> {
    let keys: Vec<String> =
        COMMANDS.iter().map(|command| keys::all_keys(look, command).join(" ")).collect();
    let widest_keys = keys.iter().map(|keys| keys.chars().count()).max().unwrap_or(0);
    let widest_description =
        COMMANDS.iter().map(|command| command.description.len()).max().unwrap_or(0);
    let keys_width = widest_keys.min(usize::from(width).saturating_sub(widest_description + 2));

    let mut lines = words::wrap(words::RULE, width, look.theme.ink(Role::Muted));
    for (keys, command) in keys.iter().zip(COMMANDS) {
        let descriptions = std::iter::once(command.description).chain(std::iter::repeat(""));
        for (keys, description) in textwrap::wrap(keys, keys_width).iter().zip(descriptions) {
            lines.push(Line::from_iter([
                Span::styled(format!("{keys:>keys_width$}  "), look.theme.ink(Role::Accent).bold()),
                Span::styled(description, look.theme.ink(Role::Text)),
            ]));
        }
    }
    lines
}
