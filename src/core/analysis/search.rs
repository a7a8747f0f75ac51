//! Runs a world until its fate is clear.
//!
//! A fingerprint that comes again finds a world that repeats. For the rest, the population is
//! reviewed from time to time, and a rhythm in it is a reason for a closer look.

use hashbrown::HashMap;
use num_integer::lcm;

use super::answer::{Fate, Growth, Identity};
use super::lab::{Halt, Lab, MILLISECOND, Result, Work};
use super::populations::{Populations, Rhythm};
use super::portrait::Portrait;
use super::recurrence::{self, Periods};
use super::run::Run;
use super::{census, growth, names, settling};
use crate::engine::{EngineError, Settings};
use crate::grid::{Grid, Slide, Velocity, World};
use crate::library::Entry;

const USUAL_WORK: Work = 1500 * MILLISECOND;

/// The allowance for a name, or for the source of a growth. An answer is whole without either.
const EXTRAS: Work = 300 * MILLISECOND;

/// Growth is watched for this long at least, since little else can be done to test it.
const PATIENCE: Work = 60 * MILLISECOND;

const BYTES_PER_GENERATION: u128 = 64;

/// A rhythm that has held for fewer generations is chance.
const LEAST_QUIET: u32 = 16;

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most generations to search, however long they take. By default 100,000, and on a large
    /// world as many as a fixed count of work allows, which is worth about two seconds.
    pub generations: Option<u32>,
    /// The most bytes to hold, by default 4 GiB. A search that needs more fails.
    pub memory: u64,
}

impl Limits {
    /// The most generations that are searched by default.
    #[doc(hidden)]
    pub const USUAL_GENERATIONS: u32 = 100_000;
}

impl Default for Limits {
    fn default() -> Self {
        Self { generations: None, memory: Settings::default().memory }
    }
}

/// What a world is and what becomes of it, within the default [`Limits`].
pub fn identify(world: &World) -> std::result::Result<Identity, EngineError> {
    identify_while(world, Limits::default(), |_| true)
}

/// Like [`identify`], within other limits. About every millisecond it asks `go_on`, with the generations
/// searched so far. If that stops it, the fate is unknown.
pub fn identify_while(
    world: &World,
    limits: Limits,
    mut go_on: impl FnMut(u32) -> bool,
) -> std::result::Result<Identity, EngineError> {
    // A search holds a few runs at once.
    let mut lab = Lab::new(limits.memory / 2, &mut go_on);
    let mut search = Search::new(world, limits);
    let fate = match search.identify(&mut lab) {
        Ok(fate) => fate,
        Err(Halt::Spent | Halt::Cancelled) => Fate::Unknown,
        Err(Halt::Failed(EngineError::Memory(_))) => Err(EngineError::Memory(limits.memory))?,
        Err(Halt::Failed(error)) => Err(error)?,
    };
    Ok(Identity { entry: search.entry, fate, looked: lab.looked, populations: search.populations })
}

struct Search {
    /// At generation 0 or 1, which is all that a rule can tell.
    start: World,
    last: u32,
    allowance: Work,
    entry: Option<&'static Entry>,
    populations: Populations,
    /// The generation of each fingerprint. Under a strobing rule, of each with its parity.
    seen: HashMap<(u64, bool), u32>,
    next_review: u32,
    spent_on_reviews: Work,
}

impl Search {
    fn new(world: &World, Limits { generations, .. }: Limits) -> Self {
        Self {
            start: World { generation: world.generation % 2, ..world.clone() },
            // What follows the search counts further.
            last: generations.unwrap_or(Limits::USUAL_GENERATIONS).min(u32::MAX / 16),
            allowance: if generations.is_some() { Work::MAX } else { USUAL_WORK },
            entry: None,
            populations: Populations::default(),
            seen: HashMap::new(),
            next_review: 0,
            spent_on_reviews: 0,
        }
    }

    fn identify(&mut self, lab: &mut Lab) -> Result<Fate> {
        self.entry = lab.within(EXTRAS, |lab| names::of_start(lab, &self.start))?;
        let run = lab.within(self.allowance / 2, |lab| Run::start(lab, &self.start).map(Some))?;
        let Some(mut run) = run else { return Ok(Fate::Unknown) };
        loop {
            let is_last = run.steps == self.last || lab.spent() >= self.allowance;
            match self.look(lab, &mut run, is_last)? {
                None if !is_last => run.step(lab)?,
                fate => return Ok(fate.unwrap_or(Fate::Unknown)),
            }
        }
    }

    fn look(&mut self, lab: &mut Lab, run: &mut Run, is_last: bool) -> Result<Option<Fate>> {
        let now = run.steps;
        lab.looked = now;
        lab.check_room(u128::from(now) * BYTES_PER_GENERATION)?;
        self.populations.counts.push(run.glance.live);
        if run.glance.live == 0 {
            self.populations.sequel = Some(Rhythm { since: now, period: 1 });
            return Ok(Some(Fate::Dies { since: now }));
        }
        let key = (run.glance.fingerprint, self.start.rule.strobes() && now % 2 == 1);
        if let Some(since) = self.seen.insert(key, now) {
            let world = self.replay(lab, since)?.world(lab)?;
            if let Some(velocity) = confirm(lab, &world, run, now - since)? {
                return self.repeats(lab, &world, since, velocity).map(Some);
            }
        }
        // Reviews get no more of the work than the search itself, once it is under way.
        let has_credit = self.spent_on_reviews <= lab.spent() / 2 + 5 * MILLISECOND;
        if !(is_last || now >= self.next_review && has_credit) {
            return Ok(None);
        }
        let before = lab.spent();
        let fate = self.review(lab, run, is_last);
        self.spent_on_reviews += lab.spent() - before;
        self.next_review = now + (now / 16).max(LEAST_QUIET);
        fate
    }

