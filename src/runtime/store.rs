//! Saved games on disk: one file a game, in `playing/` and then in `solved/`.
//!
//! A file is only ever replaced whole, and only by the copy of the program that holds the lock
//! beside it. A file that cannot be read is never written.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;

use crate::formats::save::{self, SaveError};
use crate::model::Obstacle;
use crate::model::game::{Game, GameId};
use crate::model::library::Fingerprint;

const PLAYING: &str = "playing";
const SOLVED: &str = "solved";

/// The saved games in one folder.
#[derive(Debug)]
pub struct Store {
    folder: PathBuf,
    claims: HashMap<GameId, Claim>,
    complaints: BTreeSet<String>,
}

/// The right to write one game's file. The system frees the lock however the process ends.
#[derive(Debug)]
struct Claim {
    name: Name,
    shelf: &'static str,
    lock: File,
    /// When the file was modified, as of this copy's last reading or writing of it.
    stamp: Option<SystemTime>,
}

impl Drop for Claim {
    /// Closing is not enough while a child process still shares the descriptor.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

/// A save's file name. It has the puzzle's fingerprint, so a listing tells which puzzles were had.
#[derive(Clone, Copy, Debug)]
struct Name {
    id: GameId,
    puzzle: Fingerprint,
}

impl Store {
    /// The store in `folder`, which is made when first needed.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, claims: HashMap::new(), complaints: BTreeSet::new() }
    }

    /// Where the games are.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A line for each file that could not be read.
    pub fn complaints(&self) -> impl Iterator<Item = String> {
        self.complaints.iter().cloned()
    }

    /// The line for a game that could not be written because of `fault`.
    pub fn unsaved_complaint(&self, fault: &str) -> String {
        format!("{}: the game was not saved: {fault}", self.folder.display())
    }

    /// The puzzles of all saved games.
    pub fn had(&self) -> HashSet<Fingerprint> {
        self.names(PLAYING).chain(self.names(SOLVED)).map(|name| name.puzzle).collect()
    }

    /// Opens the latest unfinished game that can be opened, and says why a later one could not.
    pub fn resume(&mut self) -> (Option<Game>, Option<Obstacle>) {
        let mut passed_over = None;
        for name in self.latest_first() {
            match self.open_named(name) {
                // The power failed between its last save and its move to `solved/`.
                Ok(game) if game.is_solved() => drop(self.save(&game)),
                Ok(game) => return (Some(game), passed_over),
                Err(obstacle) => passed_over = passed_over.max(Some(obstacle)),
            }
        }
        (None, passed_over)
    }

    /// Says why the latest unfinished game cannot be read, if it cannot.
    pub fn check_latest(&mut self) -> Option<Obstacle> {
        self.read(*self.latest_first().first()?).err()
    }

    /// Reads the unfinished games, the latest first, and says why one could not be read.
    pub fn unfinished(&mut self) -> (Vec<Game>, Option<Obstacle>) {
        let (mut games, mut passed_over) = (Vec::new(), None);
        for name in self.latest_first() {
            match self.read(name) {
                Ok(game) => games.extend((!game.is_solved()).then_some(game)),
                Err(obstacle) => passed_over = passed_over.max(Some(obstacle)),
            }
        }
        (games, passed_over)
    }

    /// Reads an unfinished game, and keeps other copies of the program from it.
    pub fn open(&mut self, id: GameId) -> Result<Game, Obstacle> {
        let name = self.names(PLAYING).find(|name| name.id == id).ok_or(Obstacle::Gone)?;
        self.release(id);
        self.open_named(name)
    }

    /// Lets other copies of the program open a game.
    pub fn release(&mut self, id: GameId) {
        self.claims.remove(&id);
    }

