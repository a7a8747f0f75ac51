//! What goes into the reducer, and what comes out.

use std::time::Duration;

use anyhow::Result;

use super::input::click::ClickTarget;
use super::input::key::Key;
use super::input::mouse::MouseInput;
use super::jobs::job::{Job, Outcome};
use super::jobs::monitor::Progress;
use super::jobs::table::Ticket;
use super::preferences::TerminalTraits;
use super::tab::view::viewport::Viewport;
use crate::files::autosave::{Draft, TabList};
use crate::files::remembered::PreferenceChange;

/// Something that has happened, for the reducer to respond to.
#[derive(Debug)]
pub enum Action {
    Key(Key),
    Paste(String),
    Mouse(MouseInput),
    /// A hint, a tab or a row of a list was clicked.
    Click(ClickTarget),
    /// The space that the world and the sidebar share has a new size.
    Resize(Viewport),
    /// What the terminal has said about itself so far. This comes before every frame.
    TerminalDescribed(TerminalTraits),
    /// The time since the program started. A tick comes before every batch of other actions.
    Tick(Duration),
    /// A frame is about to be drawn. Work that only the screen needs is done now, so that a burst
    /// of keys pays for it once.
    PrepareFrame,
    JobProgressed(Ticket, Progress),
    JobFinished(Ticket, Result<Box<Outcome>>),
    /// An autosave was written, or failed. One comes for each [`Effect::Autosave`], in order.
    Autosaved(Result<()>),
    /// The program is about to stop until the shell continues it, which may never happen.
    Suspending,
    /// The program was asked to suspend, but no shell is there to continue it.
    CannotSuspend,
    /// The program is about to end without the user's say, for example because of a signal.
    Shutdown,
}

/// Something that the reducer asks the event loop to do.
#[derive(Debug)]
pub enum Effect {
    StartJob(Ticket, Box<Job>),
    /// The job's outcome is no longer wanted, so the job may stop early.
    CancelJob(Ticket),
    Autosave(Box<Draft>),
    /// Writes down which tabs are open, before any later autosave.
    AutosaveTabList(TabList),
    /// Puts the text on the system's clipboard.
    Copy(String),
    CaptureMouse(bool),
    /// Keeps a preference for the next run.
    Remember(PreferenceChange),
    Redraw,
    Suspend,
    Quit,
}
