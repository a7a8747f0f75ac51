//! Composes the cells and their colouring into a bitmap of dots.

use std::collections::VecDeque;

use lifelens::internal::{CellPeriods, Raster, Scale, next_generation_in};
use lifelens::{Point, Rect, World};

use super::bitmap::{Bitmap, parts_around};
use super::colouring::Colouring;
use super::ink::Ink;
use super::periods::{self, PeriodLayer};

/// The age at which each of the age colours begins.
const AGE_LEVELS: [usize; 5] = [0, 1, 3, 6, Colouring::MAX_DEPTH];

/// The generations since a cell's death at which each of the trail colours begins.
const TRAIL_LEVELS: [usize; 3] = [0, 2, 6];

/// The value in a density raster at which each of the density colours begins, the highest first.
const DENSITY_LEVELS: [u8; 5] = [196, 168, 136, 96, 0];

/// The density is taken over blocks of this many dots a side, since single dots would be noise.
const DENSITY_BLOCK: i64 = 4;

/// A world, and what is needed to colour it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub world: &'a World,
    /// The worlds before `world`, the newest first. Some generations may have been skipped.
    pub earlier: &'a VecDeque<World>,
    pub colouring: Colouring,
    /// The period of each cell, if the world repeats and they are known.
    pub periods: Option<&'a CellPeriods>,
}

/// How much of a dot the eye can make out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Each dot is a cell that is large enough to be followed.
    Cells,
    /// The dots are so small that they merge into a texture.
    Texture,
}

