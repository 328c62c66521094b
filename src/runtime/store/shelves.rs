//! Where saves lie, what they are called, and reading them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use rayon::prelude::*;

use crate::formats::save::{self, SaveError};
use crate::model::OpenError;
use crate::model::game::{Game, GameId, Summary};
use crate::model::library::Fingerprint;

/// These two spare a start from going through every save. Losing either loses no game.
const LATEST: &str = "latest.txt";
const HAD: &str = "had.txt";

/// A folder of saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shelf {
    Playing,
    Solved,
}

/// A save's file. Its name has the puzzle's fingerprint, so a listing finds the games of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub shelf: Shelf,
    pub id: GameId,
    pub puzzle: Fingerprint,
}

/// Why a save was not read, and the line that tells the player, unless it has only gone.
pub type Unread = (OpenError, Option<String>);

/// The folder that has the shelves.
#[derive(Debug)]
pub struct Shelves(pub PathBuf);

impl Place {
    pub fn on(self, shelf: Shelf) -> Self {
        Self { shelf, ..self }
    }

    fn file_name(self) -> String {
        format!("{:016x}-{:016x}.json", self.id.0, self.puzzle.0)
    }

    fn parse(shelf: Shelf, file_name: &str) -> Option<Self> {
        let (id, puzzle) = file_name.strip_suffix(".json")?.split_once('-')?;
        Some(Self {
            shelf,
            id: GameId(parse_number(id)?),
            puzzle: Fingerprint(parse_number(puzzle)?),
        })
    }
}

impl Shelves {
    pub fn folder(&self, shelf: Shelf) -> PathBuf {
        self.0.join(<&str>::from(shelf))
    }

    pub fn path(&self, place: Place) -> PathBuf {
        self.folder(place.shelf).join(place.file_name())
    }

    pub fn lock_path(&self, place: Place) -> PathBuf {
        self.path(place.on(Shelf::Playing)).with_extension("lock")
    }

    pub fn modified(&self, place: Place) -> Option<SystemTime> {
        self.path(place).metadata().and_then(|file| file.modified()).ok()
    }

    /// Every save, the unfinished ones first.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        [Shelf::Playing, Shelf::Solved].into_iter().flat_map(|shelf| self.places_on(shelf))
    }

    /// The unfinished game that was saved last.
    pub fn latest(&self) -> Option<Place> {
        let noted = fs::read_to_string(self.0.join(LATEST)).unwrap_or_default();
        let noted = Place::parse(Shelf::Playing, &noted).filter(|&place| self.path(place).exists());
        noted.or_else(|| self.latest_first().first().copied())
    }

    pub fn latest_first(&self) -> Vec<Place> {
        let mut places: Vec<Place> = self.places_on(Shelf::Playing).collect();
        places.sort_by_cached_key(|&place| Reverse(self.modified(place)));
        places
    }

    /// Every name is as long as any other, and so is written over the last with no moment between.
    pub fn note_latest(&self, place: Place) -> io::Result<()> {
        let mut file =
            File::options().create(true).write(true).truncate(false).open(self.0.join(LATEST))?;
        file.write_all(place.file_name().as_bytes())
    }

    pub fn played(&self) -> HashSet<Fingerprint> {
        let text = fs::read_to_string(self.0.join(HAD)).unwrap_or_default();
        text.lines().filter_map(parse_number).map(Fingerprint).collect()
    }

    pub fn note_had(&self, puzzle: Fingerprint) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(self.0.join(HAD))?;
        file.write_all(format!("{:016x}\n", puzzle.0).as_bytes())
    }

    pub fn read(&self, place: Place) -> Result<Game, Unread> {
        let path = self.path(place);
        let (open_error, cause) = match fs::read(&path).map(|bytes| save::parse(place.id, &bytes)) {
            Ok(Ok(game)) => return Ok(game),
            Ok(Err(cause @ SaveError::TooNew(_))) => (OpenError::TooNew, cause.to_string()),
            Ok(Err(cause)) => (OpenError::Damaged, format!("it is damaged: {cause}")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err((OpenError::Gone, None));
            }
            Err(error) => (OpenError::Damaged, error.to_string()),
        };
        Err((open_error, Some(format!("{}: left as it is, because {cause}", path.display()))))
    }

    /// Every save in brief, the one that was saved last first.
    pub fn summaries(&self) -> Vec<Result<Summary, Unread>> {
        let summary = |place| {
            self.read_head(place).map_or_else(
                || (self.modified(place), self.read(place).map(|game| game.summary())),
                |(modified, summary)| (Some(modified), Ok(summary)),
            )
        };
        let mut summaries: Vec<_> =
            Vec::from_iter(self.places()).into_par_iter().map(summary).collect();
        summaries.sort_by_cached_key(|(modified, _)| Reverse(*modified));
        summaries.into_iter().map(|(_, summary)| summary).collect()
    }

    fn read_head(&self, place: Place) -> Option<(SystemTime, Summary)> {
        let (mut file, mut head) = (File::open(self.path(place)).ok()?, [0; save::HEAD_BYTES]);
        let length = file.read(&mut head).ok()?;
        Some((file.metadata().ok()?.modified().ok()?, save::parse_head(place.id, &head[..length])?))
    }

    fn places_on(&self, shelf: Shelf) -> impl Iterator<Item = Place> + use<> {
        let entries = fs::read_dir(self.folder(shelf)).into_iter().flatten().flatten();
        entries.filter_map(move |entry| Place::parse(shelf, entry.file_name().to_str()?))
    }
}

fn parse_number(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16)
}
