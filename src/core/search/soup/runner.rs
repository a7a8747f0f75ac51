//! Runs one soup until it has settled, and finds the objects that it leaves.
//!
//! The soup is looked at after each *epoch* of 64 generations. A spaceship that is leaving is taken
//! off the arena, and only its trajectory is kept. That needs no assumption about the rule, because
//! the trajectory is checked against all that happens later. If anything comes near it, the soup is
//! run again with more caution, and after that it is left to a full identification.

use fearless_simd::Level;
use hashbrown::HashMap;
use itertools::Itertools;

use super::arena::{Arena, Overflow, STEP};
use super::ash::AshDivider;
use super::kind::SoupKind;
use super::object_cache::{self, ObjectCache, Objects};
use super::tile_set::{TileIndex, TileSet};
use crate::analysis::{QuickAnalysis, Trajectory};
use crate::grid::{Grid, Point, Rect, Velocity, set_bits};

const STEPS_PER_EPOCH: u32 = 16;
const EPOCH: u32 = STEPS_PER_EPOCH * STEP;

/// The most work for one run of a soup, in visits to a tile.
const MAX_VISITS: u64 = 1_000_000;

/// The work that every soup is counted as, besides its visits.
const WORK_PER_SOUP: u64 = 300;

/// The work allowed for a full identification, in milliseconds, and what that is in visits.
const IDENTIFY_ALLOWANCE: u64 = 30;
const IDENTIFY_WORK: u64 = 750_000;

/// The empty cells that a spaceship's path must have on every side before the spaceship is taken
/// off, in the first run of a soup and in the second.
const CLEARANCES: [i64; 2] = [16, 120];

/// Cells further than this from every occupied tile cannot affect one within a step.
const SAFE_DISTANCE: i64 = STEP as i64 + 2;

/// The most tiles and cells in a group that is examined as spaceships.
const MAX_FLEET_TILES: usize = 12;
const MAX_FLEET_CELLS: usize = 400;

/// How a soup ends.
pub(in crate::search) enum SoupOutcome {
    Settled(Vec<Objects>),
    /// The soup grows, or takes too much work.
    Unsettled,
}

/// Why a run on the arena gave no objects.
enum Failure {
    /// Something came near a spaceship that had been taken off.
    NearMiss,
    /// The arena cannot hold or explain the soup.
    Unsuitable,
    TooMuchWork,
}

impl From<Overflow> for Failure {
    fn from(overflow: Overflow) -> Self {
        match overflow {
            Overflow::Edge => Self::Unsuitable,
            Overflow::Activity => Self::TooMuchWork,
        }
    }
}

/// Spaceships that have been taken off the arena together.
struct Fleet {
    trajectory: Trajectory,
    /// The generation in which the trajectory starts.
    departure: u32,
}

/// A fleet that is still on the arena.
struct FoundFleet {
    fleet: Fleet,
    tiles: Vec<TileIndex>,
    objects: Objects,
}

impl Fleet {
    /// Whether this fleet may meet one that was taken off with it or after it.
    fn may_meet(&self, later: &Self) -> bool {
        self.at(later.departure).may_meet(later.trajectory, Grid::Endless)
    }

    fn at(&self, generation: u32) -> Trajectory {
        self.trajectory.after(generation - self.departure)
    }

    /// The cells that the fleet passes in the epoch from `generation` on, and a `margin` round them.
    fn path(&self, generation: u32, margin: i64) -> Rect {
        let passed = self.at(generation).bounds().hull(self.at(generation + EPOCH).bounds());
        passed.grown(margin).unwrap_or(passed)
    }

    /// Whether the fleet ever comes within `margin` of one of the tiles, from `generation` on.
    fn will_pass(&self, tiles: &TileSet, generation: u32, margin: i64) -> bool {
        let Some(area) = Arena::area_of(tiles).and_then(|area| area.grown(margin)) else {
            return false;
        };
        let obstacle = Trajectory::of_box(area, Velocity { period: 1, dx: 0, dy: 0 });
        let epochs = (generation..).step_by(EPOCH as usize);
        let mut epochs =
            epochs.take_while(|&start| self.at(start).may_meet(obstacle, Grid::Endless));
        epochs.any(|start| Arena::any_overlaps(tiles, self.path(start, margin)))
    }
}

