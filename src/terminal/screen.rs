//! The terminal, taken over and always given back: on exit, error, panic, signal and suspend.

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

use crate::app::{App, Viewport};
use crate::render::theme::ColourDepth;
use crate::ui;

/// crossterm asks for every movement of the mouse, which is a flood over SSH and of no use here.
const DRAGS_ONLY: &str = if cfg!(unix) { "\x1b[?1003l\x1b[?1002h" } else { "" };

pub struct Screen {
    /// Its own `drop` panics if the terminal has gone, and ours leaves it nothing to do.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_mouse: bool,
}

/// The room for the world and the sidebar on the terminal as it is now.
pub fn viewport() -> Result<Viewport> {
    let (width, height) = terminal::size().context("cannot find the terminal's size")?;
    Ok(ui::viewport(ratatui::layout::Size { width, height }))
}

impl Screen {
    /// After a panic on any thread, `rescue` runs and the program ends.
    pub fn open(has_mouse: bool, rescue: impl Fn() + Send + Sync + 'static) -> Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        let mut screen = Self { terminal, has_mouse };
        give_back_on_panic(rescue);
        screen.take_over().context("cannot take over the terminal")?;
        Ok(screen)
    }

    /// Also right if the terminal is ours already, but something else has changed its modes.
    pub fn take_over(&mut self) -> io::Result<()> {
        give_back();
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)?;
        self.capture_mouse(self.has_mouse)?;
        self.repaint()
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        self.has_mouse = wanted;
        if wanted && is_ours() {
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
        if is_ours() { self.terminal.resize(size.into()) } else { Ok(()) }
    }

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        if !is_ours() {
            return Ok(());
        }
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| ui::draw(app, frame))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

fn is_ours() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

/// On Windows this fails if the mouse was never captured.
fn release_mouse() {
    let _ = execute!(io::stdout(), DisableMouseCapture);
}

/// Leaves the terminal as it was found. Errors mean that it has gone, so they are ignored.
pub fn give_back() {
    if is_ours() {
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

/// The panic's message goes on the ordinary screen.
fn give_back_on_panic(rescue: impl Fn() + Send + Sync + 'static) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Holding the lock keeps the event loop from drawing over the message.
        let _stdout = io::stdout().lock();
        give_back();
        report(panic);
        rescue();
        process::exit(101);
    }));
}

pub fn depth() -> ColourDepth {
    match crossterm::style::available_color_count() {
        _ if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => ColourDepth::None,
        257.. => ColourDepth::True,
        256 => ColourDepth::Indexed,
        _ => ColourDepth::Sixteen,
    }
}
