//! The one channel that the event loop waits on, and the threads that feed it.
//!
//! Keys are read on a thread of their own because crossterm can spin on a closed terminal, or block
//! on a sequence that it drops. That thread is never joined.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crossterm::event::{Event as TerminalEvent, MouseEventKind};

use super::RuntimeError;
use crate::input::background::{FilteredEvent, ReplyFilter};
use crate::model::Msg;
use crate::view::Background;

/// Something for the event loop to deal with.
#[derive(Debug)]
pub enum Event {
    /// A key, a click, a paste or a new size.
    Terminal(TerminalEvent),
    /// The terminal has said what its background is.
    Background(Background),
    /// A message that needs no translating.
    Message(Msg),
    /// The process was stopped and goes on, with the terminal in any state.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal brings it"))]
    Continued,
    /// The game cannot go on.
    Failed(RuntimeError),
}

/// The sending end of the channel.
#[derive(Clone)]
pub struct EventSender(Sender<Event>);

impl EventSender {
    pub fn channel() -> (Self, Receiver<Event>) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), receiver)
    }

    /// Once the loop has ended there is no one to tell, so a failure is of no account.
    pub fn send(&self, event: Event) {
        let _ = self.0.send(event);
    }

    /// Runs `work` on a new thread. If it panics, the event loop is told.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> JoinHandle<T> {
        let watch = PanicWatch(self.clone());
        thread::spawn(move || work(&watch.0))
    }

    /// Starts reading the terminal.
    pub fn forward_input(&self) {
        self.spawn(|events| {
            let mut filter = ReplyFilter::default();
            loop {
                match crossterm::event::read().map(|event| filter.sort(event)) {
                    // The pointer reports every cell that it passes over.
                    Ok(FilteredEvent::Input(TerminalEvent::Mouse(mouse)))
                        if mouse.kind == MouseEventKind::Moved => {}
                    Ok(FilteredEvent::Input(event)) => events.send(Event::Terminal(event)),
                    Ok(FilteredEvent::Answer(background)) => {
                        events.send(Event::Background(background))
                    }
                    Ok(FilteredEvent::Fragment) => {}
                    Err(error) => return events.send(Event::Failed(error.into())),
                }
            }
        });
    }
}

struct PanicWatch(EventSender);

impl Drop for PanicWatch {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.send(Event::Failed(RuntimeError::Panicked));
        }
    }
}
