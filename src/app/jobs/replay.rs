//! The job that goes over the latest generations again one by one, after they were skipped.

use std::collections::VecDeque;
use std::num::NonZero;

use anyhow::{Result, ensure};
use lifelens::{Engine, Point, Settings, World};

/// It gives up after about two seconds of replay.
const MOST_SLICES: u32 = 500;

#[derive(Debug)]
pub struct Recall {
    /// A world of the run, no later than `first`.
    pub from: World,
    /// The first and the last generation to look at.
    pub first: u128,
    pub last: u128,
    pub cell: Point,
    /// How many worlds before the last are wanted.
    pub depth: usize,
    pub memory: u64,
}

#[derive(Debug)]
pub struct Recalled {
    /// The newest first.
    pub worlds: VecDeque<World>,
    /// The last generation in which the cell was dead.
    pub last_dead: Option<u128>,
    pub first: u128,
}

impl Recall {
    pub fn perform(self, is_wanted: impl Fn() -> bool) -> Result<Recalled> {
        let Self { from, first, last, cell, depth, memory } = self;
        let mut settings = Settings::default();
        (settings.threads, settings.memory) = (NonZero::<usize>::MIN, memory);
        let (mut engine, mut slices) = (Engine::with_settings(&from, settings), 0..MOST_SLICES);
        let mut recalled = Recalled { worlds: VecDeque::new(), last_dead: None, first };
        for generation in first..last {
            let go_on = |_| slices.next().is_some() && is_wanted();
            engine.advance_while(generation - engine.generation(), go_on)?;
            ensure!(engine.generation() == generation && is_wanted(), "given up");
            let world = engine.world();
            recalled.last_dead = (!world.get(cell)).then_some(generation).or(recalled.last_dead);
            recalled.worlds.push_front(world);
            recalled.worlds.truncate(depth);
        }
        Ok(recalled)
    }
}
