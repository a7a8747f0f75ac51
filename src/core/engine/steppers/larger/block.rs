//! Computes the next generation of one rectangle of a Larger than Life world.
//!
//! The rectangle and a margin as wide as the rule's reach are copied into a [`Window`]. The next
//! states go into a second window, and from there into new tiles.

use std::iter;

use fearless_simd::{mask8x32, prelude::*, u8x32};

use super::counter::{Counter, Counts, Sums};
use super::store::{OccupiedTile, StateStore};
use super::window::{RUN, Window};
use crate::engine::stepper::Effort;
use crate::grid::{Point, Rect, StateTile, Tile, TilePos};
use crate::rule::{CountSet, LargerRule};

/// The number of taps that one unit of effort computes.
const TAPS_PER_EFFORT: usize = 12;

/// What has changed in some rectangles of the world.
#[derive(Default)]
pub(super) struct BlockResult {
    /// The new cells of each tile that changed, or `None` if it is empty now.
    pub tiles: Vec<(TilePos, Option<OccupiedTile>)>,
    /// Rectangles that hold every cell that changed.
    pub changes: Vec<Rect>,
    /// Whether a cell would have been born beyond a wall or the coordinate limit.
    pub has_birth_outside: bool,
}

impl BlockResult {
    pub fn merge(mut self, other: Self) -> Self {
        self.tiles.extend(other.tiles);
        self.changes.extend(other.changes);
        self.has_birth_outside |= other.has_birth_outside;
        self
    }
}

/// Buffers that are kept from one block to the next.
#[derive(Default)]
pub(super) struct Scratch {
    window: Window,
    sums: Sums,
    next: Window,
}

impl Scratch {
    pub fn bytes(&self) -> usize {
        self.window.bytes() + self.sums.bytes() + self.next.bytes()
    }
}

/// A rule, prepared for computing blocks.
pub(super) struct BlockKernel {
    rule: &'static LargerRule,
    counter: Counter,
    /// The counts for birth and for survival, from an even and from an odd generation.
    counts_by_parity: [[CountSet; 2]; 2],
    /// What must be added to the counter's result for a cell in state 1.
    own_correction: i32,
    /// The furthest that a cell can be born from the bounding box of the occupied cells.
    spread: i64,
}

impl BlockKernel {
    pub fn new(rule: &'static LargerRule) -> Self {
        let counts_by_parity = [false, true].map(|is_odd| rule.counts_at(is_odd));
        let least_birth = counts_by_parity.iter().filter_map(|[birth, _]| birth.least()).min();
        let counted_middle = rule.weights().at(0, 0) * i32::from(rule.state_weights()[1]);
        Self {
            rule,
            counter: Counter::new(rule),
            counts_by_parity,
            own_correction: rule.own_count() - counted_middle,
            spread: least_birth.map_or(0, |count| spread(rule, count)),
        }
    }

    /// The effort of computing `area`.
    pub fn effort(&self, area: Rect) -> Effort {
        let margins = 2 * u64::from(self.rule.reach());
        let cells = (area.width() + margins) * (area.height() + margins);
        cells as usize * self.counter.cost().div_ceil(TAPS_PER_EFFORT)
    }

    /// Computes the generation of `area` that follows an odd or an even one.
    #[inline(always)]
    pub fn step<S: Simd>(
        &self,
        simd: S,
        store: &StateStore,
        area: Rect,
        is_odd: bool,
        Scratch { window, sums, next }: &mut Scratch,
    ) -> BlockResult {
        let mut result = BlockResult::default();
        let Some(area) = self.load(simd, store, area, window) else { return result };
        // Golly counts the triangles from the top left of a finite grid.
        let origin = store.grid().size().map_or(Point::default(), |size| size.rect().top_left());
        let counts = &self.counts_by_parity[usize::from(is_odd)];
        next.reset(area);
        self.counter.start(simd, window, sums);
        for row in 0..area.height() as usize {
            self.counter.start_row(simd, window, row, sums);
            // The last run of a row spills into the next row, which is then written over it.
            for col in (0..area.width() as usize).step_by(RUN) {
                let cell = Point::new(area.left + col as i64, area.top + row as i64);
                let is_flipped = ((cell.x - origin.x) ^ (cell.y - origin.y)) & 1 == 1;
                let neighbours = self.counter.count(simd, window, sums, (col, row), is_flipped);
                next.set_run(cell, self.next_states(window.run(simd, cell), &neighbours, counts));
            }
        }

        let inside = area.intersection(store.grid().limits());
        if inside != Some(area) {
            let occupied_inside = inside.map_or(0, |inside| next.occupied_in(inside));
            result.has_birth_outside = next.occupied_in(area) > occupied_inside;
        }
        for pos in inside.into_iter().flat_map(TilePos::all_in) {
            if let Some(part) = inside.and_then(|inside| inside.intersection(pos.rect())) {
                record_tile(simd, store.states(pos), next, part, &mut result);
            }
        }
        result
    }

