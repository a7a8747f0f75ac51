//! Gives each dot of a bitmap a square of pixels, with gaps or grid lines between the squares.

use lifelens::{Point, Rect};

use super::bitmap::Bitmap;
use super::ink::Ink;

/// The smallest pitch at which there is room for grid lines.
const MIN_PITCH_FOR_LINES: i64 = 4;

/// The smallest pitch at which every fifth grid line is strong, and not only every tenth.
const MIN_PITCH_FOR_FIFTHS: i64 = 8;

/// Where the dots lie on a picture, whose top left pixel is 0, 0.
#[derive(Clone, Copy, Debug)]
pub struct Enlargement {
    /// The pixels from one dot to the next.
    pub pitch: i64,
    /// The pixels at the right and at the bottom of each square that belong to no dot.
    pub gap: i64,
    /// One dot, and the top left pixel of its square.
    pub anchor: (Point, Point),
    /// The dot from which strong grid lines are counted. Without one, no line is strong.
    pub grid_origin: Option<Point>,
}

impl Enlargement {
    /// Squares with grid lines between them, if the squares are large enough to spare the room.
    pub fn with_grid(pitch: i64, anchor: (Point, Point), grid_origin: Option<Point>) -> Self {
        let gap = if pitch < MIN_PITCH_FOR_LINES { 0 } else { (pitch / 20).max(1) };
        Self { pitch, gap, anchor, grid_origin }
    }

    /// The pixels of `dots` and of the gaps between them. They may reach far off the picture.
    pub fn pixels_of(&self, dots: Rect) -> Rect {
        /// Pixels are kept this near to the picture, so that sums of them cannot overflow.
        const REACH: i64 = 1 << 40;
        let (anchor_dot, anchor_pixel) = self.anchor;
        let corner = |dot: Point| {
            let scaled = |to: i64, from: i64| {
                to.saturating_sub(from).saturating_mul(self.pitch).clamp(-REACH, REACH)
            };
            anchor_pixel.offset(scaled(dot.x, anchor_dot.x), scaled(dot.y, anchor_dot.y))
        };
        let last = self.pitch - self.gap - 1;
        Rect::spanning(corner(dots.top_left()), corner(dots.bottom_right()).offset(last, last))
    }

    /// The dot whose square or gap holds `pixel`.
    pub fn dot_at(&self, pixel: Point) -> Point {
        let (anchor_dot, anchor_pixel) = self.anchor;
        let across = (pixel.x - anchor_pixel.x).div_euclid(self.pitch);
        anchor_dot.offset(across, (pixel.y - anchor_pixel.y).div_euclid(self.pitch))
    }

    /// The dots that a picture of these pixels shows, whole or in part.
    pub fn dots_in(&self, picture: Rect) -> Rect {
        Rect::spanning(self.dot_at(picture.top_left()), self.dot_at(picture.bottom_right()))
    }

    /// Draws the picture. `dots` must hold all of [`dots_in`](Self::dots_in) that picture.
    pub fn apply(&self, dots: &Bitmap, picture: Rect) -> Bitmap {
        let shown = self.dots_in(picture);
        let first_square = self.pixels_of(shown).top_left();
        let skipped_columns = (picture.left - first_square.x) as usize;
        let width = picture.width() as usize;
        let mut inks = Vec::with_capacity(picture.area() as usize);
        let mut squares = Vec::new();
        let mut gaps = Vec::new();
        for (row, y) in dots.rows(shown).zip(shown.top..=shown.bottom) {
            if self.pitch == 1 {
                inks.extend_from_slice(row);
                continue;
            }
            self.draw_row(row, Point::new(shown.left, y), &mut squares, &mut gaps);
            let top = first_square.y + (y - shown.top) * self.pitch;
            for pixel_y in top.max(picture.top)..(top + self.pitch).min(picture.bottom + 1) {
                let is_gap = pixel_y - top >= self.pitch - self.gap;
                let line = if is_gap { &gaps } else { &squares };
                inks.extend(line.iter().skip(skipped_columns).take(width));
            }
        }
        Bitmap::new(picture, inks)
    }

    /// Draws a row of dots that starts at `first` as two rows of pixels: one through the squares,
    /// and one through the gaps under them.
    fn draw_row(&self, row: &[Ink], first: Point, squares: &mut Vec<Ink>, gaps: &mut Vec<Ink>) {
        squares.clear();
        gaps.clear();
        let side = (self.pitch - self.gap) as usize;
        let under = self.line_after(first.y, |origin| origin.y);
        for (&ink, offset) in row.iter().zip(0..) {
            squares.resize(squares.len() + side, ink);
            if self.gap == 0 {
                continue;
            }
            let (under, beside) = if ink == Ink::OUTSIDE || ink == Ink::STAMP_OUTSIDE {
                (Ink::OUTSIDE, Ink::OUTSIDE)
            } else {
                (under, self.line_after(first.x.saturating_add(offset), |origin| origin.x))
            };
            squares.resize(squares.len() + self.gap as usize, beside);
            gaps.resize(gaps.len() + side, under);
            gaps.resize(squares.len(), under.max(beside));
        }
    }

    /// The ink of the gap that follows the dot at `position` along one axis.
    fn line_after(&self, position: i64, axis: impl Fn(Point) -> i64) -> Ink {
        let Some(origin) = self.grid_origin else { return Ink::GRID_LINE };
        let interval = if self.pitch >= MIN_PITCH_FOR_FIFTHS { 5 } else { 10 };
        let is_strong = position.wrapping_sub(axis(origin)).rem_euclid(interval) == interval - 1;
        if is_strong { Ink::STRONG_GRID_LINE } else { Ink::GRID_LINE }
    }
}
