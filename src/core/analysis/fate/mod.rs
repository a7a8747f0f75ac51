//! Decides what becomes of a whole world.
//!
//! [`search`] holds the main loop. It calls on [`settling`] and [`growth`] for worlds that never
//! repeat as a whole, on [`source`] to prove a growth, and on [`collection`] as a last resort.
//!
//! A *review* is a search for a period or for steady growth in the populations so far. The
//! *horizon* is the number of generations for which a review then runs a world ahead, and so is
//! also the longest period that the review can find.

mod collection;
mod growth;
pub(super) mod limits;
pub(super) mod search;
mod settling;
mod source;
