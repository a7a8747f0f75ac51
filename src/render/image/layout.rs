//! Which cells an image shows, and their pixels.

use anyhow::{Result, ensure};
use itertools::Itertools;
use lifelens::internal::{MAX_BYTES, Scale};
use lifelens::{Point, Rect, Velocity, World};

use crate::text::number;

/// Red, green and blue of each [`Paint`].
pub const PALETTE: [u8; 9] = [0x12, 0x16, 0x1d, 0x22, 0x29, 0x34, 0xff, 0xd9, 0x8a];

enum PaletteIndex {
    Dead,
    Line,
    Live,
}

/// The longest side that a GIF can have. A PNG is held to the same.
const MAX_SIDE: u64 = u16::MAX as u64;

/// By default an image is at most this large, with cells no larger than this.
const DEFAULT_MAX_SIDE: u64 = 1024;
const DEFAULT_MAX_CELL: u64 = 16;

/// Smaller cells have no lines between them.
const MIN_CELL_FOR_LINES: u64 = 4;

#[derive(Clone, Copy, Debug)]
pub struct ImageLayout {
    scale: Scale,
    dots: Rect,
    /// The side of a dot.
    pixels: u64,
}

impl ImageLayout {
    /// Shows `cells` in so many frames. Without a size for a cell, it takes one that suits.
    pub fn new(cells: Rect, pixels: Option<u64>, frames: u64) -> Result<Self> {
        let closer = (1..=DEFAULT_MAX_CELL).rev().map(|pixels| (Scale::CELL, pixels));
        let further = (1..64).map(|exponent| (Scale::power_of_two(exponent), 1));
        let layout =
            |(scale, pixels): (Scale, u64)| Self { scale, dots: scale.dots(cells), pixels };
        let suits = |it: &Self| it.size().0.max(it.size().1) <= DEFAULT_MAX_SIDE && it.fits(frames);
        let usual = || closer.chain(further).map(layout).find(suits);
        let chosen = pixels.map(|pixels| layout((Scale::CELL, pixels))).or_else(usual);
        let chosen = chosen.unwrap_or(layout((Scale::COARSEST, 1)));
        let (width, height) = chosen.size();
        ensure!(
            chosen.fits(frames),
            "{} of {width}×{height} pixels would pass the limit of 1 GiB, or of 65,535 pixels a side; \
             lower --scale or leave it out",
            number::counted(frames.into(), "frame")
        );
        Ok(chosen)
    }

    /// The width and the height.
    pub fn size(&self) -> (u64, u64) {
        let pixels = |dots: u64| dots.saturating_mul(self.pixels);
        (pixels(self.dots.width()), pixels(self.dots.height()))
    }

    fn fits(&self, frames: u64) -> bool {
        let (width, height) = self.size();
        width.max(height) <= MAX_SIDE && (width * height).saturating_mul(frames) <= MAX_BYTES
    }

    /// How far it must pan to keep up for so many generations, in pixels. Panning by less than a
    /// cell keeps a spaceship still while the lines slide by.
    pub fn pan(&self, velocity: Velocity, generations: u128) -> Point {
        let Point { x, y } = velocity.displacement(0, generations * u128::from(self.pixels));
        Point::new(x / self.scale.side(), y / self.scale.side())
    }

    /// A place in the [`PALETTE`] for each pixel, in reading order.
    pub fn draw(&self, world: &World, pan: Point) -> Vec<u8> {
        let ((width, height), side) = (self.size(), self.pixels.cast_signed());
        // For each pixel along an axis: its dot, and whether it is on the line after that dot.
        let along = |first: i64, pan: i64, pixels: u64| {
            let is_line =
                |at: i64| self.pixels >= MIN_CELL_FOR_LINES && at.rem_euclid(side) == side - 1;
            let places = pan..pan + pixels.cast_signed();
            places.map(|at| (first + at.div_euclid(side), is_line(at))).collect_vec()
        };
        let (cols, rows) =
            (along(self.dots.left, pan.x, width), along(self.dots.top, pan.y, height));
        let dots = self.dots.offset(pan.x.div_euclid(side), pan.y.div_euclid(side));
        let raster = world.raster(self.scale, self.dots.hull(dots.offset(1, 1)).hull(dots));
        let wraps =
            pan != Point::default() && self.scale == Scale::CELL && world.grid().is_joined();
        let seen = |dot| if wraps { world.grid().moved(dot, Point::default()) } else { dot };
        let paint = |(&(y, is_under), &(x, is_beside))| match is_under || is_beside {
            true => PaletteIndex::Line,
            false if raster.is_lit(seen(Point::new(x, y))) => PaletteIndex::Live,
            false => PaletteIndex::Dead,
        };
        rows.iter().cartesian_product(&cols).map(|pixel| paint(pixel) as u8).collect()
    }
}
