//! The new-game menu, and the wait that may follow it.

use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::model::engine::generator::{Order, Wish};
use crate::model::screens::menu::{Choice, Menu};
use crate::view::canvas::Canvas;
use crate::view::card::Card;
use crate::view::layout::Layout;
use crate::view::{Look, remarks, words};

pub fn draw(menu: &Menu, model: &Model, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let row = |choice: &Choice| match *choice {
        Choice::Level(level) => [words::level(level), level.needs().to_owned()],
        Choice::Daily => ["  daily".to_owned(), "the same for everyone today".to_owned()],
        Choice::Enter => ["  type in".to_owned(), "a puzzle from the paper".to_owned()],
        Choice::Open => ["  open".to_owned(), "a file of puzzles".to_owned()],
        Choice::Restart => ["  restart".to_owned(), "this puzzle, from the beginning".to_owned()],
    };
    let card = Card::list("New game", menu, row, look, layout.page);
    Card { footnote: "or type a number".to_owned(), ..card }.draw(look, layout.page, canvas);
    remarks::draw_line(model, look, layout.status, canvas);
}

pub fn draw_generating(order: Order, look: &Look, layout: &Layout, canvas: &mut Canvas) {
    let mut lines = vec![Line::styled("Making a puzzle...", look.theme.ink(Role::Text))];
    if let Wish::Technique(..) = order.wish {
        lines.push(Line::styled(
            "A rare technique takes some seconds.",
            look.theme.ink(Role::Muted),
        ));
    }
    Card::new("New game", lines).draw(look, layout.page, canvas);
}
