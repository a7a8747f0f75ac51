//! Pictures of cells at any scale, at the cost of what they show.

use super::cells::{Cells, child_corners};
use super::geometry::{Point, Rect};
use super::node::Node;
use super::tile::{CORNER, Tile, TilePos};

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
        let Point { x, y } = cell.offset(-CORNER.x, -CORNER.y);
        CORNER.offset(x >> self.0, y >> self.0)
    }

    /// The dots that cover `cells`.
    pub fn dots(self, cells: Rect) -> Rect {
        Rect::spanning(self.dot(cells.top_left()), self.dot(cells.bottom_right()))
    }

    /// The cells under `dots`, cut off at the ends of `i64`.
    pub fn cells(self, dots: Rect) -> Rect {
        let side = self.side();
        let first_cell = |dot: Point| {
            let Point { x, y } = dot.offset(-CORNER.x, -CORNER.y);
            CORNER.offset(x.saturating_mul(side), y.saturating_mul(side))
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

impl Raster {
    pub(super) fn new(cells: &Cells, scale: Scale, area: Rect) -> Self {
        let mut raster = Self { scale, area, lit: vec![false; area.area() as usize] };
        raster.paint(&cells.root, cells.corner(), cells.height);
        raster
    }

    /// Whether the dot is lit. None is outside the rectangle.
    pub fn is_lit(&self, dot: Point) -> bool {
        self.index(dot).is_some_and(|index| self.lit[index])
    }

    fn index(&self, dot: Point) -> Option<usize> {
        self.area.contains(dot).then(|| {
            let (col, row) = (dot.x.abs_diff(self.area.left), dot.y.abs_diff(self.area.top));
            (row * self.area.width() + col) as usize
        })
    }

    fn light(&mut self, dot: Point) {
        if let Some(index) = self.index(dot) {
            self.lit[index] = true;
        }
    }

    fn paint(&mut self, node: &Node, corner: TilePos, height: u32) {
        if node.is_empty() {
            return;
        }
        let span = (1 << height) - 1;
        let last = TilePos { x: corner.x + span, y: corner.y + span };
        let dots = self.scale.dots(Rect::spanning(corner.cell(0, 0), last.rect().bottom_right()));
        let Some(visible) = dots.intersection(self.area) else { return };
        if dots.area() == 1 {
            self.light(dots.top_left());
        } else if height == 0 {
            self.paint_tile(node.tile(), dots.top_left(), visible);
        } else {
            for (child, corner) in node.children().iter().zip(child_corners(corner, height)) {
                self.paint(child, corner, height - 1);
            }
        }
    }

    fn paint_tile(&mut self, tile: &Tile, first_dot: Point, visible: Rect) {
        let side = self.scale.side() as usize;
        for y in visible.top..=visible.bottom {
            let rows = &tile.0[(y - first_dot.y) as usize * side..][..side];
            let mut columns = rows.iter().fold(0, |columns, row| columns | row);
            while columns != 0 {
                let col = columns.trailing_zeros() as usize >> self.scale.0;
                columns &= !Tile::span(col * side, col * side + side - 1);
                self.light(Point::new(first_dot.x + col as i64, y));
            }
        }
    }
}
