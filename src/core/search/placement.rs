//! Tries a stamp in every place near where it is, and lists the places that reach a goal.

use itertools::{Itertools, iproduct};
use num_integer::lcm;

use super::{SearchError, Step};
use crate::analysis::{Fate, QuickAnalysis};
use crate::engine::SingleStepper;
use crate::grid::{Cells, Point, Rect, World};

/// The most live cells that the world and the stamp may have together.
const MAX_POPULATION: u128 = 20_000;

/// The generations that a glider takes to travel one cell.
const GLIDER_GENERATIONS_PER_CELL: u64 = 4;
/// The generations that a reaction gets, after the time that its parts take to meet.
const REACTION_TIME: u64 = 200;
/// The most generations that one placement is run for.
const MAX_GENERATIONS: u64 = 4096;

/// A multiple of the periods of common debris and spaceships.
const COMMON_PERIOD: u32 = 12;
/// The longest period of the world that is allowed for.
const MAX_PERIOD: u32 = 4096;

/// The work allowed for identifying a world, in milliseconds.
const ALLOWANCE: u64 = 300;

/// What a placement is to achieve.
#[derive(Clone, Debug)]
pub enum Goal {
    /// Nothing is left.
    Dies,
    /// The stamp meets what was there, all of that comes back except for its spaceships, and nothing
    /// grows.
    Survives,
    /// The world becomes exactly the object that this pattern is.
    Becomes(World),
}

/// A place for the stamp that reaches the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The index of the stamp's form.
    pub form: usize,
    pub offset: Point,
    /// The generations until the world has settled.
    pub generations: u32,
    /// The period of the settled world, if it repeats as a whole.
    pub period: Option<u32>,
}

/// A search among the placements of a stamp, from the nearest to the furthest.
pub struct PlacementSearch {
    world: World,
    /// The stamp in each orientation and phase, where it is now.
    forms: Vec<World>,
    offsets: Vec<Point>,
    tried: usize,
    /// How long each placement is run.
    generations: u32,
    /// A multiple of the period that the population has if the goal is reached.
    period: u32,
    test: Test,
}

/// The goal, in the terms in which it is tested.
enum Test {
    Dies,
    Survives {
        /// What the world and each form become on their own.
        undisturbed: Cells,
        lone_forms: Vec<Cells>,
        /// The cells of the undisturbed world that must be there.
        required: Cells,
    },
    Becomes {
        apgcode: String,
        populations: std::ops::RangeInclusive<u128>,
    },
}

impl PlacementSearch {
    /// The furthest that the stamp is moved, along either axis.
    pub const MAX_DISTANCE: i64 = 16;

    /// The `forms` are on the endless plane. If `should_continue` returns false, the result is of
    /// no use.
    pub fn new(
        world: &World,
        forms: Vec<World>,
        goal: &Goal,
        should_continue: &dyn Fn() -> bool,
    ) -> Result<Self, SearchError> {
        world.rule.binary().ok_or(SearchError::Rule)?;
        if forms.iter().any(|form| world.live().saturating_add(form.live()) > MAX_POPULATION) {
            return Err(SearchError::LargeWorld);
        }
        let in_step = |other: &World| World {
            rule: world.rule,
            generation: world.generation % 2,
            ..other.with_live_cells(other.cells.clone())
        };
        let forms = forms.iter().map(in_step).collect_vec();
        let world = in_step(world);
        let area = forms.iter().chain([&world]).filter_map(World::bounds).reduce(Rect::hull);
        let side = area.map_or(0, |area| area.width().max(area.height()));
        let meeting_time = side.saturating_mul(GLIDER_GENERATIONS_PER_CELL);
        let generations = meeting_time.saturating_add(REACTION_TIME).min(MAX_GENERATIONS) as u32;
        let analysis = QuickAnalysis { milliseconds: ALLOWANCE, should_continue };
        let mut period = COMMON_PERIOD;
        let test = match goal {
            Goal::Dies => Test::Dies,
            Goal::Becomes(object) => {
                let object = World { generation: 0, ..in_step(object) };
                let cycle = analysis.cycle(&object, MAX_PERIOD).ok_or(SearchError::Goal)?;
                period = cycle.velocity.period;
                let populations = cycle.live_min.into()..=cycle.live_max.into();
                Test::Becomes { apgcode: cycle.apgcode.ok_or(SearchError::Goal)?, populations }
            }
            Goal::Survives => {
                let later = |start: &World| {
                    run(start, generations, should_continue)
                        .map_or(start.cleared(), |mut run| run.world())
                };
                let undisturbed = later(&world);
                let core = analysis.without_spaceships(&undisturbed).filter(|core| core.live() > 0);
                let required = core.unwrap_or(undisturbed.clone());
                for part in forms.first().into_iter().chain([&required]) {
                    let own_period = period_of_cells(part, should_continue).unwrap_or(1);
                    period = Some(lcm(period, own_period))
                        .filter(|&both| both <= MAX_PERIOD)
                        .unwrap_or(own_period);
                }
                let lone_forms = forms.iter().map(|form| later(form).cells).collect();
                Test::Survives {
                    undisturbed: undisturbed.cells,
                    lone_forms,
                    required: required.cells,
                }
            }
        };
        let distances = -Self::MAX_DISTANCE..=Self::MAX_DISTANCE;
        let offsets = iproduct!(distances.clone(), distances)
            .map(|(y, x)| Point::new(x, y))
            .sorted_by_key(|offset| offset.x.pow(2) + offset.y.pow(2))
            .collect();
        Ok(Self { world, forms, offsets, tried: 0, generations, period, test })
    }

