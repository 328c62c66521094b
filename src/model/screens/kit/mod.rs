//! The expert's tools on the board: selecting, focusing, colouring, savepoints and checks.
//!
//! A tool that needs a digit or a colour asks a [`Question`], which the next key answers or drops.

mod aids;
mod focus;
mod selected;

pub use focus::Focus;
pub use selected::Selected;

use strum::VariantArray;

use super::play::make_move;
use crate::model::board::{CandidateSet, CellSet, Digit};
use crate::model::game::{ColorTarget, Edit, MarkColor};
use crate::model::{Action, Effect, Model, Notice};

/// What the tools are set to. It is no part of a game's history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    /// The cells that are marked together.
    pub selected: Selected,
    /// What is picked out.
    pub focus: Focus,
    /// What the next key answers.
    pub question: Option<Question>,
    /// The entries that a check has shown to be wrong.
    pub flagged: CandidateSet,
}

/// What a tool still needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which digit to focus on.
    Focus,
    /// Which note's cells to select.
    Select,
    /// Which note to colour.
    Note,
    /// Which colour to give this.
    MarkColor(ColorTarget),
    /// Whether to give up.
    GiveUp,
}

/// Takes `action` as the answer to the open question, if there is one and that is one.
pub(super) fn answer(model: &mut Model, action: Action) -> Option<Vec<Effect>> {
    let (question, cells) = (model.kit.question.take()?, targets(model));
    let kit = &mut model.kit;
    match (question, action) {
        (Question::Focus, Action::Write(digit)) => kit.focus.digit = Some(digit),
        (Question::Focus, Action::Focus | Action::Erase | Action::Cancel) => kit.focus.digit = None,
        (Question::Select, Action::Write(digit)) => select_noting(model, digit),
        (Question::Note, Action::Write(digit)) => {
            kit.question = Some(Question::MarkColor(ColorTarget::Note(digit)))
        }
        (Question::MarkColor(ColorTarget::Cell), Action::Color) => {
            kit.question = Some(Question::Note)
        }
        (Question::MarkColor(_) | Question::Note, Action::Color) => {
            kit.question = Some(Question::MarkColor(ColorTarget::Cell))
        }
        (Question::MarkColor(surface), Action::Write(digit)) => {
            match MarkColor::VARIANTS.get(digit.index()) {
                Some(&tint) => return Some(make_move(model, Edit::Color(cells, surface, tint))),
                None => kit.question = Some(question),
            }
        }
        (Question::MarkColor(_) | Question::Note, Action::Erase) => {
            return Some(make_move(model, Edit::Uncolor(cells)));
        }
        (Question::GiveUp, Action::Confirm) => return Some(make_move(model, Edit::GiveUp)),
        (Question::Focus, Action::Confirm) | (_, Action::Cancel) => {}
        _ => return None,
    }
    Some(Vec::new())
}

/// Does `action`, if it is a tool's. Otherwise it is the pen's.
pub(super) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let (cursor, digit) = (model.pen.cursor, model.kit.focus.digit);
    let edit = match (action, digit) {
        (Action::PlaceFocused | Action::Confirm, Some(digit)) => Edit::Place(cursor, digit),
        (Action::StrikeFocused, Some(digit)) => Edit::ToggleNote(targets(model), digit),
        (Action::Clear, _) => Edit::Uncolor(CellSet::ALL),
        (Action::FillSingles, _) => return aids::fill_singles(model),
        (Action::Reveal, _) => Edit::Reveal(cursor),
        (Action::SetSavepoint, _) => Edit::Savepoint,
        (Action::Return, _) => return aids::return_to_savepoint(model),
        (Action::Rewind, _) => return aids::rewind(model),
        _ => {
            adjust(model, action);
            return Vec::new();
        }
    };
    make_move(model, edit)
}

/// The cells that a note, an erasure or a colour goes to.
pub(super) fn targets(model: &Model) -> CellSet {
    Some(model.kit.selected.cells())
        .filter(|cells| !cells.is_empty())
        .unwrap_or(CellSet::only(model.pen.cursor))
}

/// The actions that leave the game as it is.
fn adjust(model: &mut Model, action: Action) {
    let Model { kit, pen, game, .. } = model;
    match (action, kit.focus.digit) {
        (Action::Select, _) => kit.selected.toggle(pen.cursor),
        (Action::Extend(direction), _) => {
            let next = pen.cursor.neighbour(direction);
            kit.selected.sweep(std::mem::replace(&mut pen.cursor, next), next);
        }
        (Action::SelectNoted, Some(digit)) => select_noting(model, digit),
        (Action::SelectNoted, None) => kit.question = Some(Question::Select),
        (Action::Focus, _) => {
            kit.focus.begin(game, pen.cursor);
            kit.question = Some(Question::Focus);
        }
        (Action::StepFocus(direction), _) => kit.focus.step(game, direction),
        (Action::Pairs, _) => kit.focus.is_on_pairs ^= true,
        (Action::PlaceFocused | Action::StrikeFocused, _) => model.notice = Some(Notice::NoFocus),
        (Action::Color, digit) => {
            kit.question =
                Some(Question::MarkColor(digit.map_or(ColorTarget::Cell, ColorTarget::Note)))
        }
        (Action::GiveUp, _) => kit.question = Some(Question::GiveUp),
        (Action::Check, _) => aids::check(model),
        (Action::Cancel, _) if kit.selected.cells().is_empty() => kit.focus = Focus::default(),
        (Action::Cancel, _) => kit.selected = Selected::default(),
        _ => {
            let from = pen.cursor;
            pen.act(action, kit.focus.stops(game));
            kit.selected.follow(from, pen.cursor);
        }
    }
}

fn select_noting(model: &mut Model, digit: Digit) {
    let cells = Focus { digit: Some(digit), ..model.kit.focus }.matches(&model.game);
    model.kit.selected = Selected::of(cells);
    model.notice = cells.is_empty().then_some(Notice::NoneNoted(digit));
}
