//! Pictures of the cells at any scale. The cost depends on what is in view, not on the whole world.

use super::geometry::{Point, Rect};
use super::planes::bits_as_bytes;
use super::tree::{Cells, Node, QUADRANTS, TILE_ORIGIN, Tile};

/// The side of one dot of a picture, in cells. The side is always a power of two.
///
/// Dots have coordinates of their own. At [`Scale::CELL`] they equal the coordinates of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(u32);

impl Scale {
    /// One cell to a dot.
    pub const CELL: Self = Self(0);

    /// The scale at which the whole plane is a few dots wide.
    pub const COARSEST: Self = Self(61);

    /// The scale with 2^`exponent` cells to the side of a dot, but at most [`Self::COARSEST`].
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

/// A rectangle of dots, each with a value that is 0 unless some cell under the dot is alive.
#[derive(Clone, Debug)]
pub struct Raster {
    scale: Scale,
    area: Rect,
    /// The value of each dot of `area`, in reading order.
    values: Vec<u8>,
    measure: Measure,
}

/// What the value of a lit dot says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The value is 1.
    Presence,
    /// The value is 1 for a single live cell and 255 if every cell lives, and grows with the
    /// logarithm of the count. A soup, its ash and a stream of gliders then differ at every scale.
    Density,
}

/// The position of a node's top left dot, relative to the raster's top left dot. For a distant node
/// this can exceed the range of `i64`.
#[derive(Clone, Copy)]
struct DotOffset {
    x: i128,
    y: i128,
}

impl Raster {
    pub(super) fn new(cells: &Cells, scale: Scale, area: Rect, measure: Measure) -> Self {
        let mut raster = Self { scale, area, values: vec![0; area.area() as usize], measure };
        // Painting starts with the root's four children, which each cover at least one dot.
        let dot_level = (cells.height - 1 + Tile::LEVEL).saturating_sub(scale.0);
        // The root is centred on `TILE_ORIGIN`, so it starts one child's side before that dot.
        let root_start = |centre: i64, raster_start: i64| {
            i128::from(centre) - i128::from(raster_start) - (1 << dot_level)
        };
        let corner = DotOffset {
            x: root_start(TILE_ORIGIN.x, area.left),
            y: root_start(TILE_ORIGIN.y, area.top),
        };
        raster.paint_children(&cells.root, corner, dot_level);
        raster
    }

    /// Whether the dot is lit. A dot outside the rectangle never is.
    pub fn is_lit(&self, dot: Point) -> bool {
        let col = dot.x.abs_diff(self.area.left);
        let row = dot.y.abs_diff(self.area.top);
        self.area.contains(dot) && self.values[(row * self.area.width() + col) as usize] != 0
    }

    /// The value of each dot, in reading order.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// Paints the visible children of `node`, each of which is 2^`dot_level` dots a side.
    fn paint_children(&mut self, node: &Node, corner: DotOffset, dot_level: u32) {
        let side = 1 << dot_level;
        let width = i128::from(self.area.width());
        let height = i128::from(self.area.height());
        for (child, (col, row)) in node.children().iter().zip(QUADRANTS) {
            let x = corner.x + col as i128 * side;
            let y = corner.y + row as i128 * side;
            if child.is_empty() || x >= width || y >= height || x + side <= 0 || y + side <= 0 {
                continue;
            }
            match child {
                _ if dot_level == 0 => {
                    let value = self.measure.value(child.population() as f32, self.scale);
                    self.values[(y * width + x) as usize] = value;
                }
                Node::Leaf { tile, .. } => self.paint_tile(tile, x as i64, y as i64),
                _ => self.paint_children(child, DotOffset { x, y }, dot_level - 1),
            }
        }
    }

    /// Paints a tile that covers several dots, starting at dot `left`, `top` of the raster.
    fn paint_tile(&mut self, tile: &Tile, left: i64, top: i64) {
        let dot_side = self.scale.side() as usize;
        let dots_per_tile = Tile::SIDE as i64 >> self.scale.0;
        // The tile's dots along one axis that fall on the raster.
        let visible =
            |first: i64, size: u64| (-first).max(0)..dots_per_tile.min(size as i64 - first);
        let visible_cols = visible(left, self.area.width());
        let dot_mask = Tile::span(0, dot_side - 1);
        for row in visible(top, self.area.height()) {
            let cell_rows = &tile.0[row as usize * dot_side..][..dot_side];
            // The rows of cells under this row of dots are merged into one.
            let live_columns = cell_rows.iter().fold(0, |all, row| all | row);
            if live_columns == 0 {
                continue;
            }
            let start = (top + row) * self.area.width() as i64 + left + visible_cols.start;
            let values = &mut self.values[start as usize..];
            if self.scale == Scale::CELL && self.measure == Measure::Presence {
                let cols = visible_cols.start as usize..visible_cols.end as usize;
                values[..cols.len()].copy_from_slice(&bits_as_bytes(live_columns)[cols]);
                continue;
            }
            for (value, col) in values.iter_mut().zip(visible_cols.clone()) {
                let under_dot = |cells: &u32| cells >> (col << self.scale.0) & dot_mask;
                *value = match self.measure {
                    Measure::Presence => u8::from(under_dot(&live_columns) != 0),
                    Measure::Density => {
                        let live: u32 = cell_rows.iter().map(under_dot).map(u32::count_ones).sum();
                        self.measure.value(live as f32, self.scale)
                    }
                };
            }
        }
    }
}

impl Measure {
    /// The value of a dot that covers `live` live cells.
    fn value(self, live: f32, scale: Scale) -> u8 {
        if live == 0.0 {
            0
        } else if self == Self::Presence {
            1
        } else if scale == Scale::CELL {
            u8::MAX
        } else {
            1 + (254.0 * live.log2() / (2 * scale.0) as f32) as u8
        }
    }
}
