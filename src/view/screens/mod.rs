//! One file a screen.

mod contents;
mod daily;
mod editor;
mod games;
mod help;
pub mod hint;
mod importing;
mod lesson;
mod menu;
mod pause;
mod play;
mod practice;
mod replay;
mod sharing;
mod statistics;
pub mod too_small;
pub mod won;

use super::Appearance;
use super::canvas::Canvas;
use super::layout::Layout;
use crate::model::Model;
use crate::model::screens::Screen;

/// Whether the screen has a text beside its board, in place of the panel.
pub fn has_text(model: &Model) -> bool {
    match model.screen() {
        Screen::Play => model.hint().is_some(),
        screen => matches!(
            screen,
            Screen::Lesson(_)
                | Screen::Practice(_)
                | Screen::Editor
                | Screen::Won
                | Screen::Replay(_)
        ),
    }
}

pub fn draw(model: &Model, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    match model.screen() {
        Screen::Play => play::draw(model, appearance, layout, canvas),
        Screen::Paused => pause::draw(model, appearance, layout, canvas),
        Screen::Won => won::draw(model, appearance, layout, canvas),
        Screen::Replay(replay) => replay::draw(replay, model, appearance, layout, canvas),
        Screen::Help(pager) => help::draw(*pager, model, appearance, layout, canvas),
        Screen::Menu(menu) => menu::draw(menu, model, appearance, layout, canvas),
        Screen::Generating(order) => menu::draw_generating(*order, appearance, layout, canvas),
        Screen::Listing(_) => games::draw_listing(appearance, layout, canvas),
        Screen::Daily(calendar) => daily::draw(calendar, model, appearance, layout, canvas),
        Screen::Games(games) => games::draw(games, model, appearance, layout, canvas),
        Screen::Statistics(table) => statistics::draw(table, model, appearance, layout, canvas),
        Screen::Editor => editor::draw(model, appearance, layout, canvas),
        Screen::Prompt(prompt) => importing::draw_prompt(prompt, model, appearance, layout, canvas),
        Screen::Picking(list) => importing::draw_list(list, model, appearance, layout, canvas),
        Screen::Sharing(shares) => sharing::draw(shares, model, appearance, layout, canvas),
        Screen::Contents(contents) => contents::draw(contents, model, appearance, layout, canvas),
        Screen::Lesson(reading) => lesson::draw(reading, model, appearance, layout, canvas),
        Screen::Practice(practice) => practice::draw(practice, model, appearance, layout, canvas),
    }
}
