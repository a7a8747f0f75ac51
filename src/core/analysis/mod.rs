//! What a pattern is, or what becomes of it.

mod budget;
mod fate;
mod forecast;
mod identity;
mod objects;
mod populations;
mod simulation;

#[cfg(test)]
mod tests;

pub use fate::search::{Limits, identify, identify_while};
pub use forecast::{CellForecast, Transition, next_within};
pub use identity::{Census, Cycle, Fate, Growth, Identity, Object, Species};
pub use objects::nearby::object_at;
