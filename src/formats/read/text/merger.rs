//! Joins a puzzle with what follows it: a player's digits, pencil marks, moves, or the solution.
//!
//! An `.sdk` file names these in sections. HoDoKu and Simple Sudoku just write the grids in a row,
//! so a grid is held back until the next one shows whether it belongs to the same position.

use crate::formats::read::error::{BadLine, ReadError, Results};
use crate::formats::read::grid::{FEWEST_GIVENS, TokenGrid};
use crate::model::board::{Board, Candidate, Cell, Digit, Grid};
use crate::model::library::Import;

/// What a heading says that the next grid is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GridHeading {
    Puzzle,
    State,
    PencilMarks,
    Colors,
    Solution,
}

#[derive(Default)]
pub struct GridMerger {
    heading: Option<GridHeading>,
    /// The puzzle that later grids or moves may add to.
    held: Option<Import>,
    /// Whether `held` came under a heading, so that only more headings add to it.
    is_sectioned: bool,
    /// A grid that adds digits to `held`. It is a puzzle of its own unless pencil marks follow.
    possible_state: Option<Import>,
    /// The givens of the last puzzle, until its solution has been seen.
    unsolved: Option<Board>,
}

impl GridMerger {
    pub fn take_grid(&mut self, grid: Result<TokenGrid, BadLine>, results: &mut Results) {
        let heading = self.heading.take();
        if heading != Some(GridHeading::Colors)
            && let Err(error) = grid.and_then(|grid| self.merge(&grid, heading, results))
        {
            self.release(results);
            self.unsolved = None;
            results.push_back(Err(error));
        }
    }

    /// Takes a line that is not a puzzle or a row: a move, a heading, or any other prose.
    pub fn take_prose(&mut self, number: usize, text: &str, results: &mut Results) {
        if is_move(text)
            && let Some(held) = self.held.take()
        {
            self.held = apply_move(&held, text).map(|import| import.at(held.line));
            return results.extend(self.held.is_none().then_some(Err(ReadError::Move.at(number))));
        }
        let text = text.trim_end_matches([',', ';']).to_lowercase();
        self.heading = match text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some("state") => Some(GridHeading::State),
            Some("pencilmarks") => Some(GridHeading::PencilMarks),
            Some("colours" | "colors") => Some(GridHeading::Colors),
            _ if text.trim_start_matches('[').starts_with("solution") => {
                Some(GridHeading::Solution)
            }
            Some("puzzle") => Some(GridHeading::Puzzle),
            _ => None,
        };
        if matches!(self.heading, None | Some(GridHeading::Puzzle | GridHeading::Solution)) {
            self.release_unless_sectioned(results);
        }
    }

    /// Takes a one-line puzzle, and says whether it is only the solution of the puzzle before it.
    pub fn is_solution_line(&mut self, import: Option<&Import>) -> bool {
        let board = import.map(|import| &import.givens);
        let is_solution = board.zip(self.unsolved.as_ref()).is_some_and(|(board, givens)| {
            board.is_full() && extends(givens, board) && board.conflict().is_none()
        });
        (self.unsolved, self.heading) = (board.copied(), None);
        is_solution
    }

    pub fn release_unless_sectioned(&mut self, results: &mut Results) {
        if !self.is_sectioned {
            self.release(results);
        }
    }

    pub fn release(&mut self, results: &mut Results) {
        if let Some(held) = self.held.take() {
            results.push_back(Ok(held));
            results.extend(self.possible_state.take().map(Ok));
        }
    }

    fn merge(
        &mut self,
        grid: &TokenGrid,
        heading: Option<GridHeading>,
        results: &mut Results,
    ) -> Result<(), BadLine> {
        if let Some(heading @ (GridHeading::State | GridHeading::PencilMarks)) = heading {
            let held = self.held.take().ok_or(ReadError::NoPuzzleSection.at(grid.line()))?;
            let (board, notes) = match heading {
                GridHeading::State => (*grid.to_import()?.board(), held.notes()),
                _ => (*held.board(), grid.candidates()),
            };
            if !held.givens.is_part_of(&board) {
                return Err(ReadError::WrongState.at(grid.line()));
            }
            self.held = Some(Import::marked(held.givens, board, notes).at(held.line));
            return Ok(());
        }
        let import = grid.to_import()?;
        let is_full = import.givens.is_full();
        if let Some(givens) = self.unsolved.take().filter(|givens| is_full && !givens.is_full()) {
            if givens.is_part_of(&import.givens) {
                self.release_unless_sectioned(results);
                return Ok(());
            } else if heading == Some(GridHeading::Solution)
                || mostly_agree(&givens, &import.givens)
            {
                return Err(ReadError::WrongSolution.at(import.line));
            }
        }
        self.unsolved = Some(import.givens);
        if heading.is_some() || self.is_sectioned || !self.continue_position(grid, &import) {
            self.release(results);
            (self.held, self.is_sectioned) = (Some(import), heading == Some(GridHeading::Puzzle));
        }
        Ok(())
    }

    /// Adds a grid with no heading to the held puzzle, if it is that puzzle's state or pencil marks.
    fn continue_position(&mut self, grid: &TokenGrid, import: &Import) -> bool {
        let Some(held) = &self.held else { return false };
        let (givens, state) = (held.givens, *self.possible_state.as_ref().unwrap_or(held).board());
        let has_notes = |import: &Import| import.has_work() && import.notes() != Grid::default();
        let position = if has_notes(held)
            || !state.is_part_of(import.board())
            || givens.placements().count() < FEWEST_GIVENS
        {
            return false;
        } else if has_notes(import) {
            // After a state grid, a lone digit that the state lacks is a last candidate.
            let board = if state == givens { grid.solved_cells(&givens) } else { state };
            Import::marked(givens, board, grid.candidates())
        } else if state != givens || *import.board() == givens {
            return false;
        } else if grid.has_save_frame {
            Import::marked(givens, *import.board(), Grid::default())
        } else {
            self.possible_state = Some(import.clone());
            return true;
        };
        (self.held, self.possible_state) = (Some(position.at(held.line)), None);
        true
    }
}

/// Whether `board` adds digits to `givens`, and there are enough of those to rule out chance.
fn extends(givens: &Board, board: &Board) -> bool {
    givens.is_part_of(board) && givens != board && givens.placements().count() >= FEWEST_GIVENS
}

/// An unrelated full grid agrees with about one given in nine, and a mistyped solution with most.
fn mostly_agree(givens: &Board, full: &Board) -> bool {
    let agreeing = givens.placements().filter(|&(cell, digit)| full[cell] == Some(digit));
    2 * agreeing.count() > givens.placements().count()
}

/// In an `.ss` file, `I056` places 6 in cell 05, and `E05006` removes candidate 6 from it.
fn is_move(text: &str) -> bool {
    let numbers = text.strip_prefix(['I', 'E']).unwrap_or_default();
    (3..=5).contains(&numbers.len()) && numbers.bytes().all(|byte| byte.is_ascii_digit())
}

fn apply_move(import: &Import, text: &str) -> Option<Import> {
    let cell = Cell::all().nth(text[1..3].parse().ok()?)?;
    let (digit, mut progress) = (Digit::new(text[3..].parse().ok()?)?, import.progress());
    if text.starts_with('E') {
        progress.removed.insert(Candidate::new(cell, digit));
    } else {
        progress.board[cell] = Some(digit);
    }
    import.givens.is_part_of(&progress.board).then(|| match progress.removed.is_empty() {
        true => Import::marked(import.givens, progress.board, Grid::default()),
        false => Import::advanced(import.givens, progress),
    })
}
