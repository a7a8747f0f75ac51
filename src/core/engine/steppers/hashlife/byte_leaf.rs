//! HashLife's leaf for rule files: 4×4 cells with a byte for each.
//!
//! A decision tree computes one cell at a time, so a small leaf that is often found again is better
//! than a large one.

use std::array;
use std::hash::Hash;
use std::ops::Range;

use fearless_simd::Simd;

use super::convert::TileConversion;
use super::interner::Internable;
use super::leaf::{Batch, Leaf};
use super::store::{SquareId, SquareStore};
use crate::engine::kernel::TreeKernel;
use crate::engine::stepper::Effort;
use crate::grid::{MAX_PLANES, QUADRANTS, StateTile, Tile};
use crate::rule::DecisionTree;

const SIDE: usize = 4;

/// The side of 2×2 leaves.
const QUAD_SIDE: usize = 2 * SIDE;

/// The states of 2×2 leaves, as rows from the top.
type QuadStates = [[u8; QUAD_SIDE]; QUAD_SIDE];

/// The states of 4×4 cells, as rows from the top.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct ByteLeaf([[u8; SIDE]; SIDE]);

impl ByteLeaf {
    /// The kernel that computes these leaves under a decision tree.
    pub fn kernel(tree: &'static DecisionTree) -> TreeKernel {
        TreeKernel::new(tree, QUAD_SIDE)
    }

    #[inline(always)]
    fn as_number(&self) -> u128 {
        u128::from_le_bytes(array::from_fn(|nth| self.0[nth / SIDE][nth % SIDE]))
    }

    /// The leaf that starts at this column and row of a larger square.
    #[inline(always)]
    fn cut_from<const LARGER: usize>(
        states: &[[u8; LARGER]; LARGER],
        col: usize,
        row: usize,
    ) -> Self {
        Self(array::from_fn(|y| array::from_fn(|x| states[row + y][col + x])))
    }

    /// Writes this leaf at a column and row of a larger square.
    #[inline(always)]
    fn copy_to<const LARGER: usize>(
        &self,
        states: &mut [[u8; LARGER]; LARGER],
        col: usize,
        row: usize,
    ) {
        for (target, source) in states[row..].iter_mut().zip(&self.0) {
            target[col..col + SIDE].copy_from_slice(source);
        }
    }
}

#[inline(always)]
fn join(quad: [&ByteLeaf; 4]) -> QuadStates {
    let mut states = QuadStates::default();
    for (leaf, (col, row)) in quad.into_iter().zip(QUADRANTS) {
        leaf.copy_to(&mut states, col * SIDE, row * SIDE);
    }
    states
}

/// The position of the north-west neighbour of each cell in the middle square of a quad. The square
/// has `CELLS` cells.
const fn north_wests<const CELLS: usize>() -> [usize; CELLS] {
    let side = CELLS.isqrt();
    let first = (QUAD_SIDE - side) / 2 - 1;
    let mut positions = [0; CELLS];
    let mut nth = 0;
    while nth < CELLS {
        positions[nth] = (first + nth / side) * QUAD_SIDE + first + nth % side;
        nth += 1;
    }
    positions
}

impl Internable for ByteLeaf {
    #[inline(always)]
    fn key(&self) -> impl Hash + Eq {
        self.as_number()
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.as_number() == 0
    }
}

impl Leaf for ByteLeaf {
    type Kernel = TreeKernel;

    const LEVEL: u32 = SIDE.ilog2();
    const EFFORT_PER_FUTURE: Effort = 128;

    fn middle(quad: [&Self; 4]) -> Self {
        Self::cut_from(&join(quad), SIDE / 2, SIDE / 2)
    }

    #[inline(always)]
    fn futures<S: Simd>(
        _: S,
        kernel: &mut TreeKernel,
        quads: &[[&Self; 4]],
        generations: Range<usize>,
        futures: &mut Batch<Self>,
    ) {
        for &quad in quads {
            futures.push(future(kernel, quad, generations.len()));
        }
    }
}

/// The middle of 2×2 leaves after one or two generations.
#[inline(always)]
fn future(kernel: &TreeKernel, quad: [&ByteLeaf; 4], generations: usize) -> ByteLeaf {
    let mut states = join(quad);
    if generations == 2 {
        let next = kernel.next_states(states.as_flattened(), const { north_wests::<36>() });
        for (row, next) in states[1..].iter_mut().zip(next.as_chunks::<6>().0) {
            row[1..7].copy_from_slice(next);
        }
    }
    let middle = kernel.next_states(states.as_flattened(), const { north_wests::<16>() });
    ByteLeaf(array::from_fn(|row| array::from_fn(|col| middle[row * SIDE + col])))
}

impl TileConversion<MAX_PLANES> for ByteLeaf {
    fn import_tile(store: &mut SquareStore<Self>, planes: [&Tile; MAX_PLANES]) -> SquareId {
        import_square(store, &StateTile::from_planes(planes), 0, 0, Tile::SIDE)
    }

    fn export_tile(store: &SquareStore<Self>, id: SquareId) -> [Tile; MAX_PLANES] {
        let mut states = StateTile::EMPTY;
        export_square(store, id, &mut states, 0, 0, Tile::SIDE);
        let used_bits = states.0.as_flattened().iter().fold(0, |bits, state| bits | state);
        array::from_fn(
            |bit| if used_bits >> bit & 1 == 1 { states.plane(bit) } else { Tile::EMPTY },
        )
    }
}

/// Stores the square of this side that starts at `col`, `row` of a tile.
fn import_square(
    store: &mut SquareStore<ByteLeaf>,
    states: &StateTile,
    col: usize,
    row: usize,
    side: usize,
) -> SquareId {
    if side == SIDE {
        return store.leaf(&ByteLeaf::cut_from(&states.0, col, row));
    }
    let half = side / 2;
    let children =
        QUADRANTS.map(|(x, y)| import_square(store, states, col + x * half, row + y * half, half));
    store.join(children)
}

/// Writes a stored square of this side at `col`, `row` of a tile.
fn export_square(
    store: &SquareStore<ByteLeaf>,
    id: SquareId,
    states: &mut StateTile,
    col: usize,
    row: usize,
    side: usize,
) {
    if id.is_leaf() {
        store.cells(id).copy_to(&mut states.0, col, row);
    } else if id != SquareId::EMPTY {
        let half = side / 2;
        for (child, (x, y)) in store.children(id).into_iter().zip(QUADRANTS) {
            export_square(store, child, states, col + x * half, row + y * half, half);
        }
    }
}
