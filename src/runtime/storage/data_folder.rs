//! Creating the data folder, which only its owner may read.

use std::fs::DirBuilder;
use std::io;
use std::path::Path;

/// Creates `folder` if it is missing, and takes away any access that other users have to it.
#[cfg(unix)]
pub fn create(folder: &Path) -> io::Result<()> {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{DirBuilderExt, PermissionsExt};

    const OWNER_ONLY: u32 = 0o700;
    DirBuilder::new().recursive(true).mode(OWNER_ONLY).create(folder)?;
    let mode = folder.metadata()?.permissions().mode() & 0o777;
    if mode & !OWNER_ONLY != 0 {
        // Some file systems have no permissions, and saving must work there too.
        let _ = fs::set_permissions(folder, Permissions::from_mode(mode & OWNER_ONLY));
    }
    Ok(())
}

/// Creates `folder` if it is missing. It inherits the access rules of the user's profile.
#[cfg(not(unix))]
pub fn create(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).create(folder)
}
