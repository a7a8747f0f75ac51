//! The flat engine, for busy worlds with walls or wrap: every cell in every generation, with no
//! bookkeeping.
//!
//! The world is cut into upright strips. With a margin from its neighbours, a strip is one window
//! of the kernel, 64 cells wide, and goes several generations on its own.

use std::mem;
use std::ops::Range;

use fearless_simd::{dispatch, prelude::*, u64x8};
use rayon::prelude::*;

use super::crew::{Crew, Workshop};
use super::kernel::Kernel;
use super::stepper::{Effort, Stepper, Stop};
use crate::grid::{Builder, Cells, Grid, Size, Tile, World};

/// The width of the margin, and so the most generations that one visit can compute.
const MARGIN: usize = 8;
const WIDEST: usize = 64 - 2 * MARGIN;
const LANES: usize = 8;

/// The effort of one vector in one visit.
const VECTOR: Effort = 40;

/// With fewer vectors, threads spend longer meeting than they save.
const WORTH_THREADS: usize = 1000;

type Vector = [u64; LANES];

/// Three copies, and the making of a snapshot.
const BYTES_PER_VECTOR: usize = 5 * size_of::<Vector>();

pub(super) struct Flat {
    /// The grid, the rule and the generation. The cells are in `now`.
    blank: World,
    strips: Strips,
    kernel: Kernel,
    workshop: Workshop,
    /// The strips from the left, each with an empty margin.
    now: Vec<Vector>,
    next: Vec<Vector>,
    /// An earlier generation and its cells. If they come again, whole cycles can be skipped.
    landmark: (u128, Vec<Vector>),
    visits: u64,
    wall_hit: Option<u128>,
}

impl Flat {
    pub fn new(world: &World, workshop: &Workshop, memory: usize) -> Result<Self, Stop> {
        let strips = Strips::of(world.grid).ok_or(Stop::Edge)?;
        if strips.count.saturating_mul(strips.length) > memory / BYTES_PER_VECTOR {
            return Err(Stop::Memory);
        }
        let now = strips.cut(&world.cells);
        Ok(Self {
            blank: World { cells: Cells::default(), ..*world },
            strips,
            kernel: world.rule.into(),
            workshop: workshop.clone(),
            next: vec![Vector::default(); now.len()],
            landmark: (world.generation, now.clone()),
            now,
            visits: 0,
            wall_hit: None,
        })
    }

    fn run(&mut self, target: u128, effort: Effort, crew: Crew) {
        let longest = self.strips.longest_stride() as u128;
        for _ in 0..effort.div_ceil(VECTOR * self.now.len()) {
            match longest.min(target - self.blank.generation) {
                0 => break,
                stride => self.visit(stride as usize, crew),
            }
            self.skip_cycles(target);
        }
    }

    fn visit(&mut self, stride: usize, crew: Crew) {
        let first = (self.blank.generation % 2) as usize;
        let visit = Visit {
            strips: self.strips,
            now: &self.now,
            kernel: &self.kernel,
            generations: first..first + stride,
        };
        let run = |(strip, next)| dispatch!(crew.level, simd => visit.run(simd, strip, next));
        let hit = if crew.is_parallel {
            self.next.par_chunks_mut(self.strips.length).enumerate().filter_map(run).min()
        } else {
            self.next.chunks_mut(self.strips.length).enumerate().filter_map(run).min()
        };
        mem::swap(&mut self.now, &mut self.next);
        self.wall_hit = self.wall_hit.or(hit.map(|after| self.blank.generation + after as u128));
        self.blank.generation += stride as u128;
        self.visits += 1;
    }

    /// Brent's method: the landmark moves up at every power of two.
    fn skip_cycles(&mut self, target: u128) {
        let (generation, (since, cells)) = (&mut self.blank.generation, &mut self.landmark);
        let period = *generation - *since;
        // A rule with B0 differs between odd and even generations.
        if period.is_multiple_of(2) && *cells == self.now {
            *generation = target - (target - *generation) % period;
            *since = *generation - period;
        } else if self.visits.is_power_of_two() {
            *since = *generation;
            cells.clone_from(&self.now);
        }
    }
}

