//! Works out what a pattern is, and what becomes of it.
//!
//! [`fate`] runs a world until the outcome is clear, and returns an [`Identity`]. [`objects`]
//! splits a world into objects and names them. Both step worlds through [`simulation`], and charge
//! their work to a [`budget`]. [`forecast`] stands apart, and only looks one generation ahead.
//! [`anatomy`] measures a known fate in more detail, on request. [`marks`] reduces History and
//! Super to the cells that matter. [`quick`] offers small analyses to the searches.
//!
//! The modules share these terms:
//!
//! - A *part* is a set of live cells that evolves independently of the rest of its world.
//! - An *object* is a part that repeats: a still life, an oscillator or a spaceship.
//! - A *phase* is one of the generations in a period, counted from 0.
//! - An object's *envelope* is the bounding box of all its phases over one period.
//! - A *seam* is where two edges of a grid are joined. An *endless axis* has no edges at all.
//! - A rule *strobes* if its background is alive in odd generations only. Such a B0 rule treats odd
//!   and even generations differently, and no other property of the generation matters to any rule.
//! - An *allowance* is the most work that one stage of an analysis may take.

mod anatomy;
mod budget;
mod fate;
mod forecast;
mod identity;
mod marks;
mod objects;
mod populations;
mod quick;
mod simulation;

#[cfg(test)]
mod tests;

pub use anatomy::{Anatomy, BoxSize, CellPeriods, RuleRange};
pub use fate::limits::Limits;
pub use fate::search::{identify, identify_while};
pub use forecast::{CellForecast, Transition, next_generation_in};
pub use identity::{Census, CensusObject, Cycle, Fate, Growth, Identity, Species};
pub use objects::nearby::NearbyObject;
pub(crate) use objects::trajectory::Trajectory;
pub(crate) use quick::{QuickAnalysis, RepeatingWorld};
