//! Pictures of cells at any scale, at the cost of what they show.

use super::geometry::{Point, Rect};
use super::tree::{Cells, Node, QUADRANTS, TILE_ORIGIN, Tile};

/// How many cells a side of one dot covers: always a power of two.
///
/// Dots have coordinates of their own. At [`Scale::CELL`] they are those of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(u32);

impl Scale {
    /// One cell to a dot.
    pub const CELL: Self = Self(0);

    /// The scale at which the whole plane is a few dots wide.
    pub const COARSEST: Self = Self(61);

    /// 2^`exponent` cells to a side, up to [`Self::COARSEST`].
    pub fn power_of_two(exponent: u32) -> Self {
        Self(exponent).min(Self::COARSEST)
    }

    /// The side of a dot, in cells.
    pub fn side(self) -> i64 {
        1 << self.0
    }

    /// The dot that covers `cell`.
    pub fn dot(self, cell: Point) -> Point {
        let Point { x, y } = cell.offset(-TILE_ORIGIN.x, -TILE_ORIGIN.y);
        TILE_ORIGIN.offset(x >> self.0, y >> self.0)
    }

    /// The dots that cover `cells`.
    pub fn dots(self, cells: Rect) -> Rect {
        Rect::spanning(self.dot(cells.top_left()), self.dot(cells.bottom_right()))
    }

    /// The cells under `dots`, cut off at the ends of `i64`.
    pub fn cells(self, dots: Rect) -> Rect {
        let side = self.side();
        let first_cell = |dot: Point| {
            let Point { x, y } = dot.offset(-TILE_ORIGIN.x, -TILE_ORIGIN.y);
            TILE_ORIGIN.offset(x.saturating_mul(side), y.saturating_mul(side))
        };
        let last = first_cell(dots.bottom_right()).offset(side - 1, side - 1);
        Rect::spanning(first_cell(dots.top_left()), last)
    }
}

/// A rectangle of dots. A dot is lit if any cell under it lives.
#[derive(Clone, Debug)]
pub struct Raster {
    scale: Scale,
    area: Rect,
    lit: Vec<bool>,
}

/// A node's first dot, counted from the raster's. A far node's can pass the range of `i64`.
type DotOffset = (i128, i128);

impl Raster {
    pub(super) fn new(cells: &Cells, scale: Scale, area: Rect) -> Self {
        let mut raster = Self { scale, area, lit: vec![false; area.area() as usize] };
        // Each of the four nodes around the corner has a dot at least.
        let level = (cells.height - 1 + Tile::LEVEL).saturating_sub(scale.0);
        let corner =
            |corner: i64, first: i64| i128::from(corner) - i128::from(first) - (1 << level);
        raster.paint_children(
            &cells.root,
            (corner(TILE_ORIGIN.x, area.left), corner(TILE_ORIGIN.y, area.top)),
            level,
        );
        raster
    }

    /// Whether the dot is lit. None is outside the rectangle.
    pub fn is_lit(&self, dot: Point) -> bool {
        let (col, row) = (dot.x.abs_diff(self.area.left), dot.y.abs_diff(self.area.top));
        self.area.contains(dot) && self.lit[(row * self.area.width() + col) as usize]
    }

    /// Each child is 2^`level` dots a side.
    fn paint_children(&mut self, node: &Node, (left, top): DotOffset, level: u32) {
        let (side, width, height) =
            (1 << level, self.area.width().into(), self.area.height().into());
        for (child, (col, row)) in node.children().iter().zip(QUADRANTS) {
            let (x, y) = (left + col as i128 * side, top + row as i128 * side);
            if child.is_empty() || x >= width || y >= height || x + side <= 0 || y + side <= 0 {
                continue;
            }
            match child {
                _ if level == 0 => self.lit[(y * width + x) as usize] = true,
                Node::Leaf { tile, .. } => self.paint_tile(tile, x as i64, y as i64),
                _ => self.paint_children(child, (x, y), level - 1),
            }
        }
    }

    fn paint_tile(&mut self, tile: &Tile, left: i64, top: i64) {
        let (side, dots) = (self.scale.side() as usize, Tile::SIDE as i64 >> self.scale.0);
        let visible = |first: i64, size: u64| (-first).max(0)..dots.min(size as i64 - first);
        let (cols, mask) = (visible(left, self.area.width()), Tile::span(0, side - 1));
        for row in visible(top, self.area.height()) {
            let columns =
                tile.0[row as usize * side..][..side].iter().fold(0, |all, row| all | row);
            let start = (top + row) * self.area.width() as i64 + left + cols.start;
            for (lit, col) in self.lit[start as usize..].iter_mut().zip(cols.clone()) {
                *lit = columns >> (col << self.scale.0) & mask != 0;
            }
        }
    }
}
