//! Listing the saved games.

use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::Store;
use super::folders::{SaveFolder, SaveLocation, recency};
use crate::formats::save::Head;
use crate::model::OpenError;
use crate::model::game::{GameId, GameRecords, Summary};
use crate::runtime::clock;
use crate::runtime::storage::logs;

impl Store {
    /// A summary of every game, and the most serious reason why one could not be read.
    pub fn records(&mut self) -> (GameRecords, Option<OpenError>) {
        let (games, skipped) = self.summaries();
        // This is read after the saves, so that a game that is being deleted is in one or the other.
        let deleted = logs::read_deleted(self.folder());
        let records = GameRecords::new(games, TimeZone::system(), clock::now().timestamp);
        (records.with_deleted(deleted), skipped)
    }

    /// Reads the summaries, the most recently saved first, and remembers the file of each.
    pub(super) fn summaries(&mut self) -> (Vec<Summary>, Option<OpenError>) {
        let results: Vec<_> = Vec::from_iter(self.folders.files())
            .into_par_iter()
            .filter(|&file| !self.is_superseded(file))
            .map(|file| (file, self.folders.read_head(file)))
            .collect();
        self.listed.clear();
        let (mut games, mut skipped, latest) = (Vec::new(), None, self.folders.latest());
        for (file, result) in results {
            match result {
                Ok(Head { summary, saved }) => {
                    let id = self.unique_id(file);
                    self.listed.insert(id, (file, summary));
                    games.push((Summary { id, ..summary }, file, saved));
                }
                Err(unreadable) => skipped = skipped.max(Some(self.report(unreadable))),
            }
        }
        games.sort_by_cached_key(|&(_, file, saved)| recency(file, saved, latest));
        (games.into_iter().map(|(summary, ..)| summary).collect(), skipped)
    }

    /// The id to list `file` under. That is the one in its name, unless an open game has moved to this
    /// file, or another file already goes by that id.
    fn unique_id(&self, file: SaveLocation) -> GameId {
        if let Some((&id, _)) = self.open.iter().find(|(_, open)| open.file == file) {
            return id;
        }
        let mut id = file.id;
        while self.open.contains_key(&id) || self.listed.contains_key(&id) {
            id = GameId(id.0.wrapping_add(1));
        }
        id
    }

    /// Whether `file` is an earlier state of a finished game, with nothing that the finished one lacks.
    /// It is left on disk, but is not listed.
    fn is_superseded(&self, file: SaveLocation) -> bool {
        if !self.has_finished_copy(file) {
            return false;
        }
        let read = |folder| self.folders.read(file.in_folder(folder), file.id).ok();
        let copies = read(SaveFolder::Playing).zip(read(SaveFolder::Solved));
        copies.is_some_and(|((earlier, _), (finished, _))| {
            finished.history().moves().starts_with(earlier.history().applied())
                && earlier.stats().clock <= finished.stats().clock
        })
    }
}
