//! The keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::canvas::{Canvas, ClickTarget};
use super::chip::NoteHighlight;
use super::key_hints::{self, KeyHint};
use super::{Appearance, keys};
use crate::config::{Role, actions};
use crate::model::board::Digit;
use crate::model::game::MarkColor;
use crate::model::screens::kit::Question;
use crate::model::{Action, Model};

/// The last two offers are the ways on and out, which stay however narrow the screen is.
const ALWAYS_SHOWN: usize = 2;
const GAP: u16 = 2;

/// A key and its label, and the action that a click stands for, if there is just one.
type Entry = (Line<'static>, Option<Action>);

pub fn draw(model: &Model, appearance: &Appearance, area: Rect, canvas: &mut Canvas) {
    let is_choosing_color = matches!(model.kit().question, Some(Question::MarkColor(_)));
    let palette = MarkColor::VARIANTS
        .iter()
        .filter(|_| is_choosing_color)
        .map(|&tint| swatch(tint, appearance));
    let key_hints =
        key_hints::on_screen(model).into_iter().filter_map(|offer| entry(offer, appearance));
    let mut entries: Vec<Entry> = palette.chain(key_hints).collect();

    let width = |entries: &[Entry]| {
        entries.iter().map(|(line, _)| line.width() as u16 + GAP).sum::<u16>().saturating_sub(GAP)
    };
    while width(&entries) > area.width && entries.len() > ALWAYS_SHOWN {
        entries.remove(entries.len() - ALWAYS_SHOWN - 1);
    }
    let mut x = area.x + area.width.saturating_sub(width(&entries)) / 2;
    for (line, action) in entries {
        let place = Rect { x, width: line.width() as u16, ..area }.intersection(area);
        line.render(place, canvas);
        action.into_iter().for_each(|action| canvas.offer(place, ClickTarget::Action(action)));
        x = place.right() + GAP;
    }
}

fn entry(KeyHint { action, label }: KeyHint, appearance: &Appearance) -> Option<Entry> {
    let command = actions::command_of(action)?;
    let key = Span::styled(
        keys::main_key(appearance, action)?,
        appearance.theme.ink(Role::Accent).bold(),
    );
    let label = Span::styled(
        format!(" {}", label.unwrap_or(command.label)),
        appearance.theme.ink(Role::Muted),
    );
    Some((Line::from_iter([key, label]), Some(action).filter(|_| command.bindings.len() == 1)))
}

/// A colour's key, as a note of that colour looks, and the sign that a cell of it bears.
fn swatch(tint: MarkColor, appearance: &Appearance) -> Entry {
    let action = Action::Write(Digit::from_index(tint as usize));
    let text =
        format!("{}{}", keys::name(appearance, action), appearance.glyphs.tints[tint as usize]);
    (Span::styled(text, NoteHighlight::MarkColor(tint).style(appearance)).into(), Some(action))
}
