//! The flat stepper's inner loop, which takes one strip through several generations.

use std::ops::Range;
use std::{mem, slice};

use fearless_simd::{prelude::*, u64x8};

use super::layout::{LANES, MARGIN, StripLayout, StripVector};
use crate::engine::kernel::Kernel;

/// The inputs of one pass, which all strips and threads share.
pub(super) struct StripPass<'a> {
    pub layout: StripLayout,
    pub current: &'a [StripVector],
    pub kernel: &'a Kernel,
    pub generations: Range<usize>,
}

impl StripPass<'_> {
    /// Computes one strip into `next`. If a wall kept a cell from being born, returns after how
    /// many generations that first happened.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, strip: usize, next: &mut [StripVector]) -> Option<usize> {
        let mut window = self.window(simd, strip);
        let mut hit = None;
        for (nth, generation) in self.generations.clone().enumerate() {
            self.kernel.run(simd, generation..generation + 1, slice::from_mut(&mut window));
            if !self.layout.wraps && self.clear_walls(simd, strip, &mut window) {
                hit.get_or_insert(nth + 1);
            }
        }
        let layout = self.layout;
        let own_mask = layout.own_mask(strip);
        for (next, rows) in next.iter_mut().zip(window) {
            (rows & own_mask).store_array(next);
        }
        // The margins above and below are cleared too, so that equal worlds compare equal.
        let below = layout.slots(MARGIN + layout.rows()).take_while(|&(_, lane)| lane < LANES);
        for (vector, lane) in layout.slots(0).take(MARGIN).chain(below) {
            next[vector][lane] = 0;
        }
        hit
    }

    /// Loads a strip, and fills its margins from its neighbours.
    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, strip: usize) -> Vec<u64x8<S>> {
        let layout @ StripLayout { wraps, count, length, .. } = self.layout;
        let west = (strip + count - 1) % count;
        let east = (strip + 1) % count;
        let mask_unless_walled =
            |is_beyond_edge: bool| if is_beyond_edge && !wraps { 0 } else { u64::MAX };
        let from_west = mask_unless_walled(strip == 0);
        let from_east = mask_unless_walled(east == 0);
        let west_width = layout.width(west) as u32;
        let width = layout.width(strip) as u32;
        let [west, centre, east] =
            [west, strip, east].map(|nth| &self.current[nth * length..][..length]);

        let mut window = Vec::with_capacity(length);
        for ((west, centre), east) in west.iter().zip(centre).zip(east) {
            let west = u64x8::load_array_ref(simd, west) >> west_width & from_west;
            let east = u64x8::load_array_ref(simd, east) << width & from_east;
            window.push(west | u64x8::load_array_ref(simd, centre) | east);
        }
        if wraps {
            // The top rows are copied below the bottom, and the bottom rows above the top.
            let rows = layout.rows();
            let depth = self.generations.len();
            for (from, to) in [(MARGIN, MARGIN + rows), (MARGIN + rows - depth, MARGIN - depth)] {
                for (from, to) in layout.slots(from).zip(layout.slots(to)).take(depth) {
                    window[to.0][to.1] = window[from.0][from.1];
                }
            }
        }
        window
    }

    /// Clears the cells that were born just beyond the walls, and returns whether there were any.
    #[inline(always)]
    fn clear_walls<S: Simd>(&self, simd: S, strip: usize, window: &mut [u64x8<S>]) -> bool {
        let layout = self.layout;
        let own_mask = layout.own_mask(strip);
        let sides = u64::from(strip == 0) << (MARGIN - 1)
            | u64::from(strip + 1 == layout.count) << (MARGIN + layout.width(strip));
        let mut births = u64x8::splat(simd, 0);
        if sides != 0 {
            for rows in &mut *window {
                births |= *rows & sides;
                *rows &= !sides;
            }
        }
        for row in [MARGIN - 1, MARGIN + layout.rows()] {
            births[0] |=
                mem::take(&mut window[row % layout.length][row / layout.length]) & own_mask;
        }
        births.reduce_max() != 0
    }
}
