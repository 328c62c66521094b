//! A puzzle on one line: bare, in a link, or among the fields of a library or a CSV file.
//!
//! Fields are known by their shape, not their place, as copies of a data set differ in their columns.

use super::{Cause, line, link, row};
use crate::model::board::{Board, Cell, Grid};
use crate::model::engine::Level;
use crate::model::library::Import;

/// A run of more cells than this is meant as a puzzle. No date or serial number is as long.
const LONGEST_NUMBER: usize = 20;

/// How the lines start that programs write between their puzzles.
const CAPTIONS: [&str; 9] = [
    "grid",
    "puzzle",
    "sudoku",
    "level",
    "difficulty",
    "solution",
    "the solution",
    "number of",
    "there ",
];

/// The puzzle of a line that is just 81 cells, or those and their solution, or a library's three fields.
/// Long lists are of these, which no other format need be asked about.
pub(super) fn parse_plain(text: &str) -> Option<Import> {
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

/// The puzzle on `text`, if it is meant to have a whole one.
pub(super) fn parse(text: &str) -> Option<Result<Import, Cause>> {
    let is_short = text.len() < Cell::COUNT - 1 && line::count_cells(text) <= LONGEST_NUMBER;
    // Most such lines are rows of a grid, which are spared all that follows.
    if is_short && !text.contains(char::is_alphabetic) {
        return None;
    }
    let unremarked = text.split_once('#').map_or(text, |(fields, _remark)| fields);
    let is_in_fields = || {
        let words =
            unremarked.split_whitespace().filter(|word| link::find_all(word).next().is_none());
        words.flat_map(fields).any(|field| line::parse(field).is_ok())
    };
    let mut links = link::find_all(text).filter(|link| link::may_have_puzzle(link));
    match links.next() {
        Some(first) if !is_in_fields() => Some(if links.all(|other| other == first) {
            link::parse(first)
        } else {
            Err(Cause::SecondPuzzle)
        }),
        _ if has_long_run(unremarked) => Some(parse_fields(fields(unremarked))),
        _ if fields(unremarked).any(is_rounded) => Some(Err(Cause::Rounded)),
        _ => parse_spread(unremarked),
    }
}

/// Whether some field of `text` has too many cells to be anything but a puzzle.
pub(super) fn has_long_run(text: &str) -> bool {
    !row::is_border(text) && fields(text).any(is_long_run)
}

/// Whether `words` are of the kind that stands between the puzzles of a list.
pub(super) fn is_caption(words: &str) -> bool {
    let lowercase = words.to_lowercase();
    let first_word =
        lowercase.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or_default();
    let is_numbering = !words.contains(char::is_alphabetic) || words.ends_with(':');
    is_numbering
        || first_word.parse::<Level>().is_ok()
        || CAPTIONS.iter().any(|caption| lowercase.starts_with(caption))
}

fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_padding = |symbol: char| symbol.is_whitespace() || ",;:|\"'`=()[]{}\0".contains(symbol);
    text.split(is_padding).filter(|field| !field.is_empty())
}

/// Whether `field` is 81 digits that were taken for a number, such as `4.30021E+78`.
fn is_rounded(field: &str) -> bool {
    let exponent = field.rsplit_once('+').filter(|(digits, _)| digits.ends_with(['E', 'e']));
    exponent.is_some_and(|(_, exponent)| matches!(exponent.parse(), Ok(50..=80)))
}

/// A hash has many digits too, but more letters among them than any slip of the finger makes.
fn is_long_run(field: &str) -> bool {
    let cells = line::count_cells(field);
    let is_nine_rows = field.matches('/').count() == 8;
    cells > LONGEST_NUMBER
        && !is_nine_rows
        && (field.chars().count() == Cell::COUNT || cells * 10 >= field.len() * 9)
}

fn parse_fields<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> Result<Import, Cause> {
    let runs = fields.clone().filter(|field| is_long_run(field));
    let boards = runs.map(line::parse).collect::<Result<Vec<Board>, _>>()?;
    let givens =
        *boards.iter().max_by_key(|board| board.empty_cells().len()).ok_or(Cause::NoPuzzle)?;
    let (mut solution, mut board) = (None, givens);
    for &other in &boards {
        match (givens.is_part_of(&other), other.is_full()) {
            (true, true) => solution = Some(other),
            (true, false) if other != givens => board = other,
            (true, false) => {}
            (false, true) => return Err(Cause::Mismatch),
            (false, false) => return Err(Cause::SecondPuzzle),
        }
    }
    let level = fields
        .into_iter()
        .next()
        .and_then(|first| first.parse().ok())
        .filter(|_| boards.len() == 2);
    let mut import = if board == givens {
        Import::bare(givens)
    } else {
        Import::marked(givens, board, Grid::default())
    };
    import.listing = level.zip(solution);
    Ok(import)
}

/// A puzzle whose cells, or rows, have separators between them.
fn parse_spread(text: &str) -> Option<Result<Import, Cause>> {
    let by_delimiter = [',', ';', '\t']
        .map(|delimiter| text.split(delimiter).map(|field| field.trim_matches([' ', '"'])));
    let with_gaps = by_delimiter.into_iter().find(|cells| {
        cells.clone().count() == Cell::COUNT && cells.clone().all(|cell| cell.len() <= 1)
    });
    let pieces: Vec<&str> = match with_gaps {
        Some(cells) if text.contains(|symbol: char| symbol.is_ascii_digit()) => {
            cells.map(|cell| if cell.is_empty() { "." } else { cell }).collect()
        }
        _ => fields(text).flat_map(|field| field.split('/')).collect(),
    };
    // Nine runs of digits alone are a row of candidates.
    let is_not_a_row = pieces.len() > 9 || pieces.iter().any(|piece| piece.contains(['.', '0']));
    let cells = pieces.concat();
    let is_puzzle = is_not_a_row
        && cells.len() > 3 * 9
        && cells.chars().all(line::is_cell)
        && !row::is_border(text);
    is_puzzle.then(|| Ok(Import::bare(line::parse(&cells)?)))
}
