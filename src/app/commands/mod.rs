//! The commands: what they are called, which keys give them, when they run, and what they do.
//!
//! To add a command, give it a variant in [`invocation`] and a row in [`table`], with the
//! [`Timing`](timing::Timing) that describes it (`InTurn` suits most edits). The compiler then asks
//! for its arm in the reducer's `execute`, which calls a function in [`handlers`].
//!
//! A handler calls `Tab::edit` for a quick change, and starts an edit job for one whose cost grows
//! with the number of cells. `INSTA_UPDATE=always cargo test` then updates docs/keys.md and the help.

pub mod command;
pub mod handlers;
pub mod hint;
pub mod invocation;
pub mod keymap;
pub mod questions;
pub mod queue;
pub mod request;
pub mod response;
pub mod table;
pub mod timing;
