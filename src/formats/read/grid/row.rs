//! Decides whether a line is a row of a grid, a border, a gap or prose.

use super::split::{split_cells, words};
use super::tokens::CellToken;
use crate::formats::notation::line;

/// The cells of a row as written, so there may be more or fewer than nine. A bad cell keeps its text.
pub type RowCells = Vec<Result<CellToken, String>>;

pub enum GridLine {
    /// A blank line, or a number or a date between grids.
    Gap,
    /// A horizontal rule, and its first symbol.
    Border(char),
    Row(RowCells),
}

impl GridLine {
    /// Returns `None` for prose.
    pub fn parse(text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::Gap);
        }
        let (trimmed, pieces) = (text.trim(), split_cells(text));
        if pieces != ["-"; 9] && is_border(trimmed, &pieces) {
            return Some(trimmed.chars().next().map_or(Self::Gap, Self::Border));
        }
        let cells: RowCells = pieces
            .iter()
            .map(|&piece| CellToken::parse(piece).ok_or_else(|| piece.to_owned()))
            .collect();
        if looks_like_row(trimmed, &cells) {
            Some(Self::Row(cells))
        } else {
            (!trimmed.contains(char::is_alphabetic)).then_some(Self::Gap)
        }
    }
}

/// Whether `text` is nine good cells with separators between them.
pub fn is_spaced_row(text: &str) -> bool {
    words(text).count() == 9 && words(text).all(|word| CellToken::parse(word).is_some())
}

/// A border's corners can be anything, including `.` and `*`, and it may have a number in its middle.
fn is_border(text: &str, pieces: &[&str]) -> bool {
    if text.contains(char::is_alphanumeric) {
        let rules = ["--", "==", "**"];
        return (pieces.len() != 9 || text.contains("=="))
            && rules.iter().any(|rule| text.starts_with(rule))
            && rules.iter().any(|rule| text.ends_with(rule));
    }
    ["--", "==", "- -", "+-", "─", "━", "═", "~~"].iter().any(|rule| text.contains(rule))
        || pieces.len() != 9 && !pieces.contains(&"")
}

/// Whether `cells` are a row, even a damaged one, rather than a title, a number or a date.
fn looks_like_row(text: &str, cells: &RowCells) -> bool {
    let bad: Vec<&str> =
        cells.iter().filter_map(|cell| Some(cell.as_ref().err()?.as_str())).collect();
    let good = cells.iter().flatten().filter(|&&token| token != CellToken::EMPTY_FIELD).count();
    // Row labels and unknown blanks, such as `o`, are single symbols.
    let has_one_odd_symbol = || {
        bad.iter().all(|&other| other == bad[0] && other.chars().count() == 1)
            && text.contains(char::is_alphanumeric)
    };
    let is_sixteen_symbol = |symbol: &&str| u8::from_str_radix(symbol, 17).is_ok();
    match cells.len() {
        9 if bad.is_empty() => true,
        _ if text.split_whitespace().any(is_date_or_time) || text.matches('/').count() == 2 => {
            false
        }
        16 if bad.iter().all(is_sixteen_symbol) => true,
        9.. if bad.is_empty() || has_one_odd_symbol() || bad.len() == 1 && good >= 2 => true,
        _ if has_word(text) => false,
        ..=7 if is_short_number(text) => false,
        // The blanks are spaces, but the row has lost those at its end.
        _ if bad.is_empty() && text.contains("  ") => true,
        5.. if bad.is_empty() || good >= 7 && good >= 3 * bad.len() => true,
        _ => !text.contains(char::is_alphabetic) && line::count_cells(text) > 20,
    }
}

/// Whether `text` has two different letters side by side.
fn has_word(text: &str) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !line::is_cell(symbol);
    text.chars()
        .zip(text.chars().skip(1))
        .any(|(first, second)| is_letter(first) && is_letter(second) && first != second)
}

/// Whether `text` numbers or counts puzzles, as `12.` or `49151` do.
fn is_short_number(text: &str) -> bool {
    text.trim_end_matches(['.', ')', ':']).parse::<u32>().is_ok_and(|number| number < 1_000_000)
}

fn is_date_or_time(word: &str) -> bool {
    let parts = word.trim_matches(['(', ')', '[', ']', ',']).split(['-', '/', '.', ':']);
    let lengths: Vec<usize> =
        parts.map(|part| part.parse::<u16>().map_or(0, |_| part.len())).collect();
    matches!(lengths[..], [4, 2, 2] | [1 | 2, 1 | 2, 4] | [2, 2, 2])
}
