//! Whether cells come back, found by comparing them.

use itertools::Itertools;

use super::lab::{Lab, Result};
use super::run::Run;
use super::split;
use crate::grid::{Grid, Point, Slide, Velocity, World};

/// The periods that are worth trying.
#[derive(Clone, Copy, Debug)]
pub(super) enum Periods {
    UpTo(u32),
    Dividing(u32),
}

impl Periods {
    pub fn longest(self) -> u32 {
        let (Self::UpTo(period) | Self::Dividing(period)) = self;
        period
    }

    fn include(self, period: u32) -> bool {
        match self {
            Self::UpTo(_) => true,
            Self::Dividing(multiple) => multiple.is_multiple_of(period),
        }
    }
}

/// The least of these periods after which this very generation comes back.
pub(super) fn of(lab: &mut Lab, world: &World, periods: Periods) -> Result<Option<Velocity>> {
    let mut run = Run::start(lab, world)?;
    let (first, slides) = (run.glance, Slide::of(world.grid).is_some());
    while run.steps < periods.longest() && run.glance.live > 0 {
        run.step(lab)?;
        let is_alike = run.glance.live == first.live
            && (slides || run.glance.fingerprint == first.fingerprint);
        if is_alike && periods.include(run.steps) {
            let later = run.world(lab)?;
            if let Some(velocity) = between(lab, world, &later, run.steps)? {
                return Ok(Some(velocity));
            }
        }
    }
    Ok(None)
}

/// How the cells of `earlier` have moved in `period` generations, if they are those of `later`.
///
/// Only a move that leaves the grid as it is counts, so nothing travels towards a wall.
pub(super) fn between(
    lab: &mut Lab,
    earlier: &World,
    later: &World,
    period: u32,
) -> Result<Option<Velocity>> {
    if earlier.live() != later.live() || earlier.rule.strobes() && period % 2 == 1 {
        return Ok(None);
    }
    let shift = match Slide::of(earlier.grid) {
        Some(slide) => around(lab, slide, earlier, later, period)?,
        None => along(earlier.grid, earlier, later),
    };
    let velocity = |Point { x, y }| {
        let (dx, dy) = (x.try_into().ok()?, y.try_into().ok()?);
        Some(Velocity { period, dx, dy })
    };
    Ok(shift.filter(|&shift| shift.reach() <= period.into()).and_then(velocity))
}

fn along(grid: Grid, earlier: &World, later: &World) -> Option<Point> {
    let (from, to) = (earlier.bounds()?.top_left(), later.bounds()?.top_left());
    let [across, down] = grid.sides().map(|side| i64::from(side.is_none()));
    let shift = Point::new(to.x.checked_sub(from.x)? * across, to.y.checked_sub(from.y)? * down);
    (earlier.cells.shifted(shift.x, shift.y) == later.cells).then_some(shift)
}

/// Some cell of `later` is the first of `earlier`, and no further from it than light goes.
fn around(
    lab: &mut Lab,
    slide: Slide,
    earlier: &World,
    later: &World,
    period: u32,
) -> Result<Option<Point>> {
    lab.spend(earlier.live() * 100)?;
    let cells = earlier.cells.points().collect_vec();
    let ways = cells
        .first()
        .into_iter()
        .flat_map(|&first| later.cells.points().map(move |cell| slide.way(first, cell)));
    let ways = ways.filter(|way| way.reach() <= period.into());
    for way in ways.sorted_by_key(|way| (way.reach(), way.x.abs() + way.y.abs())) {
        let fits = cells.iter().all(|cell| later.get(slide.cell_at(cell.offset(way.x, way.y))));
        if fits && (way == Point::default() || split::travels(lab, earlier, period, way)?) {
            return Ok(Some(way));
        }
    }
    Ok(None)
}
