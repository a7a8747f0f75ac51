//! A [`Tab`]: one world, and everything that belongs to it.

pub mod autosave;
pub mod autosave_schedule;
pub mod budget;
pub mod census;
pub mod document;
pub mod editing;
pub mod graph;
pub mod history;
pub mod identification;
pub mod playback;
pub mod recent;
pub mod speed;
pub mod view;