/// Runs soups of one kind. What it remembers from earlier soups changes only its speed.
pub(in crate::search) struct SoupRunner {
    kind: SoupKind,
    arena: Arena,
    divider: AshDivider,
    cache: ObjectCache,
    /// The work that has not been reported, apart from the arena's visits.
    extra_work: u64,
    reported_visits: u64,
    /// The first generation of this soup in which each hash of the arena was seen.
    arena_hashes: HashMap<u64, u32>,
    /// For each shape of a lone group, the generation and the place in which this soup first had it.
    group_hashes: HashMap<u64, (u32, Point)>,
    fleets: Vec<Fleet>,
    objects: Vec<Objects>,
    group: Vec<TileIndex>,
    group_cells: Vec<Point>,
}

impl SoupRunner {
    pub fn new(kind: SoupKind, level: Level) -> Self {
        Self {
            kind,
            arena: Arena::new(kind.binary_rule().into(), level),
            divider: AshDivider::default(),
            cache: ObjectCache::new(kind),
            extra_work: 0,
            reported_visits: 0,
            arena_hashes: HashMap::new(),
            group_hashes: HashMap::new(),
            fleets: Vec::new(),
            objects: Vec::new(),
            group: Vec::new(),
            group_cells: Vec::new(),
        }
    }

    /// The work since the last call, in visits to a tile.
    pub fn take_work(&mut self) -> u64 {
        let earlier = std::mem::replace(&mut self.reported_visits, self.arena.visits());
        self.arena.visits() - earlier + std::mem::take(&mut self.extra_work)
    }

    /// Runs the soup with this seed. Returns `None` if that was cancelled.
    pub fn run(&mut self, seed: &str, should_continue: &dyn Fn() -> bool) -> Option<SoupOutcome> {
        self.extra_work += WORK_PER_SOUP;
        let cells = self.kind.cells(seed);
        let mut outcome = self.settle(&cells, CLEARANCES[0], should_continue);
        if matches!(outcome, Err(Failure::NearMiss)) {
            outcome = self.settle(&cells, CLEARANCES[1], should_continue);
        }
        let objects = match outcome {
            Ok(()) => Some(std::mem::take(&mut self.objects)),
            Err(Failure::TooMuchWork) => None,
            Err(Failure::NearMiss | Failure::Unsuitable) => self.identify(cells, should_continue),
        };
        should_continue().then(|| objects.map_or(SoupOutcome::Unsettled, SoupOutcome::Settled))
    }

    fn identify(
        &mut self,
        cells: Vec<Point>,
        should_continue: &dyn Fn() -> bool,
    ) -> Option<Vec<Objects>> {
        self.extra_work += IDENTIFY_WORK;
        let analysis = QuickAnalysis { milliseconds: IDENTIFY_ALLOWANCE, should_continue };
        let fate = analysis.fate(&self.kind.world_of(cells))?;
        fate.census().into_iter().map(object_cache::objects_of).collect()
    }

    /// Runs the cells on the arena until they repeat, and collects their objects.
    fn settle(
        &mut self,
        cells: &[Point],
        clearance: i64,
        should_continue: &dyn Fn() -> bool,
    ) -> Result<(), Failure> {
        self.arena.load(cells);
        self.arena_hashes.clear();
        self.group_hashes.clear();
        self.fleets.clear();
        self.objects.clear();
        let last_visit = self.arena.visits() + MAX_VISITS;
        let mut generation = 0;
        let period = loop {
            let mut ever_occupied = self.arena.occupied().clone();
            self.arena.advance(STEPS_PER_EPOCH, &mut ever_occupied)?;
            let mut paths = self.fleets.iter().map(|fleet| fleet.path(generation, SAFE_DISTANCE));
            if paths.any(|path| Arena::any_overlaps(&ever_occupied, path)) {
                return Err(Failure::NearMiss);
            }
            generation += EPOCH;
            if self.arena.awake().is_empty() {
                break STEP;
            }
            if self.arena.visits() > last_visit || !should_continue() {
                return Err(Failure::TooMuchWork);
            }
            if let Some(earlier) = self.arena_hashes.insert(self.arena.hash(), generation) {
                break generation - earlier;
            }
            self.take_off_fleets(generation, clearance, should_continue);
        };

        let mut is_explained = true;
        let tiles = self.divider.divide(&mut self.arena, period / STEP, |cluster| {
            match self.cache.look_up(cluster, should_continue) {
                Some(known) if known.trajectory.is_none() => self.objects.push(known.objects),
                _ => is_explained = false,
            }
        })?;
        if !is_explained {
            return Err(Failure::Unsuitable);
        }
        if self.fleets.iter().any(|fleet| fleet.will_pass(&tiles, generation, SAFE_DISTANCE))
            || self.fleets.iter().tuple_combinations().any(|(first, second)| first.may_meet(second))
        {
            return Err(Failure::NearMiss);
        }
        Ok(())
    }

