//! [`Leaf`], the part of HashLife that depends on how cells are stored.

use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::Simd;

use super::interner::Internable;
use crate::engine::stepper::Effort;

/// The most squares that are computed together.
pub(super) const MAX_BATCH: usize = 32;

/// An item for each square of a batch.
pub(super) type Batch<T> = ArrayVec<T, MAX_BATCH>;

/// The smallest square of cells in HashLife's quadtree. The default is empty space.
pub(in crate::engine) trait Leaf: Internable + Send + 'static {
    /// What computes the base case of the recursion under one rule.
    type Kernel: Send;

    /// The base-2 logarithm of the side.
    const LEVEL: u32;

    /// The exponent of the longest leap for which 2×2 leaves determine their middle.
    const BASE_EXPONENT: u8 = Self::LEVEL as u8 - 1;

    /// The effort of computing one future.
    const EFFORT_PER_FUTURE: Effort;

    /// The leaf in the middle of 2×2 leaves.
    fn middle(quad: [&Self; 4]) -> Self;

    /// Appends to `futures` the middle of each quad after `generations`, of which only the number
    /// and the parity matter.
    fn futures<S: Simd>(
        simd: S,
        kernel: &mut Self::Kernel,
        quads: &[[&Self; 4]],
        generations: Range<usize>,
        futures: &mut Batch<Self>,
    );
}
