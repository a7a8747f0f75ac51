//! Collects cells quickly, for readers and generators.

use hashbrown::HashMap;

use super::cells::{Cells, Run};
use super::geometry::{LimitError, Point};
use super::tile::{Tile, TilePos};

/// The most tiles that are ever held one by one: a full square of 65,536 cells a side. An engine
/// needs about 1.5 GiB for them.
pub(crate) const MAX_TILES: usize = 1 << 22;

#[derive(Default)]
pub(crate) struct Builder {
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
        if run.length > (MAX_TILES * Tile::SIDE) as u64 {
            return Err(LimitError::Tiles);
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
        self.tiles.into_iter().collect()
    }
}