    /// The number of placements that have been tried, and the number of all of them.
    pub fn progress(&self) -> (usize, usize) {
        (self.tried, self.offsets.len() * self.forms.len())
    }

    /// Tries one placement. If `should_continue` returns false, that placement is passed over.
    pub fn step(&mut self, should_continue: &dyn Fn() -> bool) -> Step<Placement> {
        if self.tried == self.progress().1 {
            return Step::Exhausted;
        }
        let (place, form) = num_integer::div_rem(self.tried, self.forms.len());
        self.tried += 1;
        self.try_placement(form, self.offsets[place], should_continue)
            .map_or(Step::Unfinished, Step::Found)
    }

    /// The placement, if the world reaches the goal with the stamp there.
    fn try_placement(
        &self,
        form: usize,
        offset: Point,
        should_continue: &dyn Fn() -> bool,
    ) -> Option<Placement> {
        let mut start = self.world.clone();
        start.paste(&self.forms[form], offset);
        // A stamp that covers a live cell, or hangs over an edge, is no longer the same stamp.
        if start.live() != self.world.live() + self.forms[form].live() {
            return None;
        }
        let mut stepper = run(&start, self.generations, should_continue)?;
        let end = stepper.world();
        let is_promising = match &self.test {
            Test::Dies => end.live() == 0,
            Test::Becomes { populations, .. } => populations.contains(&end.live()),
            Test::Survives { undisturbed, lone_forms, required } => {
                let side_by_side =
                    || undisturbed.union(&lone_forms[form].shifted(offset.x, offset.y));
                required.difference(&end.cells).is_empty() && end.cells != side_by_side()
            }
        };
        if !is_promising {
            return None;
        }
        advance(&mut stepper, self.period, should_continue)?;
        if stepper.world().live() != end.live() {
            return None;
        }
        let analysis = QuickAnalysis { milliseconds: ALLOWANCE, should_continue };
        if let Test::Becomes { apgcode, .. } = &self.test
            && analysis.cycle(&end, self.period)?.apgcode.as_ref() != Some(apgcode)
        {
            return None;
        }
        // The identification shows that nothing more will happen, such as a late collision.
        let fate = analysis.fate(&start)?;
        let is_reached = match self.test {
            Test::Dies => matches!(fate, Fate::Dies { .. }),
            Test::Becomes { .. } => matches!(fate, Fate::Repeats { .. }),
            Test::Survives { .. } => fate.census().is_some(),
        };
        let generations = fate.since().filter(|&since| is_reached && since <= self.generations)?;
        let period = fate.cycle().map(|cycle| cycle.velocity.period);
        Some(Placement { form, offset, generations, period })
    }
}

/// The generations after which all the cells of `world` are alive again, whatever else is by then.
/// A gun has such a period, as well as an oscillator.
fn period_of_cells(world: &World, should_continue: &dyn Fn() -> bool) -> Option<u32> {
    let mut stepper = run(world, 0, should_continue)?;
    for generations in 1..=MAX_PERIOD / 4 {
        advance(&mut stepper, 1, should_continue)?;
        if world.cells.difference(&stepper.world().cells).is_empty() {
            return Some(generations);
        }
    }
    None
}

/// Runs a world. Returns `None` if that fails or is cancelled.
fn run(
    world: &World,
    generations: u32,
    should_continue: &dyn Fn() -> bool,
) -> Option<SingleStepper> {
    const MEMORY: u64 = 256 << 20;
    let mut stepper = SingleStepper::new(world, MEMORY).ok()?;
    advance(&mut stepper, generations, should_continue)?;
    Some(stepper)
}

fn advance(
    stepper: &mut SingleStepper,
    generations: u32,
    should_continue: &dyn Fn() -> bool,
) -> Option<()> {
    (0..generations).try_for_each(|_| stepper.step().ok().filter(|()| should_continue()))
}
