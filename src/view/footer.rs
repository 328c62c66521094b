//! The keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::canvas::{Canvas, Target};
use super::chip::Chip;
use super::offers::{self, Offer};
use super::{Look, keys};
use crate::config::{Role, actions};
use crate::model::board::Digit;
use crate::model::game::Tint;
use crate::model::screens::kit::Question;
use crate::model::{Action, Model};

/// The last two offers are the ways on and out, which stay however narrow the screen is.
const ALWAYS_SHOWN: usize = 2;
const GAP: u16 = 2;

/// A key and its label, and the action that a click stands for, if there is just one.
type Entry = (Line<'static>, Option<Action>);

pub fn draw(model: &Model, look: &Look, area: Rect, canvas: &mut Canvas) {
    let is_choosing_color = matches!(model.kit().question, Some(Question::Tint(_)));
    let palette =
        Tint::VARIANTS.iter().filter(|_| is_choosing_color).map(|&tint| swatch(tint, look));
    let offers = offers::on_screen(model).into_iter().filter_map(|offer| entry(offer, look));
    let mut entries: Vec<Entry> = palette.chain(offers).collect();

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
        action.into_iter().for_each(|action| canvas.offer(place, Target::Action(action)));
        x = place.right() + GAP;
    }
}

fn entry(Offer { action, label }: Offer, look: &Look) -> Option<Entry> {
    let command = actions::command_of(action)?;
    let key = Span::styled(keys::main_key(look, action)?, look.theme.ink(Role::Accent).bold());
    let label =
        Span::styled(format!(" {}", label.unwrap_or(command.label)), look.theme.ink(Role::Muted));
    Some((Line::from_iter([key, label]), Some(action).filter(|_| command.bindings.len() == 1)))
}

/// A colour's key, as a note of that colour looks, and the sign that a cell of it bears.
fn swatch(tint: Tint, look: &Look) -> Entry {
    let action = Action::Write(Digit::from_index(tint as usize));
    let text = format!("{}{}", keys::name(look, action), look.glyphs.tints[tint as usize]);
    (Span::styled(text, Chip::Tint(tint).style(look)).into(), Some(action))
}
