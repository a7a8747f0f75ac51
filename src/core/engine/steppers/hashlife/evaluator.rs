//! Gosper's recursion, which computes the future of a square from the futures of its parts. The
//! future of a square is its middle quarter after a leap.
//!
//! The recursion can be paused anywhere. Only finished results are stored, and starting again from
//! the root looks them up, so it soon gets back to where it stopped.

use std::ops::Range;
use std::{array, slice};

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::block_cache::BlockCache;
use super::store::{Leap, SquareId, SquareQuad, SquareStore};
use crate::engine::kernel::Kernel;
use crate::engine::stepper::Effort;
use crate::grid::Tile;

/// The effort of computing one future.
const EFFORT_PER_FUTURE: Effort = 256;

/// A square of height 1 has 64×64 cells, which determine its middle for 2^4 generations.
pub(super) const BASE_EXPONENT: u8 = 4;

/// The exponent of the longest leap that a square of this height determines. The leap doubles with
/// each height above the base case.
#[inline(always)]
fn full_leap_exponent(height: u32) -> u32 {
    height + (BASE_EXPONENT as u32 - 1)
}

/// The evaluation stopped because its effort was used up.
pub(super) struct Paused;

/// One slice of work on a leap.
pub(super) struct Evaluator<'a> {
    pub store: &'a mut SquareStore,
    pub kernel: &'a Kernel,
    pub block_cache: &'a mut Option<BlockCache>,
    pub simd_level: Level,
    pub leap: Leap,
    /// The effort that is left to spend.
    pub effort: Effort,
    /// Collects the squares that paused work will need again.
    pub unfinished: &'a mut Vec<SquareId>,
}

