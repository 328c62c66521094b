//! One line of a grid: how it is split into cells, and how a row is told from a border or from prose.

use crate::formats::notation::line;
use crate::model::board::{Digit, DigitSet};

const BARS: [char; 6] = ['|', '!', '│', '┃', '║', '¦'];

/// What source code puts around cells.
const PUNCTUATION: [char; 9] = ['"', '\'', '[', ']', '{', '}', '(', ')', ';'];

/// Forum posts put these on a candidate to point it out, as HoDoKu does on one that a step removes.
const ANNOTATIONS: [char; 9] = ['*', '#', '+', '-', '@', '^', '%', '$', '&'];

pub const EMPTY_FIELD: Token = Token::Blank(' ');

pub enum GridLine {
    /// A blank line, or a number or a date between grids.
    Gap,
    /// A horizontal rule, and its first symbol.
    Border(char),
    Row(Row),
}

pub struct Row {
    pub line: usize,
    /// The cells as written, so there may be more or fewer than nine. A bad cell keeps its text.
    pub cells: Vec<Result<Token, String>>,
    /// Whether the blanks are spaces, and those at the end have been lost.
    pub is_trimmed: bool,
}

/// One cell as it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// The symbol used for the blank.
    Blank(char),
    /// A digit with no sign of whether it is a given.
    Digit(Digit),
    /// `<3>`
    Given(Digit),
    /// `*3*` or `u3`
    Placed(Digit),
    Candidates(DigitSet),
}

impl GridLine {
    /// Returns `None` for prose.
    pub fn parse(line: usize, text: &str) -> Option<Self> {
        let (trimmed, pieces) = (text.trim(), split(text.strip_prefix("Row ").unwrap_or(text)));
        if pieces != ["-"; 9] && is_border(trimmed, &pieces) {
            return Some(trimmed.chars().next().map_or(Self::Gap, Self::Border));
        }
        let parse = |piece: &&str| parse_token(piece).ok_or_else(|| (*piece).to_owned());
        let cells: Vec<_> = pieces.iter().map(parse).collect();
        let is_trimmed = cells.len() < 9 && text.len() < 17 && has_spaces_as_blanks(trimmed);
        if is_trimmed || looks_like_row(trimmed, &cells) {
            return Some(Self::Row(Row { line, cells, is_trimmed }));
        }
        (!trimmed.contains(char::is_alphabetic)).then_some(Self::Gap)
    }
}

/// Whether `text` is nine good cells with separators between them.
pub fn is_spaced_row(text: &str) -> bool {
    words(text).count() == 9 && words(text).all(|word| parse_token(word).is_some())
}

pub fn has_spaces_as_blanks(text: &str) -> bool {
    text.chars().all(|symbol| matches!(symbol, ' ' | '1'..='9')) && text.contains("  ")
}

/// Whether `symbol` is a letter, other than the `x` that may be a blank.
pub fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() && !line::is_cell(symbol)
}

