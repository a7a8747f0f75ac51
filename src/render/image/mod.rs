//! Draws worlds as PNG and GIF images.
//!
//! A [`Timeline`] chooses the generations, an [`ImageLayout`](layout::ImageLayout) turns each world into pixels, and
//! [`encode`] encodes the pixels. An [`ImagePlan`] takes a world through
//! all three.

mod encode;
mod layout;
mod plan;
mod style;
mod timeline;

pub use encode::ImageFormat;
pub use plan::{ImagePlan, default_image};
pub use style::{ImageStyle, MeasuredFate};
pub use timeline::Timeline;
