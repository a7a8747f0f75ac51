//! Tests of the whole engine, and the helpers that they share.

mod limits;
mod memory;
mod oracle;
mod shortcuts;
mod states;
mod switching;

use std::num::NonZero;
use std::sync::Mutex;

use fearless_simd::Level;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::cpu::Cpu;
use super::meter::Clock;
use super::steppers::StepperKind;
use super::{Algorithm, Engine, EngineError, Settings};
use crate::grid::{Grid, Point, Rect, Size, Soup, World};
use crate::library;
use crate::rule::Rule;
use crate::testing::{Oracle, OracleGrid, simd_levels};

const ALGORITHMS: [Algorithm; 3] = [Algorithm::Auto, Algorithm::Tiles, Algorithm::HashLife];

/// A memory limit that is large enough for any ordinary test.
const AMPLE_MEMORY: u64 = 1 << 28;

/// The longest side that a finite grid can have.
const MAX_SIDE: i64 = Size::MAX_SIDE as i64;

/// The most slices of work that one job may take. A slice has a bounded effort, so a job that
/// has lost its shortcut fails at this limit instead of running for years.
const MAX_SLICES: u32 = 10_000;

/// An engine with one thread.
fn engine(world: &World, algorithm: Algorithm, memory: u64) -> Engine {
    Engine::with_settings(world, Settings { algorithm, memory, threads: NonZero::<usize>::MIN })
}

/// An engine that starts with a stepper of this kind. The engine's clock is stopped, so no review
/// is ever due, and the stepper keeps the job unless it fails.
fn pinned(world: &World, kind: StepperKind, cpu: Cpu) -> Engine {
    let mut engine = engine(world, Algorithm::Auto, AMPLE_MEMORY);
    engine.cpu = cpu;
    engine.clock = Box::new(|| 0.0);
    engine.switch_to(kind);
    assert_eq!(active_kind(&engine), Some(kind), "the stepper did not start");
    engine
}

/// The best SIMD level, with this many threads.
fn cpu(threads: usize) -> Cpu {
    Cpu::new(Level::new(), NonZero::new(threads).unwrap())
}

/// A clock that jumps by anything from two microseconds to a second at each reading, so that the
/// selector's decisions are arbitrary.
fn erratic_clock(seed: u64) -> Box<Clock> {
    let state = Mutex::new((0.0, Pcg32::seed_from_u64(seed)));
    Box::new(move || {
        let (now, random) = &mut *state.lock().unwrap();
        *now += 0.5_f64.powi((random.next_u32() % 20) as i32);
        *now
    })
}

fn active_kind(engine: &Engine) -> Option<StepperKind> {
    engine.active.as_ref().map(|active| active.kind)
}

/// Like [`Engine::advance`], but fails the test after [`MAX_SLICES`].
#[track_caller]
fn advance_bounded(engine: &mut Engine, generations: u128) -> Result<(), EngineError> {
    let mut slices = 0;
    let outcome = engine.advance_while(generations, |_| {
        slices += 1;
        slices < MAX_SLICES
    });
    assert!(slices < MAX_SLICES, "still at generation {}", engine.generation());
    outcome
}

/// The world after this many more generations.
#[track_caller]
fn world_after(engine: &mut Engine, generations: u128) -> World {
    advance_bounded(engine, generations).unwrap();
    engine.world()
}

/// Does one slice of work towards generation `target`.
fn advance_one_slice(engine: &mut Engine, target: u128) {
    engine.advance_while(target - engine.generation(), |_| false).unwrap();
}

/// Takes the oracle forward by this many generations.
fn step_oracle(oracle: &mut Oracle, generations: u128) {
    for _ in 0..generations {
        oracle.step();
    }
}

/// A random square of this side around the origin.
fn soup(grid: Grid, side: u64) -> World {
    let mut world = World::new(grid);
    let soup = Soup { density: "0.4".parse().unwrap(), seed: 4 };
    world.fill(Rect::centred(side, side), soup).unwrap();
    world
}

fn glider_gun() -> World {
    library::find("gosper-glider-gun").unwrap().world
}

/// An oracle for these cells under Life, at generation 0.
fn life_oracle(cells: impl IntoIterator<Item = Point>, grid: OracleGrid) -> Oracle {
    Oracle {
        cells: cells.into_iter().collect(),
        rule: Rule::default(),
        grid,
        generation: 0,
        wall_hit: None,
    }
}

/// A glider that flies down and to the right.
fn glider(top_left: Point) -> [Point; 5] {
    [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].map(|(dx, dy)| top_left.offset(dx, dy))
}
