//! HashLife: whatever has happened before, anywhere, is looked up and not computed.
//!
//! It reaches a generation in leaps of powers of two. Each is the lowest binary digit of the
//! distance left, so leaps start short and double, and the same squares recur in them.

mod collect;
mod future;
mod length;
mod mirror;
mod pieces;
mod store;
mod table;

use fearless_simd::Level;

use crate::engine::cycle::Cycles;
use crate::engine::kernel::Kernel;
use crate::engine::stepper::{Effort, Stepper, Stop};
use crate::grid::{Cells, Grid, Rect, Tile, World};
use crate::rule::Rule;
use collect::{Follow, Marks};
use future::{BASE_EXPONENT, Seer};
use length::Length;
use mirror::{Mirror, Tree};
use pieces::Pieces;
use store::{Id, Leap, Store};

/// A tree up to this high is so far from the coordinate limit that any leap is worth trying.
const FAR_FROM_THE_LIMIT: u32 = 62 - Tile::LEVEL;

/// What HashLife has learnt about a rule. It outlives any one world.
pub(in crate::engine) struct Cache {
    rule: Rule,
    store: Store,
    mirror: Mirror,
    pieces: Option<Pieces>,
}

impl Cache {
    pub fn new(rule: Rule) -> Self {
        // Life's own kernel is as fast as looking pieces up.
        let pieces = (rule != Rule::default()).then(Pieces::default);
        Self { rule, store: Store::default(), mirror: Mirror::default(), pieces }
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }
}

pub(in crate::engine) struct HashLife {
    /// The grid, the rule and the generation. The cells are in the tree.
    blank: World,
    tree: Tree,
    /// Between edges leaps cannot grow, so this is the only short cut.
    cycles: Cycles<Tree>,
    pub cache: Cache,
    kernel: Kernel,
    alternates: bool,
    level: Level,
    memory: usize,
    /// The store is collected when it reaches this size.
    collect_at: usize,
    length: Length,
    /// The nodes that the leap under way has in hand.
    unfinished: Vec<Id>,
}

impl HashLife {
    pub fn new(
        world: &World,
        cache: Option<Cache>,
        level: Level,
        memory: usize,
    ) -> Result<Self, Stop> {
        margin(world)?;
        let memory = (memory as u64).min(Store::MOST_BYTES) as usize;
        let kept = cache.filter(|it| it.rule == world.rule && it.bytes() < memory / 2);
        let mut cache = kept.unwrap_or_else(|| Cache::new(world.rule));
        let [even, odd] = world.rule.phases();
        let tree = cache.mirror.import(&mut cache.store, &world.cells, memory)?;
        Ok(Self {
            blank: World { cells: Cells::default(), ..*world },
            tree,
            cycles: Cycles::new(world.generation, tree),
            cache,
            kernel: world.rule.into(),
            alternates: even != odd,
            level,
            memory,
            collect_at: memory / 2,
            length: Length::default(),
            unfinished: Vec::new(),
        })
    }

    fn plan(&self, target: u128) -> Leap {
        let (generation, distance) = (self.blank.generation, target - self.blank.generation);
        let is_odd = self.alternates && generation % 2 == 1;
        // Between two phases, an odd generation at the end must stay the last.
        let digits = if self.alternates && distance > 1 { distance & !1 } else { distance };
        let exponent =
            if is_odd { 0 } else { self.length.longest().min(digits.trailing_zeros() as u8) };
        Leap { exponent, is_odd }
    }

    /// Shortens the leaps until no cell can pass an edge unseen.
    fn mind_the_edges(&mut self, target: u128) -> Result<(), Stop> {
        if self.blank.grid != Grid::Endless || self.tree.height > FAR_FROM_THE_LIMIT {
            let margin = margin(&self.world())?;
            if margin < self.leap_length(target) {
                self.length.limit(margin.max(1).ilog2() as u8);
            }
        }
        Ok(())
    }

