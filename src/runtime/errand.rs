//! Slow work, on a thread of its own.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use super::events::{Event, Outbox};
use crate::model::engine::generator;
use crate::model::{Msg, Task};

/// A task in hand. Dropping this calls it off.
pub struct Errand(Arc<Task>);

impl Errand {
    /// Starts on `task`. Its answer goes to `outbox`.
    pub fn start(task: Task, outbox: &Outbox) -> Self {
        let errand = Self(Arc::new(task));
        let task = Arc::clone(&errand.0);
        outbox.spawn(move |outbox| {
            let watch = || if Arc::strong_count(&task) > 1 { Continue(()) } else { Break(()) };
            let answer = match &*task {
                Task::Generate(order) => {
                    let outcome = generator::generate_watched(*order, &|_| watch());
                    Some(Msg::Generated(*order, outcome.map(Box::new)))
                }
                Task::Think(query) => {
                    query.answer(&watch).map(|step| Msg::Thought(query.clone(), Box::new(step)))
                }
            };
            answer.into_iter().for_each(|message| outbox.send(Event::Message(message)));
        });
        errand
    }

    /// What the work is.
    pub fn task(&self) -> &Task {
        &self.0
    }
}
