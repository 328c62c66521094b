//! The board, solved.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::view::board::Scene;
use crate::view::card::Card;
use crate::view::layout::{Breadth, Layout};
use crate::view::{Look, panel, words};

pub fn draw(model: &Model, look: &Look, layout: &Layout, buffer: &mut Buffer) {
    Scene::of_game(model, None).draw(look, layout, buffer);
    panel::draw(model, look, layout, buffer);

    let tally = model.game().tally();
    let mistakes = match tally.mistakes {
        0 => "with no mistake".to_owned(),
        count => format!("with {}", words::counted(count as usize, "mistake")),
    };
    let hints =
        (tally.help > 0).then(|| format!("and {}", words::counted(tally.help as usize, "hint")));
    let lines = [
        Line::styled("Solved", look.theme.ink(Role::Success).bold()),
        Line::styled(format!("in {}", words::clock(tally.clock)), look.theme.ink(Role::Text)),
        Line::styled(mistakes, look.theme.ink(Role::Muted)),
    ];
    let hints = hints.map(|hints| Line::styled(hints, look.theme.ink(Role::Muted)));
    let card = Card::new("", lines.into_iter().chain(hints).map(Line::centered).collect());
    let area = if layout.breadth == Breadth::Wide { layout.panel } else { layout.board };
    Card { frame: Role::Success, ..card }.draw(look, area, buffer);
}
