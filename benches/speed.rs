//! `cargo bench`: times each algorithm and the automatic choice, reading and writing files, and
//! drawing. `cargo bench -- acorn` runs only the benchmarks that have `acorn` in their names.
//!
//! The runner is tiny-bench because the better-known ones depend on clap, which the library must
//! build without.

use std::cell::LazyCell;
use std::env;
use std::time::Duration;

use lifelens::Algorithm::{Auto, HashLife, Tiles};
use lifelens::internal::{Scale, Soup};
use lifelens::{Algorithm, Engine, Format, Grid, Pattern, Settings, Size, World, library};
use tiny_bench::BenchmarkConfig;

fn main() {
    engines();
    files();
    drawing();
}

fn engines() {
    let all = [Auto, Tiles, HashLife];
    stepping("life_soup", &all, 4096, || soup(1024, "B3/S23", endless));
    stepping("day_and_night_soup", &all, 1024, || soup(1024, "B3678/S34678", endless));
    stepping("isotropic_soup", &all, 1024, || soup(1024, "B3/S2-i34q", endless));
    stepping("torus_soup", &[Auto], 1024, || soup(2048, "B3/S23", Grid::Wrap));
    stepping("generations_soup", &all, 512, || soup(256, "345/2/4", endless));
    stepping("history_soup", &all, 4096, || soup(256, "LifeHistory", endless));
    stepping("larger_than_life_soup", &[Auto], 512, || soup(1024, "Bugs", Grid::Wrap));
    stepping("acorn", &all, 100_000, || library_world("acorn"));
    stepping("gun", &[Auto, HashLife], 10_u128.pow(12), || library_world("gosper-glider-gun"));
}

fn stepping(name: &str, algorithms: &[Algorithm], generations: u128, make: impl Fn() -> World) {
    for &algorithm in algorithms {
        let step = |world: &World| world_after(world, generations, algorithm);
        bench(format!("step {name} {algorithm:?}"), &LazyCell::new(&make), step);
    }
}

fn files() {
    let pattern = LazyCell::new(|| Pattern::from(soup(4096, "B3/S23", endless)));
    for format in [Format::Rle, Format::Macrocell] {
        let bytes = LazyCell::new(|| to_bytes(&pattern, format));
        bench(format!("load {format}"), &bytes, |bytes| lifelens::read(bytes, None).unwrap());
        bench(format!("save {format}"), &pattern, |pattern| to_bytes(pattern, format));
    }
}

/// Each benchmark draws a view of 400×240 dots, at 2^zoom cells to the side of a dot.
fn drawing() {
    let view = Size::new(240, 400).unwrap().rect();
    let draw = |zoom| move |world: &World| world.raster(Scale::power_of_two(zoom), view);

    let large_soup = LazyCell::new(|| soup(4096, "B3/S23", endless));
    for zoom in 0..=12 {
        bench(format!("draw soup_of_4096 zoom {zoom}"), &large_soup, draw(zoom));
    }

    // This pattern has over a billion cells, which fill the view up to zoom 7.
    let replicated_acorn = LazyCell::new(|| {
        let mut acorn = library_world("acorn");
        acorn.set_rule("B1357/S1357".parse().unwrap());
        let world = world_after(&acorn, (1 << 15) - 1, Auto);
        assert!(world.live() > 1 << 30);
        world
    });
    for zoom in 0..=16 {
        bench(format!("draw replicated_acorn zoom {zoom}"), &replicated_acorn, draw(zoom));
    }
}

/// Times `work`, unless the command line names other benchmarks. The input is made before the
/// timing starts, and only if it is needed.
fn bench<I, O>(name: String, input: &LazyCell<I, impl FnOnce() -> I>, work: impl Fn(&I) -> O) {
    let mut wanted = env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    if !wanted.all(|word| name.contains(&word)) {
        return;
    }
    let config = BenchmarkConfig {
        num_samples: 4,
        warm_up_time: Duration::from_millis(100),
        measurement_time: Duration::from_millis(500),
        ..BenchmarkConfig::default()
    };
    let input = LazyCell::force(input);
    tiny_bench::bench_with_configuration_labeled(name.leak(), &config, || work(input));
}

/// A half-full square of this side, on the grid that `grid` makes of its size.
fn soup(side: u64, rule: &str, grid: fn(Size) -> Grid) -> World {
    let size = Size::new(side, side).unwrap();
    let mut world = World::new(grid(size));
    world.set_rule(rule.parse().unwrap());
    world.fill(size.rect(), Soup { density: "0.5".parse().unwrap(), seed: 1 }).unwrap();
    world
}

fn endless(_: Size) -> Grid {
    Grid::Endless
}

fn library_world(name: &str) -> World {
    library::find(name).unwrap().world
}

/// The world after this many generations, computed by a new engine.
fn world_after(world: &World, generations: u128, algorithm: Algorithm) -> World {
    let mut settings = Settings::default();
    settings.algorithm = algorithm;
    let mut engine = Engine::with_settings(world, settings);
    engine.advance(generations).unwrap();
    engine.world()
}

fn to_bytes(pattern: &Pattern, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(pattern, &mut bytes).unwrap();
    bytes
}
