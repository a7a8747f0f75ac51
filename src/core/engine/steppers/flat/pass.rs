//! The flat stepper's inner loop, which takes one strip through several generations.

use std::ops::Range;
use std::{mem, slice};

use fearless_simd::{prelude::*, u64x8};

use super::layout::{LANES, MARGIN, StripLayout, StripVector};
use crate::engine::kernel::BinaryKernel;

/// The inputs of one pass, which all strips and threads share.
pub(super) struct StripPass<'a> {
    pub layout: StripLayout,
    pub current: &'a [StripVector],
    pub kernel: &'a BinaryKernel,
    pub generations: Range<usize>,
}

impl StripPass<'_> {
    /// Computes one strip into `next`. If a wall kept a cell from being born, returns after how
    /// many generations that first happened.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, strip: usize, next: &mut [StripVector]) -> Option<usize> {
        let mut window = self.window(simd, strip);
        let mut wall_after = None;
        for (nth, generation) in self.generations.clone().enumerate() {
            self.kernel.run(simd, generation..generation + 1, slice::from_mut(&mut window));
            if !self.layout.wraps && self.clear_walls(simd, strip, &mut window) {
                wall_after.get_or_insert(nth + 1);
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
        wall_after
    }

    /// Loads a strip, and fills its margins from its neighbours.
    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, strip: usize) -> Vec<u64x8<S>> {
        let layout @ StripLayout { wraps, strip_count, vectors_per_strip, .. } = self.layout;
        let west_strip = (strip + strip_count - 1) % strip_count;
        let east_strip = (strip + 1) % strip_count;
        // The first and last strips are neighbours on a torus, but not across a wall.
        let mask_unless_walled =
            |is_beyond_edge: bool| if is_beyond_edge && !wraps { 0 } else { u64::MAX };
        let west_mask = mask_unless_walled(strip == 0);
        let east_mask = mask_unless_walled(east_strip == 0);
        let west_width = layout.width(west_strip) as u32;
        let width = layout.width(strip) as u32;
        let [west, centre, east] = [west_strip, strip, east_strip]
            .map(|nth| &self.current[nth * vectors_per_strip..][..vectors_per_strip]);

        let mut window = Vec::with_capacity(vectors_per_strip);
        for ((west, centre), east) in west.iter().zip(centre).zip(east) {
            let west = u64x8::load_array_ref(simd, west) >> west_width & west_mask;
            let east = u64x8::load_array_ref(simd, east) << width & east_mask;
            window.push(west | u64x8::load_array_ref(simd, centre) | east);
        }
        if wraps {
            // The top rows are copied below the bottom, and the bottom rows above the top.
            let rows = layout.rows();
            let stride = self.generations.len();
            let downwards = (MARGIN, MARGIN + rows);
            let upwards = (MARGIN + rows - stride, MARGIN - stride);
            for (from_row, to_row) in [downwards, upwards] {
                let slots = layout.slots(from_row).zip(layout.slots(to_row));
                for ((from_vector, from_lane), (to_vector, to_lane)) in slots.take(stride) {
                    window[to_vector][to_lane] = window[from_vector][from_lane];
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
        // The column just left of the first strip, and the column just right of the last.
        let wall_columns = u64::from(strip == 0) << (MARGIN - 1)
            | u64::from(strip + 1 == layout.strip_count) << (MARGIN + layout.width(strip));
        let mut births = u64x8::splat(simd, 0);
        if wall_columns != 0 {
            for rows in &mut *window {
                births |= *rows & wall_columns;
                *rows &= !wall_columns;
            }
        }
        // The row just above the grid, and the row just below.
        for row in [MARGIN - 1, MARGIN + layout.rows()] {
            let vector = row % layout.vectors_per_strip;
            let lane = row / layout.vectors_per_strip;
            births[0] |= mem::take(&mut window[vector][lane]) & own_mask;
        }
        births.reduce_max() != 0
    }
}
