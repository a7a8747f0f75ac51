//! Decides what becomes of a whole world.
//!
//! [`search`] holds the main loop. It calls on [`settling`] and [`growth`] for worlds that never
//! repeat as a whole.

mod growth;
pub(super) mod search;
mod settling;
