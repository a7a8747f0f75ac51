//! The simulator's state, and the pure reducer that changes it.
//!
//! Nothing here has a clock, a thread, a file or a source of chance. Those arrive as an [`Action`],
//! and work that grows with the world leaves as an [`Effect`].

mod action;
mod command;
mod document;
mod edit;
mod execute;
pub mod help;
mod input;
mod key;
mod notice;
mod player;
mod prompt;
mod question;
mod speed;
mod state;
pub mod table;
mod update;
mod view;
pub mod welcome;

#[cfg(test)]
pub mod harness;
#[cfg(test)]
mod tests;

pub use action::{Action, Advanced, Effect, Job, Outcome, Save, Ticket};
pub use key::{Direction, Key};
pub use notice::{Notice, Tone};
pub use prompt::{Prompt, Topic};
pub use question::Situation;
pub use state::{App, Mode, Task};
pub use update::update;
pub use view::{Glyph, Viewport};
