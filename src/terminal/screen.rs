//! Takes the terminal over, draws on it, and restores it on exit, error, panic, signal and suspend.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, process};

use anyhow::{Context, Result};
use crossterm::terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::capabilities::{Capabilities, Graphics};
use super::environment::Environment;
use super::event::Event;
use super::frames::FrameEncoder;
use super::input::{self, Input, InputThread, MouseReport};
use super::modes::{self, MouseMode};
use super::output::{Output, Readiness};
use super::{clipboard, signals};
use crate::app::App;
use crate::app::input::mouse::MouseInput;
use crate::app::preferences::{Preferences, TerminalTraits};
use crate::app::tab::view::viewport::Viewport;
use crate::ui::{self, ClickAreas, DrawnFrame};

/// How long the first frame waits for the terminal's replies, so that it is not drawn in text and
/// then at once again in pixels.
const WAIT_FOR_REPLIES: Duration = Duration::from_millis(if cfg!(unix) { 100 } else { 0 });

/// The terminal, which the program either has taken over or has released to the shell. Dropping
/// the `Screen` releases it.
pub struct Screen {
    frames: FrameEncoder,
    output: Output,
    /// The thread that reads the terminal. There is one exactly while the terminal is taken over.
    input: Option<InputThread>,
    events: Sender<Event>,
    /// What the terminal can do. The input thread adds to this as replies come.
    capabilities: Arc<Mutex<Capabilities>>,
    taken_over_at: Instant,
    /// The size that the next frame is drawn at, and how its picture is sent.
    size: Size,
    graphics: Option<Graphics>,
    captures_mouse: bool,
    mouse_mode: MouseMode,
    /// What can be clicked in the last frame.
    clicks: ClickAreas,
}

/// The space for the world and the sidebar at the terminal's present size, in text.
pub fn full_viewport() -> Result<Viewport> {
    Ok(ui::full_viewport(size().context("cannot find the terminal's size")?))
}

fn size() -> io::Result<Size> {
    terminal::size().map(Size::from)
}

