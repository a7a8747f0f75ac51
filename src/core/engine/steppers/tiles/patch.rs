//! The tile stepper's unit of work. A patch is a square of cells that, with a margin copied from
//! its neighbours, fills a 32×32 window of the kernel.

use std::marker::PhantomData;
use std::{array, iter};

use fearless_simd::{mask32x8, prelude::*, u32x8};
use itertools::iproduct;
use prefetch_index::prefetch_index;

use super::shape::PatchShape;
use crate::grid::{Point, Rect, Tile};

/// A window as it is stored, with an empty margin. The rows are in the order of the lanes of the
/// shape's vectors. A patch fills exactly two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Patch<P>([u32; Tile::SIDE], PhantomData<P>);

impl<P: PatchShape> Patch<P> {
    /// The number of rows in a vector.
    const LANES: usize = Tile::SIDE / P::VECTORS;

    pub const EMPTY: Self = Self([0; Tile::SIDE], PhantomData);

    /// A mask of every cell, including the margin.
    pub const WHOLE_WINDOW: Self = Self([u32::MAX; Tile::SIDE], PhantomData);

    /// A mask of every cell outside the margin.
    pub const OWN_CELLS: Self = {
        let mut own = Self::EMPTY;
        let mut row = P::MARGIN;
        while row < P::MARGIN + P::SIDE {
            own.0[Self::index_of(row)] = ((1 << P::SIDE) - 1) << P::MARGIN;
            row += 1;
        }
        own
    };

    /// Where a row is stored.
    #[inline(always)]
    const fn index_of(row: usize) -> usize {
        row % P::VECTORS * Self::LANES + row / P::VECTORS
    }

    /// The window whose rows are given by their numbers.
    #[inline(always)]
    fn from_rows(row: impl Fn(usize) -> u32) -> Self {
        let mut patch = Self::EMPTY;
        for vector in 0..P::VECTORS {
            for lane in 0..Self::LANES {
                patch.0[vector * Self::LANES + lane] = row(lane * P::VECTORS + vector);
            }
        }
        patch
    }

    /// A mask of the cells of `rect` in the window at `pos`, including its margin.
    #[inline(always)]
    pub fn covering(pos: PatchPos, rect: Rect) -> Self {
        let corner = pos.corner::<P>();
        let clamp_to_window =
            |line: i64, first: i64| line.saturating_sub(first).clamp(0, Tile::SIDE as i64) as u32;
        let bits_below = |end: u32| ((1_u64 << end) - 1) as u32;
        let columns = bits_below(clamp_to_window(rect.right + 1, corner.x))
            & !bits_below(clamp_to_window(rect.left, corner.x));
        let rows = clamp_to_window(rect.top, corner.y)..clamp_to_window(rect.bottom + 1, corner.y);
        Self::from_rows(|row| if rows.contains(&(row as u32)) { columns } else { 0 })
    }

    /// Combines two patches row by row.
    #[inline(always)]
    pub fn zip(&self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let mut result = *self;
        for (row, &other) in iter::zip(&mut result.0, &other.0) {
            *row = combine(*row, other);
        }
        result
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// Starts loading the patch's two cache lines.
    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch_index(self.0.as_slice(), 0);
        prefetch_index(self.0.as_slice(), Tile::SIDE / 2);
    }

    pub fn row_mut(&mut self, row: usize) -> &mut u32 {
        &mut self.0[Self::index_of(row)]
    }

    /// The window as a tile, with its rows in their natural order.
    #[inline(always)]
    pub fn to_tile(self) -> Tile {
        Tile(array::from_fn(|row| self.0[Self::index_of(row)]))
    }

    /// The window that has the cells of `tile`, including its margin.
    #[inline(always)]
    pub fn from_tile(tile: &Tile) -> Self {
        Self::from_rows(|row| tile.0[row])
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
    pub fn window<S: Simd>(simd: S, [nw, n, ne, w, c, e, sw, s, se]: [&Self; 9]) -> P::Window<S> {
        let mut window = P::empty_window(simd);
        for (vector, rows) in window.as_mut().iter_mut().enumerate() {
            let above = Self::with_side_margins(simd, [nw, n, ne], vector);
            let below = Self::with_side_margins(simd, [sw, s, se], vector);
            *rows = Self::with_side_margins(simd, [w, c, e], vector)
                | P::margin_rows(vector, above, below);
        }
        window
    }

    /// Loads this patch as it is, without filling the margin.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> P::Window<S> {
        let mut window = P::empty_window(simd);
        for (vector, rows) in window.as_mut().iter_mut().enumerate() {
            *rows = self.vector(simd, vector);
        }
        window
    }