impl Stepper for Flat {
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), Stop> {
        let (workshop, is_large) = (self.workshop.clone(), self.uses_threads());
        workshop.employ(is_large, |crew| self.run(target, effort, crew));
        Ok(())
    }

    fn generation(&self) -> u128 {
        self.blank.generation
    }

    fn world(&mut self) -> World {
        World { cells: self.strips.join(&self.now), ..self.blank }
    }

    fn tile_count(&self, most: u128) -> Option<u128> {
        Some(self.strips.size.rect().area() / Tile::SIDE.pow(2) as u128).filter(|&it| it < most)
    }

    fn bytes(&self) -> usize {
        self.now.len() * BYTES_PER_VECTOR
    }

    fn uses_threads(&self) -> bool {
        self.now.len() >= WORTH_THREADS
    }

    fn wall_hit(&self) -> Option<u128> {
        self.wall_hit
    }
}

/// How a world is cut up.
#[derive(Clone, Copy)]
struct Strips {
    size: Size,
    wraps: bool,
    count: usize,
    /// The vectors in a strip.
    length: usize,
}

impl Strips {
    fn of(grid: Grid) -> Option<Self> {
        let (Grid::Walls(size) | Grid::Wrap(size)) = grid else { return None };
        let (count, length) = (
            (size.cols() as usize).div_ceil(WIDEST),
            (size.rows() as usize + 2 * MARGIN).div_ceil(LANES),
        );
        Some(Self { size, wraps: grid.is_joined(), count, length })
    }

    fn rows(self) -> usize {
        self.size.rows() as usize
    }

    /// A margin is filled from one neighbour, so it is only as good as that is wide.
    fn longest_stride(self) -> usize {
        if self.wraps { MARGIN.min(self.rows()).min(self.width(0)) } else { MARGIN }
    }

    /// The first column of a strip. They are equally wide to within a cell, so none is a sliver.
    fn start(self, strip: usize) -> usize {
        (strip as u64 * self.size.cols() / self.count as u64) as usize
    }

    fn width(self, strip: usize) -> usize {
        self.start(strip + 1) - self.start(strip)
    }

    /// The bits of a strip's own cells.
    fn own(self, strip: usize) -> u64 {
        ((1 << self.width(strip)) - 1) << MARGIN
    }

    /// The vector and the lane of each row of a window, from `row` down.
    fn slots(self, row: usize) -> impl Iterator<Item = (usize, usize)> {
        let following = move |&(vector, lane): &(usize, usize)| {
            Some(if vector + 1 < self.length { (vector + 1, lane) } else { (0, lane + 1) })
        };
        std::iter::successors(Some((row % self.length, row / self.length)), following)
    }

    fn cut(self, cells: &Cells) -> Vec<Vector> {
        let mut strips = vec![Vector::default(); self.count * self.length];
        let (limits, cols) = (self.size.rect(), self.size.cols() as i64);
        for (pos, tile) in cells.tiles() {
            let (row, col) = self.size.row_and_col(pos.cell(0, 0));
            let Some(part) = pos.rect().intersection(limits) else { continue };
            let rows = &tile.0[(-row).max(0) as usize..][..part.height() as usize];
            let first = (col.max(0) * self.count as i64 / cols) as usize;
            for strip in (first..self.count).take_while(|&it| (self.start(it) as i64) < col + 32) {
                let (shift, own) =
                    (col - self.start(strip) as i64 + MARGIN as i64, self.own(strip));
                let window = &mut strips[strip * self.length..];
                for (&bits, (vector, lane)) in
                    rows.iter().zip(self.slots(row.max(0) as usize + MARGIN))
                {
                    window[vector][lane] |= (u128::from(bits) << (shift + 32) >> 32) as u64 & own;
                }
            }
        }
        strips
    }