impl Scene<'_> {
    pub fn compose(&self, scale: Scale, dots: Rect, detail: Detail) -> Bitmap {
        let raster = self.world.raster(scale, dots);
        let ink = |&value: &u8| if value == 0 { Ink::DEAD } else { Ink::LIVE };
        let mut bitmap = Bitmap::new(dots, raster.values().iter().map(ink).collect());
        let has_states = self.world.rule().states() > 2;
        match self.colouring {
            Colouring::Plain => {}
            // The states show the changes themselves, and more colours would only hide them.
            Colouring::Changes if has_states => {}
            Colouring::NextGeneration if has_states && scale > Scale::CELL => {}
            Colouring::Changes if detail == Detail::Cells => {
                self.colour_changes(&mut bitmap, scale)
            }
            // Computing the next generation of a far view would cost more than the screen shows.
            Colouring::NextGeneration if scale == Scale::CELL => self.colour_next(&mut bitmap),
            Colouring::Changes | Colouring::NextGeneration => self.shade(&mut bitmap, scale),
            Colouring::Age => self.colour_ages(&mut bitmap, scale),
            Colouring::Trail => self.colour_trail(&mut bitmap, scale),
            Colouring::Rotor | Colouring::Period => self.colour_periods(&mut bitmap, scale),
        }
        if has_states {
            self.colour_states(&mut bitmap, scale);
        }
        for outside in parts_around(dots, scale.dots(self.world.grid().limits())) {
            bitmap.fill(outside, Ink::OUTSIDE);
        }
        bitmap
    }

    /// Gives the ink of its state to each dot that the colouring has left plain.
    fn colour_states(&self, bitmap: &mut Bitmap, scale: Scale) {
        let rule = self.world.rule();
        let inks = Vec::from_iter((0..rule.states()).map(|state| Ink::of_state(rule, state as u8)));
        let states = self.world.state_raster(scale, bitmap.area());
        for (ink, state) in bitmap.inks_mut().iter_mut().zip(states) {
            if matches!(*ink, Ink::DEAD | Ink::LIVE) {
                *ink = inks[usize::from(state)];
            }
        }
    }

    /// Marks the newborn cells and the latest deaths. A generation that was skipped ends the trail,
    /// because what changed over a long step is not something that the eye can follow.
    fn colour_changes(&self, bitmap: &mut Bitmap, scale: Scale) {
        for ((world, fading), steps_back) in self.earlier.iter().zip(Ink::FADING).zip(1..) {
            if world.generation() + steps_back != self.world.generation() {
                break;
            }
            let raster = world.raster(scale, bitmap.area());
            compare(bitmap, &raster, |ink, was_lit| match ink {
                Ink::LIVE if !was_lit && steps_back == 1 => Ink::NEWBORN,
                Ink::DEAD if was_lit => fading,
                _ => ink,
            });
        }
    }

    fn colour_next(&self, bitmap: &mut Bitmap) {
        let Some(next) = next_generation_in(self.world, bitmap.area()) else { return };
        let raster = next.raster(Scale::CELL, bitmap.area());
        compare(bitmap, &raster, |ink, will_be_lit| match ink {
            Ink::LIVE if !will_be_lit => Ink::TO_DIE,
            Ink::DEAD if will_be_lit => Ink::TO_BE_BORN,
            _ => ink,
        });
    }

    /// Goes back through the generations. A live cell gets its age from the first one in which it
    /// was dead, and any that remain are at least as old as the record.
    fn colour_ages(&self, bitmap: &mut Bitmap, scale: Scale) {
        let ink_for_age = |age| Ink::AGES[level(&AGE_LEVELS, age)];
        for (age, world) in self.earlier.iter().enumerate() {
            let aged = ink_for_age(age);
            let raster = world.raster(scale, bitmap.area());
            compare(bitmap, &raster, |ink, was_lit| match ink {
                Ink::LIVE if !was_lit => aged,
                _ => ink,
            });
        }
        let oldest = ink_for_age(self.earlier.len());
        bitmap.recolour(bitmap.area(), |_, ink| if ink == Ink::LIVE { oldest } else { ink });
    }

    fn colour_trail(&self, bitmap: &mut Bitmap, scale: Scale) {
        for (time, world) in self.earlier.iter().enumerate() {
            let trail = Ink::TRAIL[level(&TRAIL_LEVELS, time)];
            let raster = world.raster(scale, bitmap.area());
            compare(bitmap, &raster, |ink, was_lit| match ink {
                Ink::DEAD if was_lit => trail,
                _ => ink,
            });
        }
    }

    /// Colours the stator and the rotor. Where one dot covers cells of several periods, the longest
    /// wins. A live cell that has no period belongs to a spaceship.
    fn colour_periods(&self, bitmap: &mut Bitmap, scale: Scale) {
        let Some(periods) = self.periods else { return };
        bitmap.recolour(bitmap.area(), |_, ink| if ink.is_lit() { Ink::SPACESHIP } else { ink });
        for PeriodLayer { cells, live, dead, .. } in periods::layers(periods, self.colouring) {
            let raster = cells.raster(scale, bitmap.area());
            compare(bitmap, &raster, |ink, is_in_layer| match ink {
                _ if !is_in_layer => ink,
                _ if ink.is_lit() => live,
                _ => dead,
            });
        }
    }

    /// Colours each lit dot by how crowded its surroundings are.
    fn shade(&self, bitmap: &mut Bitmap, scale: Scale) {
        let block_scale = Scale::power_of_two(scale.side().ilog2() + DENSITY_BLOCK.ilog2());
        if block_scale.side() / scale.side() != DENSITY_BLOCK {
            return;
        }
        // Every scale counts its dots from the same corner, so the dots of a block follow the same
        // rule as the cells of a dot.
        let blocking = Scale::power_of_two(DENSITY_BLOCK.ilog2());
        let dots = bitmap.area();
        let blocks = blocking.dots(dots);
        let ink_for_density =
            |&density: &u8| Ink::AGES[DENSITY_LEVELS.partition_point(|&start| start > density)];
        let densities = self.world.density_raster(block_scale, blocks);
        let shades = Bitmap::new(blocks, densities.values().iter().map(ink_for_density).collect());

        let first_block_skips = dots.left.abs_diff(blocking.cells(blocks).left) as usize;
        let mut row_of_shades = Vec::new();
        let rows = bitmap.inks_mut().chunks_mut(dots.width() as usize);
        for (row, y) in rows.zip(dots.top..=dots.bottom) {
            let block_y = blocking.dot(Point::new(dots.left, y)).y;
            row_of_shades.clear();
            for blocks in shades.rows(Rect { top: block_y, bottom: block_y, ..blocks }) {
                row_of_shades.extend(blocks.iter().flat_map(|&ink| [ink; DENSITY_BLOCK as usize]));
            }
            for (ink, &shade) in row.iter_mut().zip(&row_of_shades[first_block_skips..]) {
                *ink = if *ink == Ink::LIVE { shade } else { *ink };
            }
        }
    }
}

/// Changes each ink according to whether its dot is lit in `other`.
fn compare(bitmap: &mut Bitmap, other: &Raster, change: impl Fn(Ink, bool) -> Ink) {
    for (ink, &value) in bitmap.inks_mut().iter_mut().zip(other.values()) {
        *ink = change(*ink, value != 0);
    }
}

/// The index of the last of `starts` that `time` has reached.
fn level(starts: &[usize], time: usize) -> usize {
    starts.partition_point(|&start| start <= time) - 1
}
