//! The patterns that the program offers, and how they are shown.

pub mod animation;
pub mod gallery;
pub mod welcome;
