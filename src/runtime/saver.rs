//! The thread that owns the [`Store`], so that no key waits for the disk.
//!
//! Of several states of one game that are waiting, only the last is written. A game that cannot be
//! written stays in memory and is tried again, even after the player has moved on to another.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::events::{Event, Outbox};
use super::{Logbook, Store, draft};
use crate::model::Msg;
use crate::model::board::Board;
use crate::model::game::{Game, GameId};
use crate::model::tutor::Milestone;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// Work for the thread.
pub enum Request {
    Save(Box<Game>),
    Open(GameId),
    Release(GameId),
    Delete(GameId),
    List,
    Record(Milestone),
    Draft(Box<Board>),
    /// Write what is waiting, then hang up on this channel.
    Flush(Sender<()>),
}

/// The handle of the thread. Dropping it, as a panic does, waits for the last save.
pub struct Saver {
    running: Option<(Sender<Request>, JoinHandle<Vec<String>>)>,
}

impl Saver {
    pub fn start(store: Store, outbox: &Outbox) -> Self {
        let (sender, requests) = mpsc::channel();
        let thread = outbox.spawn(move |outbox| {
            Worker {
                store,
                outbox,
                unsaved: Vec::new(),
                unrecorded: Vec::new(),
                draft: None,
                released: Vec::new(),
                fault: None,
            }
            .work(&requests)
        });
        Self { running: Some((sender, thread)) }
    }

    /// If the thread has panicked, the event loop hears of it from the thread.
    pub fn send(&self, request: Request) {
        if let Some((sender, _)) = &self.running {
            let _ = sender.send(request);
        }
    }

    /// Returns once everything sent so far has been tried.
    pub fn wait(&self) {
        let (sender, done) = mpsc::channel();
        self.send(Request::Flush(sender));
        let _ = done.recv();
    }

    /// Ends the thread after its last save, and returns what the player should be told.
    pub fn finish(&mut self) -> Vec<String> {
        let Some((sender, thread)) = self.running.take() else { return Vec::new() };
        drop(sender);
        thread.join().unwrap_or_default()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}

struct Worker<'a> {
    store: Store,
    outbox: &'a Outbox,
    /// The latest state of each game that is not on disk yet, the most recent last.
    unsaved: Vec<Game>,
    /// What could not be added to the logbook yet. It is tried again with each round of work.
    unrecorded: Vec<Milestone>,
    /// Likewise the latest draft.
    draft: Option<Board>,
    /// Games to let go of. One with moves still to write stays this copy's until they are.
    released: Vec<GameId>,
    fault: Option<String>,
}

impl Worker<'_> {
    fn work(mut self, requests: &Receiver<Request>) -> Vec<String> {
        loop {
            let patience = if self.unsaved.is_empty() { Duration::MAX } else { RETRY_INTERVAL };
            let first = requests.recv_timeout(patience);
            let is_last_round = matches!(first, Err(RecvTimeoutError::Disconnected));
            for request in first.into_iter().chain(requests.try_iter()) {
                self.handle(request);
            }
            self.flush();
            let side_faults = self.write_side_files();
            if is_last_round {
                let unsaved = self.fault.map(|fault| self.store.unsaved_complaint(&fault));
                return self.store.complaints().chain(unsaved).chain(side_faults).collect();
            }
        }
    }

    /// Writes what is waiting besides games, and gives a line for each thing that could not be.
    fn write_side_files(&mut self) -> Vec<String> {
        let folder = self.store.folder();
        let logged =
            Logbook::new(folder).append(&self.unrecorded).inspect(|()| self.unrecorded.clear());
        let drafted = self
            .draft
            .map_or(Ok(()), |board| draft::write(folder, &board))
            .inspect(|()| self.draft = None);
        let complaint = |(outcome, what): (io::Result<()>, &str)| {
            Some(format!("{}: {what} was not saved: {}", folder.display(), outcome.err()?.kind()))
        };
        [(logged, "progress in lessons"), (drafted, "the typed puzzle")]
            .into_iter()
            .filter_map(complaint)
            .collect()
    }

    fn handle(&mut self, request: Request) {
        if !matches!(request, Request::Save(_)) {
            self.flush();
        }
        match request {
            Request::Save(game) => {
                self.unsaved.retain(|older| older.id() != game.id());
                self.unsaved.push(*game);
            }
            Request::Open(id) => {
                self.released.retain(|&released| released != id);
                let game = self.unsaved(id).cloned().map_or_else(|| self.store.open(id), Ok);
                self.tell(Msg::Opened(id, game.map(Box::new)));
            }
            Request::Release(id) => self.released.push(id),
            Request::List => {
                let (mut career, obstacle) = self.store.career();
                career.games.retain(|game| self.unsaved(game.id).is_none());
                career.games.splice(..0, self.unsaved.iter().rev().map(Game::summary));
                self.tell(Msg::Listed(career, obstacle));
            }
            Request::Delete(id) => {
                self.unsaved.retain(|game| game.id() != id);
                let outcome = self.store.delete(id);
                self.tell(Msg::Deleted(id, outcome));
            }
            Request::Record(milestone) => self.unrecorded.push(milestone),
            Request::Draft(board) => self.draft = Some(*board),
            Request::Flush(done) => drop(done),
        }
    }

    /// The games behind one that fails are written too, but stay in line: the latest must also be
    /// the last one written, as that is the one that is resumed.
    fn flush(&mut self) {
        let mut fault = None;
        self.unsaved.retain(|game| {
            if let Err(error) = self.store.save(game) {
                fault = Some(error.kind().to_string());
            }
            fault.is_some()
        });
        let is_written = |id: &mut GameId| self.unsaved.iter().all(|game| game.id() != *id);
        self.released.extract_if(.., is_written).for_each(|id| self.store.release(id));
        if fault != self.fault {
            self.fault.clone_from(&fault);
            self.tell(Msg::SaveFault(fault));
        }
    }

    fn unsaved(&self, id: GameId) -> Option<&Game> {
        self.unsaved.iter().find(|game| game.id() == id)
    }

    fn tell(&self, message: Msg) {
        self.outbox.send(Event::Message(message));
    }
}
