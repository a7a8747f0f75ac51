//! Runs a world until its fate is clear.
//!
//! A repeated fingerprint reveals a world that repeats as a whole. For other fates, the populations
//! are reviewed from time to time, and a period in them prompts a closer look at the cells.

mod non_repeating;

use hashbrown::HashMap;
use num_integer::lcm;

use super::limits::Limits;
use super::{growth, settling};
use crate::analysis::budget::{MILLISECOND, Result, StopReason, WorkBudget, WorkUnits};
use crate::analysis::identity::{Census, Fate, Identity};
use crate::analysis::marks;
use crate::analysis::objects::classifier::ClassifiedObject;
use crate::analysis::objects::cycle_stats::CycleStats;
use crate::analysis::objects::recurrence::{self, CandidatePeriods};
use crate::analysis::objects::{census, recognition, state_recognition};
use crate::analysis::populations::{Periodicity, Populations};
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::engine::EngineError;
use crate::grid::{Torus, Velocity, World};
use crate::library::LibraryEntry;
use crate::library::user::CodeDigest;

/// The work allowed for a search that has no explicit limit on generations.
const DEFAULT_ALLOWANCE: WorkUnits = 1500 * MILLISECOND;

/// The work allowed for finding a name, or the source of a growth. An answer is valid without
/// either.
const EXTRAS_ALLOWANCE: WorkUnits = 300 * MILLISECOND;

/// The least work before growth is examined, so that a short burst of it costs nothing.
const MIN_WORK_BEFORE_GROWTH: WorkUnits = 60 * MILLISECOND;

/// The memory that the search keeps for each generation: a population and a fingerprint.
const BYTES_PER_GENERATION: u128 = 64;

/// A population that has been periodic for fewer generations than this is taken for chance.
const MIN_PERIODIC_GENERATIONS: u32 = 16;

/// The work of reviewing the population of one generation.
const REVIEW_WORK_PER_GENERATION: WorkUnits = 15;

/// The work that reviews may take beyond their share, so that a short search gets reviews too.
const REVIEW_HEAD_START: WorkUnits = 5 * MILLISECOND;

/// The highest limit on generations. This leaves room in a `u32` for the checks that run past the
/// last generation.
const MAX_GENERATIONS: u32 = u32::MAX / 16;

/// Works out what a world is and what becomes of it, within the default [`Limits`].
pub fn identify(world: &World) -> std::result::Result<Identity, EngineError> {
    identify_while(world, Limits::default(), |_| true)
}

/// Identifies a world as [`identify`] does, within the given limits.
///
/// About every millisecond, `go_on` is called with the number of generations searched so far. If
/// that call returns false, the search stops and the fate is unknown.
pub fn identify_while(
    world: &World,
    limits: Limits,
    mut go_on: impl FnMut(u32) -> bool,
) -> std::result::Result<Identity, EngineError> {
    // A search holds several runs at once, so each gets only part of the memory.
    let mut budget = WorkBudget::new(limits.memory / 2, &mut go_on);
    let mut search = FateSearch::new(&marks::live_cells_only(world), limits);
    let fate = match search.identify_with_marks(&mut budget, world, limits) {
        Ok(fate) => fate,
        Err(StopReason::OutOfBudget | StopReason::NoParts | StopReason::Cancelled) => Fate::Unknown,
        // The error names the caller's limit, not the budget's share of that limit.
        Err(StopReason::Failed(EngineError::Memory(_))) => {
            return Err(EngineError::Memory(limits.memory));
        }
        Err(StopReason::Failed(error)) => return Err(error),
    };
    Ok(Identity {
        entry: search.entry,
        user_entry: None,
        shape: search.shape,
        fate,
        output: search.output,
        looked: budget.generations_searched,
        populations: search.populations,
    })
}

/// The fate of a world that repeats, dies or settles within this much work. The starting world is
/// not named, and growth is not examined.
pub(in crate::analysis) fn fate_without_growth(
    budget: &mut WorkBudget,
    world: &World,
    allowance: WorkUnits,
) -> Result<Option<Fate>> {
    let mut search =
        FateSearch { allowance, scope: Scope::Ending, ..FateSearch::new(world, Limits::default()) };
    let fate = search.find_fate(budget)?;
    Ok(fate.since().map(|_| fate))
}

