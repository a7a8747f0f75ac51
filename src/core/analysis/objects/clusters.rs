//! Finds *clusters*: groups of cells that are linked by being near enough to share a neighbour.

use hashbrown::HashSet;
use itertools::iproduct;

use crate::analysis::budget::{Result, WorkBudget};
use crate::grid::{Cells, Point};

/// Two cells this near can have a neighbour in common.
const REACH: i64 = 2;

/// The work of looking at everything within reach of one cell.
const WORK_PER_CELL: usize = 600;

/// Hands out the clusters of some cells, each at most once.
pub(in crate::analysis) struct ClusterFinder<'a> {
    cells: &'a Cells,
    visited: HashSet<Point>,
}

impl<'a> ClusterFinder<'a> {
    pub fn new(cells: &'a Cells) -> Self {
        Self { cells, visited: HashSet::new() }
    }

    /// The cluster that holds `seed`, or nothing if that cluster has been taken.
    pub fn take(&mut self, budget: &mut WorkBudget, seed: Point) -> Result<Vec<Point>> {
        let mut cluster = Vec::new();
        if self.visited.insert(seed) {
            cluster.push(seed);
        }
        let mut examined = 0;
        while let Some(&cell) = cluster.get(examined) {
            budget.spend(WORK_PER_CELL)?;
            examined += 1;
            for (dx, dy) in iproduct!(-REACH..=REACH, -REACH..=REACH) {
                let other = cell.offset(dx, dy);
                if self.cells.get(other) && self.visited.insert(other) {
                    cluster.push(other);
                }
            }
        }
        Ok(cluster)
    }
}
