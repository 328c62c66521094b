//! Files with one puzzle a line: bare, as `difficulty puzzle solution` in a library, or as a
//! position in HoDoKu's form.
//!
//! Blank lines, `#` comments, and titles above the first puzzle are passed over. Any other line
//! that is not a puzzle is an error: none is dropped in silence.

use std::io::{self, BufRead, BufReader, Read};

use super::{hodoku, line};
use crate::model::board::{Board, Cell};
use crate::model::engine::{Level, Progress, Puzzle};
use crate::model::library::Entry;

/// The longest line that is read. Real ones, remarks included, stay under 300 bytes.
pub const MAX_LINE_BYTES: usize = 65_536;

const BUFFER_BYTES: usize = 256 * 1024;

/// Text with more cells than this is meant as a puzzle, even if it is not quite one.
pub const HALF_A_BOARD: usize = Cell::COUNT / 2;

/// No puzzle has fewer, and no date or serial number in a title is likely to have as many.
const FEWEST_GIVENS: usize = 17;

/// One puzzle of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Its line, counted from 1.
    pub line: usize,
    /// The puzzle, not yet proved to be one.
    pub givens: Board,
    /// Its difficulty and solution, if the line is a library's.
    pub listing: Option<(Level, Board)>,
    /// How far it has been taken, if the line is a position.
    progress: Option<Box<Progress>>,
}

/// A line that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {cause}")]
pub struct BadLine {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a line.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Cause {
    #[error("{0}")]
    Puzzle(line::SyntaxError),
    #[error("{0}")]
    Position(hodoku::SyntaxError),
    #[error("in the solution, {0}")]
    Solution(line::SyntaxError),
    #[error("the solution does not complete the puzzle")]
    Mismatch,
    #[error("expected a difficulty from 0 to 9")]
    Difficulty,
    #[error("expected `difficulty puzzle solution`")]
    NotListed,
    #[error("expected one puzzle a line, found a second")]
    SecondPuzzle,
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("the text is not UTF-8, nor UTF-16 with a byte order mark")]
    NotText,
    #[error("no puzzle was found; expected lines of 81 cells")]
    NoPuzzle,
    #[error("{0}")]
    Unreadable(#[from] io::Error),
}

/// Reads a list a line at a time, in constant memory.
pub struct Reader<R> {
    text: BufReader<R>,
    bytes: Vec<u8>,
    line: usize,
    is_past_titles: bool,
    is_at_end: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `text`, which is UTF-8.
    pub fn new(text: R) -> Self {
        let text = BufReader::with_capacity(BUFFER_BYTES, text);
        Self { text, bytes: Vec::new(), line: 0, is_past_titles: false, is_at_end: false }
    }

    /// Whether another puzzle's line has arrived, so that reading it will not wait.
    pub fn has_line_ready(&self) -> bool {
        let mut lines = self.text.buffer().split_inclusive(is_line_end);
        lines.any(|line| {
            line.last().is_some_and(is_line_end)
                && !is_blank_or_comment(&String::from_utf8_lossy(line))
        })
    }

    /// Reads a line, with its end, into `self.bytes`. That leaves them empty if there is none.
    fn read_line(&mut self) -> Result<(), Cause> {
        let follows_return = self.bytes.ends_with(b"\r");
        self.bytes.clear();
        self.line += 1;
        if follows_return && self.text.fill_buf()?.starts_with(b"\n") {
            self.text.consume(1);
        }
        while !self.bytes.last().is_some_and(is_line_end) {
            let arrived = self.text.fill_buf()?;
            let Some(piece) = arrived.split_inclusive(is_line_end).next() else { break };
            let length = piece.len();
            self.bytes.extend_from_slice(piece);
            self.text.consume(length);
            if self.bytes.len() > MAX_LINE_BYTES {
                return Err(Cause::TooLong);
            }
        }
        if self.bytes.contains(&0) { Err(Cause::NotText) } else { Ok(()) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Item, BadLine>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.is_at_end {
            if let Err(cause) = self.read_line() {
                self.is_at_end = true;
                return Some(Err(BadLine { line: self.line, cause }));
            }
            self.is_at_end = self.bytes.is_empty();
            if self.is_at_end && !self.is_past_titles {
                return Some(Err(BadLine { line: 1, cause: Cause::NoPuzzle }));
            }
            let text = String::from_utf8_lossy(&self.bytes);
            if is_blank_or_comment(&text) || !self.is_past_titles && is_title(&text) {
                continue;
            }
            self.is_past_titles = true;
            return Some(
                parse(self.line, &text).map_err(|cause| BadLine { line: self.line, cause }),
            );
        }
        None
    }
}

impl Item {
    /// The givens, and any digits placed since.
    pub fn board(&self) -> &Board {
        self.progress.as_ref().map_or(&self.givens, |progress| &progress.board)
    }

