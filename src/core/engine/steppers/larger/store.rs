//! The cells of a Larger than Life world, as tiles with a byte for each state.

use arrayvec::ArrayVec;
use hashbrown::HashMap;
use itertools::iproduct;

use crate::engine::stepper::StepError;
use crate::grid::{
    Cells, Grid, MAX_PLANES, PlanesBuilder, Point, Rect, StateTile, Tile, TilePos, World,
};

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

    /// Cuts `area` at the seams of a torus. Each part is moved onto the grid, and comes with the
    /// shift that takes it back to its place in `area`. On any other grid the area is one part.
    pub fn wrapped_parts(&self, area: Rect) -> impl Iterator<Item = (Rect, Point)> + use<> {
        // Without seams there is a single lap, which is as large as the area.
        let lap = if let Grid::Wrap(size) = self.grid { size.rect() } else { area };
        let [width, height] = [lap.width(), lap.height()].map(u64::cast_signed);
        let laps =
            |first: i64, last: i64, side: i64| first.div_euclid(side)..last.div_euclid(side) + 1;
        let across = laps(area.left - lap.left, area.right - lap.left, width);
        let down = laps(area.top - lap.top, area.bottom - lap.top, height);
        iproduct!(down, across).filter_map(move |(down, across)| {
            let shift = Point::new(across * width, down * height);
            Some((area.offset(-shift.x, -shift.y).intersection(lap)?, shift))
        })
    }

    /// The occupied cells that are seen in `area`.
    pub fn pieces_in(&self, area: Rect) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        for (part, shift) in self.wrapped_parts(area) {
            for tile in TilePos::all_in(part).filter_map(|pos| self.tiles.get(&pos)) {
                if let Some(cells) = tile.bounds.intersection(part) {
                    let (_, col, row) = TilePos::locate(cells.top_left());
                    let rows = &tile.states.0[row..][..cells.height() as usize];
                    pieces.push(Piece { area: cells.offset(shift.x, shift.y), rows, col });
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
    /// The tile's rows, from the first one in `area` to the last.
    pub rows: &'a [[u8; Tile::SIDE]],
    /// The tile's column at which `area` starts.
    pub col: usize,
}
