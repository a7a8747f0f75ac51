//! The memory limit, and HashLife's cache.

use super::*;

#[test]
fn garbage_collection_keeps_hashlife_within_its_memory() {
    const LIMIT: usize = 1 << 17;
    const ACORN_LIFESPAN: u128 = 5206;
    let acorn = library::find("acorn").unwrap().world;
    let mut tight = engine(&acorn, Algorithm::HashLife, LIMIT as u64);
    let mut ample = engine(&acorn, Algorithm::HashLife, AMPLE_MEMORY);
    let mut slices = 0;
    while tight.generation() < ACORN_LIFESPAN {
        advance_one_slice(&mut tight, ACORN_LIFESPAN);
        assert!(tight.bytes() <= LIMIT + LIMIT / 16);
        slices += 1;
        assert!(slices < MAX_SLICES, "still at generation {}", tight.generation());
    }
    assert_eq!(tight.world().live(), 633);
    assert_eq!(tight.world(), world_after(&mut ample, ACORN_LIFESPAN));
    assert!(ample.bytes() > 4 * LIMIT);
}

#[test]
fn a_world_that_outgrows_the_memory_stops_at_a_good_generation() {
    const LIMIT: u64 = 1 << 16;
    let mut world = soup(Grid::Endless, 20);
    world.set_rule("B2/S".parse().unwrap());
    for algorithm in ALGORITHMS {
        let mut tight = engine(&world, algorithm, LIMIT);
        let error = tight.advance(10_000).unwrap_err();
        assert!(matches!(error, EngineError::Memory(LIMIT) | EngineError::Tiles(LIMIT)));
        assert!(tight.generation() > 50);
        assert_eq!(tight.world(), world_after(&mut Engine::new(&world), tight.generation()));
    }
}

#[test]
fn the_cache_outlives_an_edit() {
    let mut engine = engine(&glider_gun(), Algorithm::HashLife, AMPLE_MEMORY);
    let mut edited = world_after(&mut engine, 1 << 20);
    let cached_bytes = engine.bytes();
    // The edit adds a block, out of the way of the gliders.
    for (x, y) in [(-99, 0), (-99, 1), (-98, 0), (-98, 1)] {
        edited.set(Point::new(x, y), true);
    }
    engine.load(&edited);
    assert_eq!(world_after(&mut engine, 30).live(), edited.live() + 5);
    assert!(engine.bytes() > cached_bytes);
    assert!(engine.world() == world_after(&mut Engine::new(&edited), 30));
}
