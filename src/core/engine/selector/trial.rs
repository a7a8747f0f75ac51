//! HashLife as an understudy: it does the same job as the lead, and takes over if it overtakes.

use super::budget::{Outlook, TrialBudget};
use super::trial_slice::TrialMode;
use crate::engine::Engine;
use crate::engine::steppers::StepperKind;

impl Engine {
    pub(super) fn consider_trial(&mut self, outlook: Outlook) {
        let Some(active) = self.active.as_ref().filter(|_| self.challenger.is_none()) else {
            return;
        };
        let tiles = active.stepper.tile_count(u128::MAX).unwrap_or(u128::MAX);
        let has_room = 2 * active.stepper.bytes() <= self.memory();
        if has_room && self.budget.allows_trial(outlook, tiles) {
            self.start_trial();
        }
    }

    /// Starts one from the present. The time of one that is under way still counts.
    pub(in crate::engine) fn start_trial(&mut self) {
        let (start, before) = ((self.clock)(), self.challenger.as_ref().map(|it| it.meter.total));
        self.dismiss_challenger();
        self.budget.start_trial();
        self.challenger = self.start_or_rule_out(StepperKind::HashLife);
        let length = before.unwrap_or(0.0) + (self.clock)() - start;
        match &mut self.challenger {
            Some(challenger) => challenger.meter.total = length,
            None => self.budget.end_trial(length),
        }
    }

    pub(in crate::engine) fn mode(&self, target: u128) -> TrialMode {
        let both = self.active.as_ref().zip(self.challenger.as_ref());
        let is_solo = both.is_some_and(|(active, challenger)| {
            TrialBudget::allows_solo(challenger.meter.total, self.outlook(active, target))
        });
        if is_solo { TrialMode::ChallengerFirst } else { TrialMode::Equal }
    }

    pub(in crate::engine) fn judge_trial(&mut self, target: u128) {
        let (Some(active), Some(challenger)) = (&self.active, &self.challenger) else { return };
        let (length, outlook) = (challenger.meter.total, self.outlook(active, target));
        let is_ahead = challenger.generation() > active.generation();
        let slowness = challenger.pace(target) / active.pace(target);
        if is_ahead && (slowness < 1.0 || challenger.generation() == target) {
            self.budget.end_trial(length);
            self.active = self.challenger.take();
        } else if self.budget.is_trial_over(length, slowness, outlook) {
            self.dismiss_challenger();
        } else if !is_ahead && self.budget.is_trial_stale(slowness) {
            self.start_trial();
        }
    }

    pub(in crate::engine) fn dismiss_challenger(&mut self) {
        if let Some(challenger) = self.challenger.take() {
            self.budget.end_trial(challenger.meter.total);
            self.cache = challenger.into_cache();
        }
    }
}
