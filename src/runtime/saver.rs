//! The thread that owns the [`Store`], so that no key waits for the disk.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::events::{Event, EventSender};
use super::save_queue::SaveQueue;
use super::{LessonLog, Store, draft};
use crate::model::Msg;
use crate::model::board::Board;
use crate::model::game::{Game, GameId};
use crate::model::tutor::LessonLogEntry;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// Work for the thread.
pub enum Request {
    Save(Box<Game>),
    Open(GameId),
    Release(GameId),
    Delete(GameId),
    List,
    Record(LessonLogEntry),
    Draft(Box<Board>),
    /// Write what is waiting, then hang up on this channel.
    Flush(Sender<()>),
}

/// The handle of the thread. Dropping it, as a panic does, waits for the last save.
pub struct Saver {
    running: Option<(Sender<Request>, JoinHandle<Vec<String>>)>,
}

impl Saver {
    pub fn start(store: Store, events: &EventSender) -> Self {
        let (sender, requests) = mpsc::channel();
        let thread = events.spawn(move |events| {
            Worker { games: SaveQueue::new(store), events, unrecorded: Vec::new(), draft: None }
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
    games: SaveQueue,
    events: &'a EventSender,
    /// What could not be added to the logbook yet. It is tried again with each round of work.
    unrecorded: Vec<LessonLogEntry>,
    /// Likewise the latest draft.
    draft: Option<Board>,
}

impl Worker<'_> {
    fn work(mut self, requests: &Receiver<Request>) -> Vec<String> {
        loop {
            let patience = if self.games.is_empty() { Duration::MAX } else { RETRY_INTERVAL };
            let first = requests.recv_timeout(patience);
            let is_last_round = matches!(first, Err(RecvTimeoutError::Disconnected));
            for request in first.into_iter().chain(requests.try_iter()) {
                self.handle(request);
            }
            self.flush();
            let side_faults = self.write_side_files();
            if is_last_round {
                return self.games.complaints().chain(side_faults).collect();
            }
        }
    }

    /// Writes what is waiting besides games, and gives a line for each thing that could not be.
    fn write_side_files(&mut self) -> Vec<String> {
        let folder = self.games.store.folder();
        let logged =
            LessonLog::new(folder).append(&self.unrecorded).inspect(|()| self.unrecorded.clear());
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
            Request::Save(game) => self.games.add(*game),
            Request::Open(id) => {
                let game = self.games.open(id);
                self.tell(Msg::Opened(id, game.map(Box::new)));
            }
            Request::Release(id) => self.games.release(id),
            Request::List => {
                let (records, open_error) = self.games.records();
                self.tell(Msg::Listed(records, open_error));
            }
            Request::Delete(id) => {
                let outcome = self.games.delete(id);
                self.tell(Msg::Deleted(id, outcome));
            }
            Request::Record(milestone) => self.unrecorded.push(milestone),
            Request::Draft(board) => self.draft = Some(*board),
            Request::Flush(done) => drop(done),
        }
    }

    fn flush(&mut self) {
        self.games.flush().into_iter().for_each(|message| self.tell(message));
    }

    fn tell(&self, message: Msg) {
        self.events.send(Event::Message(message));
    }
}
