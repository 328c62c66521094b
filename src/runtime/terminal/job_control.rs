//! Signals, and stopping for the shell. Only Unix has them.

pub use platform::{can_stop, catch_signals, is_in_foreground, stop};

#[cfg(unix)]
mod platform {
    use std::io;

    use rustix::process::{self, Signal};
    use signal_hook::consts::signal::*;
    use signal_hook::iterator::Signals;

    use crate::model::{Action, Msg};
    use crate::runtime::events::{Event, EventSender};

    /// Catches signals from now on, and returns the loop that turns them into events.
    pub fn catch_signals() -> io::Result<impl FnOnce(&EventSender)> {
        let quit_signals =
            [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGXCPU];
        let mut signals =
            Signals::new(quit_signals.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]))?;
        Ok(move |events: &EventSender| {
            for signal in &mut signals {
                match signal {
                    SIGTSTP => events.send(Event::Message(Msg::Act(Action::Suspend))),
                    SIGCONT => events.send(Event::Continued),
                    // crossterm reports resizes too, but misses any that come before its first read.
                    SIGWINCH => events.send(Event::Resized),
                    // With this signal caught, a limit on file size fails a save instead of killing the game.
                    SIGXFSZ => {}
                    _ => events.send(Event::Message(Msg::Act(Action::Quit))),
                }
            }
        })
    }

    /// Whether there is a shell to come back from. Without one, a stop would be for ever.
    pub fn can_stop() -> bool {
        process::getsid(None).is_ok_and(|session| session != process::getpgrp())
    }

    /// Stops the whole job, any script that started the game included, until it is continued.
    pub fn stop() -> io::Result<()> {
        Ok(process::kill_current_process_group(Signal::STOP)?)
    }

    /// Whether the terminal is this job's to draw on.
    pub fn is_in_foreground() -> bool {
        rustix::termios::tcgetpgrp(io::stdout())
            .ok()
            .is_none_or(|group| group == process::getpgrp())
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    use crate::runtime::events::EventSender;

    pub fn catch_signals() -> io::Result<impl FnOnce(&EventSender)> {
        Ok(|_: &EventSender| {})
    }

    pub fn can_stop() -> bool {
        false
    }

    pub fn stop() -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn is_in_foreground() -> bool {
        true
    }
}
