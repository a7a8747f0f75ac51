//! Worlds as PNG and GIF.

mod encode;
mod layout;
mod timeline;

pub use encode::{GifWriter, ImageFormat, write_png};
pub use layout::ImageLayout;
pub use timeline::{AnimationKind, Timeline};
