//! A puzzle on one line: bare, in a link, in HoDoKu's notation, or among other words.

use super::link;
use crate::formats::notation::{hodoku, line};
use crate::formats::read::error::ReadError;
use crate::formats::read::variants;
use crate::model::board::{Board, Cell, Grid};
use crate::model::engine::Level;
use crate::model::library::Import;

/// No date or serial number is longer than this.
const LONGEST_NUMBER: usize = 20;

/// Whether `text` is meant as a puzzle, even a damaged one, rather than as a file's name.
pub fn is_one_line_puzzle(text: &str) -> bool {
    link::is_link(text) || hodoku::is_line(text) || has_board(text) && !text.contains('/')
}

/// Whether some word of `text` is a board, even a damaged one.
pub fn has_board(text: &str) -> bool {
    words(text).any(looks_like_board)
}

/// The fast path for long lists: exactly `puzzle`, `puzzle solution` or `difficulty puzzle solution`.
pub fn parse_plain(text: &str) -> Option<Import> {
    let (level, boards) = match text.as_bytes() {
        _ if text.len() == Cell::COUNT => return line::parse(text).ok().map(Import::bare),
        [number @ b'0'..=b'9', b' ', ..] => {
            (Level::from_number((number - b'0').into()), &text[2..])
        }
        _ => (None, text),
    };
    let (givens, rest) = boards.split_at_checked(Cell::COUNT)?;
    let solution =
        rest.strip_prefix([' ', ',']).filter(|solution| solution.len() == Cell::COUNT)?;
    let (mut import, solution) =
        (Import::bare(line::parse(givens).ok()?), line::parse(solution).ok()?);
    import.listing = level.map(|level| (level, solution));
    (solution.is_full() && import.givens.is_part_of(&solution)).then_some(import)
}

/// The puzzle in `text`, or `None` if nothing in it looks like one.
pub fn parse(text: &str) -> Option<Result<Import, ReadError>> {
    let has_letters = text.contains(char::is_alphabetic);
    if !has_letters && text.len() < Cell::COUNT - 1 && line::count_cells(text) <= LONGEST_NUMBER {
        return None;
    } else if let Err(variant) =
        text.split([' ', '\t', ',', ';']).try_for_each(variants::check_word)
    {
        return Some(Err(variant));
    } else if hodoku::is_line(text) {
        let position = hodoku::parse(text).map_err(ReadError::from);
        return Some(position.map(|(givens, progress)| Import::advanced(givens, progress)));
    }
    let links: Vec<&str> = if has_letters { link::find_all(text).collect() } else { Vec::new() };
    let is_in_plain_word = || {
        let plain = text.split_whitespace().filter(|word| link::find_all(word).next().is_none());
        plain.flat_map(words).any(|word| line::parse(word).is_ok())
    };
    if let Some(first) = links.first()
        && !is_in_plain_word()
    {
        let is_repeated = links.iter().all(|other| other == first);
        return Some(if is_repeated { link::parse(first) } else { Err(ReadError::SecondPuzzle) });
    }
    // A `#` before the puzzle is part of its label, and one after it starts a comment.
    match text.split('#').find(|part| has_board(part)) {
        Some(part) => Some(parse_boards(part)),
        None if words(text).any(is_rounded) => Some(Err(ReadError::Rounded)),
        None => parse_separated(text).map(|board| Ok(Import::bare(board?))),
    }
}

