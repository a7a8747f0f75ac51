//! How a world stores states: as bit planes, each of which is a whole tree of cells.
//!
//! The *plane* number n holds the cells whose state has bit n set. A world keeps its live cells
//! apart, and stores plane 0 only where it differs from them. A two-state world therefore stores no
//! plane at all, and every edit treats each tree alike.

use std::{array, iter};

use super::geometry::Point;
use super::tree::{Cells, CellsBuilder, Tile, TilePos};

/// The number of bits in a state.
pub(crate) const MAX_PLANES: usize = u8::BITS as usize;

/// The trees that a world needs besides its live cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StatePlanes {
    /// The live cells with an even state, and then the planes from 1 up. The last tree is never
    /// empty, so that equal worlds have equal lists.
    trees: Vec<Cells>,
}

impl StatePlanes {
    fn new(mut trees: Vec<Cells>) -> Self {
        while trees.pop_if(|tree| tree.is_empty()).is_some() {}
        Self { trees }
    }

    /// The trees to store for these planes, given the cells that are alive in them.
    pub fn from_planes(mut planes: Vec<Cells>, live: &Cells) -> Self {
        if let Some(lowest) = planes.first_mut() {
            *lowest = live.difference(lowest);
        }
        Self::new(planes)
    }

    /// The planes from 0 up. There are at least `count` of them.
    pub fn to_planes(&self, live: &Cells, count: usize) -> Vec<Cells> {
        let mut planes = self.trees.clone();
        planes.resize(count.max(planes.len()).max(1), Cells::default());
        planes[0] = live.difference(&planes[0]);
        planes
    }

    pub fn trees(&self) -> &[Cells] {
        &self.trees
    }

    pub fn get(&self, cell: Point, is_live: bool) -> u8 {
        let bits = self.trees.iter().zip(0..).map(|(tree, bit)| u8::from(tree.get(cell)) << bit);
        bits.sum::<u8>() ^ u8::from(is_live)
    }

    pub fn set(&mut self, cell: Point, state: u8, is_live: bool) {
        let bits = state ^ u8::from(is_live);
        let needed = (u8::BITS - bits.leading_zeros()) as usize;
        let mut trees = std::mem::take(&mut self.trees);
        trees.resize(needed.max(trees.len()), Cells::default());
        for (bit, tree) in trees.iter_mut().enumerate() {
            if tree.get(cell) != (bits >> bit & 1 == 1) {
                tree.set(cell, bits >> bit & 1 == 1);
            }
        }
        *self = Self::new(trees);
    }

    /// Applies the same edit to each tree.
    pub fn map(&self, edit: impl FnMut(&Cells) -> Cells) -> Self {
        Self::new(self.trees.iter().map(edit).collect())
    }

    /// Adds the states of `other`, whose cells must be empty here.
    pub fn union(&self, other: &Self) -> Self {
        let empty = Cells::default();
        let count = self.trees.len().max(other.trees.len());
        let pairs =
            (0..count).map(|bit| [self, other].map(|each| each.trees.get(bit).unwrap_or(&empty)));
        Self::new(pairs.map(|[own, others]| own.union(others)).collect())
    }
}

/// Collects the planes of many cells in bulk. Each cell may be added once.
#[derive(Default)]
pub(crate) struct PlanesBuilder {
    planes: [CellsBuilder; MAX_PLANES],
}

impl PlanesBuilder {
    /// Adds one tile of each plane from 0 up. The tiles start at `corner`, aligned or not.
    pub fn add_tiles(&mut self, corner: Point, tiles: &[Tile]) {
        for (plane, tile) in iter::zip(&mut self.planes, tiles) {
            plane.add_tile(corner, tile);
        }
    }

    pub fn finish(self) -> Vec<Cells> {
        self.planes.map(CellsBuilder::finish).into()
    }
}

/// A square of 32×32 cells with a byte for each state, as rows from the top.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct StateTile(pub [[u8; Tile::SIDE]; Tile::SIDE]);

impl StateTile {
    pub const EMPTY: Self = Self([[0; Tile::SIDE]; Tile::SIDE]);

    /// The states of the tile at `pos` in these planes.
    pub fn at(planes: &[Cells], pos: TilePos) -> Self {
        Self::from_planes(planes.iter().map(|plane| plane.tile(pos)))
    }

    /// Combines one tile of each plane from 0 up.
    #[inline(always)]
    pub fn from_planes<'a>(planes: impl IntoIterator<Item = &'a Tile>) -> Self {
        let mut states = Self::EMPTY;
        for (bit, plane) in planes.into_iter().enumerate() {
            states.add_plane(plane, bit);
        }
        states
    }

    /// Sets this bit in the state of each cell of `plane`.
    #[inline(always)]
    pub fn add_plane(&mut self, plane: &Tile, bit: usize) {
        for (row, &bits) in iter::zip(&mut self.0, &plane.0).filter(|(_, bits)| **bits != 0) {
            for (state, flag) in iter::zip(row, bits_as_bytes(bits)) {
                *state |= flag << bit;
            }
        }
    }

    /// The cells whose state has this bit set.
    #[inline(always)]
    pub fn plane(&self, bit: usize) -> Tile {
        Tile(array::from_fn(|row| bytes_as_bits(&self.0[row], bit)))
    }
}

/// A mask of the lowest bit of each of eight bytes.
const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;

/// Each bit of a tile's row as a byte, from the lowest bit on. A picture of a cell to a pixel needs
/// over a million of these, so they are made eight at a time.
#[inline(always)]
pub(super) fn bits_as_bytes(row: u32) -> [u8; Tile::SIDE] {
    /// Byte n of this mask has bit n set.
    const OWN_BITS: u64 = 0x8040_2010_0804_0201;
    let mut bytes = [0; Tile::SIDE];
    for (eight, bits) in bytes.chunks_exact_mut(8).zip(row.to_le_bytes()) {
        let own_bits = (u64::from(bits) * LOWEST_BITS) & OWN_BITS;
        // Adding 0x7f carries any set bit into the top bit of its byte.
        let flags = ((own_bits + 0x7f * LOWEST_BITS) >> 7) & LOWEST_BITS;
        eight.copy_from_slice(&flags.to_le_bytes());
    }
    bytes
}

/// The row that has the given bit of each byte. This undoes [`bits_as_bytes`].
#[inline(always)]
fn bytes_as_bits(bytes: &[u8; Tile::SIDE], bit: usize) -> u32 {
    /// Multiplying by this moves the lowest bit of byte n to bit n of the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (eights, _) = bytes.as_chunks::<8>();
    u32::from_le_bytes(array::from_fn(|nth| {
        let flags = u64::from_le_bytes(eights[nth]) >> bit & LOWEST_BITS;
        (flags.wrapping_mul(GATHER) >> 56) as u8
    }))
}
