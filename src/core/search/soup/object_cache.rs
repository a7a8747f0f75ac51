//! Remembers which objects each cluster of cells is made of. Nearly every cluster in ash is one of a
//! few hundred.

use std::sync::Arc;

use hashbrown::HashMap;

use super::kind::SoupKind;
use crate::analysis::{Census, QuickAnalysis, RepeatingWorld, Trajectory};
use crate::grid::{Point, Rect};

/// The clusters that are remembered before the cache starts again.
const MAX_CLUSTERS: usize = 50_000;

/// The longest period of a cluster.
const MAX_PERIOD: u32 = 4096;

/// The work allowed for one cluster, in milliseconds.
const ALLOWANCE: u64 = 20;

/// One species among some objects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::search) struct ObjectCount {
    pub apgcode: String,
    pub name: Option<&'static str>,
    pub count: u64,
}

/// The objects of a cluster, or of a whole soup.
pub(in crate::search) type Objects = Arc<[ObjectCount]>;

/// A cluster that repeats.
#[derive(Clone)]
pub(super) struct KnownCluster {
    pub objects: Objects,
    /// Where the cluster is going, if it moves.
    pub trajectory: Option<Trajectory>,
}

pub(super) struct ObjectCache {
    kind: SoupKind,
    /// The clusters by their cells, with the top left at the origin. `None` for one that does not
    /// repeat.
    clusters: HashMap<Vec<u32>, Option<KnownCluster>>,
    key: Vec<u32>,
}

impl ObjectCache {
    pub fn new(kind: SoupKind) -> Self {
        Self { kind, clusters: HashMap::new(), key: Vec::new() }
    }

    /// What some cells of an even generation are, if they repeat when left alone.
    pub fn look_up(
        &mut self,
        cells: &[Point],
        should_continue: &dyn Fn() -> bool,
    ) -> Option<KnownCluster> {
        let Rect { left, top, .. } = Rect::bounding(cells.iter().copied())?;
        self.key.clear();
        self.key.extend(cells.iter().map(|cell| ((cell.y - top) << 16 | (cell.x - left)) as u32));
        self.key.sort_unstable();
        let known = match self.clusters.get(&self.key) {
            Some(known) => known.clone(),
            None => {
                let world = self.kind.world_of(cells.iter().map(|cell| cell.offset(-left, -top)));
                let analysis = QuickAnalysis { milliseconds: ALLOWANCE, should_continue };
                let known = analysis.repeating(&world, MAX_PERIOD).and_then(|repeating| {
                    let RepeatingWorld { census, trajectory } = repeating;
                    Some(KnownCluster { objects: objects_of(&census)?, trajectory })
                });
                if self.clusters.len() == MAX_CLUSTERS {
                    self.clusters.clear();
                }
                // An analysis that was cancelled says nothing about the cluster.
                if should_continue() {
                    self.clusters.insert(self.key.clone(), known.clone());
                }
                known
            }
        }?;
        let trajectory = known.trajectory.map(|trajectory| trajectory.offset(left, top));
        Some(KnownCluster { trajectory, ..known })
    }
}

/// The objects of a census, unless one of them has no apgcode.
pub(super) fn objects_of(census: &Census) -> Option<Objects> {
    let counts = census.species.iter().map(|species| {
        let apgcode = species.cycle.apgcode.clone().filter(|_| census.is_split)?;
        Some(ObjectCount { apgcode, name: species.cycle.name(), count: species.count() as u64 })
    });
    counts.collect()
}
