//! Computes the next generation of one rectangle of a Larger than Life world.
//!
//! The rectangle and a margin as wide as the rule's reach are copied into a *window*, which is one
//! list of rows. The cells are computed along that list, margins and all, because long runs of cells
//! suit SIMD instructions.

use std::iter;

use fearless_simd::{prelude::*, u8x32};

use super::counter::{Counter, RunningSums};
use super::store::{OccupiedTile, StateStore};
use crate::engine::stepper::Effort;
use crate::grid::{Grid, Point, Rect, StateTile, Tile, TilePos};
use crate::rule::{CountSet, LargerRule};

/// The number of cells that are computed together.
const RUN: usize = 64;

/// The number of taps that one unit of effort computes.
const TAPS_PER_EFFORT: usize = 12;

/// A set of counts with more runs than this is searched cell by cell.
const MAX_COMPARED_RUNS: usize = 32;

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
    sums: RunningSums,
}

/// The states of a rectangle of cells.
#[derive(Default)]
struct Window {
    /// The rows, and then room for the last [`RUN`] to go past the end.
    states: Vec<u8>,
    corner: Point,
    /// The length of a row. It is odd, so that the cells of a triangular grid alternate all along
    /// `states`.
    row_length: usize,
}

impl Window {
    /// Makes this an empty window that covers `area`.
    #[inline(always)]
    fn reset(&mut self, area: Rect) {
        self.corner = area.top_left();
        self.row_length = area.width() as usize | 1;
        self.states.clear();
        self.states.resize(self.row_length * area.height() as usize + RUN, 0);
    }

    #[inline(always)]
    fn position(&self, cell: Point) -> usize {
        (cell.y - self.corner.y) as usize * self.row_length + (cell.x - self.corner.x) as usize
    }

    /// The part of each row that lies in `area`.
    #[inline(always)]
    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [u8]> {
        let first = self.position(area.top_left());
        let rows = self.states[first..].chunks_mut(self.row_length).take(area.height() as usize);
        rows.map(move |row| &mut row[..area.width() as usize])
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
        let counted_middle = rule.weights().middle() * i32::from(rule.state_weights()[1]);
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
        Scratch { window, sums }: &mut Scratch,
    ) -> BlockResult {
        let mut result = BlockResult::default();
        let Some(area) = self.load(store, area, window) else { return result };
        self.counter.sum(&window.states, window.row_length, sums);

        // Golly counts the triangles from the top left of a finite grid.
        let origin = store.grid().size().map_or(Point::default(), |size| size.rect().top_left());
        let is_first_flipped = ((area.left - origin.x) ^ (area.top - origin.y)) & 1 == 1;
        let first = window.position(area.top_left());
        let length = (window.position(area.bottom_right()) + 1 - first).next_multiple_of(RUN);
        let (runs, _) = window.states[first..first + length].as_chunks_mut::<RUN>();
        for (nth, states) in runs.iter_mut().enumerate() {
            let counts = self.counter.count(sums, first + nth * RUN, is_first_flipped);
            self.apply_rule(states, counts, &self.counts_by_parity[usize::from(is_odd)]);
        }

        let inside = area.intersection(store.grid().limits());
        if inside != Some(area) && !matches!(store.grid(), Grid::Wrap(_)) {
            let mut occupied =
                |area| window.rows(area).flatten().filter(|state| **state != 0).count();
            result.has_birth_outside = occupied(area) > inside.map_or(0, occupied);
        }
        for pos in inside.into_iter().flat_map(TilePos::all_in) {
            if let Some(part) = inside.and_then(|inside| inside.intersection(pos.rect())) {
                record_tile(simd, store.states(pos), window, part, &mut result);
            }
        }
        result
    }

    /// Fills the window for `area`, and returns the part of `area` in which a cell can be occupied
    /// next, if there is any.
    #[inline(always)]
    fn load(&self, store: &StateStore, area: Rect, window: &mut Window) -> Option<Rect> {
        let reach = self.rule.reach().into();
        let pieces = store.pieces_in(area.grown(reach)?);
        let occupied = pieces.iter().map(|piece| piece.area).reduce(Rect::hull)?;
        let area = area.intersection(occupied.grown(self.spread)?)?;
        let with_margin = area.grown(reach)?;
        window.reset(with_margin);
        for piece in pieces {
            let Some(part) = piece.area.intersection(with_margin) else { continue };
            let first_col = piece.col + (part.left - piece.area.left) as usize;
            let rows = &piece.rows[(part.top - piece.area.top) as usize..];
            for (target, row) in iter::zip(window.rows(part), rows) {
                target.copy_from_slice(&row[first_col..][..target.len()]);
            }
        }
        Some(area)
    }

    /// Replaces each state with the next one.
    #[inline(always)]
    fn apply_rule(
        &self,
        states: &mut [u8; RUN],
        counts: [i32; RUN],
        [birth, survival]: &[CountSet; 2],
    ) {
        let is_born = are_in(birth, &counts, 0);
        let survives = are_in(survival, &counts, self.own_correction);
        let last_state = (self.rule.states() - 1) as u8;
        for nth in 0..RUN {
            let state = states[nth];
            let stays = (state == 0) & (is_born[nth] == 0) | (state == 1) & (survives[nth] != 0);
            let following = if state == last_state { 0 } else { state.wrapping_add(1) };
            states[nth] = if stays { state } else { following };
        }
    }
}

/// For each count, 1 if it is in `set` once `correction` is added, and otherwise 0.
#[inline(always)]
fn are_in(set: &CountSet, counts: &[i32; RUN], correction: i32) -> [u32; RUN] {
    // A negative count becomes a number that is too large for any set.
    let corrected = |count: i32| count.wrapping_add(correction).cast_unsigned();
    let mut flags = [0; RUN];
    if set.runs().len() > MAX_COMPARED_RUNS {
        for (flag, &count) in iter::zip(&mut flags, counts) {
            *flag = set.contains(corrected(count)).into();
        }
        return flags;
    }
    for run in set.runs() {
        for (flag, &count) in iter::zip(&mut flags, counts) {
            *flag |=
                u32::from(corrected(count).wrapping_sub(*run.start()) <= run.end() - run.start());
        }
    }
    flags
}

/// Adds a tile to `result` if the window's cells in `part` of it differ from the `old` ones.
#[inline(always)]
fn record_tile<S: Simd>(
    simd: S,
    old: &StateTile,
    window: &mut Window,
    part: Rect,
    result: &mut BlockResult,
) {
    let (pos, first_col, first_row) = TilePos::locate(part.top_left());
    let mut new = old.clone();
    for (target, row) in iter::zip(&mut new.0[first_row..], window.rows(part)) {
        target[first_col..][..row.len()].copy_from_slice(row);
    }
    let corner = pos.cell(0, 0);
    if let Some(change) = differences(simd, &new, old).bounds(corner) {
        let bounds = differences(simd, &new, &StateTile::EMPTY).bounds(corner);
        result
            .tiles
            .push((pos, bounds.map(|bounds| OccupiedTile { states: Box::new(new), bounds })));
        result.changes.push(change);
    }
}

/// The cells in which two tiles differ.
#[inline(always)]
fn differences<S: Simd>(simd: S, a: &StateTile, b: &StateTile) -> Tile {
    let mut cells = Tile::EMPTY;
    for (row, (a, b)) in iter::zip(&mut cells.0, iter::zip(a.0, b.0)) {
        *row = !u8x32::load_array(simd, a).simd_eq(u8x32::load_array(simd, b)).to_bitmask() as u32;
    }
    cells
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
