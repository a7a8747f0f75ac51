//! The lists that fill while a search runs. Each owns its search, which stops when the list closes.

pub mod placements;
pub mod soups;

/// The rows that PageUp and PageDown move by.
const PAGE: u16 = 10;
