//! Takes the terminal over, draws on it, and restores it on exit, error, panic, signal and suspend.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::{env, panic, process};

use anyhow::{Context, Result};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::app::App;
use crate::app::tab::view::viewport::Viewport;
use crate::render::theme::ColourDepth;
use crate::ui;

/// The escape codes that limit mouse reports to clicks and drags. crossterm asks for every
/// movement, which is a flood over SSH and of no use here.
const DRAGS_ONLY: &str = if cfg!(unix) { "\x1b[?1003l\x1b[?1002h" } else { "" };

/// The terminal in full-screen mode. Dropping the `Screen` restores the terminal.
pub struct Screen {
    /// ratatui's `drop` panics if the terminal has gone, and `Screen`'s `drop` leaves it nothing
    /// to do, so it is never run.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    captures_mouse: bool,
}

/// The space for the world and the sidebar at the terminal's present size.
pub fn full_viewport() -> Result<Viewport> {
    let (width, height) = terminal::size().context("cannot find the terminal's size")?;
    Ok(ui::full_viewport(ratatui::layout::Size { width, height }))
}

impl Screen {
    /// Takes the terminal over. After a panic on any thread, `on_panic` runs and the program ends.
    pub fn open(captures_mouse: bool, on_panic: impl Fn() + Send + Sync + 'static) -> Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        let mut screen = Self { terminal, captures_mouse };
        restore_terminal_on_panic(on_panic);
        screen.take_over().context("cannot take over the terminal")?;
        Ok(screen)
    }

    /// Puts the terminal in full-screen mode. Calling this again repairs the modes, in case another
    /// program has changed them.
    pub fn take_over(&mut self) -> io::Result<()> {
        restore_terminal();
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)?;
        self.capture_mouse(self.captures_mouse)?;
        self.repaint()
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        self.captures_mouse = wanted;
        if wanted && is_taken_over() {
            return execute!(io::stdout(), EnableMouseCapture, Print(DRAGS_ONLY));
        }
        release_mouse();
        Ok(())
    }

    /// Asks the terminal to copy the text, which works over SSH too.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Makes the next draw write everything. `Terminal::clear` would ask where the cursor is, and
    /// the input thread would swallow the answer.
    pub fn repaint(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        if is_taken_over() {
            self.terminal.resize(size.into())?;
        }
        Ok(())
    }

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        if !is_taken_over() {
            return Ok(());
        }
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| ui::draw(app, frame))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore_terminal();
    }
}

fn is_taken_over() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

/// Gives the mouse back. Errors are ignored, because Windows gives one if it was never captured.
fn release_mouse() {
    let _ = execute!(io::stdout(), DisableMouseCapture);
}

/// Leaves the terminal as it was found. Errors mean that it has gone, so they are ignored.
pub fn restore_terminal() {
    if is_taken_over() {
        release_mouse();
        let _ = execute!(
            io::stdout(),
            EndSynchronizedUpdate,
            DisableBracketedPaste,
            ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Sets a panic hook that restores the terminal first, so that the panic's message stays readable.
fn restore_terminal_on_panic(on_panic: impl Fn() + Send + Sync + 'static) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Holding the lock keeps the event loop from drawing over the message.
        let _stdout = io::stdout().lock();
        restore_terminal();
        report(panic);
        on_panic();
        process::exit(101);
    }));
}

/// The colours that the terminal can show, or none if the user has set `NO_COLOR`.
pub fn colour_depth() -> ColourDepth {
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return ColourDepth::None;
    }
    match crossterm::style::available_color_count() {
        257.. => ColourDepth::True,
        256 => ColourDepth::Indexed,
        _ => ColourDepth::Sixteen,
    }
}
