//! An INPUT: a file, `-`, or the puzzle itself.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use crate::formats::{Reader, is_one_line_puzzle};
use crate::model::library::Import;
use crate::runtime::files::{self, FileError};

/// The puzzles of one INPUT.
pub struct Source {
    name: PathBuf,
    pub reader: Reader<Box<dyn Read + Send>>,
}

impl Source {
    pub fn open(input: &Path) -> Result<Self, FileError> {
        let is_puzzle = |text: &str| {
            is_one_line_puzzle(text) || text.trim().lines().count() > 1 || text.starts_with("[[")
        };
        let (name, reader): (&Path, Reader<Box<dyn Read + Send>>) = match input.to_str() {
            Some("-") => {
                ("standard input".as_ref(), Reader::new(Box::new(files::decode(io::stdin()))))
            }
            Some(text) if is_puzzle(text) && !input.exists() => {
                ("argument".as_ref(), Reader::new(Box::new(Cursor::new(text.to_owned()))))
            }
            _ => (input, Reader::new(Box::new(files::open(input)?))),
        };
        Ok(Self { name: name.to_owned(), reader })
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Waits for one puzzle, then adds those that have already arrived, up to `most` in all. The result
    /// is empty at the end of the input.
    pub fn next_chunk(&mut self, most: usize) -> Vec<Result<Import, String>> {
        let mut run = Vec::with_capacity(most);
        while run.len() < most
            && let Some(read) =
                if run.is_empty() { self.reader.next() } else { self.reader.next_ready() }
        {
            run.push(read.map_err(|error| format!("{}:{error}", self.name.display())));
        }
        run
    }
}
