//! Saved games on disk: one file a game, in `playing/` and then in `solved/`.
//!
//! A file is only ever replaced whole, and only by the copy of the program that holds the lock
//! beside it. A finished game, and a file that cannot be read, are never written.

mod shelves;

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use jiff::tz::TimeZone;

use super::now;
use crate::formats::save::SaveWriter;
use crate::model::OpenError;
use crate::model::game::{Game, GameId, GameRecords};
use crate::model::library::{Fingerprint, GradedPuzzle, Origin};
use shelves::{Place, Shelf, Shelves, Unread};

/// The saved games in one folder.
#[derive(Debug)]
pub struct Store {
    shelves: Shelves,
    claims: HashMap<GameId, Claim>,
    /// The finished games that are in hand. They need no claim.
    filed: HashMap<GameId, Place>,
    complaints: BTreeSet<String>,
    writer: SaveWriter,
}

/// The right to write one game's file. The system frees the lock however the process ends.
#[derive(Debug)]
struct Claim {
    place: Place,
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

impl Store {
    /// The store in `folder`, which is made when first needed.
    pub fn new(folder: PathBuf) -> Self {
        Self {
            shelves: Shelves(folder),
            claims: HashMap::new(),
            filed: HashMap::new(),
            complaints: BTreeSet::new(),
            writer: SaveWriter::default(),
        }
    }

    /// Where the games are.
    pub fn folder(&self) -> &Path {
        &self.shelves.0
    }

    /// A line for each file that could not be read.
    pub fn complaints(&self) -> impl Iterator<Item = String> {
        self.complaints.iter().cloned()
    }

    /// The puzzles that were ever saved, of those that a library could have.
    pub fn played(&self) -> HashSet<Fingerprint> {
        self.shelves.played()
    }

    /// Opens the latest unfinished game that can be opened, and says why a later one could not.
    pub fn resume(&mut self) -> (Option<Game>, Option<OpenError>) {
        match self.open_first(self.shelves.latest()) {
            (None, _) => self.open_first(self.shelves.latest_first()),
            found => found,
        }
    }

    /// Opens a game of `deal`, an unfinished one if there is any.
    pub fn resume_deal(&mut self, deal: &GradedPuzzle) -> Option<Result<Game, OpenError>> {
        let puzzle = Fingerprint::of(deal.puzzle.givens());
        let is_of_deal = |&place: &Place| {
            place.puzzle == puzzle
                && self.shelves.read(place).is_ok_and(|game| game.deal().origin == deal.origin)
        };
        let place = self.shelves.places().find(is_of_deal)?;
        Some(self.open_at(place))
    }

    /// Says why the latest unfinished game cannot be read, if it cannot.
    pub fn check_latest(&mut self) -> Option<OpenError> {
        self.shelves.read(self.shelves.latest()?).err().map(|unread| self.complain(unread))
    }

    /// Reads every game in brief, and says why one could not be read.
    pub fn records(&mut self) -> (GameRecords, Option<OpenError>) {
        let (mut games, mut passed_over) = (Vec::new(), None);
        for outcome in self.shelves.summaries() {
            match outcome {
                Ok(game) => games.push(game),
                Err(unread) => passed_over = passed_over.max(Some(self.complain(unread))),
            }
        }
        games.sort_by_cached_key(|game| game.stats.finished.map(Reverse));
        (GameRecords { games, zone: TimeZone::system(), now: now() }, passed_over)
    }

    /// Reads a game and, if it is unfinished, keeps other copies of the program from it.
    pub fn open(&mut self, id: GameId) -> Result<Game, OpenError> {
        self.release(id);
        self.open_at(self.find(id)?)
    }

    /// Lets other copies of the program open a game.
    pub fn release(&mut self, id: GameId) {
        self.claims.remove(&id);
        self.filed.remove(&id);
    }

    /// Removes a game that no other copy of the program is playing.
    pub fn delete(&mut self, id: GameId) -> Result<(), OpenError> {
        let held = self.claims.get(&id).map(|claim| claim.place).or(self.filed.get(&id).copied());
        self.release(id);
        // What has gone already is as good as deleted.
        let Ok(place) = held.map_or_else(|| self.find(id), Ok) else { return Ok(()) };
        let _claim = self.claim_if_possible(place)?;
        match fs::remove_file(self.shelves.path(place)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(OpenError::Damaged);
            }
            _ => drop(fs::remove_file(self.shelves.lock_path(place))),
        }
        Ok(())
    }

