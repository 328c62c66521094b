//! Writing a changed setting to the player's config file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::files::MAX_CONFIG_BYTES;
use crate::config;
use crate::model::{Preferences, Setting};

/// Linux gives up on a chain of symbolic links at the same length.
const MOST_LINKS: usize = 40;

/// Writes the value that `setting` has in `preferences` to the file at `path`, which is created if need be.
/// The file is read afresh, so that whatever else has been changed in it since the start is kept.
pub fn save_setting(path: &Path, setting: Setting, preferences: Preferences) -> io::Result<()> {
    let path = follow_links(path);
    let old = read_for_editing(&path)?;
    let new = config::with_setting(&old, setting, preferences).map_err(io::Error::other)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(&new)?;
    file.commit()
}

/// An atomic write to a symbolic link would replace the link. Unlike `canonicalize`, this also follows a
/// link to a file that is yet to be created.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// An atomic write needs only the folder's permission, and would replace a read-only file or a device such
/// as `/dev/null`. Those are refused here.
fn read_for_editing(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        result => result?,
    };
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    } else if metadata.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    } else if metadata.len() > MAX_CONFIG_BYTES as u64 {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut contents = Vec::new();
    File::options().read(true).write(true).open(path)?.read_to_end(&mut contents)?;
    Ok(contents)
}
