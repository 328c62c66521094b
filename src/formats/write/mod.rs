//! Writes puzzles and positions in each format.

pub mod frame;
mod grid;
mod json;
mod opensudoku;
mod sdk;

use super::assets::library;
use super::notation::{hodoku, line};
use crate::model::engine::{Puzzle, PuzzleError, ladder};
use crate::model::library::{CopyFormat, Import};

/// A way to write puzzles. Each can be read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// The givens as 81 characters.
    Line,
    /// The givens in a frame.
    Grid,
    /// The position with its candidates, in a frame.
    Marks,
    /// `difficulty puzzle solution`
    Library,
    /// SadMan's nine rows, with sections for a position.
    Sdk,
    /// A line of HoDoKu's library.
    Hodoku,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// The givens and their solution.
    Csv,
    /// Nine arrays of nine.
    Json,
}

impl Format {
    /// What a file has before its puzzles, and after them.
    pub fn header_and_footer(self) -> [&'static str; 2] {
        match self {
            Self::OpenSudoku => [opensudoku::OPENING, opensudoku::CLOSING],
            Self::Csv => ["puzzle,solution\n", ""],
            _ => ["", ""],
        }
    }

    /// The text that is copied to the clipboard to share `import`.
    pub fn clipboard_text(format: CopyFormat, import: &Import) -> String {
        match format {
            CopyFormat::Line => line::write(&import.givens),
            CopyFormat::Grid => grid::write(&import.givens),
            CopyFormat::Position => grid::write_pencil_marks(import),
        }
    }

    /// Writes `import`, to be followed by a line break. Only `Library` can fail, as it needs a solution.
    pub fn write(self, import: &Import) -> Result<String, PuzzleError> {
        let givens = &import.givens;
        Ok(match self {
            Self::Line => line::write(givens),
            Self::Grid => grid::write(givens),
            Self::Marks => grid::write_pencil_marks(import),
            Self::Library => Puzzle::prove(*givens)
                .map(|puzzle| library::write_entry(ladder::grade(&puzzle), &puzzle))?,
            Self::Sdk => sdk::write(import),
            Self::Hodoku => hodoku::write(givens, &import.progress()),
            Self::OpenSudoku => opensudoku::write(import),
            Self::Csv => {
                let solution = Puzzle::prove(*givens).map(|puzzle| line::write(puzzle.solution()));
                format!("{},{}", line::write(givens), solution.unwrap_or_default())
            }
            Self::Json => json::write(givens),
        })
    }
}
