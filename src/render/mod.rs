//! Colour themes, and worlds as PNG and GIF images.

pub mod colour;
pub mod colouring;
pub mod image;
pub mod theme;
