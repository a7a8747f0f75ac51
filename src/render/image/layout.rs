//! Chooses the scale of an image, and draws cells as pixels.

use anyhow::{Result, ensure};
use itertools::Itertools;
use lifelens::internal::{MAX_BYTES, Scale};
use lifelens::{Point, Rect, Velocity, World};

use crate::text::number;

/// The red, green and blue of each [`PaletteIndex`], in order.
pub const PALETTE: [u8; 9] = [0x12, 0x16, 0x1d, 0x22, 0x29, 0x34, 0xff, 0xd9, 0x8a];

/// What a pixel shows.
enum PaletteIndex {
    Dead,
    /// A grid line between cells.
    Line,
    Live,
}

/// The longest side, in pixels, that a GIF can have. A PNG is held to the same limit.
const MAX_SIDE: u64 = u16::MAX as u64;

/// The longest side of an image, in pixels, when no scale is given.
const DEFAULT_MAX_SIDE: u64 = 1024;
/// The longest side of a cell, in pixels, when no scale is given.
const DEFAULT_MAX_CELL: u64 = 16;

/// The shortest side of a cell, in pixels, at which grid lines are drawn.
const MIN_CELL_FOR_LINES: u64 = 4;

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

    /// Draws `world` with the view moved by `pan` pixels. Returns an index into the [`PALETTE`] for
    /// each pixel, in reading order.
    pub fn draw(&self, world: &World, pan: Point) -> Vec<u8> {
        let (width, height) = self.size();
        let cols = self.dots_along_axis(self.dots.left, pan.x, width);
        let rows = self.dots_along_axis(self.dots.top, pan.y, height);

        // Panning by part of a dot brings one more row and column of dots into view.
        let side = self.pixels.cast_signed();
        let panned = self.dots.offset(pan.x.div_euclid(side), pan.y.div_euclid(side));
        let raster = world.raster(self.scale, self.dots.hull(panned.offset(1, 1)).hull(panned));

        // A view that pans past a joined edge shows the cells from the other side.
        let wraps =
            pan != Point::default() && self.scale == Scale::CELL && world.grid().is_joined();
        let wrapped = |dot| if wraps { world.grid().moved(dot, Point::default()) } else { dot };
        let colour = |(&(y, is_row_line), &(x, is_col_line))| {
            if is_row_line || is_col_line {
                PaletteIndex::Line
            } else if raster.is_lit(wrapped(Point::new(x, y))) {
                PaletteIndex::Live
            } else {
                PaletteIndex::Dead
            }
        };
        rows.iter().cartesian_product(&cols).map(|pixel| colour(pixel) as u8).collect()
    }

    /// For each of `length` pixels along one axis: the coordinate of its dot, and whether the pixel
    /// is on the grid line after that dot.
    fn dots_along_axis(&self, first_dot: i64, pan: i64, length: u64) -> Vec<(i64, bool)> {
        let side = self.pixels.cast_signed();
        let has_lines = self.pixels >= MIN_CELL_FOR_LINES;
        let locate = |pixel: i64| {
            let is_line = has_lines && pixel.rem_euclid(side) == side - 1;
            (first_dot + pixel.div_euclid(side), is_line)
        };
        (pan..pan + length.cast_signed()).map(locate).collect()
    }
}
