//! `cargo bench --bench frame`: times one frame of true pixels, from the world to the bytes that the
//! terminal gets, and prints their number.

// The renderer belongs to the program, so its files are compiled into the benchmark.
#[path = "../src/render/mod.rs"]
#[expect(unused, reason = "the benchmark needs only a part of the renderer")]
mod render;
#[path = "../src/text/mod.rs"]
#[expect(unused, reason = "the benchmark needs only what the renderer imports")]
mod text;

use std::collections::VecDeque;

use lifelens::internal::{Density, Scale, Soup};
use lifelens::{Engine, Grid, Point, Rect, World};

use render::colouring::Colouring;
use render::enlarge::Enlargement;
use render::palette::Palette;
use render::scene::{Detail, Scene};
use render::theme::Theme;
use render::{kitty, sixel};

const PICTURE: Rect = Rect { left: 0, top: 0, right: 1599, bottom: 899 };

fn main() {
    let mut world = World::new(Grid::Endless);
    world.fill(PICTURE, Soup { density: Density::HALF, seed: 1 }).unwrap();
    let mut engine = Engine::new(&world);
    for (generation, colouring, pitch) in [
        (0, Colouring::Plain, 1),
        (100, Colouring::Plain, 1),
        (200, Colouring::Changes, 1),
        (300, Colouring::Changes, 4),
    ] {
        let mut earlier = VecDeque::new();
        while engine.generation() < generation {
            earlier.push_front(engine.world());
            earlier.truncate(colouring.depth());
            engine.advance(1).unwrap();
        }
        let scene = Scene { world: &engine.world(), earlier: &earlier, colouring, periods: None };
        bench(&format!("generation {generation} {colouring} {pitch} px"), scene, pitch);
    }
}

fn bench(name: &str, scene: Scene, pitch: i64) {
    let palette = Palette::new(Theme::default_theme(), None, scene.world.rule());
    let origin = Point::default();
    let squares = Enlargement::with_grid(pitch, (origin, origin), Some(origin));
    let detail = if pitch == 1 { Detail::Texture } else { Detail::Cells };
    for protocol in ["kitty", "sixel"] {
        let frame = || {
            let dots = scene.compose(Scale::CELL, squares.dots_in(PICTURE), detail);
            let pixels = squares.apply(&dots, PICTURE);
            let mut bytes = Vec::new();
            match protocol {
                "kitty" => kitty::show(&pixels, PICTURE, &palette, 1, &mut bytes).unwrap(),
                _ => sixel::show(&pixels, PICTURE, &palette, &mut bytes).unwrap(),
            }
            bytes
        };
        let label = format!("frame {protocol} {name}").leak();
        tiny_bench::bench_labeled(label, frame);
        println!("\t{} kB", frame().len().div_ceil(1000));
    }
}
