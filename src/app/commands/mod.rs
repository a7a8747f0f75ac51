//! The commands: what they are called, which keys give them, when they run, and what they do.

pub mod command;
pub mod handlers;
pub mod keymap;
pub mod queue;
pub mod response;
pub mod table;
pub mod timing;
