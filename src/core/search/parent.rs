//! Finds a *parent*, a pattern that becomes a given one in one generation, with a SAT solver.
//!
//! An unconstrained parent is mostly litter, so the first attempt allows cells only beside the live
//! ones, and later attempts widen that *margin*. Failing within a margin proves little. A Garden of
//! Eden is proved by an attempt that leaves everything beyond the margin free, and still fails.

use std::cell::Cell;
use std::collections::VecDeque;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, Var, lbool};
use hashbrown::HashMap;
use itertools::{Itertools, iproduct};

use super::SearchError;
use super::outcomes::{self, ALIVE, PARTIAL_NEIGHBOURHOODS, PLACES, UNKNOWN};
use crate::engine::SingleStepper;
use crate::grid::{Cells, Point, Seams, World};
use crate::rule::BinaryRule;

/// The most live cells that a parent is sought for.
const MAX_POPULATION: u128 = 8000;

/// The most cells whose next state one attempt prescribes.
const MAX_CONSTRAINED_CELLS: u128 = 30_000;

/// Roughly the solver's memory for one clause, with its share of the clauses that are learnt.
const BYTES_PER_CLAUSE: u64 = 80;

/// The widest margin that is tried.
const MAX_MARGIN: i64 = 6;

/// The cells whose clauses are added in one step.
const CELLS_PER_STEP: usize = 3000;

/// The decisions that the solver makes in one step. It starts afresh with each step, and shorter
/// steps made it several times slower.
const DECISIONS_PER_STEP: u32 = 10_000;

/// The steps after which an attempt that is still undecided gets a wider one to share the time with.
/// The number doubles with each cell of the attempt's margin.
const STEPS_BEFORE_WIDENING: u32 = 3;

/// The steps after which the search gives up. They take about a minute.
const MAX_STEPS: u32 = 600;

/// The most steps that are spent on removing cells from a parent.
const MAX_TIDYING_STEPS: usize = 400;

/// How a search for a parent ended.
#[derive(Clone, Debug)]
pub enum ParentOutcome {
    Found(World),
    /// No parent exists, however large.
    GardenOfEden,
    /// The search gave up. No parent has all its cells within this distance of the live cells. A
    /// distance of 0 means that nothing was ruled out.
    NoneWithin(u32),
}

/// A search for one parent of a world.
pub struct ParentSearch<'a> {
    child: World,
    /// The bytes that all the attempts together may take.
    memory: u64,
    should_continue: &'a dyn Fn() -> bool,
    /// For a dead and for a live cell, the smallest partial neighbourhoods that cannot lead to it.
    forbidden: [Vec<PartialCells>; 2],
    /// The attempts that are undecided, in the order of their turns.
    attempts: VecDeque<Attempt<'a>>,
    /// The widest margin that has been started.
    widest: i64,
    ruled_out: i64,
    steps: u32,
    /// An attempt that has succeeded, and is now removing cells from its parent.
    tidying: Option<Tidying<'a>>,
}

/// Some cells of a neighbourhood, each with its place and whether it is alive.
type PartialCells = Vec<(usize, bool)>;

/// What an attempt assumes about the cells beyond its margin.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Surroundings {
    /// The outer cells are dead, so a solution is a parent.
    Dead,
    /// The outer cells may be anything, so a failure proves that there is no parent.
    Free,
}

struct Attempt<'a> {
    margin: i64,
    surroundings: Surroundings,
    solver: Solver<SolverLimit<'a>>,
    /// The variable for each cell of the parent that may be alive.
    variables: HashMap<Point, Var>,
    /// The cells of the child whose clauses have not been added yet.
    unconstrained: Vec<Point>,
    /// The most clauses that the solver will be given.
    clauses: u64,
    steps: u32,
}

struct Tidying<'a> {
    attempt: Attempt<'a>,
    /// The live cells of the best parent so far.
    live: Vec<Point>,
    /// The cells that have not been tried dead yet.
    untried: Vec<Point>,
}

