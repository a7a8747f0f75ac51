//! Tells a gun from a puffer, by finding the part of a growing world that makes the rest.

use super::lab::{Lab, Result};
use super::recurrence::{self, Periods};
use super::run::Run;
use super::split;
use super::survey::{Find, Survey};
use crate::grid::World;
use crate::library::Velocity;

/// What guns and puffers make has a period of no more than this.
const PRODUCTS: u32 = 32;

/// A gun with several barrels gains cells several times before its own come back.
const MOST_BARRELS: u32 = 4;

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
