//! Slow work, on a thread of its own.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::events::{Event, EventSender};
use super::files;
use crate::model::engine::{Diagnosis, Position, generator, rating};
use crate::model::tutor::Stall;
use crate::model::{Msg, Task};

/// A task in hand. Dropping this calls it off.
pub(super) struct BackgroundTask(Arc<Task>);

impl BackgroundTask {
    /// Starts on `task`. Its answer goes to `events`.
    pub fn start(task: Task, events: &EventSender) -> Self {
        let background_task = Self(Arc::new(task));
        let task = Arc::clone(&background_task.0);
        events.spawn(move |events| {
            let watch = || if Arc::strong_count(&task) > 1 { Continue(()) } else { Break(()) };
            answer(&task, &watch)
                .into_iter()
                .for_each(|message| events.send(Event::Message(message)));
        });
        background_task
    }

    /// What the work is.
    pub fn task(&self) -> &Task {
        &self.0
    }
}

/// Does `task`, for as long as `watch` says to go on.
pub fn answer(task: &Task, watch: &dyn Fn() -> ControlFlow<()>) -> Option<Msg> {
    Some(match task {
        Task::Generate(request) => Msg::Generated(
            *request,
            generator::generate_with_progress(*request, &|_| watch()).map(Box::new),
        ),
        Task::Think(query) => Msg::Thought(query.clone(), Box::new(query.answer(watch)?)),
        Task::Review(game) => Msg::Reviewed(game.id(), Stall::longest(game, watch)?),
        Task::Rate(puzzle) => Msg::Rated(
            puzzle.clone(),
            rating::rate(Position::start_of(puzzle), &|_, _| watch())?.hardest,
        ),
        Task::Read(path) => Msg::Read(path.clone(), files::read_typed(path)),
        Task::Diagnose(board) => Msg::Diagnosed(board.clone(), Diagnosis::of(board)),
    })
}
