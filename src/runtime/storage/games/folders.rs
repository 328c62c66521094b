//! Where saves are kept, what their files are called, and reading them.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use crate::formats::save::{self, Head, SaveError};
use crate::model::OpenError;
use crate::model::game::{Game, GameId};
use crate::model::library::Fingerprint;
use crate::runtime::storage::logs::parse_hex;

/// Holds the name of the file that was saved last, which spares a launch from going through every
/// save. Losing it loses no game.
const LATEST: &str = "latest.txt";

/// One of the two folders of saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SaveFolder {
    Playing,
    Solved,
}

/// Names a save's file. The name includes the puzzle's fingerprint, so that the games of a puzzle can
/// be found without opening any file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveLocation {
    pub folder: SaveFolder,
    pub id: GameId,
    pub puzzle: Fingerprint,
}

/// Why a save could not be read.
pub struct UnreadableSave {
    pub error: OpenError,
    /// The line to print when the program ends. A save that is simply gone has none.
    pub report: Option<String>,
}

/// The right to write one game's file. The system frees the lock however the process ends.
#[derive(Debug)]
pub struct SaveLock(File);

/// The data folder, which holds both folders of saves.
#[derive(Debug)]
pub struct SaveFolders(pub PathBuf);

impl Drop for SaveLock {
    /// Closing the file is not enough while a child process still shares its descriptor.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl SaveLocation {
    /// The file of the same name in `folder`.
    pub fn in_folder(self, folder: SaveFolder) -> Self {
        Self { folder, ..self }
    }

    fn name(self) -> String {
        format!("{:016x}-{:016x}.json", self.id.0, self.puzzle.0)
    }

    fn parse(folder: SaveFolder, name: &str) -> Option<Self> {
        let (id, puzzle) = name.strip_suffix(".json")?.split_once('-')?;
        Some(Self { folder, id: GameId(parse_hex(id)?), puzzle: Fingerprint(parse_hex(puzzle)?) })
    }
}

impl SaveFolders {
    pub fn folder(&self, folder: SaveFolder) -> PathBuf {
        self.0.join(<&str>::from(folder))
    }

    pub fn path(&self, file: SaveLocation) -> PathBuf {
        self.folder(file.folder).join(file.name())
    }

    pub fn exists(&self, file: SaveLocation) -> bool {
        self.path(file).symlink_metadata().is_ok()
    }

    /// The lock is on a file of its own, because a lock on the save would be lost when that is replaced.
    pub fn lock(&self, file: SaveLocation) -> Result<SaveLock, TryLockError> {
        let lock = File::create(self.lock_path(file)).map_err(TryLockError::Error)?;
        lock.try_lock()?;
        Ok(SaveLock(lock))
    }

    /// A lock file that is left behind does no harm, so errors are ignored.
    pub fn remove_lock_file(&self, file: SaveLocation) {
        let _ = fs::remove_file(self.lock_path(file));
    }

    /// Every save, the finished ones first.
    pub fn files(&self) -> impl Iterator<Item = SaveLocation> {
        [SaveFolder::Solved, SaveFolder::Playing].into_iter().flat_map(|it| self.files_in(it))
    }

    pub fn files_in(&self, folder: SaveFolder) -> impl Iterator<Item = SaveLocation> + use<> {
        let entries = fs::read_dir(self.folder(folder)).into_iter().flatten().flatten();
        entries.filter_map(move |entry| SaveLocation::parse(folder, entry.file_name().to_str()?))
    }

    /// The name of the game that was saved last, as a file in `playing/`. It may have moved or gone.
    pub fn latest(&self) -> Option<SaveLocation> {
        SaveLocation::parse(SaveFolder::Playing, &fs::read_to_string(self.0.join(LATEST)).ok()?)
    }

    /// All names have the same length, so the new one overwrites the old without truncating the file.
    pub fn set_latest(&self, file: SaveLocation) -> io::Result<()> {
        let mut latest =
            File::options().create(true).write(true).truncate(false).open(self.0.join(LATEST))?;
        latest.write_all(file.name().as_bytes())
    }

    /// `files`, the most recently saved first.
    pub fn latest_first(&self, files: impl Iterator<Item = SaveLocation>) -> Vec<SaveLocation> {
        let (mut files, latest) = (Vec::from_iter(files), self.latest());
        files.sort_by_cached_key(|&file| {
            let saved =
                self.read_head(file).map_or_else(|_| self.modified(file), |head| head.saved);
            recency(file, saved, latest)
        });
        files
    }

    /// The game in `file`, which is given this `id`, and the bytes that it was read from.
    pub fn read(&self, file: SaveLocation, id: GameId) -> Result<(Game, Vec<u8>), UnreadableSave> {
        let path = self.path(file);
        let (error, cause) = match fs::read(&path).map(|bytes| (save::parse(id, &bytes), bytes)) {
            Ok((Ok(game), bytes)) => return Ok((game, bytes)),
            Ok((Err(cause @ SaveError::TooNew(_)), _)) => (OpenError::TooNew, cause.to_string()),
            Ok((Err(cause), _)) => (OpenError::Damaged, format!("it is damaged: {cause}")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(UnreadableSave { error: OpenError::Gone, report: None });
            }
            Err(error) => (OpenError::Damaged, error.to_string()),
        };
        let report = Some(format!("{}: left as it is, because {cause}", path.display()));
        Err(UnreadableSave { error, report })
    }

    /// What `file` says before its moves. Only its first bytes are read, if that is enough.
    pub fn read_head(&self, file: SaveLocation) -> Result<Head, UnreadableSave> {
        let from_first_bytes = || {
            let mut bytes = [0; save::HEAD_BYTES];
            let length = File::open(self.path(file)).ok()?.read(&mut bytes).ok()?;
            save::parse_head(file.id, &bytes[..length])
        };
        let from_whole = || {
            let (game, _) = self.read(file, file.id)?;
            Ok(Head { summary: game.summary(), saved: self.modified(file) })
        };
        from_first_bytes().map_or_else(from_whole, Ok)
    }

    /// Copying a folder can change this time, so it is used only for a file whose head cannot be read.
    fn modified(&self, file: SaveLocation) -> Duration {
        let modified = self.path(file).metadata().and_then(|metadata| metadata.modified());
        modified.ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default()
    }

    fn lock_path(&self, file: SaveLocation) -> PathBuf {
        self.path(file.in_folder(SaveFolder::Playing)).with_extension("lock")
    }
}

/// A key that sorts the most recently saved file first. The `latest` name is trusted over the saves'
/// times, because a clock can be set back.
pub fn recency(
    file: SaveLocation,
    saved: Duration,
    latest: Option<SaveLocation>,
) -> impl Ord + use<> {
    Reverse((Some(file.in_folder(SaveFolder::Playing)) == latest, saved))
}
