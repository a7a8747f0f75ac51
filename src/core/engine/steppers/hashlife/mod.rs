//! The HashLife stepper, which looks up whatever has happened before, anywhere in the world,
//! instead of computing it again.
//!
//! HashLife reaches a generation in leaps, each of a power of two generations. A leap is the lowest
//! set bit of the distance that is left, so leaps start short and double, and the same squares
//! recur in them.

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
use evaluator::{BASE_EXPONENT, Evaluator, Paused};
use leap_policy::LeapPolicy;
use store::{Leap, SquareId, SquareStore};

/// A tree up to this height is so far from the coordinate limit that any leap is worth trying.
const MAX_SAFE_HEIGHT: u32 = 62 - Tile::LEVEL;

/// The squares and futures that HashLife has computed under one rule. The cache stays valid when
/// the world is edited or replaced.
pub(in crate::engine) struct HashLifeCache {
    rule: Rule,
    store: SquareStore,
    converter: Converter,
    block_cache: Option<BlockCache>,
}

impl HashLifeCache {
    pub fn new(rule: Rule) -> Self {
        // Life needs no block cache, because its kernel is as fast as a lookup.
        let block_cache = if rule == Rule::default() { None } else { Some(BlockCache::default()) };
        Self { rule, store: SquareStore::default(), converter: Converter::default(), block_cache }
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }
}

/// A stepper that memoises the futures of the squares of a quadtree.
pub(in crate::engine) struct HashLifeStepper {
    /// The grid, the rule and the generation. The cells are in `tree`.
    empty_world: World,
    tree: StoredTree,
    /// On a grid with edges the leaps cannot keep growing, so skipping cycles is the only shortcut.
    cycles: CycleDetector<StoredTree>,
    pub cache: HashLifeCache,
    kernel: Kernel,
    /// Whether the rule differs between even and odd generations, as a rule with B0 can.
    alternates: bool,
    level: Level,
    memory: usize,
    /// Garbage is collected when the store reaches this many bytes.
    collect_at: usize,
    leap_policy: LeapPolicy,
    /// The squares that the paused leap will need again, which a collection should keep.
    unfinished: Vec<SquareId>,
}

impl HashLifeStepper {
    /// Starts from `world`. The `cache` is reused if it has the same rule and fills less than half
    /// of the memory.
    pub fn new(
        world: &World,
        cache: Option<HashLifeCache>,
        level: Level,
        memory: usize,
    ) -> Result<Self, StepError> {
        distance_to_edge(world)?;
        let memory = (memory as u64).min(SquareStore::MAX_BYTES) as usize;
        let kept = cache.filter(|cache| cache.rule == world.rule && cache.bytes() < memory / 2);
        let mut cache = kept.unwrap_or_else(|| HashLifeCache::new(world.rule));
        let [even, odd] = world.rule.rules_by_parity();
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

    /// The leap to make next on the way to `target`.
    fn next_leap(&self, target: u128) -> Leap {
        let generation = self.empty_world.generation;
        let distance = target - generation;
        let is_odd = self.alternates && generation % 2 == 1;
        // Under an alternating rule a long leap must start at an even generation, so a single odd
        // generation is left until the end.
        let digits = if self.alternates && distance > 1 { distance & !1 } else { distance };
        let exponent = if is_odd {
            0
        } else {
            self.leap_policy.max_exponent().min(digits.trailing_zeros() as u8)
        };
        Leap { exponent, is_odd }
    }

    /// Shortens the leaps so that no cell can cross an edge in the middle of one.
    fn limit_leap_near_edges(&mut self, target: u128) -> Result<(), StepError> {
        if self.empty_world.grid != Grid::Endless || self.tree.height > MAX_SAFE_HEIGHT {
            let distance = distance_to_edge(&self.world())?;
            if distance < self.leap_length(target) {
                self.leap_policy.limit(distance.max(1).ilog2() as u8);
            }
        }
        Ok(())
    }

    /// Works on the next leap until it is finished or `effort` is spent.
    fn leap(&mut self, target: u128, effort: Effort) -> Result<(), StepError> {
        let leap = self.next_leap(target);
        let store = &mut self.cache.store;
        // The root is padded twice, because its future is only its middle quarter and cells may
        // spread by an eighth of its side.
        let least = u32::from(leap.exponent).saturating_sub(BASE_EXPONENT.into());
        let inner = self.tree.grown_to(least, store);
        let StoredTree { root, height } = inner.grown_to(inner.height + 2, store);

        self.unfinished.clear();
        self.unfinished.push(root);

        let mut evaluator = Evaluator {
            block_cache: &mut self.cache.block_cache,
            store,
            kernel: &self.kernel,
            level: self.level,
            leap,
            effort,
            unfinished: &mut self.unfinished,
        };
        let future = evaluator.future(root, height);
        self.leap_policy.record_effort(effort - evaluator.effort);
        match future {
            Ok(root) => self.finish_leap(StoredTree { root, height: height - 1 }, leap, target),
            Err(Paused) => Ok(()),
        }
    }

    /// Makes `tree` the current world. If a cell has passed the coordinate limit, the leap is
    /// discarded instead, and the next one will be shorter.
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

    /// Whether every cell of `tree` is within the coordinate limit.
    fn is_on_the_plane(&mut self, tree: StoredTree) -> bool {
        if tree.height <= MAX_SAFE_HEIGHT {
            return true;
        }
        if tree.height > MAX_SAFE_HEIGHT + 2 {
            return false;
        }
        let cells = self.cache.converter.export(&self.cache.store, tree);
        cells.bounds().is_none_or(|bounds| Rect::PLANE.encloses(bounds))
    }

    /// Collects garbage. The world is always kept. If there is room, so are the unfinished work and
    /// the known futures of both. Otherwise the leap is given up for a shorter one.
    fn collect(&mut self, target: u128) -> Result<(), StepError> {
        let exponent = self.next_leap(target).exponent;
        let store = &mut self.cache.store;
        self.cache.converter = Converter::default();
        let world = Marks::new(store, [self.tree.root], MarkScope::Children);
        let (leaves, branches) = world.counts();
        // Snapshots of the world need memory too.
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

/// The number of cells between the live cells and the nearest edge.
///
/// Fails if a real edge is too near for a leap of the base case. Only the coordinate limit may be
/// approached more closely than that.
fn distance_to_edge(world: &World) -> Result<u128, StepError> {
    let Some(bounds) = world.bounds() else { return Ok(u128::MAX) };
    let distance = u128::from(world.grid.limits().margin(bounds));
    let is_too_near = distance < 1 << BASE_EXPONENT && world.grid != Grid::Endless;
    if is_too_near { Err(StepError::NearEdge) } else { Ok(distance) }
}

impl Stepper for HashLifeStepper {
    /// Returns after each leap, even with effort to spare, so that each leap can be timed.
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