    /// Writes `game`, whole or not at all.
    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        fs::create_dir_all(self.folder.join(PLAYING))?;
        let mut claim = match self.claims.remove(&game.id()) {
            Some(claim) if self.is_untouched(&claim) => claim,
            _ => self.claim_new_file(game)?,
        };
        let outcome = self.write(game, &mut claim);
        self.claims.insert(game.id(), claim);
        outcome
    }

    fn write(&self, game: &Game, claim: &mut Claim) -> io::Result<()> {
        let path = self.path(claim.shelf, claim.name);
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(save::write(game).as_bytes())?;
        // The system's own stamp is too coarse to order two saves made in one instant.
        let _ = file.set_modified(SystemTime::now());
        file.commit()?;
        claim.stamp = self.modified(claim.shelf, claim.name);
        if game.is_solved() && claim.shelf == PLAYING {
            fs::create_dir_all(self.folder.join(SOLVED))?;
            fs::rename(&path, self.path(SOLVED, claim.name))?;
            claim.shelf = SOLVED;
            let _ = fs::remove_file(path.with_extension("lock"));
        }
        Ok(())
    }

    /// A lock can be deleted, and other programs take no notice of it.
    fn is_untouched(&self, claim: &Claim) -> bool {
        self.modified(claim.shelf, claim.name).is_none_or(|modified| Some(modified) == claim.stamp)
    }

    /// If the game has a file already, that may hold someone else's moves, and is left to them.
    fn claim_new_file(&self, game: &Game) -> io::Result<Claim> {
        let name = Name { id: game.id(), puzzle: Fingerprint::of(game.deal().puzzle.givens()) };
        let is_taken = [PLAYING, SOLVED].iter().any(|shelf| self.path(shelf, name).exists());
        Ok(self.claim(if is_taken { Name { id: GameId(rand::random()), ..name } } else { name })?)
    }

    /// The lock is on a file of its own, as a lock on the save would go when that is replaced.
    fn claim(&self, name: Name) -> Result<Claim, TryLockError> {
        let lock = File::create(self.path(PLAYING, name).with_extension("lock"))
            .map_err(TryLockError::Error)?;
        lock.try_lock()?;
        Ok(Claim { name, shelf: PLAYING, lock, stamp: self.modified(PLAYING, name) })
    }

    fn open_named(&mut self, name: Name) -> Result<Game, Obstacle> {
        let claim = match self.claim(name) {
            Ok(claim) => Some(claim),
            Err(TryLockError::WouldBlock) => return Err(Obstacle::InUse),
            // A read-only disk has no room for a lock, and the game can still be played.
            Err(TryLockError::Error(_)) => None,
        };
        let game = self.read(name)?;
        self.claims.extend(claim.map(|claim| (name.id, claim)));
        Ok(game)
    }

    fn read(&mut self, name: Name) -> Result<Game, Obstacle> {
        let path = self.path(PLAYING, name);
        let (obstacle, cause) = match fs::read(&path).map(|bytes| save::parse(name.id, &bytes)) {
            Ok(Ok(game)) => return Ok(game),
            Ok(Err(cause @ SaveError::TooNew(_))) => (Obstacle::TooNew, cause.to_string()),
            Ok(Err(cause)) => (Obstacle::Damaged, format!("it is damaged: {cause}")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Obstacle::Gone),
            Err(error) => (Obstacle::Damaged, error.to_string()),
        };
        self.complaints.insert(format!("{}: left as it is, because {cause}", path.display()));
        Err(obstacle)
    }

    fn latest_first(&self) -> Vec<Name> {
        let mut names: Vec<Name> = self.names(PLAYING).collect();
        names.sort_by_cached_key(|&name| Reverse(self.modified(PLAYING, name)));
        names
    }

    fn modified(&self, shelf: &str, name: Name) -> Option<SystemTime> {
        self.path(shelf, name).metadata().and_then(|file| file.modified()).ok()
    }

    fn names(&self, shelf: &str) -> impl Iterator<Item = Name> + use<> {
        let entries = fs::read_dir(self.folder.join(shelf)).into_iter().flatten().flatten();
        entries.filter_map(|entry| Name::parse(entry.file_name().to_str()?))
    }

    fn path(&self, shelf: &str, name: Name) -> PathBuf {
        self.folder.join(shelf).join(format!("{:016x}-{:016x}.json", name.id.0, name.puzzle.0))
    }
}

impl Name {
    fn parse(file_name: &str) -> Option<Self> {
        let (id, puzzle) = file_name.strip_suffix(".json")?.split_once('-')?;
        let number =
            |digits: &str| u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16);
        Some(Self { id: GameId(number(id)?), puzzle: Fingerprint(number(puzzle)?) })
    }
}
