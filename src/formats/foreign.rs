//! Other kinds of Sudoku, known so that they can be refused by name rather than misread.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{line, link};

pub const KILLER: &str = "a killer Sudoku";
pub const SIXTEEN: &str = "a 16x16 Sudoku";
const SUKAKU: &str = "a Sukaku, which has candidates for clues";

const LARGEST_CAGE_SUM: u8 = 45;

const VARIANT: &str = "a variant with other rules";

/// What links call the variants.
const VARIANTS: [(&str, &str); 5] = [
    ("killer", KILLER),
    ("sudokux", VARIANT),
    ("jigsaw", VARIANT),
    ("windoku", VARIANT),
    ("diagonal", VARIANT),
];

/// The kind of puzzle that `text` holds whole, if it is foreign.
pub fn of_line(text: &str) -> Option<&'static str> {
    let of_link = |link: &str| {
        let page = link.split('?').next().unwrap_or_default().to_lowercase();
        VARIANTS.iter().find(|(name, _)| page.contains(name)).map(|&(_, kind)| kind)
    };
    let of_word = |word: &str| match word.len() {
        729 if word.chars().all(line::is_cell) => Some(SUKAKU),
        256 if is_of_sixteen(word) && !word.contains("---") => Some(SIXTEEN),
        _ => (word.starts_with("3x3:") && word.contains("k:")).then_some(KILLER),
    };
    link::find_all(text)
        .find_map(of_link)
        .or_else(|| text.split([' ', '\t', ',', ';']).find_map(of_word))
}

/// The kind of puzzle that a JSON `object` with lowercase keys is, if it is foreign.
pub fn of_object(object: &BTreeMap<String, &RawValue>) -> Option<&'static str> {
    let is_classic = |variant: &&RawValue| {
        let name = variant.get().trim_matches('"').to_lowercase();
        ["classic", "standard", "normal", "sudoku", "9x9", "none", "null", "false", ""]
            .contains(&name.as_str())
    };
    let killer = object.keys().any(|key| key.contains("cage")).then_some(KILLER);
    killer.or((!object.get("variant").is_none_or(is_classic)).then_some(VARIANT))
}

/// The kind of puzzle that `text` is one line of, if it is foreign. The rest of the file is too, then.
pub fn of_file(text: &str) -> Option<&'static str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;|!│┃║".contains(symbol);
    let words: Vec<&str> =
        text.split(is_separator).filter(|word| !word.is_empty()).take(17).collect();
    let is_cell = |word: &&str| {
        word.parse::<u8>().is_ok_and(|value| value <= 16) || word.len() == 1 && is_of_sixteen(word)
    };
    let joined = words.concat();
    let is_packed_row = joined.len() == 16
        && is_of_sixteen(&joined)
        && joined.parse::<u64>().is_err()
        && words.iter().all(|word| word.len() % 4 == 0);
    if !super::row::is_border(text)
        && (words.len() == 16 && words.iter().all(is_cell) || is_packed_row)
    {
        return Some(SIXTEEN);
    }
    let first = words.first()?.trim_matches(['[', ']', ':', '=']).to_lowercase();
    let is_sum = |word: &str| {
        let number = word.split([':', '=']).next().unwrap_or_default();
        number.parse::<u8>().is_ok_and(|sum| sum <= LARGEST_CAGE_SUM)
    };
    let is_killer = match (first.as_str(), words.get(1)) {
        ("cages", None) => true,
        ("cage", Some(second)) if is_sum(second) => true,
        _ => (first.starts_with("cage") || is_sum(&first)) && names_cells(text),
    };
    is_killer.then_some(KILLER)
}

/// Whether `text` has two cells or more written as `r1c2`.
fn names_cells(text: &str) -> bool {
    let is_name =
        |name: &&[u8]| matches!(name, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    text.as_bytes().windows(4).filter(is_name).count() >= 2
}

/// Whether `text` is written in the symbols of a 16x16 grid, and not in letters alone.
fn is_of_sixteen(text: &str) -> bool {
    let is_symbol = |symbol: char| line::is_cell(symbol) || matches!(symbol, 'A'..='P' | 'a'..='g');
    text.chars().all(is_symbol) && (text.len() == 1 || text.contains(line::is_cell))
}