    /// How far it has been taken.
    pub fn progress(&self) -> Progress {
        self.progress.as_deref().map_or_else(|| Progress::none(&self.givens), Progress::clone)
    }
}

impl TryFrom<Item> for Entry {
    type Error = BadLine;

    fn try_from(Item { line, givens, listing, .. }: Item) -> Result<Self, BadLine> {
        let (difficulty, solution) = listing.ok_or(BadLine { line, cause: Cause::NotListed })?;
        Ok(Self { line, difficulty, givens, solution })
    }
}

/// Writes a library's line.
pub fn write_entry(difficulty: Level, puzzle: &Puzzle) -> String {
    let [givens, solution] = [puzzle.givens(), puzzle.solution()].map(line::write);
    format!("{} {givens} {solution}", difficulty.number())
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// What may stand between fields. Whatever follows the last field that is needed is a remark.
fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | ':' | '|' | '"')
}

fn is_blank_or_comment(text: &str) -> bool {
    text.trim_start_matches(is_padding).chars().next().is_none_or(|first| first == '#')
}

/// Words, with nothing among them that could be a puzzle gone wrong.
fn is_title(text: &str) -> bool {
    let is_word =
        |field: &str| field.len() <= HALF_A_BOARD && line::count_cells(field) < FEWEST_GIVENS;
    let has_letters = text.chars().any(|symbol| symbol.is_alphabetic() && !line::is_cell(symbol));
    !hodoku::is_line(text)
        && has_letters
        && line::count_cells(text) <= HALF_A_BOARD
        && text.split(is_padding).all(is_word)
}

fn parse(line: usize, text: &str) -> Result<Item, Cause> {
    let text = text.split_once('#').map_or(text, |(fields, _remark)| fields);
    if hodoku::is_line(text) {
        let (givens, progress) = hodoku::parse(text).map_err(Cause::Position)?;
        return Ok(Item { line, givens, listing: None, progress: Some(Box::new(progress)) });
    }
    let mut fields = text.split(is_padding).filter(|field| !field.is_empty()).peekable();
    let first = fields.next().unwrap_or_default();
    let is_label =
        first.len() < HALF_A_BOARD && fields.peek().is_some_and(|next| next.len() > HALF_A_BOARD);
    let item = if is_label {
        let difficulty = first.parse().map_err(|_| Cause::Difficulty)?;
        let givens = line::parse(fields.next().unwrap_or_default()).map_err(Cause::Puzzle)?;
        let solution =
            line::parse(fields.next().ok_or(Cause::NotListed)?).map_err(Cause::Solution)?;
        if !completes(&solution, &givens) {
            return Err(Cause::Mismatch);
        }
        Item { line, givens, listing: Some((difficulty, solution)), progress: None }
    } else {
        Item {
            line,
            givens: line::parse(first).map_err(Cause::Puzzle)?,
            listing: None,
            progress: None,
        }
    };
    let mut grids_in_remark = fields.filter_map(|field| line::parse(field).ok());
    match grids_in_remark.find(|grid| !completes(grid, &item.givens)) {
        None => Ok(item),
        Some(grid) if grid.empty_cells().is_empty() => Err(Cause::Mismatch),
        Some(_) => Err(Cause::SecondPuzzle),
    }
}

fn completes(solution: &Board, givens: &Board) -> bool {
    givens.is_part_of(solution) && solution.empty_cells().is_empty()
}
