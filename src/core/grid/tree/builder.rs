//! Builds a set of cells in bulk, much faster than setting them one by one.

use hashbrown::HashMap;
use itertools::{iproduct, partition};

use super::cells::{Cells, height_for};
use super::node::Node;
use super::scan::CellRun;
use super::tile::{Tile, TilePos};
use crate::grid::geometry::{LimitError, Point, Rect};

/// The most tiles that a file or a soup may fill one by one: a full square of 65,536 cells a side.
pub(crate) const MAX_TILES: usize = 1 << 22;

/// A run of at least this length is made of shared nodes, so that a few bytes of RLE cannot cost
/// gigabytes.
const LONG_RUN: u64 = 1 << 14;

/// Collects cells in a flat list of tiles, and makes the quadtree once at the end.
#[derive(Default)]
pub(crate) struct CellsBuilder {
    /// The runs of at least [`LONG_RUN`] cells.
    long_runs: Cells,
    tiles: Vec<(TilePos, Tile)>,
    /// The index in `tiles` of each position.
    index: HashMap<TilePos, usize>,
    /// The index of the tile that was written last. Cells mostly come in reading order, so the next
    /// cell is likely to be in this tile or the one after.
    last_used: usize,
}

impl CellsBuilder {
    /// Adds one live cell.
    pub fn add(&mut self, cell: Point) -> Result<(), LimitError> {
        self.add_run(CellRun { start: cell, length: 1 })
    }

    /// Adds a horizontal run of live cells.
    #[inline]
    pub fn add_run(&mut self, run: CellRun) -> Result<(), LimitError> {
        if run.length >= LONG_RUN {
            return self.add_long_run(run);
        }
        let (mut pos, mut col, row) = TilePos::locate(run.start);
        let mut remaining = run.length as usize;
        while remaining > 0 {
            let length = remaining.min(Tile::SIDE - col);
            self.tile_mut(pos).0[row] |= Tile::span(col, col + length - 1);
            pos.x += 1;
            col = 0;
            remaining -= length;
        }
        self.check_size()
    }

    /// Adds up to 32 cells of a row. Bit 0 is the cell at `start`, and higher bits lie to its
    /// right.
    #[inline]
    pub fn add_bits(&mut self, start: Point, bits: u32) -> Result<(), LimitError> {
        let (pos, col, row) = TilePos::locate(start);
        // The cells may reach into the next tile, which gets the upper half of the 64 bits.
        let placed = u64::from(bits) << col;
        for (x, bits) in [(pos.x, placed as u32), (pos.x + 1, (placed >> Tile::SIDE) as u32)] {
            if bits != 0 {
                self.tile_mut(TilePos { x, ..pos }).0[row] |= bits;
            }
        }
        self.check_size()
    }

    /// The number of tiles that have been filled one by one.
    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    fn check_size(&self) -> Result<(), LimitError> {
        if self.tiles.len() > MAX_TILES { Err(LimitError::Tiles) } else { Ok(()) }
    }

    /// Adds the cells of a tile that starts at any `corner`, aligned or not.
    ///
    /// [`MAX_TILES`] is not checked, because the caller already holds these tiles in memory.
    pub fn add_tile(&mut self, corner: Point, cells: &Tile) {
        let Some(bounds) = cells.bounds(corner) else { return };
        let (first, ..) = TilePos::locate(bounds.top_left());
        let (last, ..) = TilePos::locate(bounds.bottom_right());
        for (y, x) in iproduct!(first.y..last.y + 1, first.x..last.x + 1) {
            let pos = TilePos { x, y };
            let start = pos.cell(0, 0);
            let tile = self.tile_mut(pos);
            *tile = tile.zip(&cells.moved(corner.x - start.x, corner.y - start.y), |old, added| {
                old | added
            });
        }
    }

    /// Adds a run as shared nodes. Fails if the run's tiles, together with the tiles that the
    /// earlier long runs would fill if they were packed tightly, exceed [`MAX_TILES`].
    #[cold]
    fn add_long_run(&mut self, run: CellRun) -> Result<(), LimitError> {
        let tiles = u128::from(run.length) / Tile::SIDE as u128;
        let full_tiles = self.long_runs.population() / Tile::SIDE.pow(2) as u128;
        if tiles + full_tiles > MAX_TILES as u128 {
            return Err(LimitError::Tiles);
        }
        let line = Cells::solid(Rect::spanning(run.start, run.end().offset(-1, 0)));
        self.long_runs = self.long_runs.union(&line);
        Ok(())
    }

    /// The tile at `pos`, which is added if it is new.
    #[inline]
    fn tile_mut(&mut self, pos: TilePos) -> &mut Tile {
        let is_at = |index: usize| self.tiles.get(index).is_some_and(|(found, _)| *found == pos);
        if !is_at(self.last_used) {
            self.last_used =
                if is_at(self.last_used + 1) { self.last_used + 1 } else { self.find_or_add(pos) };
        }
        &mut self.tiles[self.last_used].1
    }

    fn find_or_add(&mut self, pos: TilePos) -> usize {
        *self.index.entry(pos).or_insert_with(|| {
            self.tiles.push((pos, Tile::EMPTY));
            self.tiles.len() - 1
        })
    }

    /// Makes the quadtree.
    pub fn finish(self) -> Cells {
        let occupied = self.tiles.iter().filter(|(_, tile)| !tile.is_empty());
        let mut tiles = Vec::from_iter(occupied.map(|(pos, tile)| (*pos, tile)));
        let height = tiles.iter().map(|&(pos, _)| height_for(pos)).max().unwrap_or(1);
        let mut cells = Cells { root: Node::Empty, height };
        cells.root = node_of(&mut tiles, cells.corner(), height);
        cells.union(&self.long_runs)
    }
}

/// The node of this `height` at `corner`, made from the tiles that lie in it.
fn node_of(tiles: &mut [(TilePos, &Tile)], corner: TilePos, height: u32) -> Node {
    let Some(&(_, first)) = tiles.first() else { return Node::Empty };
    let Some(child_height) = height.checked_sub(1) else { return Node::leaf(*first) };
    let middle = TilePos { x: corner.x + (1 << child_height), y: corner.y + (1 << child_height) };
    let upper_count = partition(&mut *tiles, |(pos, _)| pos.y < middle.y);
    let (upper, lower) = tiles.split_at_mut(upper_count);
    let [[nw, ne], [sw, se]] = [(upper, corner.y), (lower, middle.y)].map(|(half, y)| {
        let left_count = partition(&mut *half, |(pos, _)| pos.x < middle.x);
        let (left, right) = half.split_at_mut(left_count);
        [(left, corner.x), (right, middle.x)]
            .map(|(quarter, x)| node_of(quarter, TilePos { x, y }, child_height))
    });
    Node::branch([nw, ne, sw, se])
}
