//! One generation of one tile, as logic on whole rows at a time.
//!
//! Everything here must be inlined into the caller's `dispatch!`, which is what lets the compiler
//! use the instructions chosen at run time.

use fearless_simd::{prelude::*, u32x16};

use crate::grid::Tile;
use crate::rule::Counts;

/// Half a tile: one row in each lane.
type Rows<S> = u32x16<S>;

/// A tile and the eight around it, in reading order.
pub(super) type Block<'a> = [&'a Tile; 9];

/// Decides cells from the number of live cells in their 3×3 blocks, themselves included.
pub(super) trait Logic {
    /// `total` holds that number in binary, lowest bit first.
    fn decide<S: Simd>(&self, alive: Rows<S>, total: [Rows<S>; 4]) -> Rows<S>;
}

/// B3/S23: the total is 3, or it is 4 and the cell lives.
pub(super) struct Life;

impl Logic for Life {
    #[inline(always)]
    fn decide<S: Simd>(&self, alive: Rows<S>, [one, two, four, _]: [Rows<S>; 4]) -> Rows<S> {
        (one ^ four) & (two ^ four) & (one | alive)
    }
}

/// Any B/S rule, as a multiplexer over the ten totals.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    /// All ones where a dead cell with this total is born.
    born: [u32; 10],
    /// All ones where a live cell with this total fares otherwise.
    differs: [u32; 10],
}

impl From<Counts> for Totals {
    fn from(Counts { birth, survival }: Counts) -> Self {
        let spread = |fates: u16| std::array::from_fn(|n| u32::from(fates >> n & 1).wrapping_neg());
        Self { born: spread(birth), differs: spread(birth ^ survival << 1) }
    }
}

impl Totals {
    /// The fates at the totals `even` and `even + 1`, chosen between by `one`.
    #[inline(always)]
    fn pair<S: Simd>(&self, even: usize, alive: Rows<S>, one: Rows<S>) -> Rows<S> {
        let at_even = alive & self.differs[even] ^ self.born[even];
        let at_odd = alive & self.differs[even + 1] ^ self.born[even + 1];
        select(one, at_even, at_odd)
    }
}

impl Logic for Totals {
    #[inline(always)]
    fn decide<S: Simd>(&self, alive: Rows<S>, total: [Rows<S>; 4]) -> Rows<S> {
        let [one, two, four, eight] = total;
        let below_four = select(two, self.pair(0, alive, one), self.pair(2, alive, one));
        let from_four = select(two, self.pair(4, alive, one), self.pair(6, alive, one));
        select(eight, select(four, below_four, from_four), self.pair(8, alive, one))
    }
}

/// The next generation of the tile in the middle of `block`.
#[inline(always)]
pub(super) fn next<S: Simd>(simd: S, logic: &impl Logic, block: Block) -> Tile {
    let [nw, n, ne, w, centre, e, sw, s, se] = block;
    let above = Triples::new(simd, [nw, n, ne], LOWER);
    let upper = Triples::new(simd, [w, centre, e], UPPER);
    let lower = Triples::new(simd, [w, centre, e], LOWER);
    let below = Triples::new(simd, [sw, s, se], UPPER);

    let mut tile = Tile::EMPTY;
    let (top, bottom) = tile.0.split_at_mut(LOWER);
    logic.decide(upper.middle, upper.totals(above, lower)).store_slice(top);
    logic.decide(lower.middle, lower.totals(upper, below)).store_slice(bottom);
    tile
}

/// The first row of each half of a tile.
const UPPER: usize = 0;
const LOWER: usize = 16;

/// For each cell of half a tile, the count of it and its left and right neighbours.
#[derive(Clone, Copy)]
struct Triples<S: Simd> {
    middle: Rows<S>,
    one: Rows<S>,
    two: Rows<S>,
}

impl<S: Simd> Triples<S> {
    #[inline(always)]
    fn new(simd: S, [west, centre, east]: [&Tile; 3], half: usize) -> Self {
        let middle = load(simd, centre, half);
        let left = middle << 1 | load(simd, west, half) >> 31;
        let right = middle >> 1 | load(simd, east, half) << 31;
        let (one, two) = add(left, middle, right);
        Self { middle, one, two }
    }

    /// Adds to each row's counts those of the rows over and under it.
    #[inline(always)]
    fn totals(self, above: Self, below: Self) -> [Rows<S>; 4] {
        let (one, carry) =
            add(above.one.slide::<15>(self.one), self.one, self.one.slide::<1>(below.one));
        let (two, four) =
            add(above.two.slide::<15>(self.two), self.two, self.two.slide::<1>(below.two));
        [one, two ^ carry, four ^ two & carry, four & two & carry]
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, tile: &Tile, half: usize) -> Rows<S> {
    Rows::from_slice(simd, &tile.0[half..half + LOWER])
}

/// A full adder: the sum and the carry.
#[inline(always)]
fn add<S: Simd>(a: Rows<S>, b: Rows<S>, c: Rows<S>) -> (Rows<S>, Rows<S>) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

#[inline(always)]
fn select<S: Simd>(bit: Rows<S>, if_clear: Rows<S>, if_set: Rows<S>) -> Rows<S> {
    if_clear ^ (if_clear ^ if_set) & bit
}