/// Stops the solver after a number of decisions, or when the search is cancelled.
struct SolverLimit<'a> {
    decisions_left: Cell<u32>,
    should_continue: &'a dyn Fn() -> bool,
}

impl Callbacks for SolverLimit<'_> {
    fn stop(&self) -> bool {
        let decisions_left = self.decisions_left.get();
        self.decisions_left.set(decisions_left.saturating_sub(1));
        decisions_left == 0 || !(self.should_continue)()
    }
}

impl<'a> ParentSearch<'a> {
    /// Starts a search that takes about `memory` bytes at most, and leaves out the attempts that need
    /// more. If `should_continue` returns false, the current step ends within a few milliseconds.
    pub fn new(
        child: &World,
        memory: u64,
        should_continue: &'a dyn Fn() -> bool,
    ) -> Result<Self, SearchError> {
        let rule = child.rule.binary().ok_or(SearchError::Rule)?;
        if child.live() > MAX_POPULATION {
            return Err(SearchError::ManyCells);
        }
        let rule = rule.rules_by_parity()[(parent_generation(child) % 2) as usize];
        let mut search = Self {
            child: child.clone(),
            memory,
            should_continue,
            forbidden: [false, true].map(|is_alive| forbidden_for(rule, is_alive)),
            attempts: VecDeque::new(),
            widest: 1,
            ruled_out: 0,
            steps: 0,
            tidying: None,
        };
        search.attempts.push_back(search.new_attempt(1, Surroundings::Dead)?);
        Ok(search)
    }

    /// The distance from the live cells within which no parent lies, as far as is known by now.
    pub fn ruled_out(&self) -> u32 {
        self.ruled_out as u32
    }

    /// The work done so far, and the work after which the search gives up.
    pub fn progress(&self) -> (u32, u32) {
        (self.steps, MAX_STEPS)
    }

    /// Works for about a tenth of a second. Returns the outcome once there is one.
    pub fn step(&mut self) -> Option<ParentOutcome> {
        if let Some(tidying) = &mut self.tidying {
            if tidying.step() {
                return None;
            }
            let cells = self.tidying.take()?.live;
            return self.checked(cells).map(ParentOutcome::Found);
        }
        self.steps += 1;
        let Some(mut attempt) = self.attempts.pop_front().filter(|_| self.steps < MAX_STEPS) else {
            return Some(ParentOutcome::NoneWithin(self.ruled_out()));
        };
        let is_widest = attempt.surroundings == Surroundings::Dead && attempt.margin == self.widest;
        match (attempt.step(&self.child, &self.forbidden), attempt.surroundings) {
            (None, _) => {
                let is_slow = is_widest && attempt.steps == STEPS_BEFORE_WIDENING << attempt.margin;
                self.attempts.push_back(attempt);
                if is_slow {
                    // A crowded pattern is several times easier with room to spare.
                    self.widen(2);
                }
            }
            (Some(true), Surroundings::Dead) => self.tidying = Some(Tidying::new(attempt)),
            (Some(true), Surroundings::Free) => {}
            (Some(false), Surroundings::Free) => return Some(ParentOutcome::GardenOfEden),
            (Some(false), Surroundings::Dead) => {
                if attempt.variables.len() as u128 == self.child.grid.limits().area() {
                    return Some(ParentOutcome::GardenOfEden);
                }
                self.ruled_out = self.ruled_out.max(attempt.margin);
                self.attempts.retain(|other| {
                    other.surroundings == Surroundings::Free || other.margin > attempt.margin
                });
                self.start(attempt.margin, Surroundings::Free);
                if is_widest {
                    self.widen(1);
                }
            }
        }
        None
    }

    fn widen(&mut self, cells: i64) {
        if self.widest < MAX_MARGIN {
            self.widest = (self.widest + cells).min(MAX_MARGIN);
            self.start(self.widest, Surroundings::Dead);
        }
    }

