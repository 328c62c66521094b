//! The new-game menu, and the wait that may follow it.

use ratatui::text::Line;

use crate::config::Role;
use crate::model::Model;
use crate::model::engine::generator::{GenerateRequest, Target};
use crate::model::screens::menu::{Menu, MenuChoice};
use crate::view::Appearance;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::text::words;
use crate::view::widgets::dialog::Dialog;
use crate::view::widgets::status;

pub fn draw(
    menu: &Menu,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let row = |choice: &MenuChoice| match *choice {
        MenuChoice::Level(level) => [words::level(level), level.needs().to_owned()],
        MenuChoice::Daily => ["  daily".to_owned(), "the same for everyone today".to_owned()],
        MenuChoice::Enter => ["  type in".to_owned(), "a puzzle from the paper".to_owned()],
        MenuChoice::Open => ["  open".to_owned(), "a file of puzzles".to_owned()],
        MenuChoice::Restart => {
            ["  restart".to_owned(), "this puzzle, from the beginning".to_owned()]
        }
        MenuChoice::Settings => {
            ["  settings".to_owned(), "colours, assists and keyboard".to_owned()]
        }
    };
    let mut dialog = Dialog::list("New game", &menu.choices, row, appearance, layout.page);
    if dialog.footnote.is_empty() {
        dialog.footnote = "or type a number".to_owned();
    }
    dialog.draw(appearance, layout.page, canvas);
    status::draw_line(model, appearance, layout.status, canvas);
}

pub fn draw_generating(
    request: GenerateRequest,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let mut lines =
        vec![Line::styled("Making a puzzle...", appearance.theme.text_style(Role::Text))];
    if let Target::Technique(..) = request.target {
        lines.push(Line::styled(
            "A rare technique takes some seconds.",
            appearance.theme.text_style(Role::Muted),
        ));
    }
    Dialog::new("New game", lines).draw(appearance, layout.page, canvas);
    status::draw_line(model, appearance, layout.status, canvas);
}
