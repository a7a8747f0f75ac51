//! The simulator's contact with the outside: the terminal, the clock, threads and signals.

mod autosaver;
mod disk;
mod event;
mod event_loop;
mod input;
mod job_runner;
mod job_thread;
mod screen;
mod shutdown;
mod signals;
mod tmux;

#[cfg(all(test, unix))]
mod tests;

pub use event_loop::run;
pub use screen::{colour_depth, full_viewport};