    /// For each lane, the columns in which any of its rows differs from `other`.
    #[inline(always)]
    pub fn differences<S: Simd>(&self, simd: S, other: &Self) -> P::Rows<S> {
        let mut differences = P::Rows::splat(simd, 0);
        for vector in 0..P::VECTORS {
            differences |= self.vector(simd, vector) ^ other.vector(simd, vector);
        }
        differences
    }

    /// The cells of a window that are in `mask`.
    #[inline(always)]
    pub fn of<S: Simd>(window: P::Window<S>, mask: &Self) -> Self {
        let mut patch = Self::EMPTY;
        for (vector, &rows) in window.as_ref().iter().enumerate() {
            let kept = rows & mask.vector(rows.token(), vector);
            kept.store_slice(&mut patch.0[vector * Self::LANES..][..Self::LANES]);
        }
        patch
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, vector: usize) -> P::Rows<S> {
        P::Rows::from_slice(simd, &self.0[vector * Self::LANES..][..Self::LANES])
    }

    /// One vector of a patch, with its left and right margins filled from the patches beside it.
    #[inline(always)]
    fn with_side_margins<S: Simd>(
        simd: S,
        [west, centre, east]: [&Self; 3],
        vector: usize,
    ) -> P::Rows<S> {
        let shift = P::SIDE as u32;
        west.vector(simd, vector) >> shift
            | centre.vector(simd, vector)
            | east.vector(simd, vector) << shift
    }
}

/// Where a patch has changed, in just enough detail to tell which neighbours are affected.
///
/// The lowest three bytes stand for the patch's west side, its whole width and its east side. Each
/// byte is as [`PatchShape::occupied_rows`] gives it.
#[derive(Clone, Copy, Default)]
pub(super) struct ChangeMask(u32);

impl ChangeMask {
    /// For each member of a 3×3 neighbourhood in reading order, the changes in the middle patch
    /// that affect that member.
    pub const AFFECTING: [Self; 9] = {
        // The member's row picks the bits, and its column picks the byte.
        let bits_by_row = [0b0000_0001, 0b1111_1111, 0b1000_0000];
        let mut all = [Self(0); 9];
        let mut member = 0;
        while member < 9 {
            all[member] = Self(bits_by_row[member / 3] << (8 * (member % 3)));
            member += 1;
        }
        all
    };

    /// The mask for changes as [`Patch::differences`] gives them.
    #[inline(always)]
    pub fn of<P: PatchShape, S: Simd>(changes: P::Rows<S>) -> Self {
        // The own columns that lie in the western neighbour's margin. Reversed, these bits are the
        // columns in the eastern neighbour's margin.
        let west_columns: u32 = ((1 << P::MARGIN) - 1) << P::MARGIN;
        let west = P::occupied_rows(changes & west_columns);
        let east = P::occupied_rows(changes & west_columns.reverse_bits());
        Self(west | P::occupied_rows(changes) << 8 | east << 16)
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
    pub fn of<P: PatchShape>(cell: Point) -> Self {
        Self { x: cell.x.div_euclid(P::SIDE as i64), y: cell.y.div_euclid(P::SIDE as i64) }
    }

    /// The positions of the patches that own a part of `rect`.
    pub fn all_in<P: PatchShape>(rect: Rect) -> impl Iterator<Item = Self> {
        let first = Self::of::<P>(rect.top_left());
        let last = Self::of::<P>(rect.bottom_right());
        iproduct!(first.y..last.y + 1, first.x..last.x + 1).map(|(y, x)| Self { x, y })
    }

    /// The top left cell of the patch's window, which lies in the margin.
    pub fn corner<P: PatchShape>(self) -> Point {
        let first = |index: i64| index * P::SIDE as i64 - P::MARGIN as i64;
        Point::new(first(self.x), first(self.y))
    }

    /// The cells of the patch's window, including the margin.
    pub fn window<P: PatchShape>(self) -> Rect {
        let last = Tile::SIDE as i64 - 1;
        Rect::spanning(self.corner::<P>(), self.corner::<P>().offset(last, last))
    }

    /// A member of the 3×3 neighbourhood around this position, numbered in reading order.
    pub fn neighbour(self, member: usize) -> Self {
        Self { x: self.x + (member % 3) as i64 - 1, y: self.y + (member / 3) as i64 - 1 }
    }
}
