//! Waits for events, updates the model, carries out its effects, and draws.

use std::ops::ControlFlow;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::Event as TerminalEvent;
use ratatui::Frame;

use super::background_task::BackgroundTask;
use super::events::{Event, EventSender};
use super::saver::{Request, Saver};
use super::terminal::Terminal;
use super::{RuntimeError, Store, job_control, now};
use crate::config::Settings;
use crate::formats::Format;
use crate::input;
use crate::model::game::Game;
use crate::model::screens::Screen;
use crate::model::{Action, Effect, Model, Msg, update};
use crate::view::{self, Appearance, Background, fits};

const SECOND: Duration = Duration::from_secs(1);

/// The loop wakes every second, so a longer gap than this means that the process was not running.
const LONGEST_TICK: Duration = Duration::from_secs(2);

/// Draws a model.
pub type View = fn(&Model, &Appearance, &mut Frame);

/// Plays, from the `first` message if there is one, until the player leaves. What they should know
/// about their saves then goes to `complain`.
pub fn run(
    mut model: Model,
    first: Option<Msg>,
    settings: &Settings,
    store: Store,
    view: View,
    complain: fn(String),
) -> Result<(), RuntimeError> {
    if !Terminal::exists() {
        return Err(RuntimeError::NoTerminal);
    }
    let (forward_signals, mut terminal) = (job_control::catch_signals()?, Terminal::new()?);
    let appearance = Appearance::new(settings, Background::Unknown);
    let mut effects = first.map_or_else(Vec::new, |message| update(&mut model, message));
    effects.push(Effect::Save(Box::new(model.game().clone())));
    // The player sees the board before any thread is started. The next frame reports any failure.
    let _ = terminal.draw(settings.uses_mouse, |frame| view(&model, &appearance, frame));

    let (events, inbox) = EventSender::channel();
    events.spawn(forward_signals);
    events.forward_input();
    let mut session = Session {
        saver: Saver::start(store, &events),
        last_tick: Instant::now(),
        failure: None,
        tasks: Vec::new(),
        unsent: None,
        terminal,
        appearance,
        model,
        settings,
        events,
    };
    let _ = session.play(effects, &inbox, view);

    let complaints = session.saver.finish();
    session.terminal.release();
    complaints.into_iter().for_each(complain);
    // Closing the window is a way to leave, and no failure.
    session.failure.take().filter(|_| Terminal::exists()).map_or(Ok(()), Err)
}

struct Session<'a> {
    /// Dropped before `terminal`: saving comes first, as giving back a dying terminal may hang.
    saver: Saver,
    terminal: Terminal,
    model: Model,
    settings: &'a Settings,
    appearance: Appearance,
    events: EventSender,
    last_tick: Instant,
    failure: Option<RuntimeError>,
    tasks: Vec<BackgroundTask>,
    /// Of a burst of moves, only the game after the last is sent to be saved.
    unsent: Option<Box<Game>>,
}

/// A panic in the middle of a burst loses none of its moves.
impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.send_unsent();
    }
}

