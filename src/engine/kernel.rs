//! One generation of one tile, as logic on whole rows at a time.
//!
//! Everything here must be inlined into the caller's `dispatch!`, which is what lets the compiler
//! use the instructions chosen at run time.

use fearless_simd::{prelude::*, u32x16};

use crate::grid::Tile;
use crate::rule::{Counts, Neighbourhood, Rule};

/// Half a tile: one row in each lane.
type Rows<S> = u32x16<S>;

/// A tile and the eight around it, in reading order.
pub(super) type Block<'a> = [&'a Tile; 9];

/// Decides half a tile, given the half tiles over and under it.
pub(super) trait Logic {
    fn decide<S: Simd>(&self, above: Half<S>, this: Half<S>, below: Half<S>) -> Rows<S>;
}

/// B3/S23: the total is 3, or it is 4 and the cell lives.
pub(super) struct Life;

impl Logic for Life {
    #[inline(always)]
    fn decide<S: Simd>(&self, above: Half<S>, this: Half<S>, below: Half<S>) -> Rows<S> {
        let [one, two, four, _] = totals(above, this, below);
        (one ^ four) & (two ^ four) & (one | this.middle)
    }
}

/// Any rule that only counts, as a multiplexer over the ten totals.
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
    fn decide<S: Simd>(&self, above: Half<S>, this: Half<S>, below: Half<S>) -> Rows<S> {
        let (alive, [one, two, four, eight]) = (this.middle, totals(above, this, below));
        let below_four = select(two, self.pair(0, alive, one), self.pair(2, alive, one));
        let from_four = select(two, self.pair(4, alive, one), self.pair(6, alive, one));
        select(eight, select(four, below_four, from_four), self.pair(8, alive, one))
    }
}

/// Any rule at all, as a multiplexer over its table.
#[derive(Clone, Copy)]
pub(super) struct Table {
    /// For each state of a block's first seven cells, the four fates that the last two choose from.
    fates: [u8; 128],
}

impl From<Rule> for Table {
    fn from(rule: Rule) -> Self {
        let fate =
            |first: usize, last| u8::from(rule.lives(first as Neighbourhood * 4 + last)) << last;
        Self { fates: std::array::from_fn(|first| (0..4).map(|last| fate(first, last)).sum()) }
    }
}

impl Logic for Table {
    #[inline(always)]
    fn decide<S: Simd>(&self, above: Half<S>, this: Half<S>, below: Half<S>) -> Rows<S> {
        let (north, south) = (this.moved_down(above), this.moved_up(below));
        let by_last_two = functions_of(south.middle, south.right);
        let mut choices = [this.middle; 16];
        for (choice, fates) in choices.iter_mut().zip(self.fates.as_chunks::<8>().0) {
            let mut halves = [this.middle; 4];
            for (half, &[clear, set]) in halves.iter_mut().zip(fates.as_chunks().0) {
                let (clear, set) = (usize::from(clear % 16), usize::from(set % 16));
                *half = select(south.left, by_last_two[clear], by_last_two[set]);
            }
            *choice = choose(&mut halves, &[this.right, this.middle]);
        }
        choose(&mut choices, &[this.left, north.right, north.middle, north.left])
    }
}

/// All sixteen functions of two cells, each at the index of its truth table.
#[inline(always)]
fn functions_of<S: Simd>(high: Rows<S>, low: Rows<S>) -> [Rows<S>; 16] {
    let cases = [!high & !low, !high & low, high & !low, high & low];
    let mut functions = [high & !high; 16];
    for table in 1..16_usize {
        functions[table] = functions[table & (table - 1)] | cases[table.trailing_zeros() as usize];
    }
    functions
}

/// Picks among `choices` by the bits of an index, the lowest first.
#[inline(always)]
fn choose<S: Simd>(choices: &mut [Rows<S>], bits: &[Rows<S>]) -> Rows<S> {
    for (nth, &bit) in bits.iter().enumerate() {
        for pair in 0..choices.len() >> (nth + 1) {
            choices[pair] = select(bit, choices[2 * pair], choices[2 * pair + 1]);
        }
    }
    choices[0]
}

/// The next generation of the tile in the middle of `block`.
#[inline(always)]
pub(super) fn next<S: Simd>(simd: S, logic: &impl Logic, block: Block) -> Tile {
    let [nw, n, ne, w, centre, e, sw, s, se] = block;
    let above = Half::new(simd, [nw, n, ne], LOWER);
    let upper = Half::new(simd, [w, centre, e], UPPER);
    let lower = Half::new(simd, [w, centre, e], LOWER);
    let below = Half::new(simd, [sw, s, se], UPPER);

    let mut tile = Tile::EMPTY;
    let (top, bottom) = tile.0.split_at_mut(LOWER);
    logic.decide(above, upper, lower).store_slice(top);
    logic.decide(upper, lower, below).store_slice(bottom);
    tile
}

/// The first row of each half of a tile.
const UPPER: usize = 0;
const LOWER: usize = 16;

/// The cells of half a tile, and at the same bits their left and their right neighbours.
#[derive(Clone, Copy)]
pub(super) struct Half<S: Simd> {
    left: Rows<S>,
    middle: Rows<S>,
    right: Rows<S>,
}

impl<S: Simd> Half<S> {
    #[inline(always)]
    fn new(simd: S, [west, centre, east]: [&Tile; 3], half: usize) -> Self {
        let middle = load(simd, centre, half);
        let left = middle << 1 | load(simd, west, half) >> 31;
        let right = middle >> 1 | load(simd, east, half) << 31;
        Self { left, middle, right }
    }

    /// In each lane, the row over it.
    #[inline(always)]
    fn moved_down(self, above: Self) -> Self {
        Self {
            left: above.left.slide::<15>(self.left),
            middle: above.middle.slide::<15>(self.middle),
            right: above.right.slide::<15>(self.right),
        }
    }

    /// In each lane, the row under it.
    #[inline(always)]
    fn moved_up(self, below: Self) -> Self {
        Self {
            left: self.left.slide::<1>(below.left),
            middle: self.middle.slide::<1>(below.middle),
            right: self.right.slide::<1>(below.right),
        }
    }

    /// The count of each cell and the two beside it, in binary.
    #[inline(always)]
    fn triples(self) -> (Rows<S>, Rows<S>) {
        add(self.left, self.middle, self.right)
    }
}

/// The number of live cells in each 3×3 block, its centre included: in binary, lowest bit first.
#[inline(always)]
fn totals<S: Simd>(above: Half<S>, this: Half<S>, below: Half<S>) -> [Rows<S>; 4] {
    let (above, this, below) = (above.triples(), this.triples(), below.triples());
    let (one, carry) = add(above.0.slide::<15>(this.0), this.0, this.0.slide::<1>(below.0));
    let (two, four) = add(above.1.slide::<15>(this.1), this.1, this.1.slide::<1>(below.1));
    [one, two ^ carry, four ^ two & carry, four & two & carry]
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
