//! HashLife's leaf for the rules that have a bit-sliced kernel: a tile of each bit plane.

use std::array;
use std::hash::Hash;
use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::{prelude::*, u64x8};

use super::block_cache::BlockCache;
use super::convert::TileConversion;
use super::interner::Internable;
use super::leaf::{Batch, Leaf};
use super::store::{SquareId, SquareStore};
use crate::engine::kernel::{BinaryKernel, PlaneKernel};
use crate::engine::stepper::Effort;
use crate::grid::Tile;

/// The number of windows that the kernel takes at a time. A single one would leave the processor
/// waiting for its own results.
const WINDOWS_TOGETHER: usize = 4;

/// The 64×64 cells of 2×2 leaves, for each plane. Row `r` is lane `r / 8` of vector `r % 8`.
type QuadWindow<S, const N: usize> = [[u64x8<S>; 8]; N];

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
    fn futures<S: Simd>(
        simd: S,
        CachedKernel { kernel, block_cache }: &mut CachedKernel,
        quads: &[[&Self; 4]],
        generations: Range<usize>,
        futures: &mut Batch<Self>,
    ) {
        if N == 1
            && generations.len() == 1 << Self::BASE_EXPONENT
            && let (Some(cache), Some(binary)) = (block_cache, kernel.as_binary())
        {
            for quad in quads {
                futures.push(Self([cache.future(simd, binary, quad.map(|leaf| &leaf.0[0])); N]));
            }
            return;
        }
        let mut windows = ArrayVec::<_, WINDOWS_TOGETHER>::new();
        for group in quads.chunks(WINDOWS_TOGETHER) {
            windows.clear();
            for &quad in group {
                windows.push(Self::window(simd, quad));
            }
            kernel.run(simd, generations.clone(), &mut windows);
            for window in &windows {
                futures.push(Self::middle_of(window));
            }
        }
    }
}

impl<const N: usize> PlaneLeaf<N> {
    /// Loads 2×2 leaves as one window.
    #[inline(always)]
    fn window<S: Simd>(simd: S, [nw, ne, sw, se]: [&Self; 4]) -> QuadWindow<S, N> {
        let mut planes = [[u64x8::splat(simd, 0); 8]; N];
        for (plane, window) in planes.iter_mut().enumerate() {
            // The lower tiles start at lane 4.
            for (half, (west, east)) in [(nw, ne), (sw, se)].into_iter().enumerate() {
                for row in 0..Tile::SIDE {
                    window[row % 8][4 * half + row / 8] =
                        u64::from(east.0[plane].0[row]) << 32 | u64::from(west.0[plane].0[row]);
                }
            }
        }
        planes
    }

    /// The leaf in the middle of a window. It starts 16 rows down, which is two lanes, and 16
    /// columns in.
    #[inline(always)]
    fn middle_of<S: Simd>(planes: &QuadWindow<S, N>) -> Self {
        let mut middle = Self::default();
        for (tile, window) in middle.0.iter_mut().zip(planes) {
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