impl Evaluator<'_> {
    /// The most memory that a unit of effort can fill: a future makes up to nine leaves and five
    /// branches.
    pub const BYTES_PER_EFFORT: usize = 6;

    /// The middle quarter of a square after the leap. The square must be high enough to determine
    /// it.
    pub fn future(&mut self, node: SquareId, height: u32) -> Result<SquareId, Paused> {
        if full_leap_exponent(height) == u32::from(self.leap.exponent) {
            self.full_future(node, height)
        } else {
            self.short_future(node, height)
        }
    }

    /// The future after the longest leap that the square determines.
    #[inline(always)]
    fn full_future(&mut self, node: SquareId, height: u32) -> Result<SquareId, Paused> {
        match self.store.branches.items[node.index()].future() {
            Some(known) => Ok(known),
            None if height == 1 => {
                let future = self.base_case(self.store.children(node), 1 << BASE_EXPONENT);
                Ok(self.remember(node, future))
            }
            None => self.compute_full_future(node, height),
        }
    }

    /// Computes a full future as two half leaps: the first from nine overlapping squares, and the
    /// second from four.
    fn compute_full_future(&mut self, node: SquareId, height: u32) -> Result<SquareId, Paused> {
        self.check_effort()?;
        let children @ [nw, ne, sw, se] = self.store.children(node);
        let [n, w, c, e, s] = self.store.join_all(self.straddling_quads(children));
        let nine_parts = [nw, n, ne, w, c, e, sw, s, se];
        let halfway =
            self.futures_of(nine_parts, |this, part| this.full_future(part, height - 1))?;
        let four_parts = self.store.join_all(overlapping_quads(halfway));
        let futures = self.futures_of(four_parts, |this, part| this.full_future(part, height - 1));
        let future = self.store.join(futures.inspect_err(|_| self.unfinished.extend(nine_parts))?);
        Ok(self.remember(node, future))
    }

    /// The future after a leap shorter than the longest. Only the second half of the recursion
    /// moves forward in time.
    fn short_future(&mut self, node: SquareId, height: u32) -> Result<SquareId, Paused> {
        if node == SquareId::EMPTY {
            return Ok(node);
        }
        if let Some(&known) = self.store.short_futures.get(&(node, self.leap)) {
            return Ok(known);
        }
        let children @ [nw, ne, sw, se] = self.store.children(node);
        let future = if height == 1 {
            self.base_case(children, 1 << self.leap.exponent)
        } else {
            self.check_effort()?;
            let [n, w, c, e, s] = self.straddling_quads(children);
            let [nw, ne, sw, se] = [nw, ne, sw, se].map(|child| self.store.children(child));
            let nine_parts =
                [nw, n, ne, w, c, e, sw, s, se].map(|quad| self.store.middle(quad, height - 1));
            let four_parts = self.store.join_all(overlapping_quads(nine_parts));
            let futures =
                self.futures_of(four_parts, |this, part| this.future(part, height - 1))?;
            self.store.join(futures)
        };
        self.effort = self.effort.saturating_sub(EFFORT_PER_FUTURE);
        self.store.short_futures.insert((node, self.leap), future);
        Ok(future)
    }

    /// Applies `future` to each part. If the work pauses, all the parts are noted as unfinished.
    #[inline(always)]
    fn futures_of<const N: usize>(
        &mut self,
        parts: [SquareId; N],
        future: impl Fn(&mut Self, SquareId) -> Result<SquareId, Paused>,
    ) -> Result<[SquareId; N], Paused> {
        let mut futures = [SquareId::EMPTY; N];
        for nth in 0..N {
            futures[nth] =
                future(self, parts[nth]).inspect_err(|_| self.unfinished.extend(parts))?;
        }
        Ok(futures)
    }

    /// The squares that straddle four children: north, west, centre, east and south.
    #[inline(always)]
    fn straddling_quads(&self, [nw, ne, sw, se]: SquareQuad) -> [SquareQuad; 5] {
        let store = &*self.store;
        let nw = store.children(nw);
        let ne = store.children(ne);
        let sw = store.children(sw);
        let se = store.children(se);
        [
            [nw[1], ne[0], nw[3], ne[2]],
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            [sw[1], se[0], sw[3], se[2]],
        ]
    }

    /// Pauses if no effort is left. Effort is charged only for finished futures, so even the
    /// smallest effort makes progress.
    fn check_effort(&self) -> Result<(), Paused> {
        if self.effort == 0 { Err(Paused) } else { Ok(()) }
    }

    /// Stores a full future, and charges the effort for it.
    #[inline(always)]
    fn remember(&mut self, node: SquareId, future: SquareId) -> SquareId {
        self.effort = self.effort.saturating_sub(EFFORT_PER_FUTURE);
        self.store.branches.items[node.index()].set_future(Some(future));
        future
    }

    /// The middle of 2×2 leaves after up to 16 generations, computed by the kernel.
    #[inline(never)]
    fn base_case(&mut self, leaves: SquareQuad, generations: usize) -> SquareId {
        let parity = usize::from(self.leap.is_odd);
        let is_full_leap = generations == 1 << BASE_EXPONENT;
        let kernel = self.kernel;
        let store = &mut *self.store;
        dispatch!(self.simd_level, simd => {
            let tiles = leaves.map(|leaf| store.tile(leaf));
            let middle = match self.block_cache {
                Some(cache) if is_full_leap => cache.future(simd, kernel, tiles),
                _ => middle_after(simd, kernel, tiles, parity..parity + generations),
            };
            store.leaf(&middle)
        })
    }
}

/// Runs the kernel on 2×2 tiles as one 64×64 window, and returns the middle tile.
#[inline(always)]
fn middle_after<S: Simd>(
    simd: S,
    kernel: &Kernel,
    [nw, ne, sw, se]: [&Tile; 4],
    generations: Range<usize>,
) -> Tile {
    // Row `r` of the window is lane `r / 8` of vector `r % 8`, so the lower tiles start at lane 4.
    let mut window = [u64x8::splat(simd, 0); 8];
    for (half, (west, east)) in [(nw, ne), (sw, se)].into_iter().enumerate() {
        for row in 0..Tile::SIDE {
            window[row % 8][4 * half + row / 8] =
                u64::from(east.0[row]) << 32 | u64::from(west.0[row]);
        }
    }
    kernel.run(simd, generations, slice::from_mut(&mut window));
    // The middle tile starts 16 rows down, which is two lanes, and 16 columns in.
    Tile(array::from_fn(|row| (window[row % 8][2 + row / 8] >> 16) as u32))
}

/// The four overlapping quads of 3×3 squares.
#[inline(always)]
fn overlapping_quads([nw, n, ne, w, c, e, sw, s, se]: [SquareId; 9]) -> [SquareQuad; 4] {
    [[nw, n, w, c], [n, ne, c, e], [w, c, sw, s], [c, e, s, se]]
}
