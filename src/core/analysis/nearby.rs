//! The object that one cell belongs to, whatever the rest of the world is doing.

use itertools::{Itertools, iproduct};

use super::answer::Cycle;
use super::lab::{Lab, MILLISECOND, Result, Work};
use super::recurrence::{self, Periods};
use super::survey::Survey;
use super::{names, split};
use crate::grid::{Grid, Point, Rect, World};

/// The gaps that may lie within one object, the widest first: a block may be part of a shuttle.
const GAPS: [i64; 3] = [16, 6, 2];

const ALLOWANCE: Work = 5 * MILLISECOND;
const WIDEST: u64 = 128;
const PERIODS: Periods = Periods::UpTo(160);

/// What a live cell is part of, if that repeats when it is left alone.
///
/// It takes a few milliseconds at most, so it misses large objects and periods over 160.
pub fn object_at(world: &World, cell: Point) -> Option<Cycle> {
    let mut go_on = |_| true;
    let lab = &mut Lab::new(u64::MAX, &mut go_on);
    let cell = Some(cell).filter(|&cell| world.get(cell))?;
    let world = World { generation: world.generation % 2, ..world.clone() };
    let whole = world.extent().filter(|&extent| world.grid.is_joined() && is_small(extent));
    let mut areas = Vec::from_iter(
        whole.into_iter().chain(GAPS.iter().filter_map(|&gap| cluster(&world, cell, gap))),
    );
    areas.dedup();
    // A spaceship is one, though it may be heading for a wall.
    let grids = [world.grid, Grid::Endless].into_iter().dedup().collect_vec();
    let mut parts = iproduct!(areas, grids).map(|(area, grid)| World { grid, ..world.part(area) });
    let search =
        |lab: &mut Lab| parts.find_map(|part| among(lab, &part, cell).transpose()).transpose();
    lab.within(ALLOWANCE, search).ok().flatten()
}

/// The bounds of the cells that hang together with `cell` across gaps of this width.
fn cluster(world: &World, cell: Point, gap: i64) -> Option<Rect> {
    let mut bounds = Rect::spanning(cell, cell);
    loop {
        let wider = world.part(bounds.grown(gap)?).bounds().filter(|&it| is_small(it))?;
        if wider == bounds {
            return Some(bounds);
        }
        bounds = wider;
    }
}

fn is_small(area: Rect) -> bool {
    area.width().max(area.height()) <= WIDEST
}

fn among(lab: &mut Lab, world: &World, cell: Point) -> Result<Option<Cycle>> {
    let Some(velocity) = recurrence::of(lab, world, PERIODS)? else { return Ok(None) };
    let parts = split::for_ever(lab, world, velocity)?;
    let Some(part) = parts.iter().find(|part| part.contains(&cell)) else { return Ok(None) };
    let find = Survey::new(world, Periods::Dividing(velocity.period)).find(lab, part)?;
    Ok(find.map(|find| names::named(&find.portrait.cycle, world.rule)))
}
