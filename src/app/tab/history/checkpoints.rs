//! Worlds kept from along a run. Life cannot run backwards, so a step back starts from one of them.

use std::collections::BTreeMap;
use std::iter;

use itertools::Itertools;
use lifelens::World;

use crate::app::tab::document::Revision;

/// The most checkpoints that are kept. More would hardly make a step back faster.
const MAX_CHECKPOINTS: usize = 256;

/// The revision that a checkpoint's run started from, and the checkpoint's generation.
type CheckpointKey = (Revision, u128);

struct Checkpoint {
    world: World,
    bytes: usize,
}

#[derive(Default)]
pub struct Checkpoints {
    kept: BTreeMap<CheckpointKey, Checkpoint>,
    /// The sum of the checkpoints' bytes.
    bytes: usize,
}

impl Checkpoints {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn add(&mut self, revision: Revision, world: World, bytes: usize) {
        let key = (revision, world.generation());
        self.remove(key);
        self.kept.insert(key, Checkpoint { world, bytes });
        self.bytes += bytes;
    }

    /// The latest checkpoint of this revision's run that is not after `generation`.
    pub fn latest_up_to(&self, revision: Revision, generation: u128) -> Option<&World> {
        let (_, checkpoint) =
            self.kept.range((revision, 0)..=(revision, generation)).next_back()?;
        Some(&checkpoint.world)
    }

    /// Drops the least useful checkpoints until the rest fit in `budget` bytes.
    ///
    /// `start` is the first generation of the current run, and `focus` is the generation that the
    /// user is at or going to.
    pub fn thin(&mut self, budget: usize, revision: Revision, start: u128, focus: u128) {
        while (self.bytes > budget || self.kept.len() > MAX_CHECKPOINTS)
            && let Some(key) = self.least_useful(revision, start, focus)
        {
            self.remove(key);
        }
    }

    fn remove(&mut self, key: CheckpointKey) {
        if let Some(removed) = self.kept.remove(&key) {
            self.bytes -= removed.bytes;
        }
    }

    /// Chooses a checkpoint of another run, if there is one. Otherwise it chooses the one whose loss
    /// leaves the smallest gap for its distance from the focus. The checkpoints thus stay dense
    /// near the focus, and going back recomputes only a small part of the distance gone back.
    fn least_useful(&self, revision: Revision, start: u128, focus: u128) -> Option<CheckpointKey> {
        if let Some(&of_other_run) = self.kept.keys().find(|(other, _)| *other != revision) {
            return Some(of_other_run);
        }
        let generations = self.kept.keys().map(|&(_, generation)| generation);
        let end = generations.clone().next_back()?.max(focus);
        let with_neighbours = iter::once(start).chain(generations).chain([end]).tuple_windows();
        let usefulness = with_neighbours.map(|(earlier, generation, later)| {
            let gap = (later - earlier) as f64;
            (gap / (generation.abs_diff(focus) as f64 + 1.0), generation)
        });
        let (_, generation) = usefulness.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((revision, generation))
    }
}

#[cfg(test)]
mod tests {
    use lifelens::Engine;

    use super::*;

    #[test]
    fn with_few_checkpoints_going_back_recomputes_less_than_the_distance_gone_back() {
        let mut checkpoints = Checkpoints::default();
        let revision = Revision::default();
        let mut engine = Engine::new(&World::default());
        for generation in (100..=1_000_000).step_by(100) {
            engine.advance(100).unwrap();
            checkpoints.add(revision, engine.world(), 10);
            checkpoints.thin(400, revision, 0, generation);
        }
        assert_eq!(checkpoints.bytes(), 400);
        for back in [1, 1000, 30_000, 400_000] {
            let target = 1_000_000 - back;
            let from = checkpoints.latest_up_to(revision, target).unwrap().generation();
            assert!(target - from < back.max(100), "{back} back starts from {from}");
        }
    }
}
