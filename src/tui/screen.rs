//! The terminal, taken over and always given back: on exit, error, panic, signal and suspend.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::{env, panic, process};

use anyhow::{Context, Result};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::app::{App, Viewport};
use crate::ui::{self, Colours, Theme};

pub struct Screen {
    /// Its own `drop` panics if the terminal has gone, and ours leaves it nothing to do.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    theme: Theme,
}

/// The room for the world on the terminal as it is now.
pub fn viewport() -> Result<Viewport> {
    let (width, height) = terminal::size().context("cannot find the terminal's size")?;
    Ok(ui::viewport(ratatui::layout::Size { width, height }))
}

impl Screen {
    pub fn open() -> Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        let mut screen = Self { terminal, theme: Theme::new(colours()) };
        give_back_on_panic();
        screen.take_over().context("cannot take over the terminal")?;
        Ok(screen)
    }

    /// Also right if the terminal is ours already, but something else has changed its modes.
    pub fn take_over(&mut self) -> io::Result<()> {
        give_back();
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)?;
        self.repaint()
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
        self.terminal.draw(|frame| ui::draw(app, &self.theme, frame))?;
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

/// Leaves the terminal as it was found. Errors mean that it has gone, so they are ignored.
pub fn give_back() {
    if is_ours() {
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

/// A panic on any thread ends the program, with its message on the ordinary screen.
fn give_back_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Holding the lock keeps the event loop from drawing over the message.
        let _stdout = io::stdout().lock();
        give_back();
        report(panic);
        process::exit(101);
    }));
}

fn colours() -> Colours {
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        Colours::None
    } else if crossterm::style::available_color_count() >= 256 {
        Colours::Many
    } else {
        Colours::Sixteen
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::thread;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes lifelens panic, so this test runs itself in a pseudo-terminal and does.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back() {
        const INSIDE: &str = "LIFELENS_TEST_PANICS";
        if env::var_os(INSIDE).is_some() {
            let _screen = Screen::open().unwrap();
            let _ = thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        let mut terminal = vt100::Parser::default();
        terminal.process(&output);
        let screen = terminal.screen();
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.bracketed_paste());
        assert_eq!(pty.master.get_termios(), modes);
    }
}