/// What a search is to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Everything,
    /// Only whether the world repeats, dies or settles.
    Ending,
}

/// The state of one identification.
struct FateSearch {
    /// The world being identified, reset to generation 0 or 1, since only the parity matters to a
    /// rule.
    start: World,
    /// The generation at which the search gives up.
    last_generation: u32,
    /// The work after which the search gives up.
    allowance: WorkUnits,
    scope: Scope,
    /// The library pattern that `start` matches, once that is known.
    entry: Option<&'static LibraryEntry>,
    /// The digest of the cells of `start`, by which the user's library may know them.
    shape: Option<CodeDigest>,
    populations: Populations,
    /// The generation at which each fingerprint was last seen. Under a strobing rule, the key also
    /// holds the generation's parity.
    last_seen: HashMap<(u64, bool), u32>,
    /// The earliest generation at which the populations are reviewed again.
    next_review: u32,
    spent_on_reviews: WorkUnits,
    /// The latest growth that was found not to last, so that it is not examined again.
    refuted_growth: Option<Periodicity>,
    /// What the gun or puffer leaves in one period, once that is proved.
    output: Option<Census>,
}

impl FateSearch {
    fn new(world: &World, Limits { generations, .. }: Limits) -> Self {
        Self {
            start: World { generation: world.generation % 2, ..world.clone() },
            last_generation: generations
                .unwrap_or(Limits::DEFAULT_GENERATIONS)
                .min(MAX_GENERATIONS),
            allowance: if generations.is_some() { WorkUnits::MAX } else { DEFAULT_ALLOWANCE },
            scope: Scope::Everything,
            entry: None,
            shape: None,
            populations: Populations::default(),
            last_seen: HashMap::new(),
            next_review: 0,
            spent_on_reviews: 0,
            refuted_growth: None,
            output: None,
        }
    }

    /// Identifies the live cells of `world`. If its walls turn out to change what those do, the
    /// search starts again with the walls.
    fn identify_with_marks(
        &mut self,
        budget: &mut WorkBudget,
        world: &World,
        limits: Limits,
    ) -> Result<Fate> {
        let Some(walled) = marks::with_walls(world) else { return self.identify(budget) };
        let fate = self.identify(budget)?;
        let walls_are_idle = budget.with_allowance(self.allowance, |budget| {
            marks::has_same_populations(budget, &walled, &fate, &self.populations).map(Some)
        })?;
        if walls_are_idle == Some(true) {
            return Ok(fate);
        }
        let allowance = self.allowance.saturating_add(budget.spent());
        *self =
            Self { entry: self.entry, shape: self.shape, allowance, ..Self::new(&walled, limits) };
        self.identify(budget)
    }

    /// Looks the starting world up in the library, and then finds its fate.
    fn identify(&mut self, budget: &mut WorkBudget) -> Result<Fate> {
        if let Some(shape) = recognition::StartingShape::of(&self.start) {
            self.shape = shape.digest();
            self.entry = budget.with_allowance(EXTRAS_ALLOWANCE, |budget| {
                recognition::find_start(budget, &self.start, shape)
            })?;
        } else if self.entry.is_none() {
            let find = |budget: &mut WorkBudget| state_recognition::find(budget, &self.start);
            self.entry = budget.with_allowance(EXTRAS_ALLOWANCE, find)?;
        }
        self.find_fate(budget)
    }

    /// The main loop, which examines each generation until the fate is clear or a limit is reached.
    fn find_fate(&mut self, budget: &mut WorkBudget) -> Result<Fate> {
        // A world so large that copying it takes half the allowance is not searched at all.
        let run = budget.with_allowance(self.allowance / 2, |budget| {
            MeteredRun::start(budget, &self.start).map(Some)
        })?;
        let Some(mut run) = run else { return Ok(Fate::Unknown) };
        loop {
            let is_last = run.steps == self.last_generation || budget.spent() >= self.allowance;
            if let Some(fate) = self.examine_generation(budget, &mut run, is_last)? {
                return Ok(fate);
            }
            match self.scope {
                _ if !is_last => {}
                Scope::Everything => return self.examine_collection(budget, &mut run),
                Scope::Ending => return Ok(Fate::Unknown),
            }
            run.step(budget)?;
        }
    }

