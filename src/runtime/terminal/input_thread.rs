//! Reading keys, clicks and pastes.
//!
//! This runs on a thread of its own because crossterm can spin on a closed terminal, or block on a
//! sequence that it drops. The thread is never joined.

use std::io;

use crossterm::event::{self, Event as TerminalEvent, MouseEventKind};

use crate::input::background::{FilteredEvent, ReplyFilter};
use crate::input::paste;
use crate::runtime::events::{Event, EventSender};

/// Sends the terminal's events to the event loop, until reading fails.
pub fn forward_input(events: &EventSender) {
    let mut filter = ReplyFilter::default();
    loop {
        let arrived = match read_events() {
            Ok(arrived) => arrived,
            Err(error) => return events.send(Event::Failed(error.into())),
        };
        for event in arrived {
            match filter.classify(event) {
                // The pointer reports every cell that it passes over.
                FilteredEvent::Input(TerminalEvent::Mouse(mouse))
                    if mouse.kind == MouseEventKind::Moved => {}
                FilteredEvent::Input(event) => events.send(Event::Terminal(event)),
                FilteredEvent::Answer(background) => events.send(Event::Background(background)),
                FilteredEvent::Fragment => {}
            }
        }
    }
}

/// The next event. Windows delivers a paste as keys, so there the keys that follow at once are read
/// with it, to see whether they are one.
fn read_events() -> io::Result<Vec<TerminalEvent>> {
    let mut burst = vec![event::read()?];
    if !cfg!(windows) {
        return Ok(burst);
    }
    while matches!(burst.last(), Some(TerminalEvent::Key(_))) && event::poll(paste::LONGEST_GAP)? {
        burst.push(event::read()?);
    }
    Ok(paste::recognise(burst))
}
