//! Finds, measures and names objects: the still lifes, oscillators and spaceships in a world.
//!
//! [`split`] divides a world into independent parts. [`classifier`] runs each part alone, using
//! [`recurrence`] to find its period and [`cycle_stats`] to measure it. [`recognition`] looks the
//! result up in the library, and [`census`] counts the objects of each species. [`user_names`]
//! adds the names from the user's own library afterwards.

pub(super) mod census;
pub(super) mod classifier;
pub(super) mod cycle_stats;
pub(super) mod nearby;
pub(super) mod recognition;
pub(super) mod recurrence;
pub(super) mod shape;
pub(super) mod split;
mod user_names;
