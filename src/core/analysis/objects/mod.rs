//! Finds, measures and names objects: the still lifes, oscillators and spaceships in a world.
//!
//! [`split`] divides a world into independent parts. [`classifier`] runs each part alone, using
//! [`recurrence`] to find its period and [`cycle_stats`] to measure it. [`decomposition`]
//! does all of that for a world that is drifting apart, and [`trajectory`] says whether two objects
//! can meet. [`recognition`] looks the
//! result up in the library, and [`census`] counts the objects of each species. [`user_names`]
//! adds the names from the user's own library afterwards. Under other families of rules a world is
//! not split, and [`state_recognition`] looks it up as a whole.

pub(super) mod census;
pub(super) mod classifier;
pub(super) mod clusters;
pub(super) mod cycle_stats;
pub(super) mod decomposition;
pub(super) mod nearby;
pub(super) mod recognition;
pub(super) mod recurrence;
pub(super) mod shape;
pub(super) mod split;
pub(super) mod state_recognition;
pub(super) mod trajectory;
mod user_names;
