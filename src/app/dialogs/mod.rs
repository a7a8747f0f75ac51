//! The dialogs: boxes that take over the keyboard until they are closed.

pub mod help;
pub mod prompt;
