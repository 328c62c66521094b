//! The plain front end: the same model and saves, driven a line at a time.
//!
//! Nothing is drawn meanwhile, so saving and slow work simply happen in turn.

use std::io::{self, BufRead, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::save_queue::SaveQueue;
use super::{Store, background_task, now};
use crate::input::plain::{self, Request};
use crate::model::game::Edit;
use crate::model::{Action, Effect, Model, Msg, update};
use crate::view::{Appearance, plain as view};

/// A longer wait for a line than this was a break, and is not counted on the clock.
const LONGEST_THOUGHT: Duration = Duration::from_secs(10 * 60);

/// No command is nearly as long. The rest of such a line is passed over.
const LONGEST_LINE: u64 = 1024;

/// Plays by lines from `input` until the player leaves or the input ends. What they should know
/// about their saves is then returned.
pub fn run(
    model: Model,
    first: Option<Msg>,
    appearance: &Appearance,
    store: Store,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<Vec<String>> {
    let mut session = Session { model, appearance, games: SaveQueue::new(store) };
    let _ = session.perform(Effect::Save(Box::new(session.model.game().clone())));
    let _ = first.into_iter().try_for_each(|message| session.dispatch(message));
    let mut reply = [view::board(&session.model, appearance)]
        .into_iter()
        .chain(view::news(&session.model, appearance))
        .collect::<Vec<_>>();
    reply.push("Type help for the commands.".into());
    let outcome = loop {
        let asked = Instant::now();
        let line = write!(output, "{}\n> ", reply.join("\n"))
            .and_then(|()| output.flush())
            .and_then(|()| read_line(&mut input));
        let elapsed =
            Some(asked.elapsed()).filter(|&elapsed| elapsed <= LONGEST_THOUGHT).unwrap_or_default();
        let _ = session.dispatch(Msg::Tick { elapsed, now: now() });
        match line.map(|line| line.map_or(Break(()), |line| session.answer(&line))) {
            Ok(Continue(lines)) => reply = lines,
            outcome => break outcome.map(drop),
        }
    };
    let _ = session.dispatch(Msg::Act(Action::Quit));
    outcome?;
    writeln!(output, "{}", if session.games.is_empty() { "Saved." } else { "" })?;
    Ok(session.games.complaints().collect())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

struct Session<'a> {
    model: Model,
    appearance: &'a Appearance,
    games: SaveQueue,
}

impl Session<'_> {
    /// The reply to `line`, unless that is to quit.
    fn answer(&mut self, line: &str) -> ControlFlow<(), Vec<String>> {
        let message = match plain::parse(line) {
            Ok(Request::Send(message)) => message,
            Ok(Request::NewGame(level)) => {
                self.dispatch(Msg::Act(Action::NewGame))?;
                level.map_or(Msg::Act(Action::Confirm), Msg::ChoseLevel)
            }
            Ok(Request::Board) => return Continue(vec![view::board(&self.model, self.appearance)]),
            Ok(Request::House(house)) => return Continue(vec![view::house(&self.model, house)]),
            Ok(Request::Cell(cell)) => return Continue(vec![view::cell(&self.model, cell)]),
            Ok(Request::Help) => return Continue(vec![view::HELP.to_owned()]),
            Err(misfit) => return Continue(vec![misfit.to_string()]),
        };
        let (game, edited) = (
            self.model.game().id(),
            if let Msg::Edit(edit) = message { edit.cell() } else { None },
        );
        let is_sweeping = matches!(
            message,
            Msg::Edit(Edit::GiveUp)
                | Msg::Act(Action::FillSingles | Action::Return | Action::Rewind | Action::Check)
        );
        self.dispatch(message)?;
        let is_new = self.model.game().id() != game;
        let shown = [
            (is_new || is_sweeping).then(|| view::board(&self.model, self.appearance)),
            edited.map(|cell| view::cell(&self.model, cell)),
        ];
        let lines: Vec<String> =
            shown.into_iter().flatten().chain(view::news(&self.model, self.appearance)).collect();
        Continue(if lines.is_empty() { vec!["Done.".into()] } else { lines })
    }

    fn dispatch(&mut self, message: Msg) -> ControlFlow<()> {
        update(&mut self.model, message).into_iter().try_for_each(|effect| self.perform(effect))
    }

    fn perform(&mut self, effect: Effect) -> ControlFlow<()> {
        let answer = match effect {
            Effect::Save(game) => {
                self.games.add(*game);
                self.games.flush()
            }
            Effect::Release(id) => {
                self.games.release(id);
                self.games.flush()
            }
            Effect::ListGames => Some(Msg::Listed(self.games.records().0, None)),
            Effect::Work(task) => background_task::answer(&task, &|| Continue(())),
            Effect::Quit => return Break(()),
            // The rest come from screens that no command opens.
            _ => None,
        };
        answer.map_or(Continue(()), |message| self.dispatch(message))
    }
}
