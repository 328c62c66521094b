//! Games on their way to the [`Store`].
//!
//! Of several states of one game that are waiting, only the last is written. A game that cannot be
//! written stays in memory and is tried again, even after the player has moved on to another.

use super::Store;
use crate::model::game::{Game, GameId, GameRecords};
use crate::model::{Msg, OpenError};

/// The store, as it will be once all that is waiting has been written.
pub struct SaveQueue {
    pub store: Store,
    /// The latest state of each game that is not on disk yet, the most recent last.
    unsaved: Vec<Game>,
    /// Games to let go of. One with moves still to write stays this copy's until they are.
    released: Vec<GameId>,
    fault: Option<String>,
}

impl SaveQueue {
    pub fn new(store: Store) -> Self {
        Self { store, unsaved: Vec::new(), released: Vec::new(), fault: None }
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
        records.games.retain(|game| self.waiting(game.id).is_none());
        records.games.splice(..0, self.unsaved.iter().rev().map(Game::summary));
        (records, open_error)
    }

    /// Writes what is waiting, and has a message if saving has begun to fail or works again.
    ///
    /// The games behind one that fails are written too, but stay in line: the latest must also be
    /// the last one written, as that is the one that is resumed.
    pub fn flush(&mut self) -> Option<Msg> {
        let mut fault = None;
        self.unsaved.retain(|game| {
            if let Err(error) = self.store.save(game) {
                fault = Some(error.kind().to_string());
            }
            fault.is_some()
        });
        let is_written = |id: &mut GameId| self.unsaved.iter().all(|game| game.id() != *id);
        self.released.extract_if(.., is_written).for_each(|id| self.store.release(id));
        let before = std::mem::replace(&mut self.fault, fault);
        (self.fault != before).then(|| Msg::SaveFault(self.fault.clone()))
    }

    /// A line for each file that could not be read, and one if a game could not be written.
    pub fn complaints(&self) -> impl Iterator<Item = String> {
        let folder = self.store.folder().display();
        let unsaved = |fault| format!("{folder}: the game was not saved: {fault}");
        self.store.complaints().chain(self.fault.as_ref().map(unsaved))
    }

    fn waiting(&self, id: GameId) -> Option<&Game> {
        self.unsaved.iter().find(|game| game.id() == id)
    }
}
