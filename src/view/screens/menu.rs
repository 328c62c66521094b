//! The new-game menu, and the wait that may follow it.

use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::model::engine::generator::{GenerateRequest, Target};
use crate::model::screens::menu::{Choice, Menu};
use crate::view::canvas::Canvas;
use crate::view::dialog::Dialog;
use crate::view::layout::Layout;
use crate::view::{Appearance, remarks, words};

pub fn draw(
    menu: &Menu,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let row = |choice: &Choice| match *choice {
        Choice::Level(level) => [words::level(level), level.needs().to_owned()],
        Choice::Daily => ["  daily".to_owned(), "the same for everyone today".to_owned()],
        Choice::Enter => ["  type in".to_owned(), "a puzzle from the paper".to_owned()],
        Choice::Open => ["  open".to_owned(), "a file of puzzles".to_owned()],
        Choice::Restart => ["  restart".to_owned(), "this puzzle, from the beginning".to_owned()],
    };
    let dialog = Dialog::list("New game", menu, row, appearance, layout.page);
    Dialog { footnote: "or type a number".to_owned(), ..dialog }.draw(
        appearance,
        layout.page,
        canvas,
    );
    remarks::draw_line(model, appearance, layout.status, canvas);
}

pub fn draw_generating(
    request: GenerateRequest,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let mut lines = vec![Line::styled("Making a puzzle...", appearance.theme.ink(Role::Text))];
    if let Target::Technique(..) = request.target {
        lines.push(Line::styled(
            "A rare technique takes some seconds.",
            appearance.theme.ink(Role::Muted),
        ));
    }
    Dialog::new("New game", lines).draw(appearance, layout.page, canvas);
}
