//! `cargo bench`: times each algorithm and the automatic choice, reading and writing files, and
//! drawing.

use divan::Bencher;
use lifelens::internal::{Scale, Soup};
use lifelens::{Algorithm, Engine, Format, Grid, Pattern, Settings, Size, World, library};

fn main() {
    divan::main();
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

#[divan::bench_group(sample_count = 5)]
mod engines {
    use super::*;
    use Algorithm::{Auto, HashLife, Tiles};

    fn run(bencher: Bencher, world: &World, generations: u128, algorithm: Algorithm) {
        bencher.bench(|| world_after(world, generations, algorithm));
    }

    #[divan::bench(args = [Auto, Tiles, HashLife])]
    fn life_soup(bencher: Bencher, algorithm: Algorithm) {
        run(bencher, &soup(1024, "B3/S23", endless), 4096, algorithm);
    }

    #[divan::bench(args = [Auto, Tiles, HashLife])]
    fn day_and_night_soup(bencher: Bencher, algorithm: Algorithm) {
        run(bencher, &soup(1024, "B3678/S34678", endless), 1024, algorithm);
    }

    #[divan::bench(args = [Auto, Tiles, HashLife])]
    fn isotropic_soup(bencher: Bencher, algorithm: Algorithm) {
        run(bencher, &soup(1024, "B3/S2-i34q", endless), 1024, algorithm);
    }

    #[divan::bench]
    fn torus_soup(bencher: Bencher) {
        run(bencher, &soup(2048, "B3/S23", Grid::Wrap), 1024, Auto);
    }

    #[divan::bench(args = [Auto, Tiles, HashLife])]
    fn acorn(bencher: Bencher, algorithm: Algorithm) {
        run(bencher, &library_world("acorn"), 100_000, algorithm);
    }

    #[divan::bench(args = [Auto, HashLife])]
    fn gun(bencher: Bencher, algorithm: Algorithm) {
        run(bencher, &library_world("gosper-glider-gun"), 10_u128.pow(12), algorithm);
    }
}

#[divan::bench_group(sample_count = 5)]
mod files {
    use super::*;

    fn to_bytes(pattern: &Pattern, format: Format) -> Vec<u8> {
        let mut bytes = Vec::new();
        format.write(pattern, &mut bytes).unwrap();
        bytes
    }

    #[divan::bench(args = [Format::Rle, Format::Macrocell])]
    fn load(bencher: Bencher, format: Format) {
        let bytes = to_bytes(&soup(4096, "B3/S23", endless).into(), format);
        bencher.bench(|| lifelens::read(&bytes, None).unwrap());
    }

    #[divan::bench(args = [Format::Rle, Format::Macrocell])]
    fn save(bencher: Bencher, format: Format) {
        let pattern = soup(4096, "B3/S23", endless).into();
        bencher.bench(|| to_bytes(&pattern, format));
    }
}

/// Each benchmark draws a view of 400×240 dots, at 2^zoom cells to the side of a dot.
#[divan::bench_group(sample_count = 30)]
mod raster {
    use super::*;

    fn draw(bencher: Bencher, world: &World, zoom: u32) {
        let scale = Scale::power_of_two(zoom);
        let view = Size::new(240, 400).unwrap().rect();
        bencher.bench(|| world.raster(scale, view));
    }

    #[divan::bench(args = 0..=12)]
    fn soup_of_4096(bencher: Bencher, zoom: u32) {
        draw(bencher, &soup(4096, "B3/S23", endless), zoom);
    }

    /// The pattern has over a billion cells, which fill the view up to zoom 7.
    #[divan::bench(args = 0..=16)]
    fn replicated_acorn(bencher: Bencher, zoom: u32) {
        let mut world = library_world("acorn");
        world.set_rule("B1357/S1357".parse().unwrap());
        let world = world_after(&world, (1 << 15) - 1, Algorithm::Auto);
        assert!(world.live() > 1 << 30);
        draw(bencher, &world, zoom);
    }
}
