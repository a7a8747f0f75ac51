//! What the commands do, a file for each subject.

pub mod analysis;
pub mod cursor;
pub mod drawing;
pub mod files;
pub mod mouse;
pub mod preferences;
pub mod selection;
pub mod time;
pub mod world;
