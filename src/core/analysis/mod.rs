//! What a pattern is, or what becomes of it.

mod answer;
mod census;
mod glance;
mod growth;
mod lab;
mod names;
mod nearby;
mod populations;
mod portrait;
mod prospect;
mod recurrence;
mod run;
mod search;
mod settling;
mod shape;
mod split;
mod survey;

#[cfg(test)]
mod tests;

pub use answer::{Census, Cycle, Fate, Growth, Identity, Object, Species};
pub use nearby::object_at;
pub use prospect::{CellForecast, Transition, next_within};
pub use search::{Limits, identify, identify_while};
