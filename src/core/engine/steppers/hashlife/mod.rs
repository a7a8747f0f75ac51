//! HashLife: whatever has happened before, anywhere, is looked up and not computed.
//!
//! It reaches a generation in leaps of powers of two. Each is the lowest binary digit of the
//! distance left, so leaps start short and double, and the same squares recur in them.

mod block_cache;
mod collect;
mod convert;
mod evaluator;
mod interner;
mod leap_policy;
mod store;

use fearless_simd::Level;

use crate::engine::cycle::CycleDetector;
use crate::engine::kernel::Kernel;
use crate::engine::stepper::{Effort, StepError, Stepper};
use crate::grid::{Cells, Grid, Rect, Tile, World};
use crate::rule::Rule;
use block_cache::BlockCache;
use collect::{MarkScope, Marks};
use convert::{Converter, StoredTree};
use evaluator::{BASE_EXPONENT, Evaluator};
use leap_policy::LeapPolicy;
use store::{Leap, SquareId, SquareStore};

/// A tree up to this high is so far from the coordinate limit that any leap is worth trying.
const MAX_SAFE_HEIGHT: u32 = 62 - Tile::LEVEL;

/// What HashLife has learnt about a rule. It outlives any one world.
pub(in crate::engine) struct HashLifeCache {
    rule: Rule,
    store: SquareStore,
    converter: Converter,
    block_cache: Option<BlockCache>,
}

impl HashLifeCache {
    pub fn new(rule: Rule) -> Self {
        // Life's own kernel is as fast as looking pieces up.
        let block_cache = (rule != Rule::default()).then(BlockCache::default);
        Self { rule, store: SquareStore::default(), converter: Converter::default(), block_cache }
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }
}

pub(in crate::engine) struct HashLifeStepper {
    /// The grid, the rule and the generation. The cells are in the tree.
    empty_world: World,
    tree: StoredTree,
    /// Between edges leaps cannot grow, so this is the only short cut.
    cycles: CycleDetector<StoredTree>,
    pub cache: HashLifeCache,
    kernel: Kernel,
    alternates: bool,
    level: Level,
    memory: usize,
    /// The store is collected when it reaches this size.
    collect_at: usize,
    leap_policy: LeapPolicy,
    /// The nodes that the leap under way has in hand.
    unfinished: Vec<SquareId>,
}

impl HashLifeStepper {
    pub fn new(
        world: &World,
        cache: Option<HashLifeCache>,
        level: Level,
        memory: usize,
    ) -> Result<Self, StepError> {
        distance_to_edge(world)?;
        let memory = (memory as u64).min(SquareStore::MAX_BYTES) as usize;
        let kept = cache.filter(|it| it.rule == world.rule && it.bytes() < memory / 2);
        let mut cache = kept.unwrap_or_else(|| HashLifeCache::new(world.rule));
        let [even, odd] = world.rule.phases();
        let tree = cache.converter.import(&mut cache.store, &world.cells, memory)?;
        Ok(Self {
            empty_world: World { cells: Cells::default(), ..*world },
            tree,
            cycles: CycleDetector::new(world.generation, tree),
            cache,
            kernel: world.rule.into(),
            alternates: even != odd,
            level,
            memory,
            collect_at: memory / 2,
            leap_policy: LeapPolicy::default(),
            unfinished: Vec::new(),
        })
    }

    fn next_leap(&self, target: u128) -> Leap {
        let (generation, distance) =
            (self.empty_world.generation, target - self.empty_world.generation);
        let is_odd = self.alternates && generation % 2 == 1;
        // Between two phases, an odd generation at the end must stay the last.
        let digits = if self.alternates && distance > 1 { distance & !1 } else { distance };
        let exponent = if is_odd {
            0
        } else {
            self.leap_policy.max_exponent().min(digits.trailing_zeros() as u8)
        };
        Leap { exponent, is_odd }
    }

    /// Shortens the leaps until no cell can pass an edge unseen.
    fn limit_leap_near_edges(&mut self, target: u128) -> Result<(), StepError> {
        if self.empty_world.grid != Grid::Endless || self.tree.height > MAX_SAFE_HEIGHT {
            let distance_to_edge = distance_to_edge(&self.world())?;
            if distance_to_edge < self.leap_length(target) {
                self.leap_policy.limit(distance_to_edge.max(1).ilog2() as u8);
            }
        }
        Ok(())
    }

