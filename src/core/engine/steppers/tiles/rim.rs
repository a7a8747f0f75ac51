//! The patches at the edge of a grid. The kernel knows nothing of edges.
//!
//! Walls are a mask. Joined edges are served by ghosts: copies of the outermost cells, kept in a
//! ring just outside the grid. The endless plane has walls too, where a hit is an error.

use std::slice;

use fearless_simd::Simd;

use super::arena::{Arena, Id};
use super::patch::{MARGIN, Patch, Place};
use super::visit::Stride;
use crate::grid::{Grid, Point, Rect, Seams};

pub(super) struct Rim {
    limits: Rect,
    /// The limits, a cell longer wherever the grid is endless.
    beyond_the_plane: Rect,
    seams: Option<Seams>,
    /// The ghosts of the cells that this visit has changed.
    stale_ghosts: Vec<Point>,
}

/// What a visit has met at the edges.
#[derive(Default)]
pub(super) struct Contact {
    /// After how many generations a wall first kept a cell from being born.
    pub wall: Option<usize>,
    /// Whether a cell was born past the coordinate limit.
    pub overflows: bool,
}

impl Rim {
    pub fn of(grid: Grid) -> Self {
        let (limits, [dx, dy]) = (grid.limits(), grid.sides().map(|it| i64::from(it.is_none())));
        let (first, last) = (limits.top_left(), limits.bottom_right());
        let beyond_the_plane = Rect::spanning(first.offset(-dx, -dy), last.offset(dx, dy));
        Self { limits, beyond_the_plane, seams: Seams::of(grid), stale_ghosts: Vec::new() }
    }

    /// Ghosts are good for one generation.
    pub fn longest_stride(&self) -> usize {
        if self.seams.is_some() { 1 } else { MARGIN }
    }

    pub fn without_ghosts(&self, place: Place, patch: &Patch) -> Patch {
        patch.zip(&Patch::covering(place, self.limits), |cells, inside| cells & inside)
    }

    #[inline(always)]
    pub fn visit<S: Simd>(
        &mut self,
        simd: S,
        arena: &mut Arena,
        ids: &[Id],
        stride: Stride,
    ) -> Contact {
        let mut contact = Contact::default();
        for &id in ids {
            let place = arena.place(id);
            let inside = Patch::covering(place, self.limits);
            let outside = Patch::OWN.zip(&inside, |own, inside| own & !inside);
            let mut window = arena.links[id].window(simd, &arena.now);
            for (nth, generation) in stride.generations().enumerate() {
                stride.kernel.run(simd, generation..generation + 1, slice::from_mut(&mut window));
                let strays = Patch::of(window, &outside);
                if !strays.is_empty() {
                    self.note_strays(place, &strays, nth + 1, &mut contact);
                }
                window = Patch::of(window, &inside).load(simd);
            }
            let mut next = Patch::of(window, &Patch::OWN);
            if self.seams.is_some() {
                let old = &arena.other[id];
                next = next.zip(&old.zip(&outside, |old, outside| old & outside), |a, b| a | b);
                self.note_changes(place, &next.zip(old, |new, old| new ^ old));
            }
            arena.write(simd, id, &next);
        }
        self.update_ghosts(simd, arena);
        contact
    }

    fn note_strays(&self, place: Place, strays: &Patch, after: usize, contact: &mut Contact) {
        let may_overflow = !Rect::PLANE.encloses(place.window());
        let beyond = || Patch::covering(place, self.beyond_the_plane);
        if may_overflow && !strays.zip(&beyond(), |strays, beyond| strays & beyond).is_empty() {
            contact.overflows = true;
        } else if self.seams.is_none() {
            contact.wall = Some(contact.wall.map_or(after, |other| other.min(after)));
        }
    }

    /// Remembers to toggle the ghosts of these cells.
    pub fn note_changes(&mut self, place: Place, changes: &Patch) {
        let Some(seams) = &self.seams else { return };
        let interior = self.limits.grown(-1).map_or(Patch::EMPTY, |it| Patch::covering(place, it));
        let outermost = changes.zip(&interior, |changes, interior| changes & !interior);
        if !outermost.is_empty() {
            for (col, row) in outermost.to_tile().cells() {
                self.stale_ghosts
                    .extend(seams.ghosts(place.corner().offset(col as i64, row as i64)));
            }
        }
    }

    #[inline(always)]
    pub fn update_ghosts<S: Simd>(&mut self, simd: S, arena: &mut Arena) {
        for ghost in self.stale_ghosts.drain(..) {
            let place = Place::of(ghost);
            let (id, corner) = (arena.find_or_add(place), place.corner());
            let mut patch = arena.other[id];
            *patch.row_mut((ghost.y - corner.y) as usize) ^= 1 << (ghost.x - corner.x);
            arena.write(simd, id, &patch);
        }
    }
}
