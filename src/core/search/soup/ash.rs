//! Divides the ash of a soup into clusters that cannot affect each other.

use super::arena::{Arena, Overflow, SIDE, TileArray};
use super::tile_set::TileSet;
use crate::grid::{Point, set_bits};

/// Two cells this near can have a neighbour in common.
const REACH: usize = 2;

/// The bytes of one row of the map.
const ROW_BYTES: usize = SIDE / 8;

/// Keeps the buffers for dividing ash. All of them are empty between two soups.
pub(super) struct AshDivider {
    /// The cells that live in any phase, as the arena records them.
    envelope: TileArray,
    /// The envelope, row by row, so that a cell's surroundings are quick to read.
    map: Vec<u8>,
    /// The rows of the map's tiles that have cells: the position of each, and its bits.
    rows: Vec<((usize, usize), u32)>,
    unvisited: Vec<(usize, usize)>,
    cluster: Vec<Point>,
}

impl Default for AshDivider {
    fn default() -> Self {
        Self {
            envelope: TileArray::default(),
            map: vec![0; SIDE * ROW_BYTES],
            rows: Vec::new(),
            unvisited: Vec::new(),
            cluster: Vec::new(),
        }
    }
}

impl AshDivider {
    /// Runs ash that repeats after this many steps through one period, and calls `visit` with the
    /// live cells of each cluster. Returns the tiles that have a cell in any phase.
    pub fn divide(
        &mut self,
        arena: &mut Arena,
        steps: u32,
        mut visit: impl FnMut(&[Point]),
    ) -> Result<TileSet, Overflow> {
        let (tiles, outcome) = arena.record(steps, &mut self.envelope);
        let half = SIDE as i64 / 2;
        for tile in tiles.iter() {
            self.envelope.for_each_row(tile, |start, bits| {
                let (x, y) = ((start.x + half) as usize, (start.y + half) as usize);
                // A tile is three whole bytes wide.
                self.map[y * ROW_BYTES + x / 8..][..3].copy_from_slice(&bits.to_le_bytes()[..3]);
                self.rows.push(((x, y), bits));
            });
            self.envelope.erase(tile);
        }
        while let Some(((left, y), bits)) = self.rows.pop() {
            for x in set_bits(bits.into()).map(|bit| left + bit) {
                if self.map[y * ROW_BYTES + x / 8] >> (x % 8) & 1 == 0 {
                    continue;
                }
                self.cluster.clear();
                self.take_cells_around(x, y);
                while let Some((x, y)) = self.unvisited.pop() {
                    self.take_cells_around(x, y);
                    let cell = Point::new(x as i64 - half, y as i64 - half);
                    if arena.cells().get(cell) {
                        self.cluster.push(cell);
                    }
                }
                visit(&self.cluster);
            }
        }
        outcome.map(|()| tiles)
    }

    /// Moves the cells within reach of a position from the map to the unvisited ones.
    fn take_cells_around(&mut self, x: usize, y: usize) {
        const WIDTH: usize = 2 * REACH + 1;
        let (byte, shift) = ((x - REACH) / 8, (x - REACH) % 8);
        let mut found = 0;
        for row in 0..WIDTH {
            let bytes = &mut self.map[(y - REACH + row) * ROW_BYTES + byte..][..2];
            let bits = u16::from_le_bytes([bytes[0], bytes[1]]);
            let near = bits >> shift & ((1 << WIDTH) - 1);
            bytes.copy_from_slice(&(bits ^ near << shift).to_le_bytes());
            found |= u64::from(near) << (8 * row);
        }
        self.unvisited
            .extend(set_bits(found).map(|bit| (x - REACH + bit % 8, y - REACH + bit / 8)));
    }
}
