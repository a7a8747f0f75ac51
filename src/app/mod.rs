//! The simulator's state, and the pure reducer that changes it.
//!
//! Nothing here has a clock, a thread, a file or a source of chance. Those arrive as an [`Action`],
//! and work that grows with the world leaves as an [`Effect`].

pub mod action;
pub mod colouring;
pub mod commands;
pub mod dialogs;
pub mod hints;
pub mod input;
pub mod jobs;
pub mod notice;
pub mod preferences;
pub mod reducer;
pub mod state;
pub mod tab;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod tools;
pub mod welcome;

pub use crate::app::action::{Action, Effect, Ticket};
pub use crate::app::colouring::Colouring;
pub use crate::app::commands::keymap::Keymap;
pub use crate::app::commands::queue::TaskKind;
pub use crate::app::dialogs::prompt::choice::{Choice, Menu, Source};
pub use crate::app::dialogs::prompt::{Preview, Prompt, Topic};
pub use crate::app::input::key::{Direction, Key, Mouse};
pub use crate::app::jobs::job::{Advanced, Computation, Errand, Job, Outcome, Save, Study, Work};
pub use crate::app::jobs::replay::Recall;
pub use crate::app::notice::{Notice, Tone};
pub use crate::app::preferences::{Charset, Preferences};
pub use crate::app::reducer::update;
pub use crate::app::state::{App, Mode, Setup};
pub use crate::app::tab::census::{Report, Whereabouts};
pub use crate::app::tab::graph::Graph;
pub use crate::app::tab::identification::Finding;
pub use crate::app::tab::recent::{Age, HORIZON};
pub use crate::app::tab::speed::Speed;
pub use crate::app::tab::view::View;
pub use crate::app::tab::view::viewport::{Glyph, Viewport};
pub use crate::app::tools::stamp::{Blend, Stamp};
pub use crate::app::tools::{Ink, Tool};

impl Default for Preferences {
    fn default() -> Self {
        Self::new(Keymap::new(commands::table::GROUPS))
    }
}
