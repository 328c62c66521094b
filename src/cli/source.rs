//! An INPUT: a file, `-`, or the puzzle itself.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use crate::formats::list::{BadLine, HALF_A_BOARD, Item, Reader};
use crate::formats::{hodoku, line};
use crate::runtime::files::{self, Error};

/// The puzzles of one INPUT.
pub struct Source {
    name: PathBuf,
    reader: Reader<Box<dyn Read>>,
}

impl Source {
    pub fn open(input: &Path) -> Result<Self, Error> {
        let (name, text): (&Path, Box<dyn Read>) = match input.to_str() {
            Some("-") => ("standard input".as_ref(), Box::new(files::decode(io::stdin()))),
            Some(text) if is_puzzle(text) && !input.exists() => {
                ("argument".as_ref(), Box::new(Cursor::new(text.to_owned())))
            }
            _ => (input, Box::new(files::open(input)?)),
        };
        Ok(Self { name: name.to_owned(), reader: Reader::new(text) })
    }

    /// Waits for one puzzle, then takes up to `most` of those that have arrived with it.
    pub fn next_chunk(&mut self, most: usize) -> Vec<Result<Item, Error>> {
        let mut chunk = Vec::new();
        while chunk.len() < most && (chunk.is_empty() || self.reader.has_line_ready()) {
            let Some(item) = self.next() else { break };
            chunk.push(item);
        }
        chunk
    }

    fn locate(&self, bad_line: BadLine) -> Error {
        Error::List(self.name.clone(), bad_line)
    }
}

impl Iterator for Source {
    type Item = Result<Item, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.reader.next()?.map_err(|bad_line| self.locate(bad_line)))
    }
}

/// Mostly cells, and many of them: a puzzle with a slip in it is no missing file.
fn is_puzzle(text: &str) -> bool {
    let cells = line::count_cells(text);
    hodoku::is_line(text) || cells > HALF_A_BOARD && cells > text.len() / 2 && !text.contains('/')
}
