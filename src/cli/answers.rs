//! Answers that several commands give.

use std::io::{self, IsTerminal};

use crossterm::terminal;
use serde_json::{Value, json};

use super::batch::Answer;
use super::report::ExitStatus;
use crate::formats::{line, steps};
use crate::model::board::{Board, validator};
use crate::model::engine::{PuzzleError, Step};

/// The one-word verdict on a board that is not a puzzle.
pub fn verdict_on(error: PuzzleError) -> &'static str {
    match error {
        PuzzleError::Conflict(_) => "conflict",
        PuzzleError::Unsolvable => "unsolvable",
        PuzzleError::Multiple => "multiple",
    }
}

/// The line `BOARD VERDICT`, or its JSON form. For a conflict it also says which digit is repeated
/// where.
pub fn answer_with_verdict(board: &Board, error: Option<PuzzleError>, json: bool) -> Answer {
    let (puzzle, (verdict, detail)) = (line::write(board), verdict_of(board, error));
    let text = match detail {
        _ if json => verdict_object(board, error).to_string(),
        Some(detail) => format!("{puzzle} {verdict}: {detail}"),
        None => format!("{puzzle} {verdict}"),
    };
    (text, if error.is_none() { ExitStatus::Fine } else { ExitStatus::NotUnique })
}

fn verdict_of(board: &Board, error: Option<PuzzleError>) -> (&'static str, Option<String>) {
    match error {
        Some(error @ PuzzleError::Conflict(conflict)) => {
            (verdict_on(error), Some(conflict.to_string()))
        }
        Some(error) => (verdict_on(error), None),
        None if validator::is_solved(board) => ("solved", None),
        None => ("unique", None),
    }
}

fn verdict_object(board: &Board, error: Option<PuzzleError>) -> Value {
    let (verdict, detail) = verdict_of(board, error);
    json!({ "puzzle": line::write(board), "verdict": verdict, "detail": detail })
}

/// The board, followed by `steps`. A verdict is included if the board is full or is not a puzzle.
pub fn answer_with_steps(
    board: &Board,
    error: Option<PuzzleError>,
    steps: &[Step],
    json: bool,
) -> Answer {
    let has_verdict = error.is_some() || board.is_full();
    let (verdict, status) = answer_with_verdict(board, error, false);
    if json {
        let mut object = if has_verdict {
            verdict_object(board, error)
        } else {
            json!({ "puzzle": line::write(board) })
        };
        object["steps"] = steps.iter().map(steps::to_json).collect();
        return (object.to_string(), status);
    }
    // Wrap the text here, as a terminal would break a long line in the middle of a word.
    let width = io::stdout().is_terminal().then(terminal::size).and_then(Result::ok);
    let text = steps::write_text(steps, width.map_or(usize::MAX, |(columns, _)| columns.into()));
    let answer = match has_verdict {
        true => verdict + &text,
        false if steps.is_empty() => line::write(board) + "\n     No step.",
        false => line::write(board) + &text,
    };
    (answer, status)
}