    fn join(self, strips: &[Vector]) -> Cells {
        let mut builder = Builder::default();
        for (strip, window) in strips.chunks(self.length).enumerate() {
            for top in (0..self.rows()).step_by(Tile::SIDE) {
                let mut halves = [Tile::EMPTY; 2];
                let rows = self.slots(top + MARGIN).take(Tile::SIDE.min(self.rows() - top));
                for (row, (vector, lane)) in rows.enumerate() {
                    let bits = window[vector][lane] >> MARGIN;
                    (halves[0].0[row], halves[1].0[row]) = (bits as u32, (bits >> 32) as u32);
                }
                let corner =
                    self.size.rect().top_left().offset(self.start(strip) as i64, top as i64);
                builder.add_tile(corner, &halves[0]);
                builder.add_tile(corner.offset(32, 0), &halves[1]);
            }
        }
        builder.finish()
    }
}

struct Visit<'a> {
    strips: Strips,
    now: &'a [Vector],
    kernel: &'a Kernel,
    generations: Range<usize>,
}

impl Visit<'_> {
    /// Computes one strip, and says after how many generations it first hit a wall.
    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, strip: usize, next: &mut [Vector]) -> Option<usize> {
        let mut window = self.window(simd, strip);
        let mut hit = None;
        for (nth, generation) in self.generations.clone().enumerate() {
            self.kernel.step(generation, &mut window);
            if !self.strips.wraps && self.clear_walls(simd, strip, &mut window) {
                hit.get_or_insert(nth + 1);
            }
        }
        let (strips, own) = (self.strips, self.strips.own(strip));
        for (next, rows) in next.iter_mut().zip(window) {
            (rows & own).store_array(next);
        }
        let below = strips.slots(MARGIN + strips.rows()).take_while(|&(_, lane)| lane < LANES);
        strips.slots(0).take(MARGIN).chain(below).for_each(|(vector, lane)| next[vector][lane] = 0);
        hit
    }

    /// A strip with its margins filled.
    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, strip: usize) -> Vec<u64x8<S>> {
        let strips @ Strips { wraps, count, length, .. } = self.strips;
        let (west, east) = ((strip + count - 1) % count, (strip + 1) % count);
        let seen = |is_beyond_edge: bool| if is_beyond_edge && !wraps { 0 } else { u64::MAX };
        let (from_west, from_east) = (seen(strip == 0), seen(east == 0));
        let (west_width, width) = (strips.width(west) as u32, strips.width(strip) as u32);
        let [west, centre, east] = [west, strip, east].map(|it| &self.now[it * length..][..length]);

        let mut window = Vec::with_capacity(length);
        for ((west, centre), east) in west.iter().zip(centre).zip(east) {
            let west = u64x8::load_array_ref(simd, west) >> west_width & from_west;
            let east = u64x8::load_array_ref(simd, east) << width & from_east;
            window.push(west | u64x8::load_array_ref(simd, centre) | east);
        }
        if wraps {
            let (rows, depth) = (strips.rows(), self.generations.len());
            for (from, to) in [(MARGIN, MARGIN + rows), (MARGIN + rows - depth, MARGIN - depth)] {
                for (from, to) in strips.slots(from).zip(strips.slots(to)).take(depth) {
                    window[to.0][to.1] = window[from.0][from.1];
                }
            }
        }
        window
    }

    /// Kills the cells just beyond the walls, and says whether there were any.
    #[inline(always)]
    fn clear_walls<S: Simd>(&self, simd: S, strip: usize, window: &mut [u64x8<S>]) -> bool {
        let (strips, own) = (self.strips, self.strips.own(strip));
        let sides = u64::from(strip == 0) << (MARGIN - 1)
            | u64::from(strip + 1 == strips.count) << (MARGIN + strips.width(strip));
        let mut strays = u64x8::splat(simd, 0);
        if sides != 0 {
            for rows in &mut *window {
                strays |= *rows & sides;
                *rows &= !sides;
            }
        }
        for row in [MARGIN - 1, MARGIN + strips.rows()] {
            strays[0] |= mem::take(&mut window[row % strips.length][row / strips.length]) & own;
        }
        strays.reduce_max() != 0
    }
}
