//! Classifies the parts of a world by running each part alone.

use std::rc::Rc;

use hashbrown::HashMap;
use itertools::Itertools;

use super::cycle_stats::CycleStats;
use super::recurrence::{self, CandidatePeriods};
use super::split;
use super::trajectory::Trajectory;
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::identity::CensusObject;
use crate::grid::{Grid, Point, Rect, Velocity, World};

/// The longest period that is expected of an object that a gun or a puffer produces.
const MAX_PRODUCT_PERIOD: u32 = 32;

/// The longest period that is tried on the plane for a part from another grid. A part that depends
/// on an edge may grow without bound on the plane.
const MAX_PERIOD_ON_PLANE: u32 = 512;

/// The fixed work of looking a shape up in the cache.
const LOOKUP_OVERHEAD: usize = 200;
/// The work of a lookup for each cell of the shape.
const LOOKUP_WORK_PER_CELL: usize = 50;

/// A part of a world that repeats when left alone.
#[derive(Clone)]
pub(in crate::analysis) struct ClassifiedObject {
    /// The measurements of the cycle, shared between objects of identical shape.
    pub stats: Rc<CycleStats>,
    /// The bounding box of phase 0, which is the generation that was classified.
    pub bounds: Rect,
    /// The bounding box of all phases of the first period.
    pub envelope: Rect,
}

impl ClassifiedObject {
    pub fn velocity(&self) -> Velocity {
        self.stats.cycle.velocity
    }

    pub fn trajectory(&self) -> Trajectory {
        Trajectory::new(self.envelope, self.velocity())
    }

    /// The object as a census lists it.
    pub fn object(&self) -> CensusObject {
        CensusObject {
            bounds: self.bounds,
            velocity: self.velocity(),
            live: self.stats.populations[0],
        }
    }
}

/// Finds the cycle of each part of one world, and caches the results by shape.
pub(in crate::analysis) struct ObjectClassifier {
    /// An empty world with the grid, the rule and the generation that the parts run under.
    empty_world: World,
    periods: CandidatePeriods,
    /// What each shape does on the plane. Most parts are copies of a few shapes.
    cache: HashMap<Vec<Point>, Option<Rc<CycleStats>>>,
}

impl ObjectClassifier {
    pub fn new(world: &World, periods: CandidatePeriods) -> Self {
        let empty_world = world.cleared();
        Self { empty_world, periods, cache: HashMap::new() }
    }

    /// Classifies every part. Returns `None` as soon as one part does not repeat.
    pub fn classify_all(
        &mut self,
        budget: &mut WorkBudget,
        parts: &[Vec<Point>],
    ) -> Result<Option<Vec<ClassifiedObject>>> {
        parts
            .iter()
            .map(|part| self.classify(budget, part))
            .process_results(|objects| objects.collect())
    }

    /// Classifies one part, or returns `None` if the part does not repeat.
    ///
    /// The part is tried on the plane first, where results are cached. If the grid's edges could
    /// matter, the part is then run on its own grid.
    pub fn classify(
        &mut self,
        budget: &mut WorkBudget,
        part: &[Point],
    ) -> Result<Option<ClassifiedObject>> {
        let grid = self.empty_world.grid;
        // A part that lies across a seam is put back in one piece. That fails if the part goes all
        // the way round the grid.
        let unrolled = grid.unrolled(part.to_vec());
        let Some(bounds) = Rect::bounding(unrolled.as_deref().unwrap_or(part).iter().copied())
        else {
            return Ok(None);
        };
        let on_plane = match unrolled {
            Some(cells) => self.classify_on_plane(budget, &cells, bounds)?,
            None => None,
        };
        if grid == Grid::Endless
            || on_plane.as_ref().is_some_and(|object| fits_on_grid(object, grid))
        {
            return Ok(on_plane);
        }
        let world = self.empty_world.with_live_cells(part.iter().copied().collect());
        let stats = measure_if_periodic(budget, &world, self.periods)?;
        Ok(stats.map(|stats| ClassifiedObject { bounds, envelope: stats.envelope, stats }))
    }

    /// Classifies cells as if they were on the endless plane. `bounds` is their bounding box.
    pub fn classify_on_plane(
        &mut self,
        budget: &mut WorkBudget,
        cells: &[Point],
        bounds: Rect,
    ) -> Result<Option<ClassifiedObject>> {
        budget.spend(cells.len() * LOOKUP_WORK_PER_CELL + LOOKUP_OVERHEAD)?;
        let mut shape =
            cells.iter().map(|cell| cell.offset(-bounds.left, -bounds.top)).collect_vec();
        shape.sort_unstable_by_key(|cell| (cell.y, cell.x));
        if !self.cache.contains_key(&shape) {
            let cells = shape.iter().copied().collect();
            let periods = match self.empty_world.grid {
                Grid::Endless => self.periods,
                _ => CandidatePeriods::UpTo(self.periods.longest().min(MAX_PERIOD_ON_PLANE)),
            };
            let world = World { grid: Grid::Endless, ..self.empty_world.with_live_cells(cells) };
            self.cache.insert(shape.clone(), measure_if_periodic(budget, &world, periods)?);
        }
        Ok(self.cache[&shape].clone().map(|stats| ClassifiedObject {
            bounds,
            envelope: stats.envelope.offset(bounds.left, bounds.top),
            stats,
        }))
    }
}

/// Returns the world without the short-period objects for which `is_unwanted` is true.
pub(in crate::analysis) fn without_objects(
    budget: &mut WorkBudget,
    world: &World,
    is_unwanted: fn(ClassifiedObject) -> bool,
) -> Result<World> {
    let mut classifier = ObjectClassifier::new(world, CandidatePeriods::UpTo(MAX_PRODUCT_PERIOD));
    let mut kept = Vec::new();
    for part in split::parts_within(budget, world, MAX_PRODUCT_PERIOD)? {
        let is_removed = classifier.classify(budget, &part)?.is_some_and(is_unwanted);
        if !is_removed {
            kept.extend(part);
        }
    }
    Ok(world.with_live_cells(kept.into_iter().collect()))
}

/// Measures the world's cycle, if the world repeats with one of the candidate periods.
fn measure_if_periodic(
    budget: &mut WorkBudget,
    world: &World,
    periods: CandidatePeriods,
) -> Result<Option<Rc<CycleStats>>> {
    let Some(velocity) = recurrence::find(budget, world, periods)? else { return Ok(None) };
    Ok(Some(Rc::new(CycleStats::measure(budget, world, velocity)?)))
}

/// Whether an object that was classified on the plane meets neither a wall nor itself on this grid.
fn fits_on_grid(object: &ClassifiedObject, grid: Grid) -> bool {
    let Velocity { dx, dy, .. } = object.velocity();
    let [width, height] = grid.sides();
    if grid.is_joined() {
        // With two empty cells between its ends, no cell is a neighbour of both across the seam.
        let fits = |length: u64, side: Option<u64>| side.is_none_or(|side| length + 2 <= side);
        fits(object.envelope.width(), width) && fits(object.envelope.height(), height)
    } else {
        // Anything that moves along an axis with walls reaches one in the end.
        let stays_clear = (dx == 0 || width.is_none()) && (dy == 0 || height.is_none());
        stays_clear && grid.limits().encloses(object.envelope)
    }
}
