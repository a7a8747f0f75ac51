//! The simulator's contact with the outside: the terminal, the clock, threads and signals.

mod autosaver;
mod capabilities;
mod clipboard;
mod disk;
mod environment;
mod event;
mod event_loop;
mod frames;
mod input;
mod job_control;
mod job_runner;
mod job_thread;
mod modes;
mod output;
mod pacing;
mod screen;
mod shutdown;
mod signals;

#[cfg(all(test, unix))]
mod tests;

pub use environment::Environment;
pub use event_loop::run;
pub use screen::full_viewport;
