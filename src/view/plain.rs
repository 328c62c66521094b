//! The game as lines of text, for screen readers, dumb terminals and scripts. Colour only ever
//! repeats what the words say.

use crossterm::style::Stylize;
use ratatui::backend::IntoCrossterm;

use super::screens::{hint, won};
use super::{Appearance, cell, figures, remarks, words};
use crate::formats::frame::{self, FrameStyle};
use crate::model::Model;
use crate::model::board::{Cell, Digit, Grid, House};
use crate::model::engine::Level;
use crate::model::game::{DigitStatus, GameRecords};
use crate::model::screens::Screen;

/// What a player can type.
pub const HELP: &str = "\
Put 1 to 9 in each row, column and box. Type one of:
  4 7 5, or r4c7 5   Place 5 in row 4, column 7
  note 4 7 5         Add that note, or take it out
  note all           Fill in all notes
  erase 4 7          Erase that cell
  undo, redo         Take a move back, or make it again
  hint               A hint; again for more of it
  check, rewind      Look for mistakes; go back to before the first
  savepoint, return  Remember the board; go back to that
  singles            Fill in all singles
  reveal 4 7         Have that cell filled in
  give up            Have them all filled in
  row 4, column 7, box 5, r4c7
                     Read those cells out
  board              Show the board
  new, new hard      Start another game, and keep this one
  help, quit         This list; save and leave";

/// The whole board, with the player's digits named below it.
pub fn board(model: &Model, appearance: &Appearance) -> String {
    let game = model.game();
    let symbols = Grid::from_fn(|cell| symbol(model, cell, appearance));
    let named = |caption: &str, wanted| {
        let cells: Vec<String> = Cell::all()
            .filter(|&cell| model.digit_status(cell) == Some(wanted))
            .map(|cell| cell.to_string())
            .collect();
        if cells.is_empty() { String::new() } else { format!(" {caption}: {}.", cells.join(", ")) }
    };
    format!(
        "Level {}, {} played.\n{}{} to fill.{}{}",
        words::level(game.deal().level),
        words::clock(game.stats().clock),
        frame::draw(&symbols, FrameStyle::Numbered),
        game.board().empty_cells().len(),
        named("Yours", DigitStatus::Correct),
        named("Wrong", DigitStatus::Incorrect),
    )
}

/// The nine cells of `house`, a line each, and the digits that it lacks.
pub fn house(model: &Model, house: House) -> String {
    let held = model.game().board().digits_in(house.cells());
    let lacking: Vec<String> = Digit::all()
        .filter(|&digit| !held.contains(digit))
        .map(|digit| digit.to_string())
        .collect();
    let cells: String = house.cells().iter().map(|one| cell(model, one) + "\n").collect();
    format!(
        "{cells}Missing from {house}: {}.",
        if lacking.is_empty() { "nothing".to_owned() } else { lacking.join(", ") }
    )
}

/// `r4c7: 5, yours, wrong.`
pub fn cell(model: &Model, cell: Cell) -> String {
    let notes: Vec<String> =
        model.game().marks(cell).notes.iter().map(|digit| digit.to_string()).collect();
    match model.game().digit(cell).zip(model.digit_status(cell)) {
        Some((digit, DigitStatus::Starter)) => format!("{cell}: {digit}, starter."),
        Some((digit, DigitStatus::Correct)) => format!("{cell}: {digit}, yours."),
        Some((digit, DigitStatus::Incorrect)) => format!("{cell}: {digit}, yours, wrong."),
        None if notes.is_empty() => format!("{cell}: empty."),
        None => format!("{cell}: empty, notes {}.", notes.join(" ")),
    }
}

/// What there is to say after a command: remarks, the hint in hand, a win.
pub fn news(model: &Model, appearance: &Appearance) -> Vec<String> {
    let mut lines = remarks::sentences(model, appearance);
    lines.extend(
        model.hint().map(|hint| hint::tell(hint, "".into(), model, appearance).into_text()),
    );
    if *model.screen() == Screen::Won {
        let game = model.game();
        let ending = if game.is_given_up() { "Given up" } else { "Solved" };
        lines.push(format!(
            "{ending} in {}. {}.",
            words::clock(game.stats().clock),
            won::puzzle(model).join(", ")
        ));
        lines.push(won::outcome(model).join(" "));
        let stalls = model.review().stalls.iter().flat_map(|stalls| stalls.items());
        lines.extend(stalls.map(|stall| {
            format!("Stalled {}: {}.", won::when(stall), words::advice(&stall.hint.advice))
        }));
        lines.push("Type new or quit.".into());
    }
    lines
}

/// A row for each level, with a chart of its latest times, and then the daily streak.
pub fn statistics(records: &GameRecords, appearance: &Appearance) -> String {
    let row = |level| {
        let figures = records.figures(level);
        let chart = figures::chart(&figures.recent, 1, "", appearance).concat();
        format!("{}  {chart}", figures::row(&figures, true)).trim_end().to_owned() + "\n"
    };
    let (heading, rows) = (figures::heading(true), Level::all().map(row).collect::<String>());
    format!("{heading}  recent\n{rows}\n{}\n{}", figures::streak(records.streak()), figures::RULE)
}

fn symbol(model: &Model, cell: Cell, appearance: &Appearance) -> String {
    match model.game().digit(cell).zip(model.digit_status(cell)) {
        None => ".".to_owned(),
        Some((digit, _)) if appearance.theme.is_mono() => digit.to_string(),
        Some((digit, digit_status)) => digit
            .symbol()
            .with(appearance.theme.color(cell::ink_role(digit_status)).into_crossterm())
            .to_string(),
    }
}
