//! The HashLife stepper, which looks up whatever has happened before, anywhere in the world,
//! instead of computing it again.
//!
//! HashLife reaches a generation in leaps, each of a power of two generations. A leap is the lowest
//! set bit of the distance that is left, so leaps start short and double, and the same squares
//! recur in them.
//!
//! - A *square* is a node of HashLife's own quadtree. A square of *height* h has 2^h leaves a side,
//!   and one of *level* n has 2^n cells a side.
//! - A *quad* is 2×2 squares, in reading order.
//! - The *future* of a square is its middle quarter after a leap. The future is *full* if the leap
//!   is the longest that the square determines, and otherwise *short*.
//! - The *exponent* of a leap is the base-2 logarithm of its length.

mod block_cache;
mod byte_leaf;
mod collect;
mod convert;
mod evaluator;
mod interner;
mod leaf;
mod leap_policy;
mod plane_leaf;
mod store;

use fearless_simd::Level;

use crate::engine::cycle::CycleDetector;
use crate::engine::stepper::{Effort, StepError, Stepper, StepperCache};
use crate::grid::{Grid, Rect, World};
pub(super) use byte_leaf::ByteLeaf;
use collect::{MarkScope, Marks};
use convert::{Converter, StoredTree, TileConversion};
use evaluator::{Evaluator, Paused};
use leaf::Leaf;
use leap_policy::{FIRST_EXPONENT, LeapPolicy};
pub(super) use plane_leaf::PlaneLeaf;
use store::{Leap, SquareId, SquareStore};

/// A tree up to this level is so far from the coordinate limit that any leap is worth trying. Such
/// a tree is at most 2^62 cells wide, which is half the width of the plane.
const MAX_SAFE_LEVEL: u32 = 62;

/// A trimmed tree above this level has a cell past the coordinate limit. The plane is one cell
/// wider than 2^63, so it takes a tree of 2^64 cells to cover it.
const MAX_PLANE_LEVEL: u32 = MAX_SAFE_LEVEL + 2;

/// The squares and futures that HashLife has computed under one rule. The cache stays valid when
/// the world is edited or replaced.
struct HashLifeCache<L: Leaf, const N: usize> {
    store: SquareStore<L>,
    converter: Converter<N>,
    kernel: L::Kernel,
}

/// A stepper that memoises the futures of the squares of a quadtree. Its leaves are of type `L`,
/// and hold up to `N` bit planes.
pub(in crate::engine) struct HashLifeStepper<L: Leaf, const N: usize> {
    /// The grid, the rule and the generation. The cells are in `tree`.
    empty_world: World,
    tree: StoredTree,
    /// On a grid with edges the leaps cannot keep growing, so skipping cycles is the only shortcut.
    cycles: CycleDetector<StoredTree>,
    cache: HashLifeCache<L, N>,
    /// Whether the rule differs between even and odd generations, as a rule with B0 can.
    alternates: bool,
    simd_level: Level,
    memory: usize,
    /// Garbage is collected when the store reaches this many bytes.
    collect_at: usize,
    leap_policy: LeapPolicy,
    /// The squares that the paused leap will need again, which a collection should keep.
    unfinished: Vec<SquareId>,
}

