//! The jobs that look for a parent, and for a periodic pattern that fills the selection.

use std::cell::RefCell;
use std::fmt;

use anyhow::{Result, bail};
use lifelens::internal::{
    CentredSymmetry, ParentOutcome, ParentSearch, PeriodicSearch, Step, Template,
};
use lifelens::{Rect, Velocity, World};

use crate::app::jobs::monitor::{JobMonitor, Progress};
use crate::app::tools::cell_sets::{isolate, solid};
use crate::app::tools::stamp::Stamp;
use crate::text::description;

/// Live cells this near to the selection, or to each other, belong to the pattern that is completed.
const MAX_GAP: i64 = 3;

/// The furthest that later phases may reach beyond the cells of a half-drawn pattern.
const MAX_MARGIN: u32 = 4;

/// No template is as long as this, so gathering cells for one can stop there.
const MAX_SIDE: u64 = 1000;

#[derive(Debug)]
pub enum ConstraintJob {
    /// Looks for a parent of the cells in the area, or else of the whole world.
    Parent {
        world: World,
        area: Option<Rect>,
        memory: u64,
    },
    Find {
        world: World,
        area: Rect,
        symmetry: CentredSymmetry,
        velocity: Velocity,
    },
    FindNext(Box<SelectionSearch>),
}

#[derive(Debug)]
pub enum ConstraintOutcome {
    Parent(ParentOutcome, Option<Rect>),
    /// The search, and the cells that it would put in its area. There are none once it is over.
    Found(Box<SelectionSearch>, Option<Box<Stamp>>),
}

/// A search for the ways to fill an area.
pub struct SelectionSearch {
    search: PeriodicSearch,
    area: Rect,
    /// The live cells that the area had. An answer must add to them.
    drawn: u128,
    velocity: Velocity,
    found: u32,
}

impl fmt::Debug for SelectionSearch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("SelectionSearch").field("area", &self.area).finish_non_exhaustive()
    }
}

impl ConstraintJob {
    pub fn run(self, monitor: &mut dyn JobMonitor) -> Result<ConstraintOutcome> {
        match self {
            Self::Parent { world, area, memory } => {
                let child = area.map_or(world.clone(), |area| world.cropped(area));
                Ok(ConstraintOutcome::Parent(find_parent(&child, memory, monitor)?, area))
            }
            Self::Find { world, area, symmetry, velocity } => {
                let search =
                    PeriodicSearch::new(template(&world, area, symmetry, velocity), velocity)?;
                let drawn = world.cropped(area).live();
                Box::new(SelectionSearch { search, area, drawn, velocity, found: 0 }).next(monitor)
            }
            Self::FindNext(search) => search.next(monitor),
        }
    }
}

impl SelectionSearch {
    pub fn velocity(&self) -> Velocity {
        self.velocity
    }

    /// How many answers have been given.
    pub fn found(&self) -> u32 {
        self.found
    }

    fn next(mut self: Box<Self>, monitor: &mut dyn JobMonitor) -> Result<ConstraintOutcome> {
        while !monitor.is_cancelled() {
            match self.search.step() {
                Step::Found(world) if world.cropped(self.area).live() > self.drawn => {
                    self.found += 1;
                    let stamp =
                        Stamp::from_area(description::kind(self.velocity), &world, self.area);
                    return Ok(ConstraintOutcome::Found(self, Some(stamp.into())));
                }
                Step::Exhausted => return Ok(ConstraintOutcome::Found(self, None)),
                Step::Found(_) | Step::Unfinished => {}
            }
            monitor.report(Progress { done: self.search.guesses().into(), total: None });
        }
        bail!("the search was stopped")
    }
}

fn find_parent(child: &World, memory: u64, monitor: &mut dyn JobMonitor) -> Result<ParentOutcome> {
    let monitor = RefCell::new(monitor);
    let should_continue = || !monitor.borrow().is_cancelled();
    let mut search = ParentSearch::new(child, memory, &should_continue)?;
    while should_continue() {
        if let Some(outcome) = search.step() {
            return Ok(outcome);
        }
        let (done, total) = search.progress();
        monitor.borrow_mut().report(Progress { done: done.into(), total: Some(total.into()) });
    }
    bail!("the search was stopped")
}

/// The template in which the dead cells of `area` are free. The live cells in it and near it are kept.
fn template(world: &World, area: Rect, symmetry: CentredSymmetry, velocity: Velocity) -> Template {
    let mut bounds = area;
    while bounds.width().max(bounds.height()) < MAX_SIDE
        && let Some(near) = bounds.grown(MAX_GAP).and_then(|near| world.cropped(near).bounds())
        && !bounds.encloses(near)
    {
        bounds = bounds.hull(near);
    }
    let alive = isolate(world, bounds);
    if alive.live() > 0 {
        let margin = (velocity.period - 1).min(MAX_MARGIN);
        let swept = bounds.hull(bounds.offset(velocity.dx.into(), velocity.dy.into()));
        let on_grid =
            swept.grown(margin.into()).and_then(|wide| wide.intersection(world.grid().limits()));
        bounds = on_grid.unwrap_or(bounds);
    }
    Template { alive, free: solid(area), bounds, symmetry }
}
