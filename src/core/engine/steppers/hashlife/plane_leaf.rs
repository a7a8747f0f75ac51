//! HashLife's leaf for the rules that have a bit-sliced kernel: a tile of each bit plane.

use std::hash::Hash;
use std::ops::Range;
use std::{array, slice};

use fearless_simd::{prelude::*, u64x8};

use super::block_cache::BlockCache;
use super::convert::TileConversion;
use super::interner::Internable;
use super::leaf::Leaf;
use super::store::{SquareId, SquareStore};
use crate::engine::kernel::{BinaryKernel, PlaneKernel};
use crate::engine::stepper::Effort;
use crate::grid::Tile;

/// A square of 32×32 cells, with one tile for each binary digit of the states.
#[derive(Clone, Copy)]
pub(in crate::engine) struct PlaneLeaf<const N: usize>([Tile; N]);

/// A bit-sliced kernel, with a cache if it is of a two-state rule that is slow to compute.
pub(in crate::engine) struct CachedKernel {
    kernel: PlaneKernel,
    block_cache: Option<BlockCache>,
}

impl From<PlaneKernel> for CachedKernel {
    fn from(kernel: PlaneKernel) -> Self {
        let block_cache = match kernel.as_binary() {
            // Life's kernel is as fast as a lookup.
            None | Some(BinaryKernel::Life) => None,
            Some(_) => Some(BlockCache::default()),
        };
        Self { kernel, block_cache }
    }
}

impl<const N: usize> Default for PlaneLeaf<N> {
    fn default() -> Self {
        Self([Tile::EMPTY; N])
    }
}

impl<const N: usize> Internable for PlaneLeaf<N> {
    #[inline(always)]
    fn key(&self) -> impl Hash + Eq {
        self.0.each_ref().map(|tile| &tile.0)
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.0.iter().all(Tile::is_empty)
    }
}

impl<const N: usize> Leaf for PlaneLeaf<N> {
    type Kernel = CachedKernel;

    const LEVEL: u32 = Tile::LEVEL;
    const EFFORT_PER_FUTURE: Effort = 256 * N;

    fn middle(quad: [&Self; 4]) -> Self {
        let half = Tile::SIDE / 2;
        Self(array::from_fn(|plane| Tile::window(quad.map(|leaf| &leaf.0[plane]), half, half)))
    }

    #[inline(always)]
    fn future<S: Simd>(
        simd: S,
        CachedKernel { kernel, block_cache }: &mut CachedKernel,
        quad @ [nw, ne, sw, se]: [&Self; 4],
        generations: Range<usize>,
    ) -> Self {
        let mut middle = Self::default();
        if N == 1
            && generations.len() == 1 << Self::BASE_EXPONENT
            && let (Some(cache), Some(binary)) = (block_cache, kernel.as_binary())
        {
            middle.0[0] = cache.future(simd, binary, quad.map(|leaf| &leaf.0[0]));
            return middle;
        }
        // The four leaves are one window of 64×64 cells. Its row `r` is lane `r / 8` of vector
        // `r % 8`, so the lower tiles start at lane 4.
        let mut windows = [[u64x8::splat(simd, 0); 8]; N];
        for (plane, window) in windows.iter_mut().enumerate() {
            for (half, (west, east)) in [(nw, ne), (sw, se)].into_iter().enumerate() {
                for row in 0..Tile::SIDE {
                    window[row % 8][4 * half + row / 8] =
                        u64::from(east.0[plane].0[row]) << 32 | u64::from(west.0[plane].0[row]);
                }
            }
        }
        kernel.run(simd, generations, slice::from_mut(&mut windows));
        // The middle tile starts 16 rows down, which is two lanes, and 16 columns in.
        for (tile, window) in middle.0.iter_mut().zip(&windows) {
            *tile = Tile(array::from_fn(|row| (window[row % 8][2 + row / 8] >> 16) as u32));
        }
        middle
    }
}

impl<const N: usize> TileConversion<N> for PlaneLeaf<N> {
    fn import_tile(store: &mut SquareStore<Self>, planes: [&Tile; N]) -> SquareId {
        store.leaf(&Self(planes.map(|tile| *tile)))
    }

    fn export_tile(store: &SquareStore<Self>, id: SquareId) -> [Tile; N] {
        store.cells(id).0
    }
}
