//! Draws worlds as PNG and GIF images.
//!
//! A [`Timeline`] chooses the generations, an [`ImageLayout`] turns each world into pixels, and
//! [`write_png`] or a [`GifWriter`] encodes the pixels.

mod encode;
mod layout;
mod timeline;

pub use encode::{GifWriter, ImageFormat, write_png};
pub use layout::ImageLayout;
pub use timeline::{AnimationKind, Timeline};