impl Session<'_> {
    fn play(&mut self, first: Vec<Effect>, inbox: &Receiver<Event>, view: View) -> ControlFlow<()> {
        first.into_iter().try_for_each(|effect| self.perform(effect))?;
        let mut is_stale = true;
        loop {
            self.send_unsent();
            // A closed terminal does not always send SIGHUP.
            if !Terminal::exists() {
                return self.dispatch(Msg::Act(Action::Quit));
            }
            if is_stale {
                self.draw(view)?;
            }
            let first = inbox.recv_timeout(self.until_next_second()).ok();
            let clock_moves = self.model.clock_runs() && self.model.assists().shows_clock;
            is_stale = first.is_some() || clock_moves || !self.terminal.is_taken();
            self.tick()?;
            // A burst of events gets one frame.
            for event in first.into_iter().chain(inbox.try_iter()) {
                self.handle(event)?;
            }
        }
    }

    fn draw(&mut self, view: View) -> ControlFlow<()> {
        // A text that is shown to be copied must be left to the terminal's own selection.
        let wants_mouse =
            self.settings.uses_mouse && !matches!(self.model.screen(), Screen::Sharing(_));
        match self.terminal.draw(wants_mouse, |frame| view(&self.model, &self.appearance, frame)) {
            Ok(area) => self.dispatch(Msg::InView(area.is_some_and(fits))),
            Err(error) => self.fail(error.into()),
        }
    }

    fn fail(&mut self, failure: RuntimeError) -> ControlFlow<()> {
        self.failure = Some(failure);
        self.dispatch(Msg::Act(Action::Quit))
    }

    fn until_next_second(&self) -> Duration {
        let into_second =
            Duration::from_nanos(self.model.game().stats().clock.subsec_nanos().into());
        if self.model.clock_runs() { SECOND - into_second } else { SECOND }
    }

    fn tick(&mut self) -> ControlFlow<()> {
        let previous = std::mem::replace(&mut self.last_tick, Instant::now());
        let elapsed = Some(self.last_tick - previous).filter(|&gap| gap <= LONGEST_TICK);
        self.dispatch(Msg::Tick { elapsed: elapsed.unwrap_or_default(), now: now() })
    }

    fn handle(&mut self, event: Event) -> ControlFlow<()> {
        match event {
            Event::Terminal(TerminalEvent::Mouse(event)) => {
                let target = view::target_at(
                    &self.model,
                    &self.appearance,
                    self.terminal.area(),
                    (event.column, event.row).into(),
                );
                if let Some(message) = input::mouse::translate(event, target, self.model.screen()) {
                    return self.dispatch(message);
                }
            }
            Event::Terminal(event) => {
                if let Some(message) =
                    input::translate(&event, &self.settings.keymap, self.model.screen())
                {
                    return self.dispatch(message);
                }
            }
            Event::Message(message) => return self.dispatch(message),
            Event::Background(background) => {
                self.appearance = Appearance::new(self.settings, background)
            }
            Event::Continued => self.terminal.release(),
            Event::Failed(failure) => return self.fail(failure),
        }
        ControlFlow::Continue(())
    }

    fn dispatch(&mut self, message: Msg) -> ControlFlow<()> {
        let effects = update(&mut self.model, message);
        self.tasks.retain(|background_task| self.model.is_waiting_for(background_task.task()));
        effects.into_iter().try_for_each(|effect| self.perform(effect))
    }

    fn perform(&mut self, effect: Effect) -> ControlFlow<()> {
        if !matches!((&effect, &self.unsent), (Effect::Save(new), Some(old)) if new.id() == old.id())
        {
            self.send_unsent();
        }
        match effect {
            Effect::Save(game) => self.unsent = Some(game),
            Effect::Open(id) => self.saver.send(Request::Open(id)),
            Effect::Release(id) => self.saver.send(Request::Release(id)),
            Effect::Delete(id) => self.saver.send(Request::Delete(id)),
            Effect::ListGames => self.saver.send(Request::List),
            Effect::SaveDraft(board) => self.saver.send(Request::Draft(board)),
            Effect::Copy(share, import) => self.terminal.copy(&Format::share(share, &import)),
            Effect::Record(milestone) => self.saver.send(Request::Record(milestone)),
            Effect::Work(task) => self.tasks.push(BackgroundTask::start(task, &self.events)),
            Effect::Suspend => return self.suspend(),
            Effect::Quit => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn send_unsent(&mut self) {
        self.unsent.take().into_iter().for_each(|game| self.saver.send(Request::Save(game)));
    }

    fn suspend(&mut self) -> ControlFlow<()> {
        if !job_control::can_stop() {
            return self.dispatch(Msg::NotSuspended);
        }
        self.saver.wait();
        self.terminal.release();
        // If it fails, the next frame simply takes the terminal back.
        let _ = job_control::stop();
        self.last_tick = Instant::now();
        ControlFlow::Continue(())
    }
}
