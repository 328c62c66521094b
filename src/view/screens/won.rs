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

    let outcome = words::outcome(model.game().tally()).into_iter();
    let outcome = outcome
        .zip([Role::Text, Role::Muted, Role::Muted])
        .map(|(text, role)| Line::styled(text, look.theme.ink(role)));
    let lines =
        [Line::styled("Solved", look.theme.ink(Role::Success).bold())].into_iter().chain(outcome);
    let card = Card::new("", lines.map(Line::centered).collect());
    let area = if layout.breadth == Breadth::Wide { layout.panel } else { layout.board };
    Card { frame: Role::Success, ..card }.draw(look, area, buffer);
}
