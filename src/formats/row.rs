//! One line of a grid, in any of the frames that programs and people draw round it.

use super::{Cause, line};
use crate::model::board::{Digit, DigitSet};

const BARS: [char; 6] = ['|', '!', '│', '┃', '║', '¦'];
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// A blank in grids that are drawn with box characters.
const MIDDLE_DOT: &str = "·";

/// What posters put on a cell to draw the eye to it.
const ANNOTATIONS: [char; 9] = ['*', '#', '+', '-', '@', '^', '%', '$', '&'];

/// A line, as far as grids are concerned.
pub enum Line {
    Blank,
    Border,
    Words,
    Row(Row),
}

pub struct Row {
    pub cells: Result<[Token; 9], Cause>,
    /// How many cells it seems to have.
    pub length: usize,
    /// How it writes a blank, if it has one. An empty field counts as a space.
    pub blank: Option<char>,
    /// Whether it is all dashes or all empty fields, and so may be a border or a gap.
    pub is_doubtful: bool,
}

/// One cell, as it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Blank,
    /// A digit with nothing to say what it is.
    Digit(Digit),
    /// `<3>`
    Given(Digit),
    /// `*3*` or `u3`
    Placed(Digit),
    Candidates(DigitSet),
}

/// A row may start with a `#` too, if that marks a cell.
pub fn is_comment(text: &str) -> bool {
    let is_marked_cell = text.starts_with('#')
        && matches!(parse(text), Line::Row(Row { cells: Ok(_), .. }))
        && words(text).len() == 9;
    text.trim_start_matches('"').starts_with('#') && !is_marked_cell || text.starts_with("//")
}

/// `text` up to a `#` or `//` that begins a word, unless that marks a cell.
pub fn without_remark(text: &str) -> &str {
    let is_remark = |&(start, _): &(usize, &str)| {
        let (before, rest) = text.split_at(start);
        before.ends_with([' ', '\t'])
            && matches!(rest.as_bytes(), [b'/', b'/', ..] | [b'#'] | [b'#', ..=b'0' | b':'.., ..])
    };
    text.match_indices(['#', '/']).find(is_remark).map_or(text, |(start, _)| &text[..start - 1])
}

/// Whether `text` has a stretch of rule and no digit. Corners can be anything, `.` and `*` included.
pub fn is_border(text: &str) -> bool {
    !text.contains(char::is_alphanumeric)
        && ["--", "==", "- -", "+-", "─", "━", "═", "~~"].iter().any(|rule| text.contains(rule))
}

pub fn parse(text: &str) -> Line {
    let fields = fields(text);
    let words = fields.clone().unwrap_or_else(|| words(text));
    let symbols: String = words.concat();
    if words.len() == 9 && symbols.is_empty() || symbols == "---------" {
        let blank = Some(symbols.chars().next().unwrap_or(' '));
        return Line::Row(Row {
            cells: Ok([Token::Blank; 9]),
            length: 9,
            blank,
            is_doubtful: true,
        });
    } else if is_border(text)
        || symbols.is_empty() && text.contains(BARS)
        || symbols.len() > 9 && symbols.chars().all(|symbol| "*_".contains(symbol))
    {
        return Line::Border;
    } else if symbols.is_empty() {
        return Line::Blank;
    } else if is_prose(text.trim(), &symbols) && !is_row_but_for_a_slip(&words) {
        return Line::Words;
    }
    let is_one_a_word = fields.is_some() || words.len() == 9 || symbols.chars().count() > 12;
    let singles: Vec<String> = symbols.chars().map(String::from).collect();
    let words = if is_one_a_word { words } else { singles.iter().map(String::as_str).collect() };
    let blank = words
        .iter()
        .find(|word| token(word) == Some(Token::Blank))
        .map(|word| word.chars().next().unwrap_or(' '));
    Line::Row(Row { cells: tokens(&words), length: words.len(), blank, is_doubtful: false })
}

