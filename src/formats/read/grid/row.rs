//! Splits one line of a grid into cells, in any of the frames that programs and people draw.

use super::tokens::CellToken;
use crate::formats::notation::line;

const BARS: [char; 6] = ['|', '!', '│', '┃', '║', '¦'];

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
        let trimmed = text.trim();
        if trimmed.is_empty() && text.len() < 8 {
            return Some(Self::Gap);
        }
        let pieces = split_cells(without_row_word(text));
        let is_blank_row = pieces.iter().all(|&piece| piece == "-") && pieces.len() == 9;
        if !is_blank_row && is_border(trimmed, pieces.len()) {
            return Some(Self::Border(trimmed.chars().next()?));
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
fn is_border(text: &str, cell_count: usize) -> bool {
    if text.contains(char::is_alphanumeric) {
        let is_around = |rule| text.starts_with(rule) && text.ends_with(rule);
        return cell_count != 9 && ["--", "==", "**"].into_iter().any(is_around);
    }
    ["--", "==", "- -", "+-", "─", "━", "═", "~~"].iter().any(|rule| text.contains(rule))
        || cell_count > 9 && text.contains(['*', '_']) && !text.contains('.')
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
    let is_hexadecimal = |symbol: &&str| u8::from_str_radix(symbol, 17).is_ok();
    match cells.len() {
        9 if bad.is_empty() => true,
        _ if text.split_whitespace().any(is_date_or_time) => false,
        16 if bad.iter().all(is_hexadecimal) => true,
        9.. if bad.is_empty() || has_one_odd_symbol() || bad.len() == 1 && good >= 2 => true,
        _ if has_word(text) => false,
        ..=6 if text.bytes().all(|byte| byte.is_ascii_digit()) => false,
        5.. if good >= 3 * bad.len() && (good >= 7 || bad.is_empty()) => true,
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

fn is_date_or_time(word: &str) -> bool {
    let parts = word.trim_matches(['(', ')', '[', ']', ',']).split(['-', '/', '.', ':']);
    let lengths: Vec<usize> =
        parts.map(|part| part.parse::<u16>().map_or(0, |_| part.len())).collect();
    matches!(lengths[..], [4, 2, 2] | [1 | 2, 1 | 2, 4] | [2, 2, 2])
}

/// Leaves only the number of a label such as `r1` or `Row 1`.
fn without_row_word(text: &str) -> &str {
    let rest =
        ["Row ", "row ", "R", "r"].iter().find_map(|word| text.trim_start().strip_prefix(word));
    rest.filter(|rest| matches!(rest.as_bytes(), [b'0'..=b'9', b' ' | b':' | b'|' | b',', ..]))
        .unwrap_or(text)
}

fn split_cells(text: &str) -> Vec<&str> {
    split_fields(text).or_else(|| split_by_position(text)).unwrap_or_else(|| {
        let words: Vec<&str> = words(text).collect();
        let symbols = || words.iter().flat_map(|word| word.matches(|_| true));
        let is_packed = words.len() != 9 && (words.len() <= 4 || symbols().count() <= 12);
        if is_packed { symbols().collect() } else { words }
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| {
        symbol.is_whitespace()
            || BARS.contains(&symbol)
            || matches!(symbol, ',' | ';' | ':' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')')
    };
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A row of a spreadsheet or a table, with a delimiter between all cells. An empty field is a blank.
fn split_fields(text: &str) -> Option<Vec<&str>> {
    let has_nine_fields = |delimiters: &&[char]| text.matches(*delimiters).nth(7).is_some();
    let delimiters = [&[','][..], &[';'], &['\t'], &BARS].into_iter().find(has_nine_fields)?;
    let is_table = delimiters == BARS;
    let mut text = text.trim_matches(' ');
    if is_table && text.matches(BARS).count() > 8 {
        text = text.strip_prefix(BARS).unwrap_or(text);
        text = text.strip_suffix(BARS).unwrap_or(text);
    }
    let fields: Vec<&str> = text
        .split(delimiters)
        .map(|field| field.trim().trim_matches(['"', '\'', '[', ']', '{', '}', '(', ')', ';', ' ']))
        .collect();
    // More bars than this are doubled between boxes, and do not enclose blanks.
    (!(is_table && fields.len() > 10) && !fields.iter().any(|field| field.contains(' ')))
        .then_some(fields)
}

/// A row whose blanks are spaces, so that only its position says which cell a digit is in.
fn split_by_position(text: &str) -> Option<Vec<&str>> {
    if !text.chars().all(|symbol| matches!(symbol, ' ' | '1'..='9') || BARS.contains(&symbol)) {
        return None;
    }
    let parts: Vec<&str> = text.split(BARS).collect();
    let (boxes, width) = match parts[..] {
        [whole] if whole.len() == 9 => return Some(whole.matches(|_| true).collect()),
        [left, first, second, third, right]
            if [left, right].concat().trim().is_empty()
                && [first, third].iter().all(|other| other.len() == second.len()) =>
        {
            ([first, second, third], second.len())
        }
        [first, second, third] => ([first, second, third], second.len()),
        _ => return None,
    };
    let mut cells = vec![""; 9];
    for (index, text) in boxes.into_iter().enumerate() {
        for (offset, digit) in text.match_indices(|symbol| symbol != ' ') {
            // With no outer frame, the first box may be indented, so it is measured from its right.
            let offset =
                if index == 0 { (offset + width).checked_sub(text.len())? } else { offset };
            let cell = cells[3 * index..][..3].get_mut((3 * offset).checked_div(width)?)?;
            *cell = cell.is_empty().then_some(digit)?;
        }
    }
    Some(cells)
}
