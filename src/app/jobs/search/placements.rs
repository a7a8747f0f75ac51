//! The job that tries some more placements of the stamp.

use std::fmt;

use anyhow::{Result, ensure};
use itertools::Itertools;
use lifelens::internal::{Goal, Placement, PlacementSearch, Step};
use lifelens::{Grid, Point, World};

use crate::app::jobs::engine_cache::EngineCache;
use crate::app::jobs::monitor::{JobMonitor, Progress};
use crate::app::tools::stamp::Stamp;
use crate::text::number;

/// The most placements that one job tries.
const PLACEMENTS_PER_JOB: usize = 200;

/// The most live cells in a stamp that is tried. A larger one would take too long to turn.
const MAX_STAMP_CELLS: u128 = 2000;

/// A search for placements of a stamp, which each job takes a little further.
pub struct PlacementJob {
    world: World,
    stamp: Stamp,
    cursor: Point,
    goal: Goal,
    memory: u64,
    /// The search with the stamp's forms, once the first job has made them.
    started: Option<(PlacementSearch, Vec<Stamp>)>,
}

/// A placement that reaches the goal.
#[derive(Clone, Debug)]
pub struct FoundPlacement {
    pub stamp: Stamp,
    pub cursor: Point,
    /// How far `cursor` is from where the search began.
    pub offset: Point,
    /// Whether the stamp is turned, flipped or in another phase.
    pub is_changed: bool,
    /// The generations until the world has settled.
    pub generations: u32,
    /// The period of the settled world, if it repeats as a whole.
    pub period: Option<u32>,
}

impl fmt::Debug for PlacementJob {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("PlacementJob").field("goal", &self.goal).finish_non_exhaustive()
    }
}

impl PlacementJob {
    pub fn new(world: World, stamp: Stamp, cursor: Point, goal: Goal, memory: u64) -> Self {
        Self { world, stamp, cursor, goal, memory, started: None }
    }

    /// The placements that have been tried. The search is over when that is all of them.
    pub fn progress(&self) -> Progress {
        let (done, total) = self.started.as_ref().map(|(search, _)| search.progress()).unzip();
        Progress { done: done.unwrap_or(0) as u128, total: total.map(|total| total as u128) }
    }

    /// Tries placements until one reaches the goal, or the job has done its share.
    pub fn run(
        &mut self,
        engine: &mut EngineCache,
        monitor: &dyn JobMonitor,
    ) -> Result<Option<FoundPlacement>> {
        let should_continue = &|| !monitor.is_cancelled();
        let (search, forms) = match &mut self.started {
            Some(started) => started,
            None => {
                ensure!(
                    self.stamp.cells().live() <= MAX_STAMP_CELLS,
                    "the limit for a stamp that is tried is {} live cells",
                    number::grouped(MAX_STAMP_CELLS)
                );
                let forms = self.stamp.forms(
                    self.world.rule(),
                    engine.engine(self.memory),
                    should_continue,
                )?;
                let at_cursor = |form: &Stamp| {
                    form.cells_at(Grid::Endless, self.cursor).map(|cells| cells.world)
                };
                let cells = forms.iter().map(at_cursor).try_collect()?;
                let search = PlacementSearch::new(&self.world, cells, &self.goal, should_continue)?;
                self.started.insert((search, forms))
            }
        };
        for _ in (0..PLACEMENTS_PER_JOB).take_while(|_| should_continue()) {
            if let Step::Found(Placement { form, offset, generations, period }) =
                search.step(should_continue)
            {
                let cursor = self.cursor.offset(offset.x, offset.y);
                // The cursor cannot leave the grid, although the stamp's cells may lie on it.
                if self.world.grid().limits().contains(cursor) {
                    let stamp = forms[form].clone();
                    return Ok(Some(FoundPlacement {
                        stamp,
                        cursor,
                        offset,
                        is_changed: form > 0,
                        generations,
                        period,
                    }));
                }
            }
        }
        Ok(None)
    }
}