    fn replay(&self, lab: &mut Lab, generations: u32) -> Result<Run> {
        let mut run = Run::start(lab, &self.start)?;
        run.skip(lab, generations)?;
        Ok(run)
    }

    fn repeats(
        &mut self,
        lab: &mut Lab,
        world: &World,
        since: u32,
        velocity: Velocity,
    ) -> Result<Fate> {
        let whole = Portrait::of(lab, world, velocity)?;
        self.populations.counts.truncate(since as usize);
        self.populations.counts.extend(&whole.populations);
        self.populations.sequel = Some(Rhythm { since, period: velocity.period });
        let mut cycle = names::named(&whole.cycle, world.rule);
        let census = census::of_cycle(lab, world, whole, since, self.allowance)?;
        // A glider on a Klein bottle comes back only after many periods, and is a glider still.
        if let [only] = &census.species[..]
            && only.objects.len() == 1
        {
            (cycle.entry, cycle.apgcode) = (only.cycle.entry, only.cycle.apgcode.clone());
        }
        Ok(Fate::Repeats { since, cycle, census })
    }

    fn review(&mut self, lab: &mut Lab, run: &mut Run, is_last: bool) -> Result<Option<Fate>> {
        lab.spend(u64::from(run.steps) * 15)?;
        let evidence = (is_last || lab.spent() >= PATIENCE)
            .then(|| growth::evidence_needed(&self.start, run, is_last))
            .flatten();
        if let Some(rhythm) = evidence.and_then(|it| self.populations.growth(it)) {
            return self.grows(lab, rhythm).map(Some);
        }
        let Some(Rhythm { since, period }) = self.populations.repetition() else { return Ok(None) };
        let quiet = run.steps - since;
        if quiet < LEAST_QUIET + period && !is_last {
            return Ok(None);
        }
        // An object's own period can be a multiple of its population's.
        self.examine_quiet(lab, run, (2 * lcm(period, 4)).max(quiet / 8))
    }

    fn examine_quiet(
        &mut self,
        lab: &mut Lab,
        run: &mut Run,
        horizon: u32,
    ) -> Result<Option<Fate>> {
        let (grid, allowance) = (self.start.grid, self.allowance / 2);
        let (slides, has_way_out) = (Slide::of(grid).is_some(), grid.size().is_none());
        if !slides && !has_way_out {
            return Ok(None);
        }
        let world = run.world(lab)?;
        let recurs = |lab: &mut Lab| recurrence::of(lab, &world, Periods::UpTo(horizon));
        if slides && let Some(velocity) = lab.within(allowance, recurs)? {
            let (since, world) = self.first_to_repeat(lab, velocity.period)?;
            return self.repeats(lab, &world, since, velocity).map(Some);
        }
        if !has_way_out {
            return Ok(None);
        }
        let finds = lab.within(allowance, |lab| settling::objects(lab, &world, horizon))?;
        Ok(finds.map(|finds| Fate::Settles {
            since: settling::foretell(&mut self.populations, &finds),
            census: census::of(&finds, world.rule, run.steps),
        }))
    }

    /// The first generation that comes back after `period` more. The latest is known to.
    fn first_to_repeat(&self, lab: &mut Lab, period: u32) -> Result<(u32, World)> {
        let counts = &self.populations.counts;
        let later = |at: usize| *counts.get(at + period as usize).unwrap_or(&counts[at]);
        let earliest = self.populations.agree_since(later);
        let (mut run, mut ahead) =
            (self.replay(lab, earliest)?, self.replay(lab, earliest + period)?);
        loop {
            let (world, later) = (run.world(lab)?, ahead.world(lab)?);
            if recurrence::between(lab, &world, &later, period)?.is_some() {
                return Ok((run.steps, world));
            }
            run.step(lab)?;
            ahead.step(lab)?;
        }
    }

    fn grows(&mut self, lab: &mut Lab, rhythm: Rhythm) -> Result<Fate> {
        // The less it has grown, the less there is to take apart.
        let young = rhythm.since + (4 * rhythm.period).max(256);
        let world = self.replay(lab, young.min(lab.looked))?.world(lab)?;
        self.populations.sequel = Some(rhythm);
        let source = lab.within(EXTRAS, |lab| growth::source(lab, &world, rhythm.period))?;
        let period = source.map_or(rhythm.period, |source| source.period);
        let (gain_min, gain_max) = self.populations.gains(rhythm, period);
        let growth = Growth { since: rhythm.since, period, gain_min, gain_max, source };
        if self.entry.is_none() && self.start.grid == Grid::Endless {
            self.entry =
                lab.within(EXTRAS, |lab| names::of_growth(lab, &self.start, &world, growth))?;
        }
        Ok(Fate::Grows(growth))
    }
}

/// Compares `world` with the run's, `period` later. On a torus it may have come back moved before.
fn confirm(lab: &mut Lab, world: &World, run: &mut Run, period: u32) -> Result<Option<Velocity>> {
    if Slide::of(world.grid).is_some() {
        return recurrence::of(lab, world, Periods::Dividing(period));
    }
    let later = run.world(lab)?;
    recurrence::between(lab, world, &later, period)
}
