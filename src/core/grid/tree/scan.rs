//! Iterates over the cells in reading order, one band at a time. A band is a row of nodes of equal
//! height.

use std::{iter, mem};

use arrayvec::ArrayVec;
use hashbrown::HashMap;

use super::cells::Cells;
use super::node::Node;
use super::tile::{Tile, TilePos};
use crate::grid::geometry::Point;

/// A horizontal run of live cells, from `start` to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellRun {
    pub start: Point,
    pub length: u64,
}

impl CellRun {
    /// The cell just after the end of the run.
    pub fn end(self) -> Point {
        Point::new(self.start.x.saturating_add_unsigned(self.length), self.start.y)
    }
}

/// One node that stands `count` times side by side, from tile column `x` on. This lets a band hold
/// a very long line in little memory.
#[derive(Clone, Copy)]
struct RepeatedNode<'a> {
    x: i64,
    count: i64,
    node: &'a Node,
}

impl Cells {
    /// Every tile that holds a live cell, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (TilePos, &Tile)> {
        self.bands().flat_map(|(y, band)| {
            band.into_iter().flat_map(move |RepeatedNode { x, count, node }| {
                (x..x + count).map(move |x| (TilePos { x, y }, node.tile()))
            })
        })
    }

    /// Every live cell, tile by tile.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.tiles().flat_map(|(pos, tile)| tile.cells().map(move |(col, row)| pos.cell(col, row)))
    }

    /// Visits each row of a tile that holds a live cell, in reading order. A row is given as its first
    /// cell and its bits.
    pub fn try_for_each_tile_row<E>(
        &self,
        mut visit: impl FnMut(Point, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        for (y, band) in self.bands() {
            for row in 0..Tile::SIDE {
                for &RepeatedNode { x, count, node } in &band {
                    if let bits @ 1.. = node.tile().0[row] {
                        (x..x + count)
                            .try_for_each(|x| visit(TilePos { x, y }.cell(0, row), bits))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Visits each run of live cells, at its full length, in reading order.
    pub fn try_for_each_run<E>(
        &self,
        mut visit: impl FnMut(CellRun) -> Result<(), E>,
    ) -> Result<(), E> {
        for (y, band) in self.bands() {
            for row in 0..Tile::SIDE {
                visit_row(&band, y, row, &mut visit)?;
            }
        }
        Ok(())
    }

    /// Visits each run of these cells that have one state, at its full length, in reading order.
    /// Each of the `planes` holds one bit of the states, from the lowest up.
    pub fn try_for_each_state_run<E>(
        &self,
        planes: &[Self],
        mut visit: impl FnMut(CellRun, u8) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut states = StateReader { planes, tiles: HashMap::new() };
        self.try_for_each_run(|run| {
            let end = run.end();
            let (mut state, first_length) = states.stretch_at(run.start);
            let mut start = run.start;
            let mut next = start.offset(first_length, 0);
            while next.x < end.x {
                let (next_state, length) = states.stretch_at(next);
                if next_state != state {
                    visit(CellRun { start, length: next.x.abs_diff(start.x) }, state)?;
                    start = next;
                    state = next_state;
                }
                next.x += length;
            }
            visit(CellRun { start, length: end.x.abs_diff(start.x) }, state)
        })
    }

    /// Each occupied row of tiles from the top, as its y coordinate and its leaves.
    fn bands(&self) -> impl Iterator<Item = (i64, Vec<RepeatedNode<'_>>)> {
        let corner = self.corner();
        let root = RepeatedNode { x: corner.x, count: 1, node: &self.root };
        let mut unvisited = vec![(corner.y, self.height, vec![root])];
        iter::from_fn(move || {
            while let Some((y, height, band)) = unvisited.pop() {
                let Some(child_height) = height.checked_sub(1) else { return Some((y, band)) };
                // The lower half is pushed first, so that the upper half is popped first.
                for half in [1, 0] {
                    let occupied = children(&band, half, child_height);
                    if !occupied.is_empty() {
                        unvisited.push((
                            y + ((half as i64) << child_height),
                            child_height,
                            occupied,
                        ));
                    }
                }
            }
            None
        })
    }
}

/// Reads states from bit planes, and remembers the tiles, which the next rows will need again.
struct StateReader<'a> {
    planes: &'a [Cells],
    tiles: HashMap<TilePos, ArrayVec<&'a Tile, { u8::BITS as usize }>>,
}

impl StateReader<'_> {
    /// The state of a cell, and how many cells from there to the right have it within their tile.
    fn stretch_at(&mut self, cell: Point) -> (u8, i64) {
        const MAX_REMEMBERED_TILES: usize = 1 << 14;
        if self.tiles.len() == MAX_REMEMBERED_TILES {
            self.tiles.clear();
        }
        let (pos, col, row) = TilePos::locate(cell);
        let planes = self.planes;
        let tiles = self
            .tiles
            .entry(pos)
            .or_insert_with(|| planes.iter().map(|plane| plane.tile(pos)).collect());
        let mut state = 0;
        let mut differing = 0;
        for (bit, tile) in tiles.iter().enumerate() {
            let bits = tile.0[row] >> col;
            state |= (bits as u8 & 1) << bit;
            differing |= if bits & 1 == 1 { !bits } else { bits };
        }
        (state, (differing.trailing_zeros() as usize).min(Tile::SIDE - col) as i64)
    }
}

/// The occupied children in the upper (`half` = 0) or lower (`half` = 1) half of a band. `height`
/// is the height of the children.
fn children<'a>(band: &[RepeatedNode<'a>], half: usize, height: u32) -> Vec<RepeatedNode<'a>> {
    let mut children = Vec::new();
    for &RepeatedNode { x, count, node } in band {
        let pair = &node.children()[2 * half..][..2];
        if pair[0].id() == pair[1].id() {
            if !pair[0].is_empty() {
                children.push(RepeatedNode { x, count: 2 * count, node: &pair[0] });
            }
        } else {
            let occupied =
                (0..2 * count).zip(pair.iter().cycle()).filter(|(_, node)| !node.is_empty());
            children.extend(occupied.map(|(nth, node)| RepeatedNode {
                x: x + (nth << height),
                count: 1,
                node,
            }));
        }
    }
    children
}

