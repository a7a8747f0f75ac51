//! The simulator's state, and the pure reducer that changes it.
//!
//! Nothing here has a clock, a thread, a file or a source of chance. Those arrive as an [`Action`],
//! and work that grows with the world leaves as an [`Effect`].

mod action;
mod autosaving;
mod budget;
mod change;
mod choice;
pub mod clipboard;
mod colouring;
mod command;
mod document;
mod edit;
mod execute;
mod follow;
mod graph;
pub mod help;
pub mod hints;
mod history;
mod input;
mod inquiry;
pub mod island;
mod job;
mod keeper;
mod key;
mod keymap;
mod leaving;
mod looking;
mod notice;
mod outcome;
mod past;
mod player;
mod preferences;
mod prompt;
mod queue;
mod recall;
mod report;
mod speed;
mod stamp;
mod state;
mod table;
mod telling;
mod tool;
mod turns;
mod update;
mod view;
mod viewport;
pub mod welcome;

#[cfg(test)]
pub mod harness;
#[cfg(test)]
mod tests;

pub use action::{Action, Effect, Ticket};
pub use choice::{Choice, Menu, Source};
pub use colouring::Colouring;
pub use graph::Graph;
pub use inquiry::Finding;
pub use job::{Advanced, Computation, Errand, Job, Outcome, Save, Study, Work};
pub use key::{Direction, Key, Mouse};
pub use keymap::Keymap;
pub use notice::{Notice, Tone};
pub use past::{Age, HORIZON};
pub use preferences::{Charset, Preferences};
pub use prompt::{Preview, Prompt, Topic};
pub use queue::TaskKind;
pub use recall::Recall;
pub use report::{Report, Whereabouts};
pub use speed::Speed;
pub use stamp::{Blend, Stamp};
pub use state::{App, Mode, Setup};
pub use tool::{Ink, Tool};
pub use update::update;
pub use view::View;
pub use viewport::{Glyph, Viewport};

impl Default for Preferences {
    fn default() -> Self {
        Self::new(Keymap::new(table::GROUPS))
    }
}
