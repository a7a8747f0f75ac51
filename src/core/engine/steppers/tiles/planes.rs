//! A patch with all its bit planes. Under a two-state rule there is one plane.

use fearless_simd::prelude::*;

use super::patch::{ChangeMask, Patch};
use super::shape::PatchShape;
use crate::grid::Tile;

/// The windows of all the planes of a patch.
pub(super) type PlaneWindows<P, S, const N: usize> = [<P as PatchShape>::Window<S>; N];

/// One [`Patch`] for each binary digit of the states, from the lowest up.
#[derive(Clone, Copy)]
pub(super) struct PatchPlanes<P: PatchShape, const N: usize>(pub [Patch<P>; N]);

impl<P: PatchShape, const N: usize> PatchPlanes<P, N> {
    pub const EMPTY: Self = Self([Patch::EMPTY; N]);

    /// The cells of the windows that are in `mask`.
    #[inline(always)]
    pub fn of<S: Simd>(windows: &PlaneWindows<P, S, N>, mask: &Patch<P>) -> Self {
        let mut planes = Self::EMPTY;
        for (plane, &window) in planes.0.iter_mut().zip(windows) {
            *plane = Patch::of(window, mask);
        }
        planes
    }

    /// Loads the middle patch of a 3×3 neighbourhood, and fills its margin from the other eight.
    #[inline(always)]
    pub fn windows<S: Simd>(simd: S, neighbourhood: [&Self; 9]) -> PlaneWindows<P, S, N> {
        let mut windows = [P::empty_window(simd); N];
        for (plane, window) in windows.iter_mut().enumerate() {
            let mut patches = [&Patch::EMPTY; 9];
            for (patch, member) in patches.iter_mut().zip(neighbourhood) {
                *patch = &member.0[plane];
            }
            *window = Patch::window(simd, patches);
        }
        windows
    }

    /// Starts loading every plane into the processor's cache.
    #[inline(always)]
    pub fn prefetch(&self) {
        self.0.iter().for_each(Patch::prefetch);
    }

    /// Loads the planes as they are, without filling the margin.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> PlaneWindows<P, S, N> {
        let mut windows = [P::empty_window(simd); N];
        for (window, plane) in windows.iter_mut().zip(&self.0) {
            *window = plane.load(simd);
        }
        windows
    }

    /// The window of each plane as a tile.
    #[inline(always)]
    pub fn to_tiles(self) -> [Tile; N] {
        let mut tiles = [Tile::EMPTY; N];
        for (tile, plane) in tiles.iter_mut().zip(self.0) {
            *tile = plane.to_tile();
        }
        tiles
    }

    /// Combines each plane with the same plane of `other`, row by row.
    #[inline(always)]
    pub fn zip(&self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let mut result = *self;
        for (plane, other) in result.0.iter_mut().zip(&other.0) {
            *plane = plane.zip(other, &combine);
        }
        result
    }

    /// The cells that are in `mask`.
    #[inline(always)]
    pub fn within(&self, mask: &Patch<P>) -> Self {
        self.zip(&Self([*mask; N]), |cells, mask| cells & mask)
    }

    /// The cells that are not in state 0.
    #[inline(always)]
    pub fn occupied(&self) -> Patch<P> {
        let mut occupied = self.0[0];
        for plane in &self.0[1..] {
            occupied = occupied.zip(plane, |all, cells| all | cells);
        }
        occupied
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.occupied().is_empty()
    }

    /// Where this patch differs from `old`.
    #[inline(always)]
    pub fn change_from<S: Simd>(&self, simd: S, old: &Self) -> ChangeMask {
        let mut changes = self.0[0].differences(simd, &old.0[0]);
        for plane in 1..N {
            changes |= self.0[plane].differences(simd, &old.0[plane]);
        }
        ChangeMask::of::<P, S>(changes)
    }
}
