//! The tile stepper's unit of work. A patch is a square of cells that, with a margin copied from
//! its neighbours, fills a 32×32 window of the kernel.

use std::array;

use fearless_simd::{mask32x8, prelude::*, u32x8, u32x16, u64x8};
use itertools::iproduct;

use crate::grid::{Point, Rect, Tile};

/// The width of a patch's margin, which is also the most generations that one pass can compute.
pub(super) const MARGIN: usize = 4;

/// The side of a patch without its margin.
const SIDE: usize = Tile::SIDE - 2 * MARGIN;

/// The number of vectors in a window.
const VECTORS: usize = 2;

/// The number of rows in a vector.
const LANES: usize = Tile::SIDE / VECTORS;

/// The distance in lanes between a row in one window and the same row in the window of the patch
/// above.
const LANES_APART: usize = SIDE / VECTORS;

/// A patch with its margin, loaded into SIMD vectors.
pub(super) type PatchWindow<S> = [u32x16<S>; VECTORS];

/// A window as it is stored, with an empty margin. A patch fills exactly two cache lines.
///
/// The rows are interleaved as the [kernel](crate::engine::kernel) needs them: row `r` is lane
/// `r / VECTORS` of vector `r % VECTORS`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Patch([[u32; LANES]; VECTORS]);

impl Patch {
    pub const EMPTY: Self = Self([[0; LANES]; VECTORS]);

    /// A mask of every cell, including the margin.
    pub const WHOLE_WINDOW: Self = Self([[u32::MAX; LANES]; VECTORS]);

    /// A mask of every cell outside the margin.
    pub const OWN_CELLS: Self = {
        let mut own = Self::EMPTY;
        let mut row = MARGIN;
        while row < MARGIN + SIDE {
            own.0[row % VECTORS][row / VECTORS] = ((1 << SIDE) - 1) << MARGIN;
            row += 1;
        }
        own
    };

    /// A mask of the cells of `rect` in the window at `pos`, including its margin.
    #[inline(always)]
    pub fn covering(pos: PatchPos, rect: Rect) -> Self {
        let corner = pos.corner();
        let clamp_to_window =
            |line: i64, first: i64| line.saturating_sub(first).clamp(0, Tile::SIDE as i64) as u32;
        let bits_below = |end: u32| ((1_u64 << end) - 1) as u32;
        let columns = bits_below(clamp_to_window(rect.right + 1, corner.x))
            & !bits_below(clamp_to_window(rect.left, corner.x));
        let rows = clamp_to_window(rect.top, corner.y)..clamp_to_window(rect.bottom + 1, corner.y);
        let row_mask = |row: usize| if rows.contains(&(row as u32)) { columns } else { 0 };
        Self(array::from_fn(|vector| array::from_fn(|lane| row_mask(lane * VECTORS + vector))))
    }

    /// Combines two patches row by row.
    #[inline(always)]
    pub fn zip(&self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let mut result = *self;
        for (row, &other) in result.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *row = combine(*row, other);
        }
        result
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().fold(0, |any, row| any | row) == 0
    }

    pub fn row_mut(&mut self, row: usize) -> &mut u32 {
        &mut self.0[row % VECTORS][row / VECTORS]
    }

    /// The window as a tile, with its rows in their natural order.
    #[inline(always)]
    pub fn to_tile(self) -> Tile {
        Tile(array::from_fn(|row| self.0[row % VECTORS][row / VECTORS]))
    }

    /// The window that has the cells of `tile`, including its margin.
    #[inline(always)]
    pub fn from_tile(tile: &Tile) -> Self {
        Self(array::from_fn(|vector| array::from_fn(|lane| tile.0[lane * VECTORS + vector])))
    }

    /// Adds the cells of `tile` that fall on this patch. The tile starts `dx`, `dy` from the
    /// window's corner.
    pub fn add(&mut self, tile: &Tile, dx: i64, dy: i64) {
        let moved = Self::from_tile(&tile.moved(dx, dy));
        let added = moved.zip(&Self::OWN_CELLS, |cells, own| cells & own);
        *self = self.zip(&added, |old, added| old | added);
    }

    /// Loads the middle patch of a 3×3 neighbourhood, and fills its margin from the other eight.
    #[inline(always)]
    pub fn window<S: Simd>(simd: S, [nw, n, ne, w, c, e, sw, s, se]: [&Self; 9]) -> PatchWindow<S> {
        let zero = u32x16::splat(simd, 0);
        let mut window = [zero; VECTORS];
        for (vector, rows) in window.iter_mut().enumerate() {
            // The first lanes are the top margin, and the last lanes the bottom margin. Sliding
            // brings the neighbours' rows there.
            let above = with_side_margins(simd, [nw, n, ne], vector);
            let below = with_side_margins(simd, [sw, s, se], vector);
            *rows = with_side_margins(simd, [w, c, e], vector)
                | above.slide::<LANES_APART>(zero)
                | zero.slide::<{ LANES - LANES_APART }>(below);
        }
        window
    }

    /// Loads this patch as it is, without filling the margin.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> PatchWindow<S> {
        let [even_rows, odd_rows] = self.0;
        [even_rows.simd_into(simd), odd_rows.simd_into(simd)]
    }

    /// For each lane, the columns in which any of its rows differs from `other`.
    #[inline(always)]
    pub fn differences<S: Simd>(&self, simd: S, other: &Self) -> u32x16<S> {
        let [a, b] = [self.load(simd), other.load(simd)];
        a[0] ^ b[0] | a[1] ^ b[1]
    }

    /// The cells of a window that are in `mask`.
    #[inline(always)]
    pub fn of<S: Simd>(window: PatchWindow<S>, mask: &Self) -> Self {
        let mut patch = Self::EMPTY;
        for vector in 0..VECTORS {
            let mask = u32x16::load_array(window[0].simd, mask.0[vector]);
            (window[vector] & mask).store_array(&mut patch.0[vector]);
        }
        patch
    }
}

