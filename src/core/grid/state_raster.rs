//! Pictures of the cells' states at any scale. The cost depends on what is in view.
//!
//! A dot that covers several cells shows the lowest state among its live cells, which is a signal
//! rather than its wire, and a firing cell rather than a dying one. A dot with no live cell shows
//! its highest mark, so that the envelope hides no other mark.

use std::{array, iter};

use super::geometry::Rect;
use super::planes::{MAX_PLANES, StateTile};
use super::raster::Scale;
use super::tree::{Node, QUADRANTS, TILE_ORIGIN, Tile};
use super::world::World;

/// The same square in each of a world's trees: the live cells, and then the trees of its states.
#[derive(Clone, Copy)]
struct Square<'a> {
    nodes: [&'a Node; 1 + MAX_PLANES],
    /// The number of `nodes` that are in use.
    count: usize,
}

/// The cells of one tile.
struct TilePlanes<'a> {
    live: &'a Tile,
    /// The cells whose state has bit 0 set.
    lowest: Tile,
    /// The trees of the planes from 1 up.
    higher: &'a [&'a Node],
}

/// The dots that are being painted. Positions count from the top left dot, and for a distant square
/// they can exceed the range of `i64`.
struct StateRaster {
    scale: Scale,
    width: i128,
    height: i128,
    states: Vec<u8>,
}

#[doc(hidden)]
impl World {
    /// The state that each dot of `dots` shows at `scale`, in reading order.
    pub fn state_raster(&self, scale: Scale, dots: Rect) -> Vec<u8> {
        let mut trees = Vec::from_iter(iter::once(&self.cells).chain(self.states.trees()).cloned());
        let height = trees.iter().map(|tree| tree.height).fold(1, u32::max);
        for tree in &mut trees {
            tree.grow_to(height);
        }
        let root = Square {
            nodes: array::from_fn(|nth| trees.get(nth).map_or(&Node::Empty, |tree| &tree.root)),
            count: trees.len().max(2),
        };
        let mut raster = StateRaster {
            scale,
            width: dots.width().into(),
            height: dots.height().into(),
            states: vec![0; dots.area() as usize],
        };
        // The root is centred on `TILE_ORIGIN`, so it starts one child's side before that dot.
        let start = |centre: i64, first: i64| {
            i128::from(centre) - i128::from(first) - raster.dots_across(height - 1)
        };
        let corner = (start(TILE_ORIGIN.x, dots.left), start(TILE_ORIGIN.y, dots.top));
        raster.paint_children(root, corner, height - 1);
        raster.states
    }
}

impl StateRaster {
    /// The dots along the side of a square of this height in the tree, but at least one.
    fn dots_across(&self, height: u32) -> i128 {
        1 << (height + Tile::LEVEL).saturating_sub(self.scale.side().ilog2())
    }

    /// Paints the visible children of `square`, which have this `height` in the tree.
    fn paint_children(&mut self, square: Square, (left, top): (i128, i128), height: u32) {
        let side = self.dots_across(height);
        for (quadrant, (col, row)) in QUADRANTS.into_iter().enumerate() {
            let (x, y) = (left + col as i128 * side, top + row as i128 * side);
            let child = square.child(quadrant);
            let is_visible = x < self.width && y < self.height && x + side > 0 && y + side > 0;
            if !is_visible || child.is_empty() {
                continue;
            }
            if side == 1 {
                let tile = (0..height).fold(child, |square, _| square.fullest_child());
                self.states[(y * self.width + x) as usize] =
                    tile.planes().state_in::<{ Tile::SIDE }>(0, 0);
            } else if height == 0 {
                self.paint_tile(&child.planes(), x as i64, y as i64);
            } else {
                self.paint_children(child, (x, y), height - 1);
            }
        }
    }

    /// Paints a tile that covers several dots, starting at dot `left`, `top`.
    fn paint_tile(&mut self, tile: &TilePlanes, left: i64, top: i64) {
        match self.scale.side() {
            1 => {
                let StateTile(states) = StateTile::from_planes(tile.planes());
                self.paint_dots(left, top, |col, row| states[row][col]);
            }
            2 => self.paint_dots(left, top, |col, row| tile.state_in::<2>(col, row)),
            4 => self.paint_dots(left, top, |col, row| tile.state_in::<4>(col, row)),
            8 => self.paint_dots(left, top, |col, row| tile.state_in::<8>(col, row)),
            _ => self.paint_dots(left, top, |col, row| tile.state_in::<16>(col, row)),
        }
    }

