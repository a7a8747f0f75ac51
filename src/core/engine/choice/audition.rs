//! HashLife as an understudy: it does the same job as the lead, and takes over if it overtakes.

use super::duet::Turns;
use super::referee::{Outlook, Referee};
use crate::engine::Engine;
use crate::engine::steppers::Kind;

impl Engine {
    pub(super) fn consider_audition(&mut self, outlook: Outlook) {
        let Some(lead) = self.lead.as_ref().filter(|_| self.understudy.is_none()) else { return };
        let tiles = lead.stepper.tile_count(u128::MAX).unwrap_or(u128::MAX);
        let has_room = 2 * lead.stepper.bytes() <= self.memory();
        if has_room && self.referee.allows_audition(outlook, tiles) {
            self.start_audition();
        }
    }

    /// Starts one from the present. The time of one that is under way still counts.
    pub(in crate::engine) fn start_audition(&mut self) {
        let (start, before) = ((self.clock)(), self.understudy.as_ref().map(|it| it.meter.total));
        self.dismiss_understudy();
        self.referee.start_audition();
        self.understudy = self.start_or_rule_out(Kind::HashLife);
        let length = before.unwrap_or(0.0) + (self.clock)() - start;
        match &mut self.understudy {
            Some(understudy) => understudy.meter.total = length,
            None => self.referee.end_audition(length),
        }
    }

    pub(in crate::engine) fn turns(&self, target: u128) -> Turns {
        let both = self.lead.as_ref().zip(self.understudy.as_ref());
        let is_solo = both.is_some_and(|(lead, understudy)| {
            Referee::allows_solo(understudy.meter.total, self.outlook(lead, target))
        });
        if is_solo { Turns::Solo } else { Turns::Together }
    }

    pub(in crate::engine) fn judge_audition(&mut self, target: u128) {
        let (Some(lead), Some(understudy)) = (&self.lead, &self.understudy) else { return };
        let (length, outlook) = (understudy.meter.total, self.outlook(lead, target));
        let is_ahead = understudy.generation() > lead.generation();
        let slowness = understudy.pace(target) / lead.pace(target);
        if is_ahead && (slowness < 1.0 || understudy.generation() == target) {
            self.referee.end_audition(length);
            self.lead = self.understudy.take();
        } else if self.referee.is_audition_over(length, slowness, outlook) {
            self.dismiss_understudy();
        } else if !is_ahead && self.referee.is_audition_stale(slowness) {
            self.start_audition();
        }
    }

    pub(in crate::engine) fn dismiss_understudy(&mut self) {
        if let Some(understudy) = self.understudy.take() {
            self.referee.end_audition(understudy.meter.total);
            self.cache = understudy.into_cache();
        }
    }
}
