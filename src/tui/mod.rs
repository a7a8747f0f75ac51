//! The simulator's contact with the outside: the terminal, the clock, threads and signals.

mod event;
mod event_loop;
mod jobs;
mod keys;
mod screen;
mod signals;
mod stepper;

pub use event_loop::run;
pub use screen::viewport;