impl<L: TileConversion<N>, const N: usize> HashLifeStepper<L, N> {
    /// Starts from `world`. The `cache` is reused if it has the same rule and fills less than half
    /// of the memory.
    pub fn new(
        world: &World,
        kernel: impl Into<L::Kernel>,
        cache: Option<StepperCache>,
        simd_level: Level,
        memory: usize,
    ) -> Result<Self, StepError> {
        distance_to_edge(world)?;
        let memory = (memory as u64).min(SquareStore::<L>::MAX_BYTES) as usize;
        let kept = cache.filter(|cache| cache.bytes() < memory / 2);
        let mut cache =
            kept.and_then(|cache| cache.open(world.rule)).unwrap_or_else(|| HashLifeCache {
                store: SquareStore::default(),
                converter: Converter::default(),
                kernel: kernel.into(),
            });
        let tree = cache.converter.import(&mut cache.store, &world.planes(), memory)?;
        Ok(Self {
            empty_world: world.cleared(),
            tree,
            cycles: CycleDetector::new(world.generation, tree),
            cache,
            alternates: world.rule.alternates(),
            simd_level,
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
        let distance_to_leap =
            if self.alternates && distance > 1 { distance & !1 } else { distance };
        let exponent = if is_odd {
            0
        } else {
            self.leap_policy.max_exponent().min(distance_to_leap.trailing_zeros() as u8)
        };
        Leap { exponent, is_odd }
    }

    /// Shortens the leaps so that no cell can cross an edge in the middle of one.
    fn limit_leap_near_edges(&mut self, target: u128) -> Result<(), StepError> {
        if self.empty_world.grid != Grid::Endless || self.tree.height + L::LEVEL > MAX_SAFE_LEVEL {
            let distance = distance_to_edge(&self.world())?;
            // Live cells spread by at most one cell in each generation.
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
        let min_height = u32::from(leap.exponent).saturating_sub(L::BASE_EXPONENT.into());
        let inner = self.tree.grown_to(min_height, store);
        let StoredTree { root, height } = inner.grown_to(inner.height + 2, store);

        let kernel = &mut self.cache.kernel;
        let mut evaluator = Evaluator::new(store, kernel, self.simd_level, leap, effort);
        let future = evaluator.future(root, height);
        self.leap_policy.record_effort(effort - evaluator.effort_left());
        self.unfinished = evaluator.into_unfinished();
        self.unfinished.push(root);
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
        if tree.height + L::LEVEL <= MAX_SAFE_LEVEL {
            return true;
        }
        if tree.height + L::LEVEL > MAX_PLANE_LEVEL {
            return false;
        }
        let planes = self.cache.converter.export(&self.cache.store, tree);
        planes.iter().filter_map(|plane| plane.bounds()).all(|bounds| Rect::PLANE.encloses(bounds))
    }

    /// Collects garbage. The world is always kept. If there is room, so are the unfinished work and
    /// the known futures of both. Otherwise the leap is given up for a shorter one.
    fn collect(&mut self, target: u128) -> Result<(), StepError> {
        let exponent = self.next_leap(target).exponent;
        let store = &mut self.cache.store;
        self.cache.converter = Converter::default();
        let world_marks = Marks::new(store, [self.tree.root], MarkScope::Children);
        let (leaves, branches) = world_marks.counts();
        // Snapshots of the world need memory too.
        let room = self.memory.saturating_sub(Converter::<N>::bytes_for::<L>(leaves, branches));
        // A quarter of the room must come free, or the next collection would follow at once.
        let max_kept_bytes = room / 4 * 3;
        if SquareStore::<L>::bytes_for(leaves, branches) > max_kept_bytes {
            return Err(StepError::OutOfMemory);
        }
        let roots = self.unfinished.drain(..).chain([self.tree.root]);
        let useful_marks = Marks::new(store, roots, MarkScope::ChildrenAndFutures);
        let (leaves, branches) = useful_marks.counts();
        let is_stuck = self.leap_policy.record_collection();
        let marks = if SquareStore::<L>::bytes_for(leaves, branches) <= max_kept_bytes && !is_stuck
        {
            useful_marks
        } else {
            self.leap_policy.limit(exponent.checked_sub(1).ok_or(StepError::OutOfMemory)?);
            world_marks
        };
        self.tree.root = marks.compact(store, self.tree.root);
        // Compacting has changed the ids, so the reference state is no longer valid.
        self.cycles = CycleDetector::new(self.empty_world.generation, self.tree);
        self.collect_at = room;
        Ok(())
    }
}

/// The number of cells between the live cells and the nearest edge.
///
/// Fails if a real edge is too near for the first leap. Only the coordinate limit may be
/// approached more closely than that.
fn distance_to_edge(world: &World) -> Result<u128, StepError> {
    let Some(bounds) = world.bounds() else { return Ok(u128::MAX) };
    let distance = u128::from(world.grid.limits().margin(bounds));
    let is_too_near = distance < (1 << FIRST_EXPONENT) && world.grid != Grid::Endless;
    if is_too_near { Err(StepError::NearEdge) } else { Ok(distance) }
}

impl<L: TileConversion<N>, const N: usize> Stepper for HashLifeStepper<L, N> {
    /// Returns after each leap, even with effort to spare, so that each leap can be timed.
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), StepError> {
        if self.cache.store.bytes() >= self.collect_at {
            self.collect(target)?;
        }
        self.limit_leap_near_edges(target)?;
        let room = self.collect_at.saturating_sub(self.cache.store.bytes());
        self.leap(target, effort.min(room / Evaluator::<L>::BYTES_PER_EFFORT).max(1))
    }

    fn generation(&self) -> u128 {
        self.empty_world.generation
    }

    fn world(&mut self) -> World {
        self.empty_world
            .with_planes(self.cache.converter.export(&self.cache.store, self.tree).into())
    }

    fn tile_count(&self, limit: u128) -> Option<u128> {
        self.tree.tile_count(&self.cache.store, limit)
    }

    fn bytes(&self) -> usize {
        self.cache.store.bytes()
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

    fn into_cache(self: Box<Self>) -> Option<StepperCache> {
        Some(StepperCache::new(self.empty_world.rule, self.bytes(), self.cache))
    }
}
