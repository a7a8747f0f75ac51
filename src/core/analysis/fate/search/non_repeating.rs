//! The closer looks that a search takes at a world which grows, or whose period is out of reach.

use super::{DEFAULT_ALLOWANCE, EXTRAS_ALLOWANCE, FateSearch};
use crate::analysis::budget::{Result, WorkBudget};
use crate::analysis::fate::{collection, growth, source};
use crate::analysis::identity::{Fate, Growth};
use crate::analysis::objects::{census, recognition};
use crate::analysis::populations::Periodicity;
use crate::analysis::simulation::metered_run::MeteredRun;
use crate::grid::Grid;

/// The fewest generations after which a world is tried as a collection of oscillators.
const MIN_COLLECTION_GENERATIONS: u32 = 2000;

/// The longest period of an oscillator in such a collection.
const MAX_COLLECTION_PERIOD: u32 = 8192;

impl FateSearch {
    /// Examines a population that has grown steadily. Without `has_evidence` from watching it, only
    /// a proof will do.
    pub(super) fn examine_growth(
        &mut self,
        budget: &mut WorkBudget,
        periodicity: Periodicity,
        has_evidence: bool,
    ) -> Result<Option<Fate>> {
        /// How long the growth runs before its source is looked for, in periods and in generations.
        const WARM_UP_PERIODS: u32 = 4;
        const MIN_WARM_UP_GENERATIONS: u32 = 256;
        if self.refuted_growth == Some(periodicity) {
            return Ok(None);
        }
        // An early generation is used, because a smaller world is cheaper to examine.
        let warm_up = (WARM_UP_PERIODS * periodicity.period).max(MIN_WARM_UP_GENERATIONS);
        let early_generation = (periodicity.since + warm_up).min(budget.generations_searched);
        let world = self.replay(budget, early_generation)?.world(budget)?;
        let proved = budget.with_allowance(DEFAULT_ALLOWANCE, |budget| {
            source::prove(budget, &world, periodicity.period)
        })?;

        self.populations.continuation = Some(periodicity);
        let seen_until = match proved {
            Some(_) => Some(budget.generations_searched),
            None if has_evidence => growth::look_ahead(budget, &self.start, &self.populations)?,
            None => None,
        };
        let Some(seen_until) = seen_until else {
            self.populations.continuation = None;
            self.refuted_growth = Some(periodicity);
            return Ok(None);
        };
        let source = match &proved {
            Some(proved) => Some(proved.velocity),
            None => budget.with_allowance(EXTRAS_ALLOWANCE, |budget| {
                growth::source_velocity(budget, &world, periodicity.period)
            })?,
        };
        let period = source.map_or(periodicity.period, |source| source.period);
        self.output = proved.map(|proved| {
            census::from_objects(&proved.output, &proved.output_world, early_generation + period)
        });
        let (gain_min, gain_max) = self.populations.gains(periodicity, period);
        let Periodicity { since, .. } = periodicity;
        let is_proved = self.output.is_some();
        let growth = Growth { since, period, gain_min, gain_max, source, is_proved, seen_until };
        if self.entry.is_none()
            && self.start.grid == Grid::Endless
            && self.start.rule.binary().is_some()
        {
            self.entry = budget.with_allowance(EXTRAS_ALLOWANCE, |budget| {
                recognition::find_gun_or_puffer(budget, &self.start, &world, growth)
            })?;
        }
        Ok(Some(Fate::Grows(growth)))
    }

    /// The last resort: looks for oscillators whose common period is longer than the search was.
    pub(super) fn examine_collection(
        &mut self,
        budget: &mut WorkBudget,
        run: &mut MeteredRun,
    ) -> Result<Fate> {
        let can_be_split = self.start.rule.binary().is_some() && !self.start.grid.is_joined();
        // A limit that the caller has set says how far to look, and a short one should stay cheap.
        let is_long_search = run.steps >= MIN_COLLECTION_GENERATIONS;
        if !can_be_split || !is_long_search || !self.populations.is_level() {
            return Ok(Fate::Unknown);
        }
        let world = run.world(budget)?;
        let horizon = (run.steps / 2).min(MAX_COLLECTION_PERIOD);
        let objects = budget.with_allowance(self.allowance.saturating_mul(3), |budget| {
            collection::objects(budget, &world, horizon)
        })?;
        // A world whose cells all come back at once within the horizon is no collection.
        let objects = objects.filter(|objects| objects.len() > 1);
        Ok(objects.map_or(Fate::Unknown, |objects| self.settled_fate(&objects, &world, run.steps)))
    }
}
