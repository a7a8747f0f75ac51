//! The two shapes of patch, which divide a window of 32×32 cells differently into the patch's own
//! cells and its margin.
//!
//! A wider margin allows more generations for each load and store, but the kernel wastes more work
//! on it. That pays only where the kernel is cheapest.

use std::ops::Range;

use fearless_simd::{prelude::*, u32x8, u32x16, u64x8};

use crate::engine::kernel::{PlaneKernel, RowVector};
use crate::grid::Tile;

/// The size of a patch, and the SIMD vectors that hold its window.
pub(in crate::engine) trait PatchShape:
    Copy + Default + Send + Sync + 'static
{
    /// The width of the margin, which is also the most generations that one pass can compute.
    const MARGIN: usize;

    /// The side of a patch without its margin.
    const SIDE: usize = Tile::SIDE - 2 * Self::MARGIN;

    /// The number of vectors in a window. As the [kernel](crate::engine::kernel) needs it, row `r`
    /// is lane `r / VECTORS` of vector `r % VECTORS`.
    const VECTORS: usize;

    /// The memory for each plane of a patch, including its share of two snapshots and of one
    /// snapshot under construction.
    const BYTES: usize;

    type Rows<S: Simd>: RowVector<S> + SimdBase<S, Element = u32>;

    /// An array of [`Self::VECTORS`] vectors.
    type Window<S: Simd>: Copy + AsRef<[Self::Rows<S>]> + AsMut<[Self::Rows<S>]>;

    fn empty_window<S: Simd>(simd: S) -> Self::Window<S>;

    /// The rows that one vector of a window takes from the same vector of the patches above and below.
    fn margin_rows<S: Simd>(
        vector: usize,
        above: Self::Rows<S>,
        below: Self::Rows<S>,
    ) -> Self::Rows<S>;

    /// Eight bits that are all clear if `cells` is empty. The first is set if the patch above can
    /// see one of the cells, and the last if the patch below can.
    fn occupied_rows<S: Simd>(cells: Self::Rows<S>) -> u32;

    /// Takes each patch's windows through `generations`.
    fn run_kernel<S: Simd, const N: usize>(
        kernel: &PlaneKernel,
        simd: S,
        generations: Range<usize>,
        patches: &mut [[Self::Window<S>; N]],
    );
}

/// A patch of 28×28 cells with a margin of two, in 256-bit vectors.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct NarrowMargin;

impl PatchShape for NarrowMargin {
    const MARGIN: usize = 2;
    const VECTORS: usize = 4;
    const BYTES: usize = 768;

    type Rows<S: Simd> = u32x8<S>;
    type Window<S: Simd> = [u32x8<S>; 4];

    #[inline(always)]
    fn empty_window<S: Simd>(simd: S) -> Self::Window<S> {
        [u32x8::splat(simd, 0); 4]
    }

    /// The first two vectors hold the top margin in their first lane, and the last two hold the
    /// bottom margin in their last lane.
    #[inline(always)]
    fn margin_rows<S: Simd>(vector: usize, above: u32x8<S>, below: u32x8<S>) -> u32x8<S> {
        let zero = u32x8::splat(above.simd, 0);
        if vector < Self::MARGIN { above.slide::<7>(zero) } else { zero.slide::<1>(below) }
    }

    #[inline(always)]
    fn occupied_rows<S: Simd>(cells: u32x8<S>) -> u32 {
        cells.simd_ne(0).to_bitmask() as u32
    }

    #[inline(always)]
    fn run_kernel<S: Simd, const N: usize>(
        kernel: &PlaneKernel,
        simd: S,
        generations: Range<usize>,
        patches: &mut [[Self::Window<S>; N]],
    ) {
        kernel.run(simd, generations, patches);
    }
}

/// A patch of 24×24 cells with a margin of four, in 512-bit vectors.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct WideMargin;

impl PatchShape for WideMargin {
    const MARGIN: usize = 4;
    const VECTORS: usize = 2;
    const BYTES: usize = 640;

    type Rows<S: Simd> = u32x16<S>;
    type Window<S: Simd> = [u32x16<S>; 2];

    #[inline(always)]
    fn empty_window<S: Simd>(simd: S) -> Self::Window<S> {
        [u32x16::splat(simd, 0); 2]
    }

    /// In both vectors, the first two lanes are the top margin and the last two the bottom margin.
    #[inline(always)]
    fn margin_rows<S: Simd>(_: usize, above: u32x16<S>, below: u32x16<S>) -> u32x16<S> {
        let zero = u32x16::splat(above.simd, 0);
        above.slide::<12>(zero) | zero.slide::<4>(below)
    }

    #[inline(always)]
    fn occupied_rows<S: Simd>(cells: u32x16<S>) -> u32 {
        // Each bit is for a pair of lanes. The outermost pairs are the empty margin, so the next
        // ones stand in for them.
        let pairs = u64x8::from_bytes(cells.to_bytes()).simd_ne(0).to_bitmask() as u32;
        pairs | pairs >> 1 | pairs << 1
    }

    #[inline(always)]
    fn run_kernel<S: Simd, const N: usize>(
        kernel: &PlaneKernel,
        simd: S,
        generations: Range<usize>,
        patches: &mut [[Self::Window<S>; N]],
    ) {
        kernel.run(simd, generations, patches);
    }
}
