//! How one grid bears on the one before it: as a section of a SadMan `.sdk` file, or as its solution.

use std::collections::VecDeque;

use super::reader::Outcome;
use super::row::Token;
use super::rows::{Gathered, Rows};
use super::{BadLine, Cause, grid, line};
use crate::model::board::{Board, Cell, Digit, DigitSet, Grid};
use crate::model::library::Import;

/// What the next grid has been announced to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Puzzle,
    State,
    PencilMarks,
    Solution,
    /// Colours, or something else of no use here.
    Other,
}

/// Puts grids together into puzzles.
#[derive(Default)]
pub struct Sections {
    next: Option<Section>,
    /// The puzzle of a `[Puzzle]` section, which later ones may add to.
    open: Option<Import>,
    /// The givens of the grid before, whose solution the next may be.
    previous: Option<Board>,
}

impl Sections {
    /// Takes a line of words, and says whether it announces a section.
    pub fn take_words(&mut self, words: &str, ready: &mut VecDeque<Outcome>) -> bool {
        let words = words.trim_end_matches([',', ';']).to_lowercase();
        let name = words.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        self.next = match name {
            Some("state") => Some(Section::State),
            Some("pencilmarks") => Some(Section::PencilMarks),
            Some("colours" | "colors") => Some(Section::Other),
            _ if words.trim_start_matches('[').starts_with("solution") => Some(Section::Solution),
            Some(_) => Some(Section::Puzzle),
            None => return false,
        };
        if self.next == Some(Section::Puzzle) {
            self.end(ready);
        }
        true
    }

    pub fn take_grids(&mut self, grids: Vec<Gathered>, ready: &mut VecDeque<Outcome>) {
        for gathered in grids {
            let section = self.next.take();
            if section != Some(Section::Other)
                && let Err(fault) = gathered.and_then(|rows| self.take_grid(&rows, section, ready))
            {
                self.end(ready);
                ready.push_back(Err(fault));
            }
        }
    }

    /// Takes anything that no section goes on past.
    pub fn end(&mut self, ready: &mut VecDeque<Outcome>) {
        ready.extend(self.open.take().map(Ok));
        self.previous = None;
    }

    fn take_grid(
        &mut self,
        rows: &Rows,
        section: Option<Section>,
        ready: &mut VecDeque<Outcome>,
    ) -> Result<(), BadLine> {
        if matches!(section, Some(Section::State | Section::PencilMarks)) {
            let open = self.open.take().ok_or(Cause::NoPuzzleSection.at(rows.lines[0]))?;
            self.open = Some(add_to(&open, rows, section == Some(Section::State))?.at(open.line));
            return Ok(());
        }
        let import = grid::interpret(rows)?;
        let is_full = import.givens.is_full();
        if let Some(givens) = self.previous.take().filter(|_| is_full) {
            // An unrelated grid agrees with one given in nine.
            let agreeing = givens
                .placements()
                .filter(|&(cell, digit)| import.givens[cell] == Some(digit))
                .count();
            if givens.is_part_of(&import.givens) {
                return Ok(());
            } else if section == Some(Section::Solution)
                || 2 * agreeing > givens.placements().count()
            {
                return Err(Cause::Mismatch.at(import.line));
            }
        }
        self.end(ready);
        self.previous = Some(import.givens).filter(|_| !is_full);
        match section {
            Some(Section::Puzzle) => self.open = Some(import),
            _ => ready.push_back(Ok(import)),
        }
        Ok(())
    }
}

fn add_to(open: &Import, rows: &Rows, is_state: bool) -> Result<Import, BadLine> {
    if is_state {
        let board = *grid::interpret(rows)?.board();
        let state = open
            .givens
            .is_part_of(&board)
            .then(|| Import::marked(open.givens, board, open.notes()));
        return state.ok_or(Cause::StateMismatch.at(rows.lines[0]));
    }
    let notes = Grid::from_fn(|cell| match rows.tokens[cell] {
        Token::Digit(digit) => DigitSet::only(digit),
        Token::Candidates(digits) => digits,
        Token::Blank | Token::Given(_) | Token::Placed(_) => DigitSet::EMPTY,
    });
    Ok(Import::marked(open.givens, *open.board(), notes))
}

/// Nine rows of nine, in sections if there is more than the givens.
pub fn write(import: &Import) -> String {
    let rows = |board: &Board| {
        let cells = line::write(board);
        (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect::<String>()
    };
    if !import.has_work() {
        return rows(&import.givens);
    }
    let notes = import.notes();
    let field = |cell: Cell| {
        notes[cell].iter().map(Digit::symbol).collect::<String>()
            + if cell.column() == 8 { "\n" } else { "," }
    };
    let is_noted = Cell::all().any(|cell| !notes[cell].is_empty());
    let marks = if is_noted {
        format!("[PencilMarks]\n{}", Cell::all().map(field).collect::<String>())
    } else {
        String::new()
    };
    format!("[Puzzle]\n{}[State]\n{}{marks}", rows(&import.givens), rows(import.board()))
}
