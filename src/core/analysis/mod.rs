//! Works out what a pattern is, and what becomes of it.
//!
//! [`fate`] runs a world until the outcome is clear, and returns an [`Identity`]. [`objects`]
//! splits a world into objects and names them. Both step worlds through [`simulation`], and charge
//! their work to a [`budget`]. [`forecast`] stands apart, and only looks one generation ahead.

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
pub use forecast::{CellForecast, Transition, next_generation_in};
pub use identity::{Census, CensusObject, Cycle, Fate, Growth, Identity, Species};
pub use objects::nearby::NearbyObject;
