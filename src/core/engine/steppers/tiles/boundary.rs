//! Computes the patches at the edge of a grid, because the kernel knows nothing of edges.
//!
//! Walls are applied as a mask. Joined edges use ghost cells: copies of the outermost cells, kept
//! in a ring just outside the grid. The coordinate limit of the endless plane is treated as a wall,
//! except that hitting it is an error.

use std::slice;

use fearless_simd::Simd;

use super::arena::{PatchArena, PatchId};
use super::pass::PassPlan;
use super::patch::{Patch, PatchPos};
use super::planes::PatchPlanes;
use super::shape::PatchShape;
use crate::grid::{Grid, Point, Rect, Seams};

/// The edges of the grid, and the upkeep of its ghost cells.
pub(super) struct Boundary {
    limits: Rect,
    /// The limits, extended by one cell in each direction in which the grid is endless. A birth
    /// outside `limits` but inside this rectangle has passed the coordinate limit.
    grown_limits: Rect,
    seams: Option<Seams>,
    /// The ghosts of the cells that the current pass has changed, each with the changed plane.
    stale_ghosts: Vec<(Point, usize)>,
}

/// What a pass ran into at the edges.
#[derive(Default)]
pub(super) struct BoundaryHits {
    /// The number of generations after which a wall first kept a cell from being born.
    pub wall_after: Option<usize>,
    /// Whether a cell was born past the coordinate limit.
    pub overflows: bool,
}

impl Boundary {
    pub fn of(grid: Grid) -> Self {
        let limits = grid.limits();
        let [dx, dy] = grid.sides().map(|side| i64::from(side.is_none()));
        let first = limits.top_left();
        let last = limits.bottom_right();
        let grown_limits = Rect::spanning(first.offset(-dx, -dy), last.offset(dx, dy));
        Self { limits, grown_limits, seams: Seams::of(grid), stale_ghosts: Vec::new() }
    }

    /// The most generations that one pass can compute. Ghost cells are valid for only one.
    pub fn longest_stride<P: PatchShape>(&self) -> usize {
        if self.seams.is_some() { 1 } else { P::MARGIN }
    }

    /// The cells of `patch` that are inside the grid.
    pub fn without_ghosts<P: PatchShape, const N: usize>(
        &self,
        pos: PatchPos,
        patch: &PatchPlanes<P, N>,
    ) -> PatchPlanes<P, N> {
        patch.within(&Patch::covering(pos, self.limits))
    }

    /// Computes the boundary patches `ids`, and then brings the ghost cells up to date.
    #[inline(always)]
    pub fn run_pass<P: PatchShape, S: Simd, const N: usize>(
        &mut self,
        simd: S,
        arena: &mut PatchArena<P, N>,
        ids: &[PatchId],
        plan: PassPlan,
    ) -> BoundaryHits {
        let mut hits = BoundaryHits::default();
        for &id in ids {
            let pos = arena.pos(id);
            let inside = Patch::covering(pos, self.limits);
            let outside = Patch::OWN_CELLS.zip(&inside, |own, inside| own & !inside);
            let mut windows = arena.links[id].windows(simd, &arena.current);
            for (nth, generation) in plan.generations().enumerate() {
                plan.kernel.run::<P, S, N>(
                    simd,
                    generation..generation + 1,
                    slice::from_mut(&mut windows),
                );
                let outside_births = PatchPlanes::of(&windows, &outside).occupied();
                if !outside_births.is_empty() {
                    self.record_outside_births(pos, &outside_births, nth + 1, &mut hits);
                }
                windows = PatchPlanes::of(&windows, &inside).load(simd);
            }
            let mut next = PatchPlanes::of(&windows, &Patch::OWN_CELLS);
            if self.seams.is_some() {
                // The old ghosts are kept, because `update_ghosts` toggles only those that change.
                let old = &arena.previous[id];
                next = next.zip(&old.within(&outside), |cells, ghosts| cells | ghosts);
                self.record_changes(pos, &next.zip(old, |new, old| new ^ old));
            }
            arena.write(simd, id, &next);
        }
        self.update_ghosts(simd, arena);
        hits
    }

    /// Records cells that were born outside the grid, `elapsed` generations into the pass.
    fn record_outside_births<P: PatchShape>(
        &self,
        pos: PatchPos,
        outside_births: &Patch<P>,
        elapsed: usize,
        hits: &mut BoundaryHits,
    ) {
        let is_near_coordinate_limit = !Rect::PLANE.encloses(pos.window::<P>());
        let has_overflowing_birth = || {
            let grown = Patch::covering(pos, self.grown_limits);
            !outside_births.zip(&grown, |births, grown| births & grown).is_empty()
        };
        if is_near_coordinate_limit && has_overflowing_birth() {
            hits.overflows = true;
        } else if self.seams.is_none() {
            hits.wall_after = Some(hits.wall_after.map_or(elapsed, |other| other.min(elapsed)));
        }
    }

    /// Remembers to toggle the ghosts of the cells in `changes`.
    pub fn record_changes<P: PatchShape, const N: usize>(
        &mut self,
        pos: PatchPos,
        changes: &PatchPlanes<P, N>,
    ) {
        let Some(seams) = &self.seams else { return };
        let interior =
            self.limits.grown(-1).map_or(Patch::EMPTY, |rect| Patch::covering(pos, rect));
        for (plane, changes) in changes.0.iter().enumerate() {
            let outermost = changes.zip(&interior, |changes, interior| changes & !interior);
            if !outermost.is_empty() {
                for (col, row) in outermost.to_tile().cells() {
                    let ghosts = seams.ghosts(pos.corner::<P>().offset(col as i64, row as i64));
                    self.stale_ghosts.extend(ghosts.map(|ghost| (ghost, plane)));
                }
            }
        }
    }

    /// Toggles the ghosts of the cells that have changed.
    #[inline(always)]
    pub fn update_ghosts<P: PatchShape, S: Simd, const N: usize>(
        &mut self,
        simd: S,
        arena: &mut PatchArena<P, N>,
    ) {
        for (ghost, plane) in self.stale_ghosts.drain(..) {
            let pos = PatchPos::of::<P>(ghost);
            let id = arena.find_or_add(pos);
            let corner = pos.corner::<P>();
            let mut patch = arena.previous[id];
            *patch.0[plane].row_mut((ghost.y - corner.y) as usize) ^= 1 << (ghost.x - corner.x);
            arena.write(simd, id, &patch);
        }
    }
}
