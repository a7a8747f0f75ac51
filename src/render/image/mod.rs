//! Worlds as PNG and GIF.

mod camera;
mod encode;
mod film;

pub use camera::Camera;
pub use encode::{Gif, Kind, png};
pub use film::{Film, Subject};
