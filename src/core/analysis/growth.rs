//! When growth is believed, and which part of a growing world makes the rest.

use super::lab::{Lab, Result};
use super::recurrence::{self, Periods};
use super::run::Run;
use super::split;
use super::survey::{Find, Survey};
use crate::grid::{Velocity, World};

/// What guns and puffers make has a period of no more than this.
const PRODUCTS: u32 = 32;

/// A gun with several barrels gains cells several times before its own come back.
const MOST_BARRELS: u32 = 4;

/// For how many generations growth must have been steady, if the run can have seen that many.
///
/// It may end when a stream reaches something. So it must have left the first bounds, and have
/// lasted for half the run and for as long as a slow spaceship takes to cross them. At the last look, a
/// glider's time will do.
pub(super) fn evidence_needed(start: &World, run: &Run, is_last: bool) -> Option<usize> {
    let (first, now) = start.bounds().zip(run.glance.bounds)?;
    let (slowness, least) = if is_last { (4, 64) } else { (12, 2048) };
    let crossing = first.width().max(first.height()).saturating_mul(slowness);
    let needed = crossing.max(least).max(u64::from(run.steps / 2));
    let has_room_to_grow = start.grid.size().is_none() && !first.encloses(now);
    (has_room_to_grow && needed <= run.steps.into()).then_some(needed as usize)
}

/// How the cells that do not repeat on their own move, in a multiple of the population's period.
pub(super) fn source(lab: &mut Lab, world: &World, period: u32) -> Result<Option<Velocity>> {
    let (first, mut run) = (without(lab, world, |_| true)?, Run::start(lab, world)?);
    for _ in (0..MOST_BARRELS).take_while(|_| first.live() > 0) {
        run.skip(lab, period)?;
        let later = run.world(lab)?;
        let later = without(lab, &later, |_| true)?;
        if let Some(velocity) = recurrence::between(lab, &first, &later, run.steps)? {
            return Ok(Some(velocity));
        }
    }
    Ok(None)
}

/// The world without those of its objects that are `unwanted`.
pub(super) fn without(lab: &mut Lab, world: &World, unwanted: fn(Find) -> bool) -> Result<World> {
    let (mut survey, mut kept) = (Survey::new(world, Periods::UpTo(PRODUCTS)), Vec::new());
    for part in split::over(lab, world, PRODUCTS)? {
        if !survey.find(lab, &part)?.is_some_and(unwanted) {
            kept.extend(part);
        }
    }
    Ok(World { cells: kept.into_iter().collect(), ..*world })
}
