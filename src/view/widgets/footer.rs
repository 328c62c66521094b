//! The keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::key_hints::{self, KeyHint};
use crate::config::{Role, actions};
use crate::model::board::Digit;
use crate::model::controls::Question;
use crate::model::game::MarkColor;
use crate::model::{Action, Model};
use crate::view::Appearance;
use crate::view::board::characters::styles;
use crate::view::board::content::NoteHighlight;
use crate::view::canvas::{Canvas, ClickTarget};
use crate::view::text::keys;

/// The last two keys lead to help or out of the screen, so they are shown however narrow it is.
const ALWAYS_SHOWN: usize = 2;
const GAP: u16 = 2;
const MARGIN: u16 = 1;

/// A key and its label, and the action that a click stands for, if there is just one.
type FooterItem = (Line<'static>, Option<Action>);

pub fn draw(model: &Model, appearance: &Appearance, area: Rect, canvas: &mut Canvas) {
    let is_choosing_color =
        matches!(model.controls().and_then(|controls| controls.question), Some(Question::Color(_)));
    let palette = MarkColor::VARIANTS
        .iter()
        .filter(|_| is_choosing_color)
        .map(|&color| swatch(color, appearance));
    let key_hints =
        key_hints::on_screen(model).into_iter().filter_map(|hint| entry(hint, appearance));
    let mut entries: Vec<FooterItem> = palette.chain(key_hints).collect();

    // A footer of one row is centred. One of several rows stands below the panel, and aligns with it.
    let is_centered = area.height == 1;
    let width = if is_centered { area.width - 2 * MARGIN } else { area.width };
    while break_into_rows(&entries, width).len() > area.height.into()
        && entries.len() > ALWAYS_SHOWN
    {
        entries.remove(entries.len() - ALWAYS_SHOWN - 1);
    }
    let rows = break_into_rows(&entries, width);
    let first_row = usize::from(area.height).saturating_sub(rows.len());
    for (row, entries) in area.rows().skip(first_row).zip(rows) {
        let mut x = row.x
            + if is_centered { row.width.saturating_sub(total_width(entries)) / 2 } else { 0 };
        for (line, action) in entries {
            let place = Rect { x, width: line.width() as u16, ..row }.intersection(row);
            line.render(place, canvas);
            action.iter().for_each(|&action| canvas.add_target(place, ClickTarget::Action(action)));
            x = place.right() + GAP;
        }
    }
}

fn total_width(entries: &[FooterItem]) -> u16 {
    entries.iter().map(|(line, _)| line.width() as u16 + GAP).sum::<u16>().saturating_sub(GAP)
}

/// `entries` in as few rows of `width` as possible.
fn break_into_rows(mut entries: &[FooterItem], width: u16) -> Vec<&[FooterItem]> {
    let mut rows = Vec::new();
    while !entries.is_empty() {
        let fitting =
            (2..=entries.len()).take_while(|&count| total_width(&entries[..count]) <= width);
        let (row, rest) = entries.split_at(fitting.last().unwrap_or(1));
        rows.push(row);
        entries = rest;
    }
    rows
}

fn entry(KeyHint { action, label }: KeyHint, appearance: &Appearance) -> Option<FooterItem> {
    let command = actions::command_of(action)?;
    let key = Span::styled(
        keys::main_key(appearance, action)?,
        appearance.theme.text_style(Role::Accent).bold(),
    );
    let label = Span::styled(
        format!(" {}", label.unwrap_or(command.label)),
        appearance.theme.text_style(Role::Muted),
    );
    Some((Line::from_iter([key, label]), Some(action).filter(|_| command.bindings.len() == 1)))
}

/// A colour's key, as a note of that colour looks, and the symbol that marks a cell of that colour.
fn swatch(color: MarkColor, appearance: &Appearance) -> FooterItem {
    let action = Action::Write(Digit::from_index(color as usize));
    let text = format!(
        "{}{}",
        keys::name(appearance, action),
        appearance.glyphs.color_symbols[color as usize]
    );
    (
        Span::styled(text, styles::note_highlight_style(appearance, NoteHighlight::Colored(color)))
            .into(),
        Some(action),
    )
}
