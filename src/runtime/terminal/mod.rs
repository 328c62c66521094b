//! Taking the terminal over, and giving it back on every way out.

pub mod input_thread;
pub mod job_control;

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{self, Print};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use crate::config::ColorDepth;
use crate::input::background;

/// Large enough for a whole frame, so that the frame is sent in one write.
const BUFFER_BYTES: usize = 64 * 1024;

/// Saves the keypad's mode (XTSAVE of DECNKM), and makes it type digits (DECKPNM). A shell or an editor may
/// have left it in application mode, whose sequences crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b[?66s\x1b>";

/// Puts back the saved mode (XTRESTORE). A terminal that cannot do so keeps its keypad numeric, as it is
/// after a reset. xterm 379 turns on underlining instead, so the text attributes are reset too.
///
/// Asking for the mode (DECRQM) is not an option: crossterm would swallow the answer and the keys after it.
const RESTORE_KEYPAD: &str = "\x1b[?66r\x1b[m";

/// Whether the terminal has to be given back. The panic hook needs to know too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether mouse capture has to be turned off.
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// After a panic the terminal is not taken again, which would hide the report.
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

/// The terminal, for as long as the game has it.
pub struct Terminal {
    /// Never dropped: ratatui's drop reports to standard error, which panics on a closed terminal.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// Whether to ask for the background colour, which only matters with 256 colours or more.
    can_be_queried: bool,
}

impl Terminal {
    /// Whether there is a terminal. One that has been closed is no longer one.
    pub fn exists() -> bool {
        io::stdout().is_terminal()
    }

    /// Takes the terminal over, or will as soon as the game is in the foreground.
    pub fn new(color_depth: ColorDepth) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            HAS_PANICKED.store(true, Ordering::SeqCst);
            restore();
            report(panic);
        }));
        // The theme already follows `NO_COLOR`. crossterm's own handling would also drop bold and reverse,
        // and would override a theme that the player has chosen.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout()));
        let mut terminal = Self {
            inner: ManuallyDrop::new(ratatui::Terminal::new(backend)?),
            can_be_queried: color_depth >= ColorDepth::Indexed,
        };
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
        set_mouse_capture(wants_mouse, self.inner.backend_mut())?;
        queue!(self.inner.backend_mut(), BeginSynchronizedUpdate)?;
        let area = self.inner.draw(view)?.area;
        execute!(self.inner.backend_mut(), EndSynchronizedUpdate)?;
        Ok(Some(area))
    }

    /// The area of the last frame.
    pub fn area(&mut self) -> Rect {
        self.inner.current_buffer_mut().area
    }

    /// Asks the terminal to put `text` on the clipboard. It never says whether it has.
    pub fn copy(&mut self, text: &str) {
        let _ = execute!(self.inner.backend_mut(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Leaves the terminal as it was found, until the next frame.
    pub fn release(&mut self) {
        restore();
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
        // The Windows console reports a terminal's answers and paste marks as ordinary keys, which
        // would be played as moves.
        if !cfg!(windows) && self.can_be_queried {
            queue!(self.inner.backend_mut(), Print(background::QUERY))?;
        }
        if !cfg!(windows) {
            queue!(self.inner.backend_mut(), EnableBracketedPaste, Print(NUMERIC_KEYPAD))?;
        }
        queue!(self.inner.backend_mut(), EnterAlternateScreen)?;
        // Unlike `clear`, this repaints without asking the terminal where its cursor is.
        let area = self.inner.size()?.into();
        self.inner.resize(area)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn set_mouse_capture(is_wanted: bool, output: &mut impl Write) -> io::Result<()> {
    match (HAS_MOUSE.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        (false, true) => queue!(output, EnableMouseCapture),
        (true, false) => queue!(output, DisableMouseCapture),
        _ => Ok(()),
    }
}

/// Errors are ignored: a terminal that fails here has gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = set_mouse_capture(false, &mut io::stdout());
        if !cfg!(windows) {
            let _ = queue!(io::stdout(), Print(RESTORE_KEYPAD));
        }
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), EndSynchronizedUpdate, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
