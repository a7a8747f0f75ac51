//! Finds the object at a point, whatever the rest of the world is doing.

use hashbrown::HashSet;
use itertools::{Itertools, iproduct};

use super::classifier::ObjectClassifier;
use super::cycle_stats::CycleStats;
use super::recurrence::{self, CandidatePeriods};
use super::{recognition, split, state_recognition};
use crate::analysis::budget::{MILLISECOND, Result, WorkBudget, WorkUnits};
use crate::analysis::identity::Cycle;
use crate::analysis::marks;
use crate::grid::{Grid, Point, Rect, World};

/// Two cells this near can have a neighbour in common, so they count as connected.
const REACH: i64 = 2;

/// The most connected cells that count as one object. More would also take too long to find.
const MAX_CELLS: usize = 5000;

/// The gaps that may lie within one object. The widest is tried first, because a block may be part
/// of a shuttle.
const GAPS: [i64; 3] = [16, 6, 2];

/// The work that one search may take.
const ALLOWANCE: WorkUnits = 5 * MILLISECOND;
/// The greatest width and height of an area that is searched.
const MAX_SIDE: u64 = 128;
/// The periods that a search tries.
const PERIODS: CandidatePeriods = CandidatePeriods::UpTo(160);

/// The object that a point is on or beside. Finding it is quick; its bounds and its cycle cost
/// more, and are worked out only when they are asked for.
#[derive(Clone, Copy)]
pub struct NearbyObject<'a> {
    world: &'a World,
    cell: Point,
}

impl<'a> NearbyObject<'a> {
    /// The object with the live cell that is nearest to `point`, if one is within two cells of it.
    pub fn find(world: &'a World, point: Point) -> Option<Self> {
        let squared_distance = |cell: &Point| (cell.x - point.x).pow(2) + (cell.y - point.y).pow(2);
        let cell = live_cells_in_reach(world, point).min_by_key(squared_distance)?;
        Some(Self { world, cell })
    }

    /// The live cell through which the object was found.
    pub fn cell(self) -> Point {
        self.cell
    }

    /// The bounding box of that cell and of every live cell that is connected to it. `None` if
    /// there are too many to count as one object.
    pub fn bounds(self) -> Option<Rect> {
        let mut found: HashSet<Point> = HashSet::from([self.cell]);
        let mut unvisited = vec![self.cell];
        let mut bounds = Rect::spanning(self.cell, self.cell);
        while let Some(cell) = unvisited.pop() {
            bounds = bounds.hull(Rect::spanning(cell, cell));
            for other in live_cells_in_reach(self.world, cell) {
                if found.insert(other) {
                    unvisited.push(other);
                }
            }
            if found.len() > MAX_CELLS {
                return None;
            }
        }
        Some(bounds)
    }

    /// What the object is, if it repeats when left alone.
    ///
    /// The search takes a few milliseconds at most, so it misses large objects and periods over
    /// 160.
    pub fn cycle(self) -> Option<Cycle> {
        search_around(self.world, self.cell)
    }
}

fn live_cells_in_reach(world: &World, centre: Point) -> impl Iterator<Item = Point> {
    let offsets = iproduct!(-REACH..=REACH, -REACH..=REACH);
    offsets.map(move |(dx, dy)| centre.offset(dx, dy)).filter(|&cell| world.get(cell))
}

/// Runs smaller and smaller areas around a live cell on their own, until one of them repeats.
fn search_around(world: &World, cell: Point) -> Option<Cycle> {
    let mut never_cancel = |_| true;
    let budget = &mut WorkBudget::new(u64::MAX, &mut never_cancel);
    // Only the parity of the generation matters, for B0 rules.
    let world = World { generation: world.generation % 2, ..marks::live_cells_only(world) };
    // An object may lie across a seam, so a small grid with joined edges is first tried whole.
    let whole_grid = world.extent().filter(|&extent| world.grid.is_joined() && is_small(extent));
    let clusters = GAPS.iter().filter_map(|&gap| cluster_bounds(&world, cell, gap));
    let mut areas = whole_grid.into_iter().chain(clusters).collect_vec();
    areas.dedup();
    // The endless plane is tried too, so that a spaceship heading for a wall is still found.
    let grids = [world.grid, Grid::Endless].into_iter().dedup().collect_vec();
    let search = |budget: &mut WorkBudget| {
        for (area, grid) in iproduct!(areas, grids) {
            let candidate = World { grid, ..world.cropped(area) };
            if let Some(cycle) = cycle_containing(budget, &candidate, cell)? {
                return Ok(Some(cycle));
            }
        }
        Ok(None)
    };
    budget.with_allowance(ALLOWANCE, search).ok().flatten()
}

/// The bounds of the cells that are connected to `cell` across gaps of this width, or `None` if the
/// bounds grow too large.
fn cluster_bounds(world: &World, cell: Point, gap: i64) -> Option<Rect> {
    let mut bounds = Rect::spanning(cell, cell);
    loop {
        let wider = world.cropped(bounds.grown(gap)?).bounds().filter(|&area| is_small(area))?;
        if wider == bounds {
            return Some(bounds);
        }
        bounds = wider;
    }
}

fn is_small(area: Rect) -> bool {
    area.width().max(area.height()) <= MAX_SIDE
}

/// If `world` repeats, the cycle of the part that contains `cell`. A world that cannot be split is
/// one part.
fn cycle_containing(budget: &mut WorkBudget, world: &World, cell: Point) -> Result<Option<Cycle>> {
    let Some(velocity) = recurrence::find(budget, world, PERIODS)? else { return Ok(None) };
    if world.rule.binary().is_none() {
        let entry = state_recognition::find(budget, world)?;
        return Ok(Some(Cycle { entry, ..CycleStats::measure(budget, world, velocity)?.cycle }));
    }
    let parts = split::parts_of_cycle(budget, world, velocity)?;
    let Some(part) = parts.iter().find(|part| part.contains(&cell)) else { return Ok(None) };
    let object = ObjectClassifier::new(world, CandidatePeriods::Dividing(velocity.period))
        .classify(budget, part)?;
    Ok(object.map(|object| recognition::with_name(&object.stats.cycle, world.rule)))
}
