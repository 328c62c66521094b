//! Typing in a printed puzzle. The draft outlasts this screen, and the program.

use super::Screen;
use super::play::{Mode, Pen};
use crate::model::board::{Board, Cell, Digit, Direction};
use crate::model::engine::Diagnosis;
use crate::model::library::GradedPuzzle;
use crate::model::{Action, Effect, Model, Notice, Task, TextInput, switching};

/// The givens typed so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The givens.
    pub board: Board,
    /// The cell that is typed next.
    pub pen: Pen,
    /// What the givens are, once that is known.
    pub diagnosis: Option<Diagnosis>,
    /// The board and the cursor before each change, the latest last.
    past: Vec<(Board, Cell)>,
}

impl Draft {
    /// A draft of `board`, with the cursor after its last given.
    pub(in crate::model) fn of(board: Board) -> Self {
        let cursor = board.placements().last().map_or(Cell::at(0, 0), |(cell, _)| cell.step(1));
        Self { board, pen: Pen { cursor, mode: Mode::Digits }, diagnosis: None, past: Vec::new() }
    }
}

pub(in crate::model) fn open(model: &mut Model) -> Vec<Effect> {
    model.go_to(Screen::Editor);
    vec![diagnose(model)]
}

/// Opens with `board`, which is not a puzzle, for it to be mended. Undo brings back any older draft.
pub(super) fn mend(model: &mut Model, board: Board) -> Vec<Effect> {
    model.go_to(Screen::Editor);
    change(model, board, Cell::at(0, 0))
}

pub(in crate::model) fn act(model: &mut Model, action: Action) -> Vec<Effect> {
    let cursor = model.draft.pen.cursor;
    match action {
        Action::Write(digit) => write(model, cursor, Some(digit), cursor.step(1)),
        Action::Erase => write(model, cursor, None, cursor),
        Action::Clear => change(model, Board::default(), Cell::at(0, 0)),
        Action::Shift(direction) => {
            change(model, shifted(&model.draft.board, cursor, direction), cursor)
        }
        Action::Undo => undo(model),
        Action::Confirm => play(model),
        Action::Move(_) | Action::Leap(_) | Action::NextEmpty | Action::PreviousEmpty => {
            model.draft.pen.act(action, model.draft.board.empty_cells());
            Vec::new()
        }
        _ => Vec::new(),
    }
}

/// A blank is typed like any other cell, and Backspace takes back the one before.
pub(in crate::model) fn take_typing(model: &mut Model, typing: &TextInput) -> Vec<Effect> {
    let cursor = model.draft.pen.cursor;
    // The cursor cannot go past the last cell, so there it is on the digit last typed.
    let is_at_end = cursor.step(1) == cursor && model.draft.board[cursor].is_some();
    match typing {
        TextInput::Text(_) => write(model, cursor, None, cursor.step(1)),
        TextInput::Back if is_at_end => write(model, cursor, None, cursor),
        TextInput::Back => write(model, cursor.step(-1), None, cursor.step(-1)),
    }
}

pub(in crate::model) fn take_diagnosis(
    model: &mut Model,
    board: &Board,
    diagnosis: Diagnosis,
) -> Vec<Effect> {
    if model.draft.board == *board {
        model.draft.diagnosis = Some(diagnosis);
    }
    Vec::new()
}

/// `board` without `cell` if it shifts left, or else with a blank inserted there.
fn shifted(board: &Board, cell: Cell, direction: Direction) -> Board {
    let mut cells: Vec<Option<Digit>> = Cell::all().map(|cell| board[cell]).chain([None]).collect();
    match direction {
        Direction::Left => drop(cells.remove(cell.index())),
        _ => cells.insert(cell.index(), None),
    }
    Board::from_fn(|cell| cells[cell.index()])
}

fn write(model: &mut Model, cell: Cell, digit: Option<Digit>, next: Cell) -> Vec<Effect> {
    let mut board = model.draft.board;
    board[cell] = digit;
    change(model, board, next)
}

fn change(model: &mut Model, board: Board, cursor: Cell) -> Vec<Effect> {
    model.draft.past.push((model.draft.board, model.draft.pen.cursor));
    show(model, board, cursor)
}

fn undo(model: &mut Model) -> Vec<Effect> {
    let Some((board, cursor)) = model.draft.past.pop() else {
        model.notice = Some(Notice::NothingToUndo);
        return Vec::new();
    };
    show(model, board, cursor)
}

fn show(model: &mut Model, board: Board, cursor: Cell) -> Vec<Effect> {
    let draft = &mut model.draft;
    draft.diagnosis = draft.diagnosis.filter(|_| draft.board == board);
    (draft.board, draft.pen.cursor) = (board, cursor);
    vec![Effect::SaveDraft(Box::new(board)), diagnose(model)]
}

fn diagnose(model: &Model) -> Effect {
    Effect::Work(Task::Diagnose(Box::new(model.draft.board)))
}

/// The draft is dropped only after the game that it has become is saved.
fn play(model: &mut Model) -> Vec<Effect> {
    let Some(deal) = GradedPuzzle::imported(model.draft.board) else {
        model.notice = Some(Notice::NotPlayable);
        return Vec::new();
    };
    model.draft = Draft::of(Board::default());
    let mut effects = switching::start(model, deal);
    effects.push(Effect::SaveDraft(Box::default()));
    effects
}
