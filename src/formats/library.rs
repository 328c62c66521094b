//! A library: lines of `difficulty puzzle solution`.

use std::io::Read;

use super::{BadLine, Cause, Reader, line, list};
use crate::model::engine::{Level, Puzzle};
use crate::model::library::{Entry, Import, Library};

const BUILT_IN: &str = include_str!("../../assets/puzzles.txt");

/// The project's library, as it was when the program was built. A test proves and grades all of it.
pub fn built_in() -> Library {
    Library::of_stock(|level| shelf(BUILT_IN, level))
}

/// The entries of `text` that are labelled `level`. No other line is parsed.
fn shelf(text: &str, level: Level) -> Vec<Entry> {
    let (label, mut start) = (level.number().to_string(), 0);
    // `str::lines` is slow enough to show in the time to the first frame.
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let lines = ends.map(|end| &text[std::mem::replace(&mut start, end + 1)..end]).zip(1..);
    lines
        .filter(|(text, _)| text.starts_with(&label))
        .filter_map(|(text, line)| entry(list::parse_plain(text.trim_end())?.at(line)).ok())
        .collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shelf_has_its_own_entries_however_many_there_are_and_in_whatever_order() {
        let lines: Vec<&str> = BUILT_IN.lines().collect();
        let text = [lines[lines.len() - 1], lines[0], "", lines[1]].join("\r\n");
        let numbers = |level| Vec::from_iter(shelf(&text, level).iter().map(|entry| entry.line));
        let levels = [Level::WarmUp, Level::Easy, Level::Extreme];
        assert_eq!(levels.map(numbers), [vec![2, 4], vec![], vec![1]]);
    }
}