    /// Records the run's current generation, and returns the fate if that is now clear. `is_last`
    /// says that the search ends here, so that weaker evidence must do.
    fn examine_generation(
        &mut self,
        budget: &mut WorkBudget,
        run: &mut MeteredRun,
        is_last: bool,
    ) -> Result<Option<Fate>> {
        let now = run.steps;
        budget.generations_searched = now;
        budget.check_memory(u128::from(now) * BYTES_PER_GENERATION)?;
        self.populations.counts.push(run.stats.live);
        if run.stats.live == 0 {
            self.populations.continuation = Some(Periodicity { since: now, period: 1 });
            return Ok(Some(Fate::Dies { since: now }));
        }
        let is_odd_strobe = self.start.rule.strobes() && now % 2 == 1;
        if let Some(since) = self.last_seen.insert((run.stats.fingerprint, is_odd_strobe), now) {
            let world = self.replay(budget, since)?.world(budget)?;
            if let Some(velocity) = confirm_repeat(budget, &world, run, now - since)? {
                return self.repeating_fate(budget, &world, since, velocity).map(Some);
            }
        }
        // Apart from a small head start, reviews get no more work than the search itself.
        let can_afford_review = self.spent_on_reviews <= budget.spent() / 2 + REVIEW_HEAD_START;
        let is_review_due = is_last || (now >= self.next_review && can_afford_review);
        if !is_review_due {
            return Ok(None);
        }
        let spent_before = budget.spent();
        let fate = self.review(budget, run, is_last);
        self.spent_on_reviews += budget.spent() - spent_before;
        // A review reads every population so far, so reviews become rarer as the run grows.
        self.next_review = now + (now / 16).max(MIN_PERIODIC_GENERATIONS);
        fate
    }

    /// Starts a new run and advances it by `generations`. The search keeps no earlier worlds.
    fn replay(&self, budget: &mut WorkBudget, generations: u32) -> Result<MeteredRun> {
        let mut run = MeteredRun::start(budget, &self.start)?;
        run.skip(budget, generations)?;
        Ok(run)
    }

    /// Builds the fate of a world that repeats. `world` is generation `since`, the first that comes
    /// back.
    fn repeating_fate(
        &mut self,
        budget: &mut WorkBudget,
        world: &World,
        since: u32,
        velocity: Velocity,
    ) -> Result<Fate> {
        let mut stats = CycleStats::measure(budget, world, velocity)?;
        let find = |budget: &mut WorkBudget| state_recognition::find(budget, world);
        stats.cycle.entry = budget.with_allowance(EXTRAS_ALLOWANCE, find)?;
        self.populations.counts.truncate(since as usize);
        self.populations.counts.extend(&stats.populations);
        self.populations.continuation = Some(Periodicity { since, period: velocity.period });
        let mut cycle = recognition::with_name(&stats.cycle, world.rule);
        let census = census::from_cycle(budget, world, stats, since, self.allowance)?;
        // A single object lends its name to the whole. A glider on a Klein bottle comes back only
        // after many periods, but is still a glider.
        if let [only] = &census.species[..]
            && only.objects.len() == 1
        {
            cycle.entry = only.cycle.entry;
            cycle.apgcode = only.cycle.apgcode.clone();
        }
        Ok(Fate::Repeats { since, cycle, census })
    }

