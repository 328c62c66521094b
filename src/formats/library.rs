//! A library: lines of `difficulty puzzle solution`.

use std::io::Read;

use super::{BadLine, Cause, Reader, line, list};
use crate::model::engine::{Level, Puzzle};
use crate::model::library::{Entry, Import, Library};

/// Equally many of each level, easiest first.
const BUILT_IN: &str = include_str!("../../assets/puzzles.txt");

/// The project's library, as it was when the program was built. A test proves and grades all of it.
pub fn built_in() -> Library {
    Library::of_stock(|level| {
        let (bytes, number) = (BUILT_IN.len() / Level::COUNT, level.number());
        let shelf: Vec<&str> = BUILT_IN[number * bytes..][..bytes].lines().collect();
        let lines = shelf.iter().zip(number * shelf.len() + 1..);
        lines.filter_map(|(text, line)| entry(list::parse_plain(text)?.at(line)).ok()).collect()
    })
}

/// Reads a whole library.
pub fn parse(text: impl Read) -> Result<Library, BadLine> {
    Reader::new(text).map(|import| entry(import?)).collect()
}

/// Writes a library's line.
pub fn write_entry(difficulty: Level, puzzle: &Puzzle) -> String {
    let [givens, solution] = [puzzle.givens(), puzzle.solution()].map(line::write);
    format!("{} {givens} {solution}", difficulty.number())
}

fn entry(Import { line, givens, listing, .. }: Import) -> Result<Entry, BadLine> {
    let (difficulty, solution) = listing.ok_or(Cause::NotListed.at(line))?;
    Ok(Entry { line, difficulty, givens, solution })
}