impl Screen {
    /// A screen that has not yet taken the terminal over.
    pub fn new(events: Sender<Event>, preferences: &Preferences) -> Self {
        let capabilities = Capabilities::new(preferences, Environment::of_process().multiplexer());
        Self {
            frames: FrameEncoder::default(),
            output: Output::new(events.clone()),
            input: None,
            events,
            capabilities: Arc::new(Mutex::new(capabilities)),
            taken_over_at: Instant::now(),
            size: Size::default(),
            graphics: None,
            captures_mouse: preferences.captures_mouse,
            mouse_mode: MouseMode::Off,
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
        let mut codes = modes::enter_full_screen();
        self.mouse_mode = self.wanted_mouse_mode();
        codes.extend(modes::set_mouse(self.mouse_mode));
        if cfg!(unix) {
            codes.extend(self.capabilities().questions().bytes());
        }
        self.output.send(codes);
        self.taken_over_at = Instant::now();
        self.repaint();
        Ok(())
    }

    fn start_reading(&self) -> io::Result<InputThread> {
        let events = self.events.clone();
        let reporter = self.output.reporter();
        let capabilities = self.capabilities.clone();
        InputThread::start(move |input| {
            let event = match input {
                Ok(Input::Reply(reply)) => {
                    if !capabilities.lock().unwrap_or_else(PoisonError::into_inner).record(reply) {
                        return;
                    }
                    Event::Input(Input::Reply(reply))
                }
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
        let codes = [self.frames.remove_picture(), modes::leave_full_screen()].concat();
        // Mouse reports and answers may still be on their way. The answer to these codes comes
        // after them all, so once it has been read, nothing is left for the shell.
        if signals::is_in_foreground() {
            self.output.send(codes);
        } else {
            self.input = None;
            self.output.send_unacknowledged(codes);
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
        self.update_mouse_mode();
    }

    /// Where in the viewport the mouse is.
    pub fn locate(&self, MouseReport { gesture, x, y }: MouseReport) -> MouseInput {
        match self.graphics {
            Some(Graphics { character: (width, height), .. })
                if self.mouse_mode == MouseMode::Pixels =>
            {
                let pixel = Some(((x % width).into(), (y % height).into()));
                MouseInput {
                    gesture,
                    position: ui::viewport_position(x / width, y / height),
                    pixel,
                }
            }
            _ => MouseInput { gesture, position: ui::viewport_position(x, y), pixel: None },
        }
    }

    fn wanted_mouse_mode(&self) -> MouseMode {
        if !self.captures_mouse {
            MouseMode::Off
        } else if self.graphics.is_some() && self.capabilities().has_pixel_mouse() {
            MouseMode::Pixels
        } else {
            MouseMode::Characters
        }
    }

    fn update_mouse_mode(&mut self) {
        let wanted = self.wanted_mouse_mode();
        if self.is_taken_over() && wanted != self.mouse_mode {
            self.mouse_mode = wanted;
            self.output.send(modes::set_mouse(wanted));
        }
    }

    fn capabilities(&self) -> Capabilities {
        *self.capabilities.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn traits(&self) -> TerminalTraits {
        self.capabilities().traits()
    }

    pub fn copy(&mut self, text: String) {
        if self.is_taken_over() {
            self.output.send(clipboard::request(&text, self.capabilities().multiplexer()));
        }
        clipboard::copy_with_tmux(text);
    }

    /// Makes the next frame write everything.
    pub fn repaint(&mut self) {
        self.frames.invalidate();
    }

    /// Repaints, and asks again for the sizes that change with the window or its font.
    pub fn handle_resize(&mut self) {
        let questions = self.capabilities().questions_after_resize();
        if cfg!(unix) && self.is_taken_over() && !questions.is_empty() {
            self.output.send(questions.into());
        }
        self.repaint();
    }

    /// When the terminal can take another frame.
    pub fn readiness(&mut self) -> Readiness {
        if !self.is_taken_over() {
            return Readiness::Blocked;
        }
        let readiness = self.output.readiness();
        let wait = WAIT_FOR_REPLIES.saturating_sub(self.taken_over_at.elapsed());
        if readiness == Readiness::Now && !self.output.has_had_answer() && !wait.is_zero() {
            return Readiness::After(wait);
        }
        readiness
    }

    /// Fixes the size of the next frame and whether it has a picture. Returns the space that the
    /// world and the sidebar then share.
    pub fn measure(&mut self) -> Result<Viewport> {
        self.size = size().context("cannot find the terminal's size")?;
        let window = terminal::window_size().map_or((0, 0), |window| (window.width, window.height));
        self.graphics = self.capabilities().graphics((self.size.width, self.size.height), window);
        // Without acknowledgements, pictures would pile up faster than they can be shown.
        if self.output.have_answers_stopped() {
            self.graphics = None;
        }
        self.update_mouse_mode();
        let true_pixels = self.graphics.map(|graphics| graphics.character);
        let has_pixel_mouse = self.capabilities().has_pixel_mouse();
        Ok(Viewport { true_pixels, has_pixel_mouse, ..ui::full_viewport(self.size) })
    }

    /// Draws a frame of the size that was last [measured](Self::measure).
    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        let mut screen = Buffer::empty(self.size.into());
        let DrawnFrame { caret, clicks, picture } = ui::draw(app, &mut screen);
        self.clicks = clicks;
        let picture = picture.zip(self.graphics);
        match self.frames.encode(&screen, caret, picture, self.output.frame_budget())? {
            Some(frame) if self.graphics.is_some() => self.output.send_picture(frame),
            Some(frame) => self.output.send(frame),
            None => {}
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
            let codes = [modes::clear_screen(), modes::leave_full_screen()].concat();
            let _ = stdout.write_all(&codes).and_then(|()| stdout.flush());
            let _ = terminal::disable_raw_mode();
        }
        report(panic);
        process::exit(101);
    }));
}
