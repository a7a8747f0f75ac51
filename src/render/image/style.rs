//! The colours of an image, and the run of generations that its colouring is computed from.

use std::collections::VecDeque;

use anyhow::Result;
use lifelens::World;

use crate::render::colouring::Colouring;
use crate::render::palette::Palette;
use crate::render::scene::Scene;

#[derive(Clone, Debug)]
pub struct ImageStyle {
    pub palette: Palette,
    pub colouring: Colouring,
    /// The worlds before the one that the image starts from, the newest first, if any are known.
    pub earlier: VecDeque<World>,
}

/// Goes forward through a run, and keeps the generations that the colouring looks back at.
pub(super) struct SceneRun<Run> {
    /// Gives the world after some number of steps, which must not decrease.
    run: Run,
    colouring: Colouring,
    steps: u128,
    world: World,
    earlier: VecDeque<World>,
}

impl<Run: FnMut(u128) -> Result<World>> SceneRun<Run> {
    pub fn new(start: World, earlier: VecDeque<World>, colouring: Colouring, run: Run) -> Self {
        Self { run, colouring, steps: 0, world: start, earlier }
    }

    /// The scene that is `steps` generations after the start.
    pub fn after(&mut self, steps: u128) -> Result<Scene<'_>> {
        let depth = self.colouring.depth();
        while self.steps < steps {
            self.steps = (self.steps + 1).max(steps.saturating_sub(depth as u128));
            let next = (self.run)(self.steps)?;
            self.earlier.push_front(std::mem::replace(&mut self.world, next));
        }
        self.earlier.truncate(depth);
        Ok(Scene { world: &self.world, earlier: &self.earlier, colouring: self.colouring })
    }
}
