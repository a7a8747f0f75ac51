//! The colours of an image, and the run of generations that its colouring is computed from.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Result;
use lifelens::internal::Anatomy;
use lifelens::{Identity, World};

use crate::render::colouring::Colouring;
use crate::render::palette::Palette;
use crate::render::periods::PeriodStatus;
use crate::render::scene::Scene;
use crate::text::description::Description;

#[derive(Clone, Debug)]
pub struct ImageStyle {
    pub palette: Palette,
    pub colouring: Colouring,
    /// The worlds before the one that the image starts from, the newest first, if any are known.
    pub earlier: VecDeque<World>,
    /// What becomes of the world, if the colouring needs the periods of its cells.
    pub fate: Option<Arc<MeasuredFate>>,
}

/// The identity and the anatomy of the world that an image starts from.
#[derive(Debug)]
pub struct MeasuredFate {
    identity: Identity,
    first_generation: u128,
    anatomy: Anatomy,
}

impl MeasuredFate {
    /// Measures the anatomy of `world`, which has this identity, while `go_on` returns true.
    pub fn new(
        world: &World,
        identity: Identity,
        memory: u64,
        go_on: impl FnMut() -> bool,
    ) -> Self {
        let anatomy = Anatomy::measure(&identity.fate, memory, go_on);
        Self { identity, first_generation: world.generation(), anatomy }
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn period_status(&self, generation: u128) -> PeriodStatus<'_> {
        let description =
            Description { identity: &self.identity, first_generation: self.first_generation };
        PeriodStatus::of(description, Some(&self.anatomy), generation)
    }
}

/// Goes forward through a run, and keeps the generations that the colouring looks back at.
pub(super) struct SceneRun<Run> {
    /// Gives the world after some number of steps, which must not decrease.
    run: Run,
    colouring: Colouring,
    steps: u128,
    world: World,
    earlier: VecDeque<World>,
    fate: Option<Arc<MeasuredFate>>,
}

impl<Run: FnMut(u128) -> Result<World>> SceneRun<Run> {
    pub fn new(start: World, style: ImageStyle, run: Run) -> Self {
        let ImageStyle { colouring, earlier, fate, .. } = style;
        Self { run, colouring, steps: 0, world: start, earlier, fate }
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
        let status = self.fate.as_ref().map(|fate| fate.period_status(self.world.generation()));
        let periods = status.and_then(|status| status.periods());
        Ok(Scene { world: &self.world, earlier: &self.earlier, colouring: self.colouring, periods })
    }
}
