//! Chooses the scale of an image, and draws cells as pixels.

use anyhow::{Result, ensure};
use lifelens::internal::{MAX_BYTES, Scale};
use lifelens::{Point, Rect, Velocity};

use crate::render::bitmap::Bitmap;
use crate::render::enlarge::Enlargement;
use crate::render::scene::{Detail, Scene};
use crate::text::number;

/// The longest side, in pixels, that a GIF can have. A PNG is held to the same limit.
const MAX_SIDE: u64 = u16::MAX as u64;

/// The longest side of an image, in pixels, when no scale is given.
const DEFAULT_MAX_SIDE: u64 = 1024;
/// The longest side of a cell, in pixels, when no scale is given.
const DEFAULT_MAX_CELL: u64 = 16;

/// The area that an image shows, and its scale.
///
/// The image is made of square dots. A dot is one cell, unless the area is so large that one pixel
/// must stand for many cells.
#[derive(Clone, Copy, Debug)]
pub struct ImageLayout {
    /// How many cells one dot covers.
    scale: Scale,
    /// The dots that the image shows before any panning.
    dots: Rect,
    /// The side of a dot, in pixels.
    pixels: u64,
}

impl ImageLayout {
    /// Lays out `cells` with `pixels` to the side of a cell, or else at the largest scale within
    /// the default limits. Fails if `frames` frames of that size would be too large.
    pub fn new(cells: Rect, pixels: Option<u64>, frames: u64) -> Result<Self> {
        let layout = match pixels {
            Some(pixels) => Self::at_scale(cells, Scale::CELL, pixels),
            None => Self::at_default_scale(cells, frames),
        };
        let (width, height) = layout.size();
        ensure!(
            layout.fits(frames),
            "{} of {width}×{height} pixels would pass the limit of 1 GiB, or of 65,535 pixels a side; \
             lower --scale or leave it out",
            number::counted(frames.into(), "frame")
        );
        Ok(layout)
    }

    fn at_scale(cells: Rect, scale: Scale, pixels: u64) -> Self {
        Self { scale, dots: scale.dots(cells), pixels }
    }

    /// Tries ever smaller cells, then ever more cells to a pixel, until the image is small enough.
    fn at_default_scale(cells: Rect, frames: u64) -> Self {
        let zoomed_in = (1..=DEFAULT_MAX_CELL).rev().map(|pixels| (Scale::CELL, pixels));
        let zoomed_out = (1..64).map(|exponent| (Scale::power_of_two(exponent), 1));
        for (scale, pixels) in zoomed_in.chain(zoomed_out) {
            let layout = Self::at_scale(cells, scale, pixels);
            let (width, height) = layout.size();
            if width.max(height) <= DEFAULT_MAX_SIDE && layout.fits(frames) {
                return layout;
            }
        }
        Self::at_scale(cells, Scale::COARSEST, 1)
    }

    /// The width and the height of the image, in pixels.
    pub fn size(&self) -> (u64, u64) {
        let pixels = |dots: u64| dots.saturating_mul(self.pixels);
        (pixels(self.dots.width()), pixels(self.dots.height()))
    }

    /// Whether an image of this many frames stays within the hard limits on sides and bytes.
    fn fits(&self, frames: u64) -> bool {
        let (width, height) = self.size();
        width.max(height) <= MAX_SIDE && (width * height).saturating_mul(frames) <= MAX_BYTES
    }

    /// How many pixels the view must move to follow `velocity` for this many generations. Panning
    /// by less than a cell keeps a spaceship still while the grid lines slide by.
    pub fn pan(&self, velocity: Velocity, generations: u128) -> Point {
        let Point { x, y } = velocity.displacement(0, generations * u128::from(self.pixels));
        Point::new(x / self.scale.side(), y / self.scale.side())
    }

    /// Draws `scene` with the view moved by `pan` pixels.
    pub fn draw(&self, scene: Scene, pan: Point) -> Bitmap {
        let (width, height) = self.size();
        let last = Point::new(width.cast_signed() - 1, height.cast_signed() - 1);
        let picture = Rect::spanning(Point::default(), last);
        // Strong grid lines would slide by a part of their interval, and the loop would jump.
        let anchor = (self.dots.top_left(), Point::new(-pan.x, -pan.y));
        let squares = Enlargement::with_grid(self.pixels.cast_signed(), anchor, None);
        let shown = squares.dots_in(picture);
        let detail = if self.pixels == 1 { Detail::Texture } else { Detail::Cells };

        let grid = scene.world.grid();
        if pan == Point::default() || self.scale > Scale::CELL || !grid.is_joined() {
            return squares.apply(&scene.compose(self.scale, shown, detail), picture);
        }
        // A view that pans past a joined edge shows the cells from the other side.
        let unwrapped = scene.compose(self.scale, self.dots.hull(shown), detail);
        let mut dots = Bitmap::new(shown, Vec::new());
        dots.recolour(shown, |dot, _| unwrapped.get(grid.moved(dot, Point::default())));
        squares.apply(&dots, picture)
    }
}
