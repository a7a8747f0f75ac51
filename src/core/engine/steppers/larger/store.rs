//! The cells of a Larger than Life world, as tiles with a byte for each state.

use arrayvec::ArrayVec;
use hashbrown::HashMap;

use crate::engine::stepper::StepError;
use crate::grid::{Cells, Grid, MAX_PLANES, PlanesBuilder, Point, Rect, StateTile, TilePos, World};

/// The number of tiles that the smallest block touches together with its margin.
const USUAL_PIECES: usize = 16;

/// A tile in which some cell is not in state 0.
pub(super) struct OccupiedTile {
    pub states: Box<StateTile>,
    /// The smallest rectangle that holds those cells.
    pub bounds: Rect,
}

/// The occupied tiles of a world.
pub(super) struct StateStore {
    grid: Grid,
    tiles: HashMap<TilePos, OccupiedTile>,
}

impl StateStore {
    /// The memory for each tile, including its share of the map and of two snapshots.
    pub const BYTES_PER_TILE: usize = 2 * size_of::<StateTile>();

    /// Copies the cells of `world`, unless they would take more than `memory` bytes.
    pub fn new(world: &World, memory: usize) -> Result<Self, StepError> {
        if world.cells.tile_count() > (memory / Self::BYTES_PER_TILE) as u128 {
            return Err(StepError::OutOfMemory);
        }
        let planes = world.planes();
        let tiles = world.cells.tiles().filter_map(|(pos, live)| {
            let bounds = live.bounds(pos.cell(0, 0))?;
            Some((pos, OccupiedTile { states: Box::new(StateTile::at(&planes, pos)), bounds }))
        });
        Ok(Self { grid: world.grid, tiles: tiles.collect() })
    }

    /// The cells as this many bit planes.
    pub fn to_planes(&self, count: usize) -> Vec<Cells> {
        let mut builder = PlanesBuilder::default();
        for (pos, tile) in &self.tiles {
            let planes: ArrayVec<_, MAX_PLANES> =
                (0..count).map(|bit| tile.states.plane(bit)).collect();
            builder.add_tiles(pos.cell(0, 0), &planes);
        }
        builder.finish()
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    pub fn states(&self, pos: TilePos) -> &StateTile {
        self.tiles.get(&pos).map_or(&StateTile::EMPTY, |tile| &tile.states)
    }

    /// Rectangles that together hold every occupied cell.
    pub fn occupied_rects(&self) -> impl Iterator<Item = Rect> {
        self.tiles.values().map(|tile| tile.bounds)
    }

    /// Stores new tiles, and forgets those that have become empty.
    pub fn replace(&mut self, tiles: Vec<(TilePos, Option<OccupiedTile>)>) {
        for (pos, tile) in tiles {
            match tile {
                Some(tile) => self.tiles.insert(pos, tile),
                None => self.tiles.remove(&pos),
            };
        }
    }

    /// The occupied cells that are seen in `area`.
    pub fn pieces_in(&self, area: Rect) -> Vec<Piece<'_>> {
        let mut pieces = Vec::with_capacity(USUAL_PIECES);
        for (part, shift) in self.grid.wrapped_parts(area) {
            for pos in TilePos::all_in(part) {
                if let Some(OccupiedTile { states, bounds }) = self.tiles.get(&pos)
                    && let Some(cells) = bounds.intersection(part)
                {
                    let corner = pos.cell(0, 0).offset(shift.x, shift.y);
                    pieces.push(Piece { area: cells.offset(shift.x, shift.y), states, corner });
                }
            }
        }
        pieces
    }
}

/// A rectangle of cells from one tile.
pub(super) struct Piece<'a> {
    /// Where the cells are seen, which is beyond the grid if they are seen across a seam.
    pub area: Rect,
    /// The whole tile.
    pub states: &'a StateTile,
    /// Where the tile's top left cell is seen.
    pub corner: Point,
}