    /// Works on the next leap.
    fn leap(&mut self, target: u128, effort: Effort) -> Result<(), Stop> {
        let (leap, store) = (self.plan(target), &mut self.cache.store);
        // The future is the middle quarter, and cells may spread by an eighth of the side.
        let least = u32::from(leap.exponent).saturating_sub(BASE_EXPONENT.into());
        let inner = self.tree.grown_to(least, store);
        let Tree { root, height } = inner.grown_to(inner.height + 2, store);

        self.unfinished.clear();
        self.unfinished.push(root);
        let (kernel, level, unfinished) = (&self.kernel, self.level, &mut self.unfinished);
        let mut seer =
            Seer { pieces: &mut self.cache.pieces, store, kernel, level, leap, effort, unfinished };
        let future = seer.future(root, height);
        self.length.spend(effort - seer.effort);
        future.map_or(Ok(()), |root| self.land(Tree { root, height: height - 1 }, leap, target))
    }

    fn land(&mut self, tree: Tree, leap: Leap, target: u128) -> Result<(), Stop> {
        let tree = tree.trimmed(&mut self.cache.store);
        if !self.is_on_the_plane(tree) {
            self.length.limit(leap.exponent.checked_sub(1).ok_or(Stop::Coordinate)?);
            return Ok(());
        }
        self.tree = tree;
        let landed = self.blank.generation + (1 << leap.exponent);
        self.blank.generation = self.cycles.skip(landed, &tree, target);
        self.length.land(leap.exponent);
        Ok(())
    }

    fn is_on_the_plane(&mut self, tree: Tree) -> bool {
        let Cache { store, mirror, .. } = &mut self.cache;
        tree.height <= FAR_FROM_THE_LIMIT
            || tree.height <= FAR_FROM_THE_LIMIT + 2
                && mirror.export(store, tree).bounds().is_none_or(|it| Rect::PLANE.encloses(it))
    }

    /// Keeps the world, and if there is room the unfinished work and the known futures of both.
    fn collect(&mut self, target: u128) -> Result<(), Stop> {
        let (exponent, store) = (self.plan(target).exponent, &mut self.cache.store);
        self.cache.mirror = Mirror::default();
        let world = Marks::new(store, [self.tree.root], Follow::Children);
        let (leaves, branches) = world.counts();
        // Snapshots of the world need their place too.
        let room = self.memory.saturating_sub(Mirror::bytes_for(leaves, branches));
        if Store::bytes_for(leaves, branches) > room / 4 * 3 {
            return Err(Stop::Memory);
        }
        let roots = self.unfinished.drain(..).chain([self.tree.root]);
        let useful = Marks::new(store, roots, Follow::Futures);
        let (leaves, branches) = useful.counts();
        let is_stuck = self.length.note_collection();
        let marks = if Store::bytes_for(leaves, branches) <= room / 4 * 3 && !is_stuck {
            useful
        } else {
            self.length.limit(exponent.checked_sub(1).ok_or(Stop::Memory)?);
            world
        };
        self.tree.root = marks.keep(store, self.tree.root);
        self.cycles = Cycles::new(self.blank.generation, self.tree);
        self.collect_at = room;
        Ok(())
    }
}

/// How far the cells are from an edge. Only at the coordinate limit may that be next to nothing.
fn margin(world: &World) -> Result<u128, Stop> {
    let margin =
        world.bounds().map_or(u128::MAX, |bounds| world.grid.limits().margin(bounds).into());
    let is_too_near = margin < 1 << BASE_EXPONENT && world.grid != Grid::Endless;
    if is_too_near { Err(Stop::Edge) } else { Ok(margin) }
}

impl Stepper for HashLife {
    /// Returns after each leap, so that leaps can be timed.
    fn advance(&mut self, target: u128, effort: Effort) -> Result<(), Stop> {
        if self.cache.bytes() >= self.collect_at {
            self.collect(target)?;
        }
        self.mind_the_edges(target)?;
        let room = self.collect_at.saturating_sub(self.cache.bytes());
        self.leap(target, effort.min(room / Seer::BYTES_PER_EFFORT).max(1))
    }

    fn generation(&self) -> u128 {
        self.blank.generation
    }

    fn world(&mut self) -> World {
        World { cells: self.cache.mirror.export(&self.cache.store, self.tree), ..self.blank }
    }

    fn tile_count(&self, most: u128) -> Option<u128> {
        self.tree.tile_count(&self.cache.store, most)
    }

    fn bytes(&self) -> usize {
        self.cache.bytes()
    }

    fn leap_length(&self, target: u128) -> u128 {
        1 << self.plan(target).exponent
    }

    fn uses_threads(&self) -> bool {
        false
    }

    fn wall_hit(&self) -> Option<u128> {
        None
    }
}