    /// Writes `game`, whole or not at all.
    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        if game.is_over() && self.filed.contains_key(&game.id()) {
            return Ok(());
        }
        fs::create_dir_all(self.shelves.folder(Shelf::Playing))?;
        let reopened = self.filed.remove(&game.id()).and_then(|place| self.take_back(place).ok());
        let mut claim = match reopened.or(self.claims.remove(&game.id())) {
            Some(claim) if self.is_untouched(&claim) => claim,
            _ => self.claim_new_file(game)?,
        };
        let outcome = self.write(game, &mut claim);
        if outcome.is_ok() && game.is_over() {
            self.filed.insert(game.id(), claim.place.on(Shelf::Solved));
        } else {
            self.claims.insert(game.id(), claim);
        }
        outcome
    }

    fn write(&mut self, game: &Game, claim: &mut Claim) -> io::Result<()> {
        let (shelves, place) = (&self.shelves, claim.place);
        let mut file = AtomicWriteFile::open(shelves.path(place))?;
        self.writer.write(game, &mut file)?;
        // The system's own stamp is too coarse to order two saves made in one instant.
        let _ = file.set_modified(SystemTime::now());
        let _ = shelves.note_latest(place);
        file.commit()?;
        claim.stamp = shelves.modified(place);
        if game.is_over() {
            fs::create_dir_all(shelves.folder(Shelf::Solved))?;
            fs::rename(shelves.path(place), shelves.path(place.on(Shelf::Solved)))?;
            let _ = fs::remove_file(shelves.lock_path(place));
        }
        Ok(())
    }

    /// Puts a game back among the unfinished ones, as its giving up was undone.
    fn take_back(&self, filed: Place) -> io::Result<Claim> {
        let mut claim = self.claim(filed.on(Shelf::Playing))?;
        fs::rename(self.shelves.path(filed), self.shelves.path(claim.place))?;
        claim.stamp = self.shelves.modified(claim.place);
        Ok(claim)
    }

    /// A lock can be deleted, and other programs take no notice of it.
    fn is_untouched(&self, claim: &Claim) -> bool {
        self.shelves.modified(claim.place).is_none_or(|modified| Some(modified) == claim.stamp)
    }

    /// If the game has a file already, that may hold someone else's moves, and is left to them.
    fn claim_new_file(&self, game: &Game) -> io::Result<Claim> {
        let puzzle = Fingerprint::of(game.deal().puzzle.givens());
        let place = Place { shelf: Shelf::Playing, id: game.id(), puzzle };
        let is_taken =
            [place, place.on(Shelf::Solved)].iter().any(|&place| self.shelves.path(place).exists());
        let claim = self.claim(if is_taken {
            Place { id: GameId(rand::random()), ..place }
        } else {
            place
        })?;
        // No library has the others, and every start reads this list.
        if matches!(game.deal().origin, Origin::Library(_) | Origin::Imported) {
            let _ = self.shelves.note_had(puzzle);
        }
        Ok(claim)
    }

    /// The lock is on a file of its own, as a lock on the save would go when that is replaced.
    fn claim(&self, place: Place) -> Result<Claim, TryLockError> {
        let lock = File::create(self.shelves.lock_path(place)).map_err(TryLockError::Error)?;
        lock.try_lock()?;
        Ok(Claim { place, lock, stamp: self.shelves.modified(place) })
    }

    fn claim_if_possible(&self, place: Place) -> Result<Option<Claim>, OpenError> {
        match (place.shelf == Shelf::Playing).then(|| self.claim(place)) {
            Some(Err(TryLockError::WouldBlock)) => Err(OpenError::InUse),
            // A read-only disk has no room for a lock, and the game can still be played.
            claim => Ok(claim.and_then(Result::ok)),
        }
    }

    fn find(&self, id: GameId) -> Result<Place, OpenError> {
        self.shelves.places().find(|place| place.id == id).ok_or(OpenError::Gone)
    }

    fn open_first(
        &mut self,
        places: impl IntoIterator<Item = Place>,
    ) -> (Option<Game>, Option<OpenError>) {
        let mut passed_over = None;
        for place in places {
            match self.open_at(place) {
                // The power failed between its last save and its move to `solved/`.
                Ok(game) if game.is_over() => drop(self.save(&game)),
                Ok(game) => return (Some(game), passed_over),
                Err(open_error) => passed_over = passed_over.max(Some(open_error)),
            }
        }
        (None, passed_over)
    }

    fn open_at(&mut self, place: Place) -> Result<Game, OpenError> {
        let claim = self.claim_if_possible(place)?;
        let game = self.shelves.read(place).map_err(|unread| self.complain(unread))?;
        self.claims.extend(claim.map(|claim| (place.id, claim)));
        self.filed.extend((place.shelf == Shelf::Solved).then_some((place.id, place)));
        Ok(game)
    }

    fn complain(&mut self, (open_error, complaint): Unread) -> OpenError {
        self.complaints.extend(complaint);
        open_error
    }
}
