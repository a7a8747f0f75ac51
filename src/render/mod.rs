//! Turning a world into a picture, for the screen and for image files alike.
//!
//! A [`scene`] composes layers into a [`bitmap`] with one [`ink`] for each dot. The text on the
//! screen is made from that bitmap. For true pixels and for images, [`enlarge`] gives each dot its
//! pixels, [`marks`] adds outlines and digits, and a [`palette`] gives each ink its colour. The
//! back ends [`kitty`], [`sixel`] and [`image`] then encode the result.

pub mod bitmap;
pub mod colour;
pub mod colouring;
pub mod enlarge;
pub mod image;
pub mod ink;
pub mod kitty;
pub mod marks;
pub mod palette;
pub mod periods;
pub mod scene;
pub mod sixel;
pub mod states;
pub mod theme;