    /// Takes off the arena each lone group of tiles that is flying away from all the others.
    fn take_off_fleets(
        &mut self,
        generation: u32,
        clearance: i64,
        should_continue: &dyn Fn() -> bool,
    ) {
        let mut leaving = self.find_fleets(generation, should_continue);
        if leaving.is_empty() {
            return;
        }
        let mut staying = self.arena.occupied().clone();
        for tile in leaving.iter().flat_map(|found| &found.tiles) {
            staying.remove(*tile);
        }
        // A fleet that must stay may be in the way of another, so the test is repeated.
        while let Some(index) = (0..leaving.len()).find(|&index| {
            let fleet = &leaving[index].fleet;
            let mut others = leaving[..index].iter().chain(&leaving[index + 1..]);
            others.any(|other| other.fleet.may_meet(fleet))
                || fleet.will_pass(&staying, generation, clearance)
        }) {
            for tile in leaving.swap_remove(index).tiles {
                staying.insert(tile);
            }
        }
        for FoundFleet { fleet, tiles, objects } in leaving {
            for tile in tiles {
                self.arena.erase(tile);
            }
            self.objects.push(objects);
            self.fleets.push(fleet);
        }
    }

    /// The lone groups of tiles that hold only spaceships of one velocity.
    fn find_fleets(
        &mut self,
        generation: u32,
        should_continue: &dyn Fn() -> bool,
    ) -> Vec<FoundFleet> {
        let mut found = Vec::new();
        let mut ungrouped = self.arena.occupied().clone();
        for seed in self.arena.awake().clone().iter() {
            if !ungrouped.contains(seed) {
                continue;
            }
            ungrouped.take_group(seed, &mut self.group);
            // Only a shape that was elsewhere in an earlier epoch is worth looking up.
            if let Some((hash, place)) = self.read_group()
                && let (first_seen, first_place) =
                    *self.group_hashes.entry(hash).or_insert((generation, place))
                && first_seen < generation
                && first_place != place
                && let Some(known) = self.cache.look_up(&self.group_cells, should_continue)
                && let Some(trajectory) = known.trajectory
            {
                let fleet = Fleet { trajectory, departure: generation };
                found.push(FoundFleet { fleet, tiles: self.group.clone(), objects: known.objects });
            }
        }
        found
    }

    /// Lists the cells of the current group, and returns a hash of their shape and their top left.
    /// Returns `None` if the group is too large to be a fleet, or if part of it is asleep.
    fn read_group(&mut self) -> Option<(u64, Point)> {
        let is_all_awake = || self.group.iter().all(|&tile| self.arena.awake().contains(tile));
        if self.group.len() > MAX_FLEET_TILES || !is_all_awake() {
            return None;
        }
        self.group_cells.clear();
        for &tile in &self.group {
            self.arena.cells().for_each_row(tile, |start, bits| {
                let cells =
                    set_bits(bits.into()).map(|bit| Point::new(start.x + bit as i64, start.y));
                self.group_cells.extend(cells);
            });
            if self.group_cells.len() > MAX_FLEET_CELLS {
                return None;
            }
        }
        let Rect { left, top, .. } = Rect::bounding(self.group_cells.iter().copied())?;
        let hash_of = |cell: &Point| {
            let mixed = (((cell.y - top) << 16 | (cell.x - left)) as u64 + 1)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed.wrapping_mul(mixed >> 32)
        };
        Some((
            self.group_cells.iter().map(hash_of).fold(0, u64::wrapping_add),
            Point::new(left, top),
        ))
    }
}
