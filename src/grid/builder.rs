//! Collects cells quickly, for readers and generators.

use hashbrown::HashMap;

use super::cells::{Cells, Run};
use super::geometry::{LimitError, Point, Rect};
use super::tile::{Tile, TilePos};

/// The most tiles that are ever held one by one: a full square of 65,536 cells a side. An engine
/// needs about 1.5 GiB for them.
pub(crate) const MAX_TILES: usize = 1 << 22;

/// From this length on a run is made of shared nodes, so that a few bytes of RLE cannot cost
/// gigabytes.
const LONG_RUN: u64 = 1 << 14;

#[derive(Default)]
pub(crate) struct Builder {
    long_runs: Cells,
    tiles: Vec<(TilePos, Tile)>,
    index: HashMap<TilePos, usize>,
    /// Cells mostly come in reading order, so the next is likely to be in the same tile.
    latest: usize,
}

impl Builder {
    pub fn add(&mut self, cell: Point) -> Result<(), LimitError> {
        self.add_run(Run { start: cell, length: 1 })
    }

    #[inline]
    pub fn add_run(&mut self, run: Run) -> Result<(), LimitError> {
        if run.length >= LONG_RUN {
            return self.add_long_run(run);
        }
        let (mut pos, mut col, row) = TilePos::locate(run.start);
        let mut remaining = run.length as usize;
        while remaining > 0 {
            let length = remaining.min(Tile::SIDE - col);
            self.tile(pos)?.0[row] |= Tile::span(col, col + length - 1);
            (pos.x, col, remaining) = (pos.x + 1, 0, remaining - length);
        }
        Ok(())
    }

    #[cold]
    fn add_long_run(&mut self, run: Run) -> Result<(), LimitError> {
        let tiles = u128::from(run.length) / Tile::SIDE as u128;
        let full_tiles = self.long_runs.population() / Tile::SIDE.pow(2) as u128;
        if tiles + full_tiles > MAX_TILES as u128 {
            return Err(LimitError::Tiles);
        }
        let line = Cells::solid(Rect::spanning(run.start, run.end().offset(-1, 0)));
        self.long_runs = self.long_runs.union(&line);
        Ok(())
    }

    #[inline]
    fn tile(&mut self, pos: TilePos) -> Result<&mut Tile, LimitError> {
        if self.tiles.get(self.latest).is_none_or(|(latest, _)| *latest != pos) {
            self.latest = self.find_or_add(pos)?;
        }
        Ok(&mut self.tiles[self.latest].1)
    }

    fn find_or_add(&mut self, pos: TilePos) -> Result<usize, LimitError> {
        if let Some(&found) = self.index.get(&pos) {
            return Ok(found);
        }
        let added = self.tiles.len();
        if added == MAX_TILES {
            return Err(LimitError::Tiles);
        }
        self.index.insert(pos, added);
        self.tiles.push((pos, Tile::EMPTY));
        Ok(added)
    }

    pub fn finish(self) -> Cells {
        Cells::from_iter(self.tiles).union(&self.long_runs)
    }
}
