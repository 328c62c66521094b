//! The two logs: progress in lessons, and the puzzles that have been started.
//!
//! A log is only ever appended to, so copies of the program need no lock to share it. A line that is
//! damaged is skipped, and a log that cannot be read counts as empty: neither is a reason not to play.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::data_folder;
use crate::formats::lesson_log;
use crate::model::game::Summary;
use crate::model::library::{Fingerprint, PlayedPuzzles};
use crate::model::tutor::{LessonLogEntry, LessonProgress};

const LESSONS: &str = "lessons.txt";
const PLAYED: &str = "had.txt";

/// The progress in lessons that is logged in `folder`.
pub fn read_lessons(folder: &Path) -> LessonProgress {
    lesson_log::parse(&read(folder, LESSONS))
}

/// Adds `entries` to the log of lessons.
pub fn append_lessons(folder: &Path, entries: &[LessonLogEntry]) -> io::Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    append(folder, LESSONS, &lesson_log::write(entries))?.sync_data()
}

/// The puzzles that have been started. The log spares a launch from going through every save.
pub fn read_played(folder: &Path) -> PlayedPuzzles {
    read(folder, PLAYED).lines().filter_map(parse_hex).map(Fingerprint).collect()
}

/// The line break comes first, so that a line cut short by a crash does not spoil this one.
pub(super) fn append_played(folder: &Path, game: &Summary) -> io::Result<()> {
    append(folder, PLAYED, &format!("\n{:016x}\n{:016x}", game.puzzle.0, game.solution.0)).map(drop)
}

/// A number written as exactly 16 hexadecimal digits.
pub(super) fn parse_hex(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16)
}

fn read(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into_owned()
}

fn append(folder: &Path, name: &str, text: &str) -> io::Result<File> {
    data_folder::create(folder)?;
    let mut file = File::options().create(true).append(true).open(folder.join(name))?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}
