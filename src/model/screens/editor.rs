//! Typing in a printed puzzle.
//!
//! Drafts are saved, and none replaces another: a board that is pasted for correction becomes a new
//! draft, and so does one that is typed in another window. Undo leads back through all of them.

use crate::model::action::{Action, TextInput};
use crate::model::board::{Board, Cell, Digit, Direction};
use crate::model::controls::Cursor;
use crate::model::effect::{DraftChange, Effect, Task};
use crate::model::engine::Diagnosis;
use crate::model::library::GradedPuzzle;
use crate::model::notice::Notice;
use crate::model::request::{NewGame, Request};

/// The puzzles that the player has begun to type in.
#[derive(Clone, Debug)]
pub struct Editor {
    /// The draft on the screen.
    pub draft: Draft,
    /// The other drafts, the latest last. None of them is empty.
    others: Vec<Draft>,
}

/// One puzzle being typed in.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The givens typed so far.
    pub board: Board,
    /// The cell that is typed next.
    pub cursor: Cursor,
    /// Whether the givens have one solution, once that is known.
    pub diagnosis: Option<Diagnosis>,
    /// The board and the cursor before each change, the latest last.
    undo_stack: Vec<(Board, Cell)>,
    /// Whether the draft was pasted or opened, rather than typed. Undoing that discards it.
    is_imported: bool,
}

impl Draft {
    /// A draft of `board`, with the cursor after its last given.
    fn new(board: Board) -> Self {
        let cell = board.placements().last().map_or(Cell::at(0, 0), |(cell, _)| cell.step(1));
        let cursor = Cursor::at(cell);
        Self { board, cursor, diagnosis: None, undo_stack: Vec::new(), is_imported: false }
    }

    fn is_empty(&self) -> bool {
        self.board == Board::default()
    }
}

impl Editor {
    /// An editor for `drafts`, which shows the last of them.
    pub(in crate::model) fn new(drafts: Vec<Board>) -> Self {
        let mut others: Vec<Draft> = drafts.into_iter().map(Draft::new).collect();
        Self { draft: others.pop().unwrap_or_else(|| Draft::new(Board::default())), others }
    }

    /// How many drafts there are besides the one on the screen.
    pub fn other_drafts(&self) -> usize {
        self.others.len()
    }

    /// Prepares to show the current draft or, if there is one, an `imported` board as a new draft.
    pub(in crate::model) fn open(&mut self, imported: Option<Board>) -> Vec<Request> {
        let Some(board) = imported.filter(|&board| board != self.draft.board) else {
            return vec![self.diagnose()];
        };
        let new = Draft { is_imported: true, ..Draft::new(Board::default()) };
        let previous = std::mem::replace(&mut self.draft, new);
        self.others.extend(Some(previous).filter(|draft| !draft.is_empty()));
        self.show(board, Cell::at(0, 0))
    }

    pub(in crate::model) fn act(&mut self, action: Action) -> Vec<Request> {
        let Draft { board, cursor: Cursor { cell, .. }, .. } = self.draft;
        match action {
            Action::Write(digit) => self.write(cell, Some(digit), cell.step(1)),
            Action::Erase => self.write(cell, None, cell),
            Action::Clear => self.change(Board::default(), Cell::at(0, 0)),
            Action::Shift(direction) => self.change(shifted(&board, cell, direction), cell),
            Action::Undo => self.undo(),
            Action::Confirm => self.play(),
            Action::Cancel => vec![Request::Back],
            _ => {
                let is_movement = self.draft.cursor.move_by(action, board.empty_cells());
                Vec::from_iter((!is_movement).then_some(Request::Unhandled))
            }
        }
    }

    /// Any text types a blank, and Backspace erases the cell before the cursor.
    pub(in crate::model) fn handle_text(&mut self, input: &TextInput) -> Vec<Request> {
        let cell = self.draft.cursor.cell;
        // The cursor cannot go past the last cell, so there it is on the digit last typed.
        let is_at_end = cell.step(1) == cell && self.draft.board[cell].is_some();
        match input {
            TextInput::Text(_) => self.write(cell, None, cell.step(1)),
            TextInput::Backspace if is_at_end => self.write(cell, None, cell),
            TextInput::Backspace => self.write(cell.step(-1), None, cell.step(-1)),
        }
    }

    pub(in crate::model) fn receive_diagnosis(&mut self, board: &Board, diagnosis: Diagnosis) {
        if self.draft.board == *board {
            self.draft.diagnosis = Some(diagnosis);
        }
    }

    pub(in crate::model) fn is_waiting_for(&self, task: &Task) -> bool {
        matches!(task, Task::Diagnose(board) if **board == self.draft.board)
            && self.draft.diagnosis.is_none()
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>, next: Cell) -> Vec<Request> {
        let mut board = self.draft.board;
        board[cell] = digit;
        self.change(board, next)
    }

    fn change(&mut self, board: Board, cursor: Cell) -> Vec<Request> {
        self.draft.undo_stack.push((self.draft.board, self.draft.cursor.cell));
        self.show(board, cursor)
    }

    /// Undoes a change or, when this draft has none left, switches to the draft before it.
    fn undo(&mut self) -> Vec<Request> {
        if let Some((board, cursor)) = self.draft.undo_stack.pop() {
            return self.show(board, cursor);
        } else if self.draft.is_imported {
            return vec![self.discard_draft(), self.diagnose()];
        }
        let Some(previous) = self.others.pop() else { return vec![Notice::NothingToUndo.into()] };
        let left = std::mem::replace(&mut self.draft, previous);
        self.others.splice(..0, Some(left).filter(|draft| !draft.is_empty()));
        vec![self.diagnose(), Notice::OtherDraft.into()]
    }

    fn show(&mut self, board: Board, cursor: Cell) -> Vec<Request> {
        let old = std::mem::replace(&mut self.draft.board, board);
        self.draft.cursor.cell = cursor;
        if old == board {
            return Vec::new();
        }
        self.draft.diagnosis = None;
        vec![Effect::SaveDraft(Box::new(DraftChange { old, new: board })).into(), self.diagnose()]
    }

    fn diagnose(&self) -> Request {
        Task::Diagnose(Box::new(self.draft.board)).into()
    }

    /// The game is saved before its draft is removed, so that a crash between the two loses nothing.
    fn play(&mut self) -> Vec<Request> {
        match GradedPuzzle::imported(self.draft.board) {
            Some(puzzle) => {
                vec![NewGame::Puzzle(Box::new(puzzle), None).into(), self.discard_draft()]
            }
            None => vec![Notice::NotPlayable.into()],
        }
    }

    fn discard_draft(&mut self) -> Request {
        let next = self.others.pop().unwrap_or_else(|| Draft::new(Board::default()));
        let old = std::mem::replace(&mut self.draft, next).board;
        Effect::SaveDraft(Box::new(DraftChange { old, new: Board::default() })).into()
    }
}

/// `board` with `cell` deleted if `direction` is left, or else with a blank inserted there.
fn shifted(board: &Board, cell: Cell, direction: Direction) -> Board {
    let mut cells: Vec<Option<Digit>> = Cell::all().map(|cell| board[cell]).chain([None]).collect();
    match direction {
        Direction::Left => drop(cells.remove(cell.index())),
        _ => cells.insert(cell.index(), None),
    }
    Board::from_fn(|cell| cells[cell.index()])
}
