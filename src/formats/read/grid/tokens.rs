//! The ways to write one cell of a grid, and the puzzle or position that 81 of them describe.

use crate::formats::notation::line;
use crate::formats::read::error::{BadLine, ReadError};
use crate::formats::read::variants;
use crate::model::board::{Board, Cell, Digit, DigitSet, Grid};
use crate::model::library::Import;

/// No classic puzzle with one solution has fewer givens.
pub const FEWEST_GIVENS: usize = 17;

/// Forum posts put these on a candidate to point it out, as HoDoKu does on one that a step removes.
const ANNOTATIONS: [char; 9] = ['*', '#', '+', '-', '@', '^', '%', '$', '&'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellToken {
    /// The symbol used for the blank. That of an empty field is a space.
    Blank(char),
    /// A digit with no sign of whether it is a given.
    Digit(Digit),
    /// `<3>`
    Given(Digit),
    /// `*3*` or `u3`
    Placed(Digit),
    Candidates(DigitSet),
}

pub struct TokenGrid {
    /// The line number of each row.
    pub lines: [usize; 9],
    pub tokens: Grid<CellToken>,
    /// Whether the frame is that of HoDoKu or Simple Sudoku, which save a position as several grids.
    pub has_save_frame: bool,
}

impl CellToken {
    pub const EMPTY_FIELD: Self = Self::Blank(' ');

    pub fn parse(word: &str) -> Option<Self> {
        let digit = |symbol: u8| Digit::from_symbol(symbol.into());
        match *word.as_bytes() {
            [] | [b' '] => Some(Self::EMPTY_FIELD),
            // A spreadsheet may write 5 as 5.0.
            [symbol] | [symbol, b'.', b'0'] => line::is_cell(symbol.into())
                .then(|| digit(symbol).map_or(Self::Blank(symbol.into()), Self::Digit)),
            [b'<', symbol, b'>'] => digit(symbol).map(Self::Given),
            [b'*', symbol, b'*'] | [b'u' | b'U', symbol] => digit(symbol).map(Self::Placed),
            // This is a negative number, not an annotated digit.
            [b'-', _] => None,
            _ if word == "·" => Some(Self::Blank('·')),
            _ => Self::parse_candidates(word),
        }
    }

    fn parse_candidates(word: &str) -> Option<Self> {
        let word = word.trim_matches(ANNOTATIONS);
        // Forum posts label the cells of a chain with a letter or two.
        let unlabelled = word.trim_matches(|symbol: char| symbol.is_ascii_alphabetic());
        let is_labelled = unlabelled.len() >= 2 && word.len() - unlabelled.len() <= 2;
        let symbols =
            if is_labelled { unlabelled } else { word }.chars().filter(|&symbol| symbol != '-');
        let digits: DigitSet = symbols.clone().map(Digit::from_symbol).collect::<Option<_>>()?;
        let has_no_repeats = !digits.is_empty() && digits.len() == symbols.count();
        has_no_repeats.then(|| digits.sole().map_or(Self::Candidates(digits), Self::Digit))
    }
}

impl TokenGrid {
    pub fn line(&self) -> usize {
        self.lines[0]
    }

    /// A lone digit is a given, as most grids cannot tell one from a placed digit or a last candidate.
    /// In a grid that marks its givens, a lone digit is a candidate.
    pub fn to_import(&self) -> Result<Import, BadLine> {
        let tokens = &self.tokens;
        let with_candidates = tokens.cells_where(|token| matches!(token, CellToken::Candidates(_)));
        let blanks = tokens.cells_where(|token| matches!(token, CellToken::Blank(_)));
        let marks_givens = Cell::all().any(|cell| matches!(tokens[cell], CellToken::Given(_)));
        // Among candidates, a blank is a cell with none left. Among blanks, candidates are a typing error.
        if let Some(cell) = with_candidates.first()
            && !marks_givens
            && blanks.len() > with_candidates.len()
        {
            return Err(ReadError::CandidatesAmongBlanks.at(self.lines[cell.row()]));
        }
        let givens = Board::from_fn(|cell| match tokens[cell] {
            CellToken::Given(digit) => Some(digit),
            CellToken::Digit(digit) if !marks_givens => Some(digit),
            _ => None,
        });
        let board = Board::from_fn(|cell| match tokens[cell] {
            CellToken::Placed(digit) => Some(digit),
            _ => givens[cell],
        });
        let import = Import::marked(givens, board, self.candidates()).at(self.line());
        let has_too_few_givens =
            !marks_givens && board == givens && givens.placements().count() < FEWEST_GIVENS;
        if has_too_few_givens && !import.progress().removed.is_empty() {
            return Err(variants::sukaku().at(self.line()));
        }
        Ok(import)
    }

    /// Every cell's candidates, with a lone digit as a last candidate.
    pub fn candidates(&self) -> Grid<DigitSet> {
        Grid::from_fn(|cell| match self.tokens[cell] {
            CellToken::Digit(digit) => DigitSet::only(digit),
            CellToken::Candidates(digits) => digits,
            _ => DigitSet::EMPTY,
        })
    }

    /// `givens` and the digits placed since. A lone digit has been placed if no peer still lists it.
    pub fn solved_cells(&self, givens: &Board) -> Board {
        let candidates = self.candidates();
        let is_listed =
            |cell: Cell, digit| cell.peers().iter().any(|peer| candidates[peer].contains(digit));
        Board::from_fn(|cell| match self.tokens[cell] {
            CellToken::Placed(digit) => Some(digit),
            CellToken::Digit(digit) if !is_listed(cell, digit) => Some(digit),
            _ => givens[cell],
        })
    }
}