    /// Starts an attempt, unless it would be too large.
    fn start(&mut self, margin: i64, surroundings: Surroundings) {
        self.attempts.extend(self.new_attempt(margin, surroundings).ok());
    }

    /// An attempt that fits in memory beside the undecided ones.
    fn new_attempt(
        &self,
        margin: i64,
        surroundings: Surroundings,
    ) -> Result<Attempt<'a>, SearchError> {
        let Self { child, forbidden, should_continue, .. } = self;
        let attempt = Attempt::new(child, margin, surroundings, forbidden, *should_continue)?;
        let clauses: u64 = self.attempts.iter().chain([&attempt]).map(|each| each.clauses).sum();
        if clauses * BYTES_PER_CLAUSE > self.memory {
            return Err(SearchError::Memory);
        }
        Ok(attempt)
    }

    /// The world of these cells, if it does become the child.
    fn checked(&self, cells: Vec<Point>) -> Option<World> {
        let mut parent = self.child.with_live_cells(cells.into_iter().collect());
        parent.generation = parent_generation(&self.child);
        let mut stepper = SingleStepper::new(&parent, u64::MAX).ok()?;
        stepper.step().ok()?;
        (stepper.world().cells == self.child.cells).then_some(parent)
    }
}

/// The generation before that of `child`. Nothing precedes generation 0, so its parent gets the
/// first number that makes the rule act as it must.
fn parent_generation(child: &World) -> u128 {
    child.generation.checked_sub(1).unwrap_or(child.rule.strobes().into())
}

/// The partial neighbourhoods whose centre cannot get this state, and of which no cell could be left
/// out. These *prime* clauses let the solver deduce the most.
fn forbidden_for(rule: BinaryRule, is_alive: bool) -> Vec<PartialCells> {
    let possible = outcomes::possible_states(rule);
    let is_forbidden = |partial: usize| possible[partial] & outcomes::digit_for(is_alive) == 0;
    let prime_cells = |partial: usize| {
        let digits = (0..9).map(|place| (place, outcomes::digit(partial, place)));
        let known = digits.filter(|&(_, digit)| digit != UNKNOWN);
        let without =
            |(place, digit): (usize, u8)| partial - usize::from(PLACES[place] * u16::from(digit));
        let is_prime = !known.clone().map(without).any(is_forbidden);
        is_prime.then(|| known.map(|(place, digit)| (place, digit == ALIVE)).collect())
    };
    (0..PARTIAL_NEIGHBOURHOODS)
        .filter(|&partial| is_forbidden(partial))
        .filter_map(prime_cells)
        .collect()
}

/// The cell of the grid that is seen at a position, or `None` beyond a wall.
fn cell_finder(world: &World) -> impl Fn(Point) -> Option<Point> + use<> {
    let (limits, seams) = (world.grid.limits(), Seams::of(world.grid));
    move |position| match &seams {
        _ if limits.contains(position) => Some(position),
        Some(seams) => Some(seams.cell_at(position)).filter(|&cell| limits.contains(cell)),
        None => None,
    }
}

/// The cells of the grid that have one of `cells` in their neighbourhood.
fn with_neighbours(world: &World, cells: &Cells) -> Cells {
    let cell_at = cell_finder(world);
    let positions = iproduct!(cells.points().collect_vec(), 0..9);
    positions.filter_map(|(cell, place)| cell_at(outcomes::neighbour(cell, place))).collect()
}

