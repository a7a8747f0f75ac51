//! The simulator's contact with the outside: the terminal, the clock, threads and signals.

mod autosaver;
mod event;
mod event_loop;
mod input;
mod job_runner;
mod job_thread;
mod screen;
mod shutdown;
mod signals;
#[cfg(all(test, unix))]
mod tests;
mod tmux;
mod worker;

pub use event_loop::run;
pub use screen::{depth, viewport};
