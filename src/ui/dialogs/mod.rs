//! Draws the open dialog, or a long notice, over the world.

pub mod choices;
pub mod frame;
pub mod help;
pub mod picker;
pub mod prompt;
pub mod report;
