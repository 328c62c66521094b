//! What the player has learnt, on disk. The file is only ever added to, so no copy of the program
//! can undo another's lines, and none needs a lock.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::formats::lesson_log;
use crate::model::tutor::{LessonLogEntry, Record};

const FILE_NAME: &str = "lessons.txt";

/// The record of lessons in one folder.
#[derive(Debug)]
pub struct LessonLog<'a> {
    folder: &'a Path,
}

impl<'a> LessonLog<'a> {
    /// The logbook in `folder`, which is made when first needed.
    pub fn new(folder: &'a Path) -> Self {
        Self { folder }
    }

    /// Everything recorded. A file that cannot be read is no reason not to play.
    pub fn read(&self) -> Record {
        let bytes = fs::read(self.folder.join(FILE_NAME)).unwrap_or_default();
        lesson_log::parse(&String::from_utf8_lossy(&bytes))
    }

    /// Adds `lesson_log`, in one write.
    pub fn append(&self, lesson_log: &[LessonLogEntry]) -> io::Result<()> {
        if lesson_log.is_empty() {
            return Ok(());
        }
        fs::create_dir_all(self.folder)?;
        let mut file =
            File::options().create(true).append(true).open(self.folder.join(FILE_NAME))?;
        file.write_all(lesson_log::write(lesson_log).as_bytes())?;
        file.sync_data()
    }
}