    /// Works on the next leap.
    fn leap(&mut self, target: u128, effort: Effort) -> Result<(), StepError> {
        let (leap, store) = (self.next_leap(target), &mut self.cache.store);
        // The future is the middle quarter, and cells may spread by an eighth of the side.
        let least = u32::from(leap.exponent).saturating_sub(BASE_EXPONENT.into());
        let inner = self.tree.grown_to(least, store);
        let StoredTree { root, height } = inner.grown_to(inner.height + 2, store);

        self.unfinished.clear();
        self.unfinished.push(root);
        let (kernel, level, unfinished) = (&self.kernel, self.level, &mut self.unfinished);
        let mut evaluator = Evaluator {
            block_cache: &mut self.cache.block_cache,
            store,
            kernel,
            level,
            leap,
            effort,
            unfinished,
        };
        let future = evaluator.future(root, height);
        self.leap_policy.record_effort(effort - evaluator.effort);
        future.map_or(Ok(()), |root| {
            self.finish_leap(StoredTree { root, height: height - 1 }, leap, target)
        })
    }

    fn finish_leap(&mut self, tree: StoredTree, leap: Leap, target: u128) -> Result<(), StepError> {
        let tree = tree.trimmed(&mut self.cache.store);
        if !self.is_on_the_plane(tree) {
            self.leap_policy.limit(leap.exponent.checked_sub(1).ok_or(StepError::CoordinateLimit)?);
            return Ok(());
        }
        self.tree = tree;
        let reached = self.empty_world.generation + (1 << leap.exponent);
        self.empty_world.generation = self.cycles.skip(reached, &tree, target);
        self.leap_policy.finish_leap(leap.exponent);
        Ok(())
    }

    fn is_on_the_plane(&mut self, tree: StoredTree) -> bool {
        let HashLifeCache { store, converter, .. } = &mut self.cache;
        tree.height <= MAX_SAFE_HEIGHT
            || tree.height <= MAX_SAFE_HEIGHT + 2
                && converter.export(store, tree).bounds().is_none_or(|it| Rect::PLANE.encloses(it))
    }

    /// Keeps the world, and if there is room the unfinished work and the known futures of both.
    fn collect(&mut self, target: u128) -> Result<(), StepError> {
        let (exponent, store) = (self.next_leap(target).exponent, &mut self.cache.store);
        self.cache.converter = Converter::default();
        let world = Marks::new(store, [self.tree.root], MarkScope::Children);
        let (leaves, branches) = world.counts();
        // Snapshots of the world need their place too.
        let room = self.memory.saturating_sub(Converter::bytes_for(leaves, branches));
        if SquareStore::bytes_for(leaves, branches) > room / 4 * 3 {
            return Err(StepError::OutOfMemory);
        }
        let roots = self.unfinished.drain(..).chain([self.tree.root]);
        let useful = Marks::new(store, roots, MarkScope::ChildrenAndFutures);
        let (leaves, branches) = useful.counts();
        let is_stuck = self.leap_policy.record_collection();
        let marks = if SquareStore::bytes_for(leaves, branches) <= room / 4 * 3 && !is_stuck {
            useful
        } else {
            self.leap_policy.limit(exponent.checked_sub(1).ok_or(StepError::OutOfMemory)?);
            world
        };
        self.tree.root = marks.compact(store, self.tree.root);
        self.cycles = CycleDetector::new(self.empty_world.generation, self.tree);
        self.collect_at = room;
        Ok(())
    }
}

/// How far the cells are from an edge. Only at the coordinate limit may that be next to nothing.
fn distance_to_edge(world: &World) -> Result<u128, StepError> {
    let distance_to_edge =
        world.bounds().map_or(u128::MAX, |bounds| world.grid.limits().margin(bounds).into());
    let is_too_near = distance_to_edge < 1 << BASE_EXPONENT && world.grid != Grid::Endless;
    if is_too_near { Err(StepError::NearEdge) } else { Ok(distance_to_edge) }
}

impl Stepper for HashLifeStepper {
    /// Returns after each leap, so that leaps can be timed.
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), StepError> {
        if self.cache.bytes() >= self.collect_at {
            self.collect(target)?;
        }
        self.limit_leap_near_edges(target)?;
        let room = self.collect_at.saturating_sub(self.cache.bytes());
        self.leap(target, effort.min(room / Evaluator::BYTES_PER_EFFORT).max(1))
    }

    fn generation(&self) -> u128 {
        self.empty_world.generation
    }

    fn world(&mut self) -> World {
        World {
            cells: self.cache.converter.export(&self.cache.store, self.tree),
            ..self.empty_world
        }
    }

    fn tile_count(&self, limit: u128) -> Option<u128> {
        self.tree.tile_count(&self.cache.store, limit)
    }

    fn bytes(&self) -> usize {
        self.cache.bytes()
    }

    fn leap_length(&self, target: u128) -> u128 {
        1 << self.next_leap(target).exponent
    }

    fn uses_threads(&self) -> bool {
        false
    }

    fn wall_hit(&self) -> Option<u128> {
        None
    }
}
