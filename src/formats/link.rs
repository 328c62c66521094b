//! Links that share a puzzle, as SudokuWiki, sudoku.coach and Sudoku Exchange make them.

use super::{Cause, line};
use crate::model::board::{Board, Cell, Digit, DigitSet, Grid};
use crate::model::library::Import;

/// In a packed link, the index of each stands for a digit and, in its tens, the blanks after it.
const PACKING: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn is_link(text: &str) -> bool {
    let starts_with = |prefix: &&str| {
        text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
    };
    ["http://", "https://", "www.", "sudoku.coach/", "sudokuexchange.com/", "sudokuwiki.org/"]
        .iter()
        .any(starts_with)
}

/// The links in `text`, without the markup around them.
pub fn find_all(text: &str) -> impl Iterator<Item = &str> {
    // Most lines have no letter, and need not be split.
    let text = if text.contains(char::is_alphabetic) { text } else { "" };
    let words = text.split(|symbol: char| symbol.is_whitespace() || "<>()[]\"'`,".contains(symbol));
    words.map(|word| word.strip_prefix("url=").unwrap_or(word)).filter(|word| is_link(word)).map(
        |link| {
            // A full stop ends the sentence, unless dots are the blanks.
            let is_sentence_end = |rest: &&str| {
                rest.rsplit(['/', '=']).next().is_some_and(|last| !last.contains('.'))
            };
            link.strip_suffix('.').filter(is_sentence_end).unwrap_or(link)
        },
    )
}

/// A link with no long word in it only says where a file came from.
pub fn may_have_puzzle(link: &str) -> bool {
    let is_packed =
        |part: &str| part.trim_start_matches("s=").len() >= 17 && !part.contains(['-', '.', '_']);
    parts(link).any(|part| is_packed(part) || line::count_cells(part) > Cell::COUNT / 2)
}

pub fn parse(link: &str) -> Result<Import, Cause> {
    let values = || parts(link).map(|part| part.split_once('=').unwrap_or(("", part)));
    if let Some(givens) = values().find_map(|(_, value)| line::parse(value).ok()) {
        return Ok(Import::bare(givens));
    }
    let is_exchange = link.to_lowercase().contains("sudokuexchange");
    let (key, value) = values().max_by_key(|(_, value)| value.len()).unwrap_or_default();
    match value.split_at_checked(3) {
        Some((prefix, cells)) if prefix.eq_ignore_ascii_case("S9B") => {
            parse_marked(cells).ok_or(Cause::Link)
        }
        _ if line::is_meant_as_board(value) => Ok(Import::bare(line::parse(value)?)),
        _ if is_exchange && key == "s" => {
            Ok(Import::bare(line::parse(&unpack(value).ok_or(Cause::Link)?)?))
        }
        _ => Err(Cause::Link),
    }
}

fn parts(link: &str) -> impl Iterator<Item = &str> {
    link.split(['/', '?', '&', '#']).skip(1).filter(|part| !part.to_lowercase().contains("sudoku"))
}

fn unpack(packed: &str) -> Option<String> {
    let run = |symbol| {
        PACKING.find(symbol).map(|index| format!("{}{}", index % 10, "0".repeat(index / 10)))
    };
    packed.chars().map(run).collect()
}

/// Two base-36 digits a cell: 1 to 9 a given, 10 to 18 a placed digit, and above that 18 plus a mask
/// of candidates.
fn parse_marked(cells: &str) -> Option<Import> {
    let (mut givens, mut board, mut notes) = (Board::default(), Board::default(), Grid::default());
    for cell in Cell::all() {
        match u16::from_str_radix(cells.get(2 * cell.index()..)?.get(..2)?, 36).ok()? {
            value @ ..=9 => [givens[cell], board[cell]] = [Digit::new(value as u8); 2],
            value @ ..=18 => board[cell] = Digit::new(value as u8 - 9),
            value => notes[cell] = DigitSet::from_mask(value - 18)?,
        }
    }
    (cells.len() == 2 * Cell::COUNT).then(|| Import::marked(givens, board, notes))
}
