//! Taking the terminal over, and giving it back on every way out.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use super::job_control;
use super::painter::Painter;
use crate::input::background;

/// Enough for a whole frame, so that it leaves all together.
const BUFFER_BYTES: usize = 64 * 1024;

/// Whether the terminal has to be given back. The panic hook needs to know too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Likewise whether the mouse has.
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// After a panic the terminal is not taken again, which would hide the report.
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

/// The terminal, for as long as the game has it.
pub struct Terminal {
    /// Never dropped: ratatui's drop reports to standard error, which panics on a closed terminal.
    canvas: ManuallyDrop<ratatui::Terminal<Painter<BufWriter<Stdout>>>>,
}

impl Terminal {
    /// Whether there is a terminal. One that has been closed is no longer one.
    pub fn exists() -> bool {
        io::stdout().is_terminal()
    }

    /// Takes the terminal over, or will as soon as the game is in the foreground.
    pub fn new() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            HAS_PANICKED.store(true, Ordering::SeqCst);
            give_back();
            report(panic);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout()));
        let mut terminal =
            Self { canvas: ManuallyDrop::new(ratatui::Terminal::new(Painter(backend))?) };
        terminal.take()?;
        Ok(terminal)
    }

    /// Whether the game is on the screen.
    pub fn is_taken(&self) -> bool {
        IS_TAKEN.load(Ordering::SeqCst)
    }

    /// Draws a frame and returns its area, unless the shell has the terminal.
    pub fn draw(
        &mut self,
        wants_mouse: bool,
        view: impl FnOnce(&mut Frame),
    ) -> io::Result<Option<Rect>> {
        self.take()?;
        if !self.is_taken() {
            return Ok(None);
        }
        hold_mouse(wants_mouse, &mut self.canvas.backend_mut().0)?;
        queue!(self.canvas.backend_mut().0, BeginSynchronizedUpdate)?;
        let area = self.canvas.draw(view)?.area;
        execute!(self.canvas.backend_mut().0, EndSynchronizedUpdate)?;
        Ok(Some(area))
    }

    /// The area of the last frame.
    pub fn area(&mut self) -> Rect {
        self.canvas.current_buffer_mut().area
    }

    /// Asks the terminal to put `text` on the clipboard. It never says whether it has.
    pub fn copy(&mut self, text: &str) {
        let _ = execute!(self.canvas.backend_mut().0, CopyToClipboard::to_clipboard_from(text));
    }

    /// Leaves the terminal as it was found, until the next frame.
    pub fn release(&mut self) {
        give_back();
    }

    fn take(&mut self) -> io::Result<()> {
        if self.is_taken()
            || HAS_PANICKED.load(Ordering::SeqCst)
            || !job_control::is_in_foreground()
        {
            return Ok(());
        }
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(
            io::stdout(),
            Print(background::QUERY),
            EnterAlternateScreen,
            EnableBracketedPaste
        )?;
        // Unlike `clear`, this repaints without asking the terminal where its cursor is.
        let area = self.canvas.size()?.into();
        self.canvas.resize(area)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn hold_mouse(is_wanted: bool, output: &mut impl Write) -> io::Result<()> {
    match (HAS_MOUSE.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        (false, true) => queue!(output, EnableMouseCapture),
        (true, false) => queue!(output, DisableMouseCapture),
        _ => Ok(()),
    }
}

/// Errors are ignored: a terminal that fails here has gone.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = hold_mouse(false, &mut io::stdout());
        let _ = execute!(
            io::stdout(),
            EndSynchronizedUpdate,
            DisableBracketedPaste,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