/// Splits a line into cells: at delimiters, by position, at spaces, or into characters.
fn split(text: &str) -> Vec<&str> {
    split_fields(text).or_else(|| split_by_position(text)).unwrap_or_else(|| {
        let words: Vec<&str> = words(text).collect();
        // A label such as `r1` stays in one piece.
        let has_label = words.len() > 1 && matches!(words[0].as_bytes(), [b'r' | b'R', _]);
        let (label, rest) = words.split_at(has_label.into());
        let symbols = || rest.iter().flat_map(|word| word.matches(|_| true));
        let is_packed = words.len() != 9 && (rest.len() <= 4 || symbols().count() <= 12);
        if is_packed { label.iter().copied().chain(symbols()).collect() } else { words }
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| {
        matches!(symbol, ',' | ':')
            || symbol.is_whitespace()
            || BARS.contains(&symbol)
            || PUNCTUATION.contains(&symbol)
    };
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A row of a spreadsheet or a table, with a delimiter between all cells. An empty field is a blank.
fn split_fields(text: &str) -> Option<Vec<&str>> {
    let has_nine_fields = |delimiters: &&[char]| text.matches(*delimiters).nth(7).is_some();
    let delimiters = [&[','][..], &[';'], &['\t'], &BARS].into_iter().find(has_nine_fields)?;
    let (is_table, mut text) = (delimiters == BARS, text.trim_matches(' '));
    if is_table && text.matches(BARS).count() > 8 {
        text = text.strip_prefix(BARS).unwrap_or(text);
        text = text.strip_suffix(BARS).unwrap_or(text);
    }
    let is_padding = |symbol: char| symbol.is_whitespace() || PUNCTUATION.contains(&symbol);
    let fields: Vec<&str> =
        text.split(delimiters).map(|field| field.trim_matches(is_padding)).collect();
    let has_doubled_bars = is_table && fields.len() > 10;
    let has_grouped_cells = fields.iter().any(|field| field.contains(' '));
    (!has_doubled_bars && !has_grouped_cells).then_some(fields)
}

/// A row whose blanks are spaces, so that only its position says which cell a digit is in.
fn split_by_position(text: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = text.split(BARS).collect();
    let (label, segments, width) = match parts[..] {
        [whole] if matches!(whole.len(), 9 | 17) => ("", &parts[..], whole.len()),
        [_, middle, _] => ("", &parts[..], middle.len()),
        [label, first, middle, last, end] if first.len() == last.len() && end.trim().is_empty() => {
            (label.trim(), &parts[1..4], middle.len())
        }
        _ => return None,
    };
    let (mut cells, per_segment) = (vec![""; 9], 9 / segments.len());
    for (index, (text, cells)) in segments.iter().zip(cells.chunks_mut(per_segment)).enumerate() {
        // With no outer frame, the first box may be indented, so it is measured from its right.
        let length = if index == 0 { text.len() } else { width };
        for (offset, digit) in text.match_indices(|symbol| symbol != ' ') {
            let offset = (offset + width).checked_sub(length)?;
            let cell = cells.get_mut((per_segment * offset).checked_div(width)?)?;
            *cell =
                (cell.is_empty() && matches!(digit.as_bytes(), [b'1'..=b'9'])).then_some(digit)?;
        }
    }
    cells.splice(..0, Some(label).filter(|label| !label.is_empty()));
    Some(cells)
}

fn parse_token(word: &str) -> Option<Token> {
    let digit = |symbol: u8| Digit::from_symbol(symbol.into());
    match *word.as_bytes() {
        [] => Some(EMPTY_FIELD),
        // A spreadsheet may write 5 as 5.0.
        [symbol] | [symbol, b'.', b'0'] => line::is_cell(symbol.into())
            .then(|| digit(symbol).map_or(Token::Blank(symbol.into()), Token::Digit)),
        [b'<', symbol, b'>'] => digit(symbol).map(Token::Given),
        [b'*', symbol, b'*'] | [b'u' | b'U', symbol] => digit(symbol).map(Token::Placed),
        // This is a negative number, not an annotated digit.
        [b'-', _] => None,
        _ if word == "·" => Some(Token::Blank('·')),
        _ => parse_candidates(word.trim_matches(ANNOTATIONS)),
    }
}

fn parse_candidates(word: &str) -> Option<Token> {
    // Forum posts label the cells of a chain with a letter or two.
    let unlabelled = word.trim_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let is_labelled = unlabelled.len() >= 2 && word.len() - unlabelled.len() <= 2;
    let symbols =
        if is_labelled { unlabelled } else { word }.chars().filter(|&symbol| symbol != '-');
    let digits: DigitSet = symbols.clone().map(Digit::from_symbol).collect::<Option<_>>()?;
    let has_no_repeats = !digits.is_empty() && digits.len() == symbols.count();
    has_no_repeats.then(|| digits.sole().map_or(Token::Candidates(digits), Token::Digit))
}

/// A border's corners can be anything, including `.` and `*`, and it may have a number in its middle.
fn is_border(text: &str, pieces: &[&str]) -> bool {
    if text.contains(char::is_alphanumeric) {
        let is_rule = |end| matches!(end, Some("--" | "==" | "**"));
        let has_rules = is_rule(text.get(..2)) && is_rule(text.get(text.len().saturating_sub(2)..));
        return has_rules && (pieces.len() != 9 || text.contains("=="));
    }
    ["--", "==", "- -", "+-", "─", "━", "═", "~~"].iter().any(|rule| text.contains(rule))
        || pieces.len() != 9 && !pieces.contains(&"")
}

/// Whether `cells` are a row, even a damaged one, rather than a title, a number or a date.
fn looks_like_row(text: &str, cells: &[Result<Token, String>]) -> bool {
    // The first of ten cells may be a label.
    let unlabelled = cells.iter().skip((cells.len() == 10 && text.contains(BARS)).into());
    let bad: Vec<&String> = unlabelled.filter_map(|cell| cell.as_ref().err()).collect();
    let good = cells.iter().flatten().filter(|&&token| token != EMPTY_FIELD).count();
    // An unknown blank, such as `o`, is the same symbol each time.
    let has_one_odd_symbol = bad.iter().all(|&other| other == bad[0] && other.chars().count() == 1);
    let mut pairs = text.chars().zip(text.chars().skip(1));
    let is_word = |(left, right)| is_letter(left) && is_letter(right) && left != right;
    match cells.len() {
        9 if bad.is_empty() => true,
        _ if text.split_whitespace().any(is_date_or_time) => false,
        16 if bad.iter().all(|symbol| u8::from_str_radix(symbol, 17).is_ok()) => true,
        9.. if has_one_odd_symbol && text.contains(char::is_alphanumeric) => true,
        9.. if bad.is_empty() || bad.len() == 1 && (good >= 2 || bad[0].starts_with('#')) => true,
        _ if pairs.any(is_word) => false,
        ..=7 if is_short_number(text) => false,
        5.. if bad.is_empty() || good >= 7 && good >= 3 * bad.len() => true,
        _ => !text.contains(char::is_alphabetic) && line::count_cells(text) > 20,
    }
}

/// Whether `text` numbers or counts puzzles, as `12.` or `49151` do.
fn is_short_number(text: &str) -> bool {
    matches!(text.trim_end_matches(['.', ')', ':']).parse(), Ok(0..1_000_000))
}

fn is_date_or_time(word: &str) -> bool {
    let parts = word.trim_matches(['(', ')', '[', ']', ',']).split(['-', '/', '.', ':']);
    let lengths: Vec<_> = parts.map(|part| part.parse::<u16>().map_or(0, |_| part.len())).collect();
    matches!(lengths[..], [4, 2, 2] | [1 | 2, 1 | 2, 4] | [2, 2, 2])
        || word.matches('/').count() == 2
}
