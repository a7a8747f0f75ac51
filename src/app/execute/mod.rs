//! What the commands do, a file for each subject.

pub mod clip;
pub mod cursor;
pub mod draw;
pub mod files;
pub mod learn;
pub mod mouse;
pub mod program;
pub mod shape;
pub mod time;