    /// Gives each visible dot of a tile the state that `state_at` finds for its column and row.
    fn paint_dots(&mut self, left: i64, top: i64, state_at: impl Fn(usize, usize) -> u8) {
        let side = self.dots_across(0) as i64;
        let visible = |first: i64, size: i128| (-first).max(0)..side.min(size as i64 - first);
        for row in visible(top, self.height) {
            let start = (top + row) * self.width as i64 + left;
            for col in visible(left, self.width) {
                self.states[(start + col) as usize] = state_at(col as usize, row as usize);
            }
        }
    }
}

impl Square<'_> {
    fn is_empty(&self) -> bool {
        self.nodes[..self.count].iter().all(|node| node.is_empty())
    }

    fn child(mut self, quadrant: usize) -> Self {
        for node in &mut self.nodes[..self.count] {
            *node = &node.children()[quadrant];
        }
        self
    }

    /// The child with the most live cells, or else any child that is not empty.
    fn fullest_child(self) -> Self {
        let children = (0..4).map(|quadrant| self.child(quadrant));
        let fullness = |child: &Self| (child.nodes[0].population(), !child.is_empty());
        children.max_by_key(fullness).unwrap_or(self)
    }

    /// The cells of this square, which must be a tile.
    fn planes(&self) -> TilePlanes<'_> {
        let live = self.nodes[0].tile();
        let lowest = live.zip(self.nodes[1].tile(), |live, even| live & !even);
        TilePlanes { live, lowest, higher: &self.nodes[2..self.count] }
    }
}

impl TilePlanes<'_> {
    /// The planes from 0 up.
    fn planes(&self) -> impl DoubleEndedIterator<Item = &Tile> {
        iter::once(&self.lowest).chain(self.higher.iter().map(|node| node.tile()))
    }

    /// The state to show for the dot in this column and row, if a dot is `SIDE` cells a side.
    fn state_in<const SIDE: usize>(&self, col: usize, row: usize) -> u8 {
        let columns = Tile::span(col * SIDE, col * SIDE + SIDE - 1);
        let under_dot = |tile: &Tile| array::from_fn(|nth| tile.0[row * SIDE + nth] & columns);
        let live: [u32; SIDE] = under_dot(self.live);
        let has_live = live != [0; SIDE];
        let mut candidates = if has_live { live } else { [columns; SIDE] };
        let mut state = 0;
        // From the highest bit down, only the cells that have the preferred bit stay candidates.
        for plane in self.planes().rev().map(under_dot) {
            let preferred = array::from_fn(|nth| {
                candidates[nth] & if has_live { !plane[nth] } else { plane[nth] }
            });
            let is_found = preferred != [0; SIDE];
            if is_found {
                candidates = preferred;
            }
            state = state << 1 | u8::from(is_found != has_live);
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::grid::Point;

    /// A world with scattered cells in every state of `rule`.
    fn scattered(rule: &str) -> World {
        let mut world = World::default();
        world.set_rule(rule.parse().unwrap());
        let states = i64::from(world.rule().states());
        for nth in 0..900_i64 {
            let cell = Point::new(nth * nth % 83 - 40, nth * 7 % 101 - 70);
            world.set_state(cell, (nth * 11 % states) as u8);
        }
        world
    }

    #[test]
    fn a_dot_shows_its_lowest_live_state_or_else_its_highest_mark() {
        for (rule, exponent) in iproduct!(["Life", "/2/3", "/2/256", "LifeSuper"], 0..=5) {
            let world = scattered(rule);
            let scale = Scale::power_of_two(exponent);
            let dots = scale.dots(Rect { left: -37, top: -80, right: 50, bottom: 21 });
            let points = |area: Rect| {
                iproduct!(area.top..=area.bottom, area.left..=area.right)
                    .map(|(y, x)| Point::new(x, y))
            };
            let expected = points(dots).map(|dot| {
                let cells = points(scale.cells(Rect::spanning(dot, dot)));
                let states = cells.map(|cell| world.state(cell));
                let live = states.clone().filter(|&state| world.rule().is_live(state));
                live.min().or(states.max()).unwrap()
            });
            assert_eq!(world.state_raster(scale, dots), Vec::from_iter(expected), "{rule}");
        }
    }

    #[test]
    fn a_far_view_shows_one_live_cell_in_a_vast_envelope() {
        let mut world = World::default();
        world.set_rule("LifeHistory".parse().unwrap());
        let area = Rect { left: -1 << 40, top: -1 << 40, right: 1 << 40, bottom: 1 << 40 };
        world.set_area(area, 2);
        world.set_state(Point::new(12_345, -678), 3);
        for scale in [Scale::power_of_two(36), Scale::COARSEST] {
            let mut states = world.state_raster(scale, scale.dots(area));
            states.retain(|&state| state != 2);
            assert_eq!(states, [3]);
        }
    }
}
