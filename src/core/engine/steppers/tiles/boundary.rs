//! The patches at the edge of a grid. The kernel knows nothing of edges.
//!
//! Walls are a mask. Joined edges are served by ghosts: copies of the outermost cells, kept in a
//! ring just outside the grid. The endless plane has walls too, where a hit is an error.

use std::slice;

use fearless_simd::Simd;

use super::arena::{PatchArena, PatchId};
use super::pass::PassPlan;
use super::patch::{MARGIN, Patch, PatchPos};
use crate::grid::{Grid, Point, Rect, Seams};

pub(super) struct Boundary {
    limits: Rect,
    /// The limits, a cell longer wherever the grid is endless.
    grown_limits: Rect,
    seams: Option<Seams>,
    /// The ghosts of the cells that this visit has changed.
    stale_ghosts: Vec<Point>,
}

/// What a visit has met at the edges.
#[derive(Default)]
pub(super) struct BoundaryHits {
    /// After how many generations a wall first kept a cell from being born.
    pub wall: Option<usize>,
    /// Whether a cell was born past the coordinate limit.
    pub overflows: bool,
}

impl Boundary {
    pub fn of(grid: Grid) -> Self {
        let (limits, [dx, dy]) = (grid.limits(), grid.sides().map(|it| i64::from(it.is_none())));
        let (first, last) = (limits.top_left(), limits.bottom_right());
        let grown_limits = Rect::spanning(first.offset(-dx, -dy), last.offset(dx, dy));
        Self { limits, grown_limits, seams: Seams::of(grid), stale_ghosts: Vec::new() }
    }

    /// Ghosts are good for one generation.
    pub fn longest_stride(&self) -> usize {
        if self.seams.is_some() { 1 } else { MARGIN }
    }

    pub fn without_ghosts(&self, pos: PatchPos, patch: &Patch) -> Patch {
        patch.zip(&Patch::covering(pos, self.limits), |cells, inside| cells & inside)
    }

    #[inline(always)]
    pub fn run_pass<S: Simd>(
        &mut self,
        simd: S,
        arena: &mut PatchArena,
        ids: &[PatchId],
        plan: PassPlan,
    ) -> BoundaryHits {
        let mut hits = BoundaryHits::default();
        for &id in ids {
            let pos = arena.pos(id);
            let inside = Patch::covering(pos, self.limits);
            let outside = Patch::OWN_CELLS.zip(&inside, |own, inside| own & !inside);
            let mut window = arena.links[id].window(simd, &arena.current);
            for (nth, generation) in plan.generations().enumerate() {
                plan.kernel.run(simd, generation..generation + 1, slice::from_mut(&mut window));
                let outside_births = Patch::of(window, &outside);
                if !outside_births.is_empty() {
                    self.record_outside_births(pos, &outside_births, nth + 1, &mut hits);
                }
                window = Patch::of(window, &inside).load(simd);
            }
            let mut next = Patch::of(window, &Patch::OWN_CELLS);
            if self.seams.is_some() {
                let old = &arena.previous[id];
                next = next.zip(&old.zip(&outside, |old, outside| old & outside), |a, b| a | b);
                self.record_changes(pos, &next.zip(old, |new, old| new ^ old));
            }
            arena.write(simd, id, &next);
        }
        self.update_ghosts(simd, arena);
        hits
    }

    fn record_outside_births(
        &self,
        pos: PatchPos,
        outside_births: &Patch,
        after: usize,
        hits: &mut BoundaryHits,
    ) {
        let may_overflow = !Rect::PLANE.encloses(pos.window());
        let beyond = || Patch::covering(pos, self.grown_limits);
        if may_overflow
            && !outside_births
                .zip(&beyond(), |outside_births, beyond| outside_births & beyond)
                .is_empty()
        {
            hits.overflows = true;
        } else if self.seams.is_none() {
            hits.wall = Some(hits.wall.map_or(after, |other| other.min(after)));
        }
    }

    /// Remembers to toggle the ghosts of these cells.
    pub fn record_changes(&mut self, pos: PatchPos, changes: &Patch) {
        let Some(seams) = &self.seams else { return };
        let interior = self.limits.grown(-1).map_or(Patch::EMPTY, |it| Patch::covering(pos, it));
        let outermost = changes.zip(&interior, |changes, interior| changes & !interior);
        if !outermost.is_empty() {
            for (col, row) in outermost.to_tile().cells() {
                self.stale_ghosts.extend(seams.ghosts(pos.corner().offset(col as i64, row as i64)));
            }
        }
    }

    #[inline(always)]
    pub fn update_ghosts<S: Simd>(&mut self, simd: S, arena: &mut PatchArena) {
        for ghost in self.stale_ghosts.drain(..) {
            let pos = PatchPos::of(ghost);
            let (id, corner) = (arena.find_or_add(pos), pos.corner());
            let mut patch = arena.previous[id];
            *patch.row_mut((ghost.y - corner.y) as usize) ^= 1 << (ghost.x - corner.x);
            arena.write(simd, id, &patch);
        }
    }
}