    /// Fills the window for `area`, and returns the part of `area` in which a cell can be occupied
    /// next, if there is any.
    #[inline(always)]
    fn load<S: Simd>(
        &self,
        simd: S,
        store: &StateStore,
        area: Rect,
        window: &mut Window,
    ) -> Option<Rect> {
        let reach = self.rule.reach().into();
        let pieces = store.pieces_in(area.grown(reach)?);
        let occupied = pieces.iter().map(|piece| piece.area).reduce(Rect::hull)?;
        let area = area.intersection(occupied.grown(self.spread)?)?;
        let with_margin = area.grown(reach)?;
        window.reset(with_margin);
        for piece in pieces {
            let Some(part) = piece.area.intersection(with_margin) else { continue };
            let is_copied = columns_of(simd, part, piece.corner);
            for y in part.top..part.bottom + 1 {
                let start = Point::new(piece.corner.x, y);
                let states = u8x32::load_array(simd, piece.states.0[(y - piece.corner.y) as usize]);
                window.set_run(start, is_copied.select(states, window.run(simd, start)));
            }
        }
        Some(area)
    }

    /// The next states of a run of cells that have these counts of neighbours.
    #[inline(always)]
    fn next_states<S: Simd>(
        &self,
        states: u8x32<S>,
        neighbours: &Counts<S>,
        [birth, survival]: &[CountSet; 2],
    ) -> u8x32<S> {
        let simd = states.simd;
        let is_born = neighbours.are_in(simd, birth, 0);
        let survives = neighbours.are_in(simd, survival, self.own_correction);
        let stays = (states.simd_eq(0) & !is_born) | (states.simd_eq(1) & survives);
        let is_last = states.simd_eq((self.rule.states() - 1) as u8);
        stays.select(states, is_last.select(u8x32::splat(simd, 0), states + 1))
    }
}

/// The columns of `part` among those of a tile that starts at `corner`.
#[inline(always)]
fn columns_of<S: Simd>(simd: S, part: Rect, corner: Point) -> mask8x32<S> {
    let columns = Tile::span((part.left - corner.x) as usize, (part.right - corner.x) as usize);
    mask8x32::from_bitmask(simd, columns.into())
}

/// Adds a tile to `result` if the `next` states in `part` of it differ from the `old` ones.
#[inline(always)]
fn record_tile<S: Simd>(
    simd: S,
    old: &StateTile,
    next: &Window,
    part: Rect,
    result: &mut BlockResult,
) {
    let (pos, _, first_row) = TilePos::locate(part.top_left());
    let corner = pos.cell(0, 0);
    let is_computed = columns_of(simd, part, corner);
    let mut new = old.clone();
    let mut changed = Tile::EMPTY;
    for (row, y) in iter::zip(first_row..Tile::SIDE, part.top..part.bottom + 1) {
        let old_states = u8x32::load_array(simd, old.0[row]);
        let states = is_computed.select(next.run(simd, Point::new(corner.x, y)), old_states);
        new.0[row] = states.to_array();
        changed.0[row] = !states.simd_eq(old_states).to_bitmask() as u32;
    }
    let Some(change) = changed.bounds(corner) else { return };
    let mut occupied = Tile::EMPTY;
    for (cells, states) in iter::zip(&mut occupied.0, &new.0) {
        *cells = !u8x32::load_array(simd, *states).simd_eq(0).to_bitmask() as u32;
    }
    let tile = occupied.bounds(corner).map(|bounds| OccupiedTile { states: Box::new(new), bounds });
    result.tiles.push((pos, tile));
    result.changes.push(change);
}

/// The furthest that a cell can be from the bounding box of the occupied cells and still have a
/// count of `least_birth`. Such a cell sees them only through the outer lines of its neighbourhood.
fn spread(rule: &LargerRule, least_birth: u32) -> i64 {
    let heaviest_state = rule.state_weights().iter().copied().max().map_or(0, u32::from);
    // The most that each line can add, for the lines to the right, left, bottom and top.
    let mut lines = [(); 4].map(|()| vec![0; rule.reach() as usize + 1]);
    for (x, y, weight) in rule.weights().cells() {
        let most = weight.max(0).cast_unsigned() * heaviest_state;
        lines[usize::from(x < 0)][x.unsigned_abs() as usize] += most;
        lines[2 + usize::from(y < 0)][y.unsigned_abs() as usize] += most;
    }
    let furthest = |lines: &Vec<u32>| {
        let mut count = 0;
        lines.iter().rposition(|line| {
            count += line;
            count >= least_birth
        })
    };
    lines.iter().filter_map(furthest).max().unwrap_or(0) as i64
}