impl<'a> Attempt<'a> {
    fn new(
        child: &World,
        margin: i64,
        surroundings: Surroundings,
        forbidden: &[Vec<PartialCells>; 2],
        should_continue: &'a dyn Fn() -> bool,
    ) -> Result<Self, SearchError> {
        let near = (0..margin).fold(child.cells.clone(), |cells, _| with_neighbours(child, &cells));
        let wider = with_neighbours(child, &near);
        let (free, constrained) = match surroundings {
            Surroundings::Dead => (near, wider),
            Surroundings::Free => (wider, near),
        };
        if constrained.population() > MAX_CONSTRAINED_CELLS {
            return Err(SearchError::ManyCells);
        }
        // A restart is dear with so many clauses for each variable, so the solver makes few of them.
        let options = SolverOpts { restart_first: 2000, var_decay: 0.99, ..SolverOpts::default() };
        let limit = SolverLimit { decisions_left: Cell::new(0), should_continue };
        let mut solver = Solver::new(options, limit);
        let variables = free.points().map(|cell| (cell, solver.new_var_default())).collect();
        let unconstrained = constrained.points().collect_vec();
        let clauses_of = |&cell: &Point| forbidden[usize::from(child.get(cell))].len() as u64;
        let clauses = unconstrained.iter().map(clauses_of).sum();
        Ok(Self { margin, surroundings, solver, variables, unconstrained, clauses, steps: 0 })
    }

    /// Adds more clauses, or else goes on solving. Returns whether there is a solution, once that is
    /// known.
    fn step(&mut self, child: &World, forbidden: &[Vec<PartialCells>; 2]) -> Option<bool> {
        if self.unconstrained.is_empty() {
            self.steps += 1;
            return self.solve(&[]);
        }
        let cell_at = cell_finder(child);
        let mut clause = Vec::new();
        for _ in 0..CELLS_PER_STEP {
            let should_continue = self.solver.cb().should_continue;
            let Some(cell) = self.unconstrained.pop_if(|_| should_continue()) else { break };
            let variables: [Option<Var>; 9] = std::array::from_fn(|place| {
                self.variables.get(&cell_at(outcomes::neighbour(cell, place))?).copied()
            });
            for cells in &forbidden[usize::from(child.get(cell))] {
                // A cell without a variable is dead, so what needs it alive cannot happen.
                if cells.iter().all(|&(place, is_alive)| !is_alive || variables[place].is_some()) {
                    clause.clear();
                    clause.extend(cells.iter().filter_map(|&(place, is_alive)| {
                        Some(Lit::new(variables[place]?, !is_alive))
                    }));
                    self.solver.add_clause_reuse(&mut clause);
                }
            }
        }
        None
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Option<bool> {
        // A solution needs a decision for each variable, even if there is no conflict at all.
        self.solver.cb().decisions_left.set(DECISIONS_PER_STEP + self.variables.len() as u32);
        let answer = self.solver.solve_limited(assumptions);
        (answer != lbool::UNDEF).then_some(answer == lbool::TRUE)
    }

    /// The live cells of the latest solution, in reading order.
    fn live_cells(&self) -> Vec<Point> {
        let live =
            self.variables.iter().filter(|&(_, &var)| self.solver.value_var(var) == lbool::TRUE);
        live.map(|(&cell, _)| cell).sorted_by_key(|cell| (cell.y, cell.x)).collect()
    }
}

impl<'a> Tidying<'a> {
    fn new(attempt: Attempt<'a>) -> Self {
        let live = attempt.live_cells();
        let untried = live.iter().copied().take(MAX_TIDYING_STEPS).collect();
        Self { attempt, live, untried }
    }

    /// Tries to do without one more cell, and without any new one. Returns whether there was a cell
    /// left to try.
    fn step(&mut self) -> bool {
        let Some(cell) = self.untried.pop() else { return false };
        let may_live: Cells = self.live.iter().copied().filter(|&other| other != cell).collect();
        let dead = self.attempt.variables.iter().filter(|&(&other, _)| !may_live.get(other));
        let assumptions = dead.map(|(_, &var)| Lit::new(var, false)).sorted().collect_vec();
        if self.attempt.solve(&assumptions) == Some(true) {
            self.live = self.attempt.live_cells();
            self.untried.retain(|other| self.live.contains(other));
        }
        true
    }
}
