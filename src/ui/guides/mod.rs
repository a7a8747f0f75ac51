//! The panels that guide a newcomer. Unlike a dialog, they leave the keys to the world.

pub mod lesson;
pub mod welcome;