    /// Looks for steady growth or a period in the populations so far.
    fn review(
        &mut self,
        budget: &mut WorkBudget,
        run: &mut MeteredRun,
        is_last: bool,
    ) -> Result<Option<Fate>> {
        budget.spend(u64::from(run.steps) * REVIEW_WORK_PER_GENERATION)?;
        if self.scope == Scope::Everything && (is_last || budget.spent() >= MIN_WORK_BEFORE_GROWTH)
        {
            let needed = growth::evidence_needed(&self.start, run, is_last);
            let watched = needed.and_then(|generations| self.populations.growth(generations));
            let last_chance =
                || is_last.then(|| self.populations.growth(run.steps as usize / 2))?;
            if let Some(periodicity) = watched.or_else(last_chance)
                && let Some(fate) = self.examine_growth(budget, periodicity, watched.is_some())?
            {
                return Ok(Some(fate));
            }
        }
        let Some(Periodicity { since, period }) = self.populations.repetition() else {
            return Ok(None);
        };
        let periodic_for = run.steps - since;
        if periodic_for < MIN_PERIODIC_GENERATIONS + period && !is_last {
            return Ok(None);
        }
        // An object's own period can be a multiple of its population's: a glider has period 4, but
        // always five cells. The horizon also widens for as long as the population stays periodic,
        // so that longer periods are found in the end.
        let horizon = (2 * lcm(period, 4)).max(periodic_for / 8);
        self.examine_periodic(budget, run, horizon)
    }

    /// Examines a world whose population is periodic, trying periods up to `horizon`.
    ///
    /// The world may repeat by sliding across a seam, which fingerprints miss. Or it may have
    /// settled into objects that drift apart.
    fn examine_periodic(
        &mut self,
        budget: &mut WorkBudget,
        run: &mut MeteredRun,
        horizon: u32,
    ) -> Result<Option<Fate>> {
        let grid = self.start.grid;
        let allowance = self.allowance / 2;
        let is_torus = Torus::of(grid).is_some();
        let has_endless_axis = grid.size().is_none();
        let can_settle = has_endless_axis && self.start.rule.binary().is_some();
        if !is_torus && !can_settle {
            // Nothing can slide round this grid, or be shown to escape.
            return Ok(None);
        }
        let world = run.world(budget)?;
        let find_recurrence = |budget: &mut WorkBudget| {
            recurrence::find(budget, &world, CandidatePeriods::UpTo(horizon))
        };
        if is_torus && let Some(velocity) = budget.with_allowance(allowance, find_recurrence)? {
            let (since, world) = self.first_to_repeat(budget, velocity.period)?;
            return self.repeating_fate(budget, &world, since, velocity).map(Some);
        }
        if !can_settle {
            return Ok(None);
        }
        let objects = budget.with_allowance(allowance, |budget| {
            settling::settled_objects(budget, &world, horizon)
        })?;
        Ok(objects.map(|objects| self.settled_fate(&objects, &world, run.steps)))
    }

    /// The first generation that comes back after `period` more, with its world. The latest
    /// generation must be known to come back.
    fn first_to_repeat(&self, budget: &mut WorkBudget, period: u32) -> Result<(u32, World)> {
        let counts = &self.populations.counts;
        // A generation can only come back if its population does. Where the later population has
        // not been seen yet, the generation is compared with itself, and so is not ruled out.
        let count_a_period_later = |generation: usize| {
            *counts.get(generation + period as usize).unwrap_or(&counts[generation])
        };
        let earliest = self.populations.matching_since(count_a_period_later);
        let mut run = self.replay(budget, earliest)?;
        let mut ahead = self.replay(budget, earliest + period)?;
        loop {
            let world = run.world(budget)?;
            let later = ahead.world(budget)?;
            if recurrence::velocity_between(budget, &world, &later, period)?.is_some() {
                return Ok((run.steps, world));
            }
            run.step(budget)?;
            ahead.step(budget)?;
        }
    }

    /// Builds the fate of a world that consists of `objects` in the latest `generation`.
    fn settled_fate(
        &mut self,
        objects: &[ClassifiedObject],
        world: &World,
        generation: u32,
    ) -> Fate {
        Fate::Settles {
            since: settling::extrapolate(&mut self.populations, objects),
            census: census::from_objects(objects, world, generation),
        }
    }
}

/// Checks a repeated fingerprint by comparing `world` with the run's world, which is `period`
/// generations later.
///
/// On a torus the cells may have come back sooner in another position, so the divisors of `period`
/// are tried too.
fn confirm_repeat(
    budget: &mut WorkBudget,
    world: &World,
    run: &mut MeteredRun,
    period: u32,
) -> Result<Option<Velocity>> {
    if Torus::of(world.grid).is_some() {
        return recurrence::find(budget, world, CandidatePeriods::Dividing(period));
    }
    let later = run.world(budget)?;
    recurrence::velocity_between(budget, world, &later, period)
}
