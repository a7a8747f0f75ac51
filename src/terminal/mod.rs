//! The simulator's contact with the outside: the terminal, the clock, threads and signals.

mod autosaver;
mod ending;
mod event;
mod event_loop;
mod jobs;
mod keys;
mod lane;
mod screen;
mod signals;
mod tmux;
mod worker;

#[cfg(all(test, unix))]
mod tests;

pub use event_loop::run;
pub use screen::{depth, viewport};
