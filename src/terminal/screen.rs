//! Takes the terminal over, draws on it, and restores it on exit, error, panic, signal and suspend.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::{panic, process};

use anyhow::{Context, Result};
use crossterm::terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::event::Event;
use super::frames::FrameEncoder;
use super::input::{self, Input, InputThread};
use super::output::{Output, Readiness};
use super::{clipboard, modes, signals};
use crate::app::App;
use crate::app::tab::view::viewport::Viewport;
use crate::ui::{self, ClickAreas, DrawnFrame};

/// The terminal, which the program either has taken over or has released to the shell. Dropping
/// the `Screen` releases it.
pub struct Screen {
    frames: FrameEncoder,
    output: Output,
    /// The thread that reads the terminal. There is one exactly while the terminal is taken over.
    input: Option<InputThread>,
    events: Sender<Event>,
    captures_mouse: bool,
    /// What can be clicked in the last frame.
    clicks: ClickAreas,
}

/// The space for the world and the sidebar at the terminal's present size.
pub fn full_viewport() -> Result<Viewport> {
    Ok(ui::full_viewport(size().context("cannot find the terminal's size")?))
}

fn size() -> io::Result<Size> {
    terminal::size().map(Size::from)
}

impl Screen {
    /// A screen that has not yet taken the terminal over.
    pub fn new(events: Sender<Event>, captures_mouse: bool) -> Self {
        // crossterm would obey `NO_COLOR` by itself, although `--colour-depth` can override that.
        crossterm::style::force_color_output(true);
        let output = Output::new(events.clone());
        Self {
            frames: FrameEncoder::default(),
            output,
            input: None,
            events,
            captures_mouse,
            clicks: ClickAreas::default(),
        }
    }

    pub fn is_taken_over(&self) -> bool {
        self.input.is_some()
    }

    /// Puts the terminal in full-screen mode, and starts to read it. Calling this again repairs the
    /// modes, in case another program has changed them.
    pub fn take_over(&mut self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is on already.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        if self.input.is_none() {
            self.input = Some(self.start_reading()?);
        }
        let mouse = modes::capture_mouse(self.captures_mouse);
        self.output.send([modes::enter_full_screen(), mouse].concat());
        self.repaint();
        Ok(())
    }

    fn start_reading(&self) -> io::Result<InputThread> {
        let events = self.events.clone();
        let reporter = self.output.reporter();
        InputThread::start(move |input| {
            let event = match input {
                Ok(Input::Acknowledgement) => return reporter.report_acknowledgement(),
                Ok(input) => Event::Input(input),
                Err(error) => Event::for_terminal_error(error),
            };
            let _ = events.send(event);
        })
    }

    /// Leaves the terminal as it was found. Errors mean that it has gone, so they are ignored.
    pub fn release(&mut self) {
        if !self.is_taken_over() {
            return;
        }
        // Mouse reports and answers may still be on their way. The answer to these codes comes
        // after them all, so once it has been read, nothing is left for the shell.
        if signals::is_in_foreground() {
            self.output.send(modes::leave_full_screen());
        } else {
            self.input = None;
            self.output.send_unacknowledged(modes::leave_full_screen());
        }
        self.output.drain();
        self.input = None;
        // Once the shell has the terminal, the input is its own, and it has set its own modes.
        if signals::is_in_foreground() {
            input::discard_unread();
            let _ = terminal::disable_raw_mode();
        }
    }

    /// Whether the terminal has stopped reading, so that printing a message would block.
    pub fn is_blocked(&self) -> bool {
        self.output.is_blocked()
    }

    pub fn capture_mouse(&mut self, wanted: bool) {
        self.captures_mouse = wanted;
        if self.is_taken_over() {
            self.output.send(modes::capture_mouse(wanted));
        }
    }

    pub fn copy(&mut self, text: String) {
        if self.is_taken_over() {
            self.output.send(clipboard::request(&text));
        }
        clipboard::copy_with_tmux(text);
    }

    /// Makes the next frame write everything.
    pub fn repaint(&mut self) {
        self.frames.invalidate();
    }

    /// When the terminal can take another frame.
    pub fn readiness(&mut self) -> Readiness {
        if self.is_taken_over() { self.output.readiness() } else { Readiness::Blocked }
    }

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        let mut screen = Buffer::empty(size()?.into());
        let DrawnFrame { caret, clicks } = ui::draw(app, &mut screen);
        self.clicks = clicks;
        if let Some(frame) = self.frames.encode(&screen, caret, self.output.frame_budget())? {
            self.output.send(frame);
        }
        Ok(())
    }

    pub fn click_areas(&self) -> &ClickAreas {
        &self.clicks
    }

    /// Whether the last frame was too large for the link, and left some of the screen undrawn.
    pub fn has_unfinished_frame(&self) -> bool {
        self.frames.is_unfinished()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.release();
    }
}

/// Makes a panic on any thread run `on_panic`, restore the terminal, and end the program.
pub fn restore_terminal_on_panic(on_panic: impl Fn() + Send + Sync + 'static) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // The rest blocks if the terminal does not read, so `on_panic` comes first.
        on_panic();
        // Holding the lock keeps the output thread from drawing over the message.
        let mut stdout = io::stdout().lock();
        if terminal::is_raw_mode_enabled().unwrap_or(false) {
            let _ = stdout.write_all(&modes::leave_full_screen()).and_then(|()| stdout.flush());
            let _ = terminal::disable_raw_mode();
        }
        report(panic);
        process::exit(101);
    }));
}
