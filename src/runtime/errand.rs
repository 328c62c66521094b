//! Slow work, on a thread of its own.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use super::events::{Event, Outbox};
use crate::model::engine::generator;
use crate::model::{Effect, Msg};

/// Work in hand. Dropping this calls it off.
pub struct Errand(Arc<Effect>);

impl Errand {
    /// Starts on `effect`. Its answer goes to `outbox`.
    pub fn start(effect: Effect, outbox: &Outbox) -> Self {
        let errand = Self(Arc::new(effect));
        let effect = Arc::clone(&errand.0);
        outbox.spawn(move |outbox| {
            let watch = || if Arc::strong_count(&effect) > 1 { Continue(()) } else { Break(()) };
            let answer = match &*effect {
                Effect::Generate(order) => Some(Msg::Generated(
                    *order,
                    generator::generate_watched(*order, &|_| watch()).map(Box::new),
                )),
                Effect::Think(query) => {
                    query.answer(&watch).map(|step| Msg::Thought(query.clone(), Box::new(step)))
                }
                _ => None,
            };
            answer.into_iter().for_each(|message| outbox.send(Event::Message(message)));
        });
        errand
    }

    /// What the work is.
    pub fn effect(&self) -> &Effect {
        &self.0
    }
}
