//! Finds out what each part of a world does when it is alone.

use std::rc::Rc;

use hashbrown::HashMap;
use itertools::Itertools;

use super::answer::Object;
use super::lab::{Lab, Result};
use super::portrait::Portrait;
use super::recurrence::{self, Periods};
use crate::grid::{Grid, Point, Rect, Velocity, World};

/// A part that leans on an edge may run wild on the plane, so it is not tried there for longer.
const LONGEST_AWAY_FROM_HOME: u32 = 512;

/// A part that repeats.
#[derive(Clone)]
pub(super) struct Find {
    pub portrait: Rc<Portrait>,
    pub bounds: Rect,
    /// What holds every phase of its first period.
    pub envelope: Rect,
}

impl Find {
    pub fn velocity(&self) -> Velocity {
        self.portrait.cycle.velocity
    }

    pub fn object(&self) -> Object {
        Object {
            bounds: self.bounds,
            velocity: self.velocity(),
            live: self.portrait.populations[0],
        }
    }
}

pub(super) struct Survey {
    /// The grid, the rule and the generation.
    blank: World,
    periods: Periods,
    /// What each shape does on the plane. Most parts are a few shapes over and over.
    known: HashMap<Vec<Point>, Option<Rc<Portrait>>>,
}

impl Survey {
    pub fn new(world: &World, periods: Periods) -> Self {
        let blank = World { cells: Default::default(), ..*world };
        Self { blank, periods, known: HashMap::new() }
    }

    /// `None` as soon as one part does not repeat.
    pub fn all(&mut self, lab: &mut Lab, parts: &[Vec<Point>]) -> Result<Option<Vec<Find>>> {
        parts.iter().map(|part| self.find(lab, part)).process_results(|finds| finds.collect())
    }

    pub fn find(&mut self, lab: &mut Lab, part: &[Point]) -> Result<Option<Find>> {
        let grid = self.blank.grid;
        let flat = grid.unrolled(part.to_vec());
        let Some(bounds) = Rect::around(flat.as_deref().unwrap_or(part).iter().copied()) else {
            return Ok(None);
        };
        let free = flat.map(|flat| self.on_the_plane(lab, &flat, bounds)).transpose()?.flatten();
        if grid == Grid::Endless || free.as_ref().is_some_and(|find| has_room(find, grid)) {
            return Ok(free);
        }
        let world = World { cells: part.iter().copied().collect(), ..self.blank };
        let portrait = portray(lab, &world, self.periods)?;
        Ok(portrait.map(|portrait| Find { bounds, envelope: portrait.envelope, portrait }))
    }

    pub fn on_the_plane(
        &mut self,
        lab: &mut Lab,
        cells: &[Point],
        bounds: Rect,
    ) -> Result<Option<Find>> {
        lab.spend(cells.len() * 50 + 200)?;
        let mut shape = cells.iter().map(|it| it.offset(-bounds.left, -bounds.top)).collect_vec();
        shape.sort_unstable_by_key(|cell| (cell.y, cell.x));
        if !self.known.contains_key(&shape) {
            let cells = shape.iter().copied().collect();
            let periods = match self.blank.grid {
                Grid::Endless => self.periods,
                _ => Periods::UpTo(self.periods.longest().min(LONGEST_AWAY_FROM_HOME)),
            };
            let world = World { cells, grid: Grid::Endless, ..self.blank };
            self.known.insert(shape.clone(), portray(lab, &world, periods)?);
        }
        Ok(self.known[&shape].clone().map(|portrait| Find {
            bounds,
            envelope: portrait.envelope.offset(bounds.left, bounds.top),
            portrait,
        }))
    }
}

fn portray(lab: &mut Lab, world: &World, periods: Periods) -> Result<Option<Rc<Portrait>>> {
    let velocity = recurrence::of(lab, world, periods)?;
    velocity.map(|velocity| Portrait::of(lab, world, velocity).map(Rc::new)).transpose()
}

/// Whether an object of the plane meets neither a wall nor itself on this grid.
fn has_room(find: &Find, grid: Grid) -> bool {
    let (Velocity { dx, dy, .. }, [width, height]) = (find.velocity(), grid.sides());
    if grid.is_joined() {
        let fits = |length: u64, side: Option<u64>| side.is_none_or(|side| length + 2 <= side);
        fits(find.envelope.width(), width) && fits(find.envelope.height(), height)
    } else {
        let stays_clear = (dx == 0 || width.is_none()) && (dy == 0 || height.is_none());
        stays_clear && grid.limits().encloses(find.envelope)
    }
}
