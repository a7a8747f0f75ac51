//! Colour themes, and worlds as PNG and GIF images.

pub mod image;
pub mod theme;