/// One vector of a patch, with its left and right margins filled from the patches beside it.
#[inline(always)]
fn with_side_margins<S: Simd>(
    simd: S,
    [west, centre, east]: [&Patch; 3],
    vector: usize,
) -> u32x16<S> {
    let shift = SIDE as u32;
    u32x16::load_array(simd, west.0[vector]) >> shift
        | u32x16::load_array(simd, centre.0[vector])
        | u32x16::load_array(simd, east.0[vector]) << shift
}

/// Where a patch has changed, in just enough detail to tell which neighbours are affected.
///
/// The lowest three bytes stand for the patch's west side, its whole width and its east side. Each
/// byte has one bit for each group of four rows.
#[derive(Clone, Copy, Default)]
pub(super) struct ChangeMask(u32);

impl ChangeMask {
    /// For each member of a 3×3 neighbourhood in reading order, the changes in the middle patch
    /// that affect that member.
    pub const AFFECTING: [Self; 9] = {
        // The patches above see the first group of own rows, those beside see every group, and
        // those below see the last group of own rows. The member's column picks the byte.
        let groups_by_row = [0b0000_0010, 0b0111_1110, 0b0100_0000];
        let mut all = [Self(0); 9];
        let mut member = 0;
        while member < 9 {
            all[member] = Self(groups_by_row[member / 3] << (8 * (member % 3)));
            member += 1;
        }
        all
    };

    /// The mask for changes as [`Patch::differences`] gives them.
    #[inline(always)]
    pub fn of<S: Simd>(changes: u32x16<S>) -> Self {
        // The own columns that lie in the western neighbour's margin. Reversed, these bits are the
        // columns in the eastern neighbour's margin.
        const WEST: u32 = ((1 << MARGIN) - 1) << MARGIN;
        let west = Self::changed_groups(changes & WEST);
        let east = Self::changed_groups(changes & WEST.reverse_bits());
        Self(west | Self::changed_groups(changes) << 8 | east << 16)
    }

    /// A bit for each pair of lanes, which is a group of four rows, that has a change.
    #[inline(always)]
    fn changed_groups<S: Simd>(changes: u32x16<S>) -> u32 {
        u64x8::from_bytes(changes.to_bytes()).simd_ne(0).to_bitmask() as u32
    }

    /// Whether anything has changed.
    #[inline(always)]
    pub fn is_any(self) -> bool {
        // Every change affects the middle member, which is the patch itself.
        const MIDDLE: usize = 4;
        self.intersects(Self::AFFECTING[MIDDLE])
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Which of the eight neighbours this change affects.
    #[inline(always)]
    pub fn neighbours<S: Simd>(self, simd: S) -> mask32x8<S> {
        let [nw, n, ne, w, _, e, sw, s, se] = Self::AFFECTING;
        let affecting = [nw.0, n.0, ne.0, w.0, e.0, sw.0, s.0, se.0];
        (u32x8::load_array(simd, affecting) & self.0).simd_ne(0)
    }

    /// The changes that affect at least one of some members, given as a bit for each.
    #[inline(always)]
    pub fn affecting_any_of(members: u16) -> Self {
        static BY_MEMBERS: [ChangeMask; 1 << 9] = {
            let mut masks = [ChangeMask(0); 1 << 9];
            let mut members = 1_usize;
            while members < masks.len() {
                let first = ChangeMask::AFFECTING[members.trailing_zeros() as usize];
                let others = masks[members & (members - 1)];
                masks[members] = ChangeMask(first.0 | others.0);
                members += 1;
            }
            masks
        };
        BY_MEMBERS[usize::from(members) % BY_MEMBERS.len()]
    }
}

/// A position counted in patches. Positions sort in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PatchPos {
    y: i64,
    x: i64,
}

impl PatchPos {
    /// The position of the patch that owns `cell`.
    pub fn of(cell: Point) -> Self {
        Self { x: cell.x.div_euclid(SIDE as i64), y: cell.y.div_euclid(SIDE as i64) }
    }

    /// The positions of the patches that own a part of `rect`.
    pub fn all_in(rect: Rect) -> impl Iterator<Item = Self> {
        let first = Self::of(rect.top_left());
        let last = Self::of(rect.bottom_right());
        iproduct!(first.y..last.y + 1, first.x..last.x + 1).map(|(y, x)| Self { x, y })
    }

    /// The top left cell of the patch's window, which lies in the margin.
    pub fn corner(self) -> Point {
        let first = |index: i64| index * SIDE as i64 - MARGIN as i64;
        Point::new(first(self.x), first(self.y))
    }

    /// The cells of the patch's window, including the margin.
    pub fn window(self) -> Rect {
        let last = Tile::SIDE as i64 - 1;
        Rect::spanning(self.corner(), self.corner().offset(last, last))
    }

    /// A member of the 3×3 neighbourhood around this position, numbered in reading order.
    pub fn neighbour(self, member: usize) -> Self {
        Self { x: self.x + (member % 3) as i64 - 1, y: self.y + (member / 3) as i64 - 1 }
    }
}
