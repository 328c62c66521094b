//! The puzzle that is being typed in, on disk: one line of 81 cells.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::formats::line;
use crate::model::board::Board;

const FILE_NAME: &str = "draft.txt";

/// The draft in `folder`, or else an empty board.
pub fn read(folder: &Path) -> Board {
    let text = fs::read_to_string(folder.join(FILE_NAME)).unwrap_or_default();
    line::parse(text.trim()).unwrap_or_default()
}

/// Makes `board` the draft in `folder`.
pub fn write(folder: &Path, board: &Board) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = AtomicWriteFile::open(folder.join(FILE_NAME))?;
    writeln!(file, "{}", line::write(board))?;
    file.commit()
}
