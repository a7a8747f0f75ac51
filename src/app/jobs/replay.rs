//! The job that goes through recent generations one by one, after a long step has skipped them.
//!
//! The age and trail colourings need those generations, and so does the age of the cursor's cell.

use std::collections::VecDeque;
use std::num::NonZero;
use std::ops::Range;

use anyhow::{Result, ensure};
use lifelens::{Engine, Point, Settings, World};

use super::monitor::{JobMonitor, Progress};

/// A replay gives up after this many of the engine's slices of work, which take about two seconds.
const MAX_SLICES: u32 = 500;

#[derive(Debug)]
pub struct ReplayJob {
    /// A world of the run that is no later than the first of `generations`.
    pub from: World,
    /// The generations to look at. The range ends at the generation that is shown.
    pub generations: Range<u128>,
    /// The cell whose age is wanted.
    pub cell: Point,
    /// How many of the last worlds to keep.
    pub worlds_wanted: usize,
    /// The bytes that the engine may use.
    pub memory: u64,
}

/// What a [`ReplayJob`] saw.
#[derive(Debug)]
pub struct Replayed {
    /// The last worlds of the range, the newest first.
    pub worlds: VecDeque<World>,
    /// The last generation of the range in which the cell was dead.
    pub last_dead: Option<u128>,
    /// The first generation that was looked at.
    pub first_generation: u128,
}

impl ReplayJob {
    pub fn run(self, monitor: &mut dyn JobMonitor) -> Result<Replayed> {
        let mut settings = Settings::default();
        settings.threads = NonZero::<usize>::MIN;
        settings.memory = self.memory;
        let mut engine = Engine::with_settings(&self.from, settings);
        let mut slices = 0..MAX_SLICES;

        let Range { start, end } = self.generations;
        let mut worlds = VecDeque::new();
        let mut last_dead = None;
        for generation in start..end {
            let keep_going = |_| slices.next().is_some() && !monitor.is_cancelled();
            engine.advance_while(generation - engine.generation(), keep_going)?;
            ensure!(engine.generation() == generation && !monitor.is_cancelled(), "given up");
            monitor.report(Progress { done: generation - start + 1, total: Some(end - start) });

            let world = engine.world();
            if !world.get(self.cell) {
                last_dead = Some(generation);
            }
            worlds.push_front(world);
            worlds.truncate(self.worlds_wanted);
        }
        Ok(Replayed { worlds, last_dead, first_generation: start })
    }
}