/// Visits the runs in one row of cells of a band of leaves, joining those that cross tiles.
fn visit_row<E>(
    band: &[RepeatedNode],
    y: i64,
    row: usize,
    visit: &mut impl FnMut(CellRun) -> Result<(), E>,
) -> Result<(), E> {
    let starts_alive = |leaf: &Node| leaf.tile().0[row] & 1 == 1;
    // The length so far of a run that continues in the next tile.
    let mut carried_length = 0;
    for (nth, &RepeatedNode { x, count, node }) in band.iter().enumerate() {
        let end = x + count;
        let tile = node.tile();
        if tile.0[row] == 0 {
            continue;
        }
        let adjoining_leaf = band.get(nth + 1).filter(|next| next.x == end).map(|next| next.node);
        for x in x..end {
            let next_leaf = if x + 1 < end { Some(node) } else { adjoining_leaf };
            let continues = next_leaf.is_some_and(starts_alive);
            let first = TilePos { x, y }.cell(0, row);
            // A run that ends at column `open_end` goes on in the next tile, so it is not visited
            // yet. If the next tile starts dead, `open_end` is a column that no run can end at.
            let open_end = Tile::SIDE + usize::from(!continues);
            for (col, length) in tile.runs(row) {
                let start = Point::new(first.x + col as i64 - carried_length, first.y);
                carried_length += length as i64;
                if col + length != open_end {
                    visit(CellRun { start, length: mem::take(&mut carried_length) as u64 })?;
                }
            }
        }
    }
    Ok(())
}