/// Words, a date, or the number of a puzzle in a list. A stray letter or two is a slip in a row.
fn is_prose(text: &str, symbols: &str) -> bool {
    let is_letter = |symbol: &char| symbol.is_alphabetic() && !"xXuU".contains(*symbol);
    let letters = symbols.chars().filter(is_letter).count();
    let cells = line::count_cells(symbols) + symbols.matches(MIDDLE_DOT).count();
    let lengths: Vec<usize> = text
        .split(['-', '/', '.'])
        .map(|part| part.parse::<u16>().map_or(0, |_| part.len()))
        .collect();
    let is_date = matches!(lengths[..], [4, 2, 2] | [1 | 2, 1 | 2, 4]) && text.len() != 9;
    let is_numbering = text.len() < 5 && text.ends_with(['.', ')', ':']);
    letters > 2 || letters > 0 && cells < 7 || cells == 0 || is_date || is_numbering
}

/// A row with a spreadsheet's `#N/A` in it is still a row. A title before empty fields is not.
fn is_row_but_for_a_slip(words: &[&str]) -> bool {
    let tokens = || words.iter().map(|word| token(word));
    words.len() == 9
        && tokens().filter(Option::is_none).count() <= 1
        && tokens().flatten().filter(|&token| token != Token::Blank).count() >= 2
}

/// The nine fields of a row in which an empty one is a blank.
fn fields(text: &str) -> Option<Vec<&str>> {
    DELIMITERS.iter().find_map(|&delimiter| {
        let framed = text.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
        let inner = framed.filter(|inner| delimiter == '|' && inner.contains(' ')).unwrap_or(text);
        let mut fields: Vec<&str> = inner
            .split(delimiter)
            .map(|field| field.trim().trim_matches(['"', '\'', '[', ']', '{', '}', ';', ' ']))
            .collect();
        while fields.len() > 9 && fields.last() == Some(&"") {
            fields.pop();
        }
        // Empty fields count, so that a row with a column too many is reported as such.
        let is_table =
            delimiter != '|' && fields.len() > 9 && fields.iter().all(|field| field.len() <= 1);
        ((fields.len() == 9 || is_table) && !fields.iter().any(|field| field.contains(' ')))
            .then_some(fields)
    })
}

/// The runs between spaces, bars and punctuation, less a label that a bar sets off from nine cells.
fn words(text: &str) -> Vec<&str> {
    let is_separator = |symbol: char| {
        symbol.is_whitespace() || BARS.contains(&symbol) || ",;:\"'[]{}()".contains(symbol)
    };
    let split =
        |text| str::split(text, is_separator).filter(|word| !word.is_empty()).collect::<Vec<_>>();
    let labelled = text.split_once(BARS).filter(|(label, cells)| {
        let (label, cells) = (label.trim(), split(cells));
        (1..=2).contains(&label.len())
            && (cells.len() == 9 || cells.concat().len() == 9)
            && text.matches(BARS).count() < 5
    });
    split(labelled.map_or(text, |(_, cells)| cells))
}

fn tokens(words: &[&str]) -> Result<[Token; 9], Cause> {
    let words: &[&str; 9] = words.try_into().map_err(|_| Cause::RowLength(words.len()))?;
    let mut tokens = [Token::Blank; 9];
    for (index, word) in words.iter().enumerate() {
        tokens[index] = token(word).ok_or_else(|| Cause::cell(index + 1, word))?;
    }
    Ok(tokens)
}

fn token(word: &str) -> Option<Token> {
    let digit = |symbol: u8| Digit::from_symbol(symbol.into());
    match *word.as_bytes() {
        [] => Some(Token::Blank),
        // A spreadsheet may write 5 as 5.0.
        [symbol] | [symbol, b'.', b'0'] => {
            line::is_cell(symbol.into()).then(|| digit(symbol).map_or(Token::Blank, Token::Digit))
        }
        [b'<', symbol, b'>'] => digit(symbol).map(Token::Given),
        [b'*', symbol, b'*'] | [b'u' | b'U', symbol] => digit(symbol).map(Token::Placed),
        _ if word == MIDDLE_DOT => Some(Token::Blank),
        _ => {
            let run = word.trim_matches(ANNOTATIONS);
            // The links of a chain are lettered.
            let lettered = run.trim_matches(|symbol: char| symbol.is_ascii_alphabetic());
            let run =
                if lettered.len() >= 2 && run.len() - lettered.len() <= 2 { lettered } else { run };
            let digits: DigitSet = run.chars().map(Digit::from_symbol).collect::<Option<_>>()?;
            (!run.is_empty() && digits.len() == run.len())
                .then(|| digits.sole().map_or(Token::Candidates(digits), Token::Digit))
        }
    }
}
