//! Games that are waiting to be written to the [`Store`].
//!
//! Of several states of one game that are waiting, only the last is written. A game that cannot be
//! written stays in memory and is tried again, even after the player has moved on to another.

use super::Store;
use crate::model::game::{Game, GameId, GameRecords};
use crate::model::{Msg, OpenError};

/// Queues saves for the store. What is read through it includes the games that are not written yet.
pub struct SaveQueue {
    pub store: Store,
    /// The latest state of each game that is not on disk yet, the most recent last.
    unsaved: Vec<Game>,
    /// Games to unlock. One that still has moves to write stays locked until they are written.
    released: Vec<GameId>,
    error: Option<String>,
}

impl SaveQueue {
    pub fn new(store: Store) -> Self {
        Self { store, unsaved: Vec::new(), released: Vec::new(), error: None }
    }

    pub fn is_empty(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn add(&mut self, game: Game) {
        self.unsaved.retain(|older| older.id() != game.id());
        self.unsaved.push(game);
    }

    pub fn open(&mut self, id: GameId) -> Result<Game, OpenError> {
        self.released.retain(|&released| released != id);
        self.waiting(id).cloned().map_or_else(|| self.store.open(id), Ok)
    }

    pub fn release(&mut self, id: GameId) {
        self.released.push(id);
    }

    pub fn delete(&mut self, id: GameId) -> Result<(), OpenError> {
        self.unsaved.retain(|game| game.id() != id);
        self.store.delete(id)
    }

    pub fn records(&mut self) -> (GameRecords, Option<OpenError>) {
        let (mut records, open_error) = self.store.records();
        self.unsaved.iter().for_each(|game| records.put_first(game.summary()));
        (records, open_error)
    }

    /// Writes what is waiting, and returns a message if saving has begun to fail or works again.
    ///
    /// Games queued after one that fails are written too, but stay in the queue. The latest game must
    /// be the last one written, because that is the one that is resumed.
    pub fn flush(&mut self) -> Option<Msg> {
        let mut error = None;
        self.unsaved.retain(|game| {
            if let Err(cause) = self.store.save(game) {
                error = Some(cause.kind().to_string());
            }
            error.is_some()
        });
        let is_written = |id: &mut GameId| self.unsaved.iter().all(|game| game.id() != *id);
        self.released.extract_if(.., is_written).for_each(|id| self.store.release(id));
        let before = std::mem::replace(&mut self.error, error);
        (self.error != before).then(|| Msg::SaveFailed(self.error.clone()))
    }

    /// A line for each file that could not be read, and one if a game could not be written.
    pub fn error_reports(&self) -> impl Iterator<Item = String> {
        let folder = self.store.folder().display();
        let unsaved = |error| format!("{folder}: the game was not saved: {error}");
        self.store.error_reports().chain(self.error.as_ref().map(unsaved))
    }

    fn waiting(&self, id: GameId) -> Option<&Game> {
        self.unsaved.iter().find(|game| game.id() == id)
    }
}