/// The board that fills a CSV field or a JSON string, with spaces as blanks or with separators.
pub fn parse_field(text: &str) -> Option<Board> {
    match text.len() {
        ..Cell::COUNT => None,
        Cell::COUNT => {
            line::parse(&text.replace(' ', ".")).ok().filter(|_| !text.trim().is_empty())
        }
        _ => line::parse(&words(text).collect::<String>()).ok().filter(|_| !has_board(text)),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |symbol: char| {
        symbol.is_whitespace()
            || matches!(symbol, ',' | ';' | ':' | '|' | '/' | '"' | '\'' | '`' | '=' | '\0')
            || matches!(symbol, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
    };
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether `word` is long and made of cells, apart from a few typing errors or an unknown blank.
/// A hash has too many letters, and a decorated title has too few digits.
fn looks_like_board(word: &str) -> bool {
    if word.len() <= LONGEST_NUMBER {
        return false;
    }
    let (length, cells) = (word.chars().count(), line::count_cells(word));
    let mut others = word.chars().filter(|&symbol| !line::is_cell(symbol));
    let has_unknown_blank = others.next().is_some_and(|first| others.all(|other| other == first));
    let is_mostly_cells = 10 * cells >= 9 * length
        || cells >= Cell::COUNT
        || length == Cell::COUNT && cells > LONGEST_NUMBER;
    is_whole_board(word) || has_scattered_digits(word) && (is_mostly_cells || has_unknown_blank)
}

/// Whether `cells` are a whole board, however few digits it has, and not a horizontal rule.
fn is_whole_board(cells: &str) -> bool {
    line::parse(cells).is_ok() && !cells.trim_matches(['-', '_', '*']).is_empty()
}

fn has_scattered_digits(text: &str) -> bool {
    let groups =
        text.split(|symbol| !matches!(symbol, '1'..='9')).filter(|group| !group.is_empty());
    groups.clone().nth(2).is_some() || groups.map(str::len).sum::<usize>() > LONGEST_NUMBER
}

/// Whether `word` is 81 digits that a spreadsheet took for a number, such as `4.30021E+78`.
fn is_rounded(word: &str) -> bool {
    let exponent = word.rsplit_once('+').filter(|(digits, _)| digits.ends_with(['E', 'e']));
    exponent.is_some_and(|(_, exponent)| matches!(exponent.parse(), Ok(50..=80)))
}

/// The emptiest board of `text` is the puzzle. Any other must be its solution or a player's state.
fn parse_boards(text: &str) -> Result<Import, ReadError> {
    let boards = words(text).filter(|word| looks_like_board(word)).map(line::parse);
    let boards = boards.collect::<Result<Vec<Board>, _>>()?;
    let givens =
        *boards.iter().max_by_key(|board| board.empty_cells().len()).ok_or(ReadError::NoPuzzle)?;
    let (mut solution, mut state) = (None, None);
    for &other in &boards {
        match (givens.is_part_of(&other), other.is_full()) {
            (true, true) => solution = Some(other),
            (true, false) => state = state.or(Some(other).filter(|&other| other != givens)),
            (false, true) => return Err(ReadError::WrongSolution),
            (false, false) => return Err(ReadError::SecondPuzzle),
        }
    }
    let level =
        words(text).next().and_then(|first| first.parse().ok()).filter(|_| boards.len() == 2);
    let mut import =
        state.map_or(Import::bare(givens), |state| Import::marked(givens, state, Grid::default()));
    import.listing = level.zip(solution);
    Ok(import)
}

/// A board that is not one word: its cells or rows are separated, or its blanks are spaces.
fn parse_separated(text: &str) -> Option<Result<Board, line::SyntaxError>> {
    let has_digit = text.contains(|symbol: char| symbol.is_ascii_digit());
    for delimiter in [',', ';', '\t'] {
        let fields = text.split(delimiter).map(|field| field.trim().trim_matches('"'));
        if has_digit
            && fields.clone().count() == Cell::COUNT
            && fields.clone().all(|field| field.len() <= 1)
        {
            return Some(line::parse(
                &fields.map(|field| format!("{field:.<1}")).collect::<String>(),
            ));
        }
    }
    let unlabelled = text.split_once(": ").filter(|(label, _)| label.len() <= LONGEST_NUMBER);
    let words: Vec<&str> = words(unlabelled.map_or(text, |(_, rest)| rest)).collect();
    let runs = words.split(|word| !word.chars().all(line::is_cell));
    let run = runs.max_by_key(|run| run.iter().map(|word| word.len()).sum::<usize>())?;
    let cells = run.concat();
    // Up to ten words may be a row of pencil marks with its number. Those have no `.` or `0`.
    let has_blanks = run.iter().skip(1).any(|word| word.contains(['.', '0', 'x', 'X']));
    let is_row =
        run.len() <= 10 && (cells.len() <= Cell::COUNT / 2 || !has_blanks && !text.contains('/'));
    if is_row {
        None
    } else if text.len() == Cell::COUNT
        && text.chars().all(|symbol| matches!(symbol, ' ' | '1'..='9'))
    {
        parse_field(text).map(Ok)
    } else {
        let is_board = cells.len() > 3 * 9 && has_scattered_digits(&cells)
            || is_whole_board(&cells) && !text.contains("--");
        is_board.then(|| line::parse(&cells))
    }
}
