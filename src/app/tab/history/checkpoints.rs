//! Worlds from along the way of a run, for going back in time to replay from.

use std::collections::BTreeMap;

use lifelens::World;

use crate::app::tab::history::Revision;

/// More would hardly shorten a replay.
const MOST: usize = 256;

#[derive(Default)]
pub struct Checkpoints {
    /// Each with its bytes, under the edit that its run started from and its generation.
    kept: BTreeMap<(Revision, u128), (World, usize)>,
    bytes: usize,
}

impl Checkpoints {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn add(&mut self, revision: Revision, world: World, bytes: usize) {
        let replaced = self.kept.insert((revision, world.generation()), (world, bytes));
        self.bytes += bytes;
        self.bytes -= replaced.map_or(0, |(_, bytes)| bytes);
    }

    /// The last that is not after `generation`.
    pub fn before(&self, revision: Revision, generation: u128) -> Option<&World> {
        self.kept.range((revision, 0)..=(revision, generation)).next_back().map(|(_, kept)| &kept.0)
    }

    /// Drops the least useful until the rest fit. `start` and `focus` are generations of the
    /// current run: its first, and the one that the user is at or going to.
    pub fn thin(&mut self, room: usize, revision: Revision, start: u128, focus: u128) {
        while (self.bytes > room || self.kept.len() > MOST)
            && let Some(key) = self.least_useful(revision, start, focus)
        {
            self.bytes -= self.kept.remove(&key).map_or(0, |(_, bytes)| bytes);
        }
    }

    /// Those of other runs go first. Of this run's, the one goes whose loss leaves the smallest gap
    /// for its distance from the focus. Going back then costs a small part of the way gone.
    fn least_useful(
        &self,
        revision: Revision,
        start: u128,
        focus: u128,
    ) -> Option<(Revision, u128)> {
        if let Some(&of_other_run) = self.kept.keys().find(|(other, _)| *other != revision) {
            return Some(of_other_run);
        }
        let generations = || self.kept.keys().map(|&(_, generation)| generation);
        let earlier = [start].into_iter().chain(generations());
        let later =
            generations().skip(1).chain(generations().next_back().map(|last| last.max(focus)));
        let worth = |(generation, (earlier, later)): (u128, (u128, u128))| {
            ((later - earlier) as f64 / (generation.abs_diff(focus) as f64 + 1.0), generation)
        };
        let worths = generations().zip(earlier.zip(later)).map(worth);
        worths.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, generation)| (revision, generation))
    }
}

#[cfg(test)]
mod tests {
    use lifelens::Engine;

    use super::*;

    #[test]
    fn with_few_kept_a_replay_is_shorter_than_the_way_back() {
        let (mut checkpoints, revision) = (Checkpoints::default(), Revision::default());
        let mut engine = Engine::new(&World::default());
        for generation in (100..=1_000_000).step_by(100) {
            engine.advance(100).unwrap();
            checkpoints.add(revision, engine.world(), 10);
            checkpoints.thin(400, revision, 0, generation);
        }
        assert_eq!(checkpoints.bytes(), 400);
        for back in [1, 1000, 30_000, 400_000] {
            let target = 1_000_000 - back;
            let from = checkpoints.before(revision, target).unwrap().generation();
            assert!(target - from < back.max(100), "{back} back replays from {from}");
        }
    }
}
