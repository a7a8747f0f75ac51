//! Which stepper has the job, and on how many threads.

use super::*;

#[test]
fn hashlife_hands_over_before_a_wall_is_reached() {
    let world =
        life_oracle(glider(Point::default()), OracleGrid::plain('P', MAX_SIDE, MAX_SIDE)).world();
    let mut engine = pinned(&world, StepperKind::HashLife, cpu(1));
    assert_eq!(world_after(&mut engine, 1 << 40).live(), 4);
    assert_eq!(engine.wall_hit(), Some(2 * MAX_SIDE as u128 - 11));
    assert_eq!(active_kind(&engine), Some(StepperKind::Tiles));
}

#[test]
fn hashlife_comes_back_after_a_seam_is_crossed() {
    let start =
        life_oracle(glider(Point::default()), OracleGrid::plain('T', MAX_SIDE, MAX_SIDE)).world();
    let after_one_lap = world_after(&mut Engine::new(&start), 4 * MAX_SIDE as u128);
    assert_eq!(after_one_lap.cells, start.cells);
}

#[test]
fn chaos_goes_from_hashlife_to_the_tile_stepper() {
    let mut world = soup(Grid::Endless, 100);
    world.set_rule("B34/S34".parse().unwrap());
    let mut engine = pinned(&world, StepperKind::HashLife, cpu(1));
    // Each slice of HashLife is made to seem a second long, while a race takes no time at all.
    for _ in 0..100 {
        engine.selector.record_work(1.0);
        engine.active.as_mut().unwrap().meter.record(1.0, 0);
        advance_one_slice(&mut engine, 1000);
        if active_kind(&engine) != Some(StepperKind::HashLife) {
            break;
        }
    }
    assert_eq!(active_kind(&engine), Some(StepperKind::Tiles));
}

#[test]
fn threads_change_nothing() {
    let size = Size::new(1300, 1300).unwrap();
    for (grid, kind) in [
        (Grid::Walls(size), StepperKind::Tiles),
        (Grid::Walls(size), StepperKind::Flat),
        (Grid::Wrap(size), StepperKind::Tiles),
        (Grid::Endless, StepperKind::Tiles),
    ] {
        let world = soup(grid, 1298);
        let mut serial = pinned(&world, kind, cpu(1));
        let mut parallel = pinned(&world, kind, cpu(3));
        assert!(
            world_after(&mut serial, 21) == world_after(&mut parallel, 21),
            "{kind:?} on {grid}"
        );
        assert_eq!(serial.wall_hit(), parallel.wall_hit());

        assert_eq!(active_kind(&serial), Some(kind));
        assert_eq!(active_kind(&parallel), Some(kind));
        assert!(!serial.cpu.has_started_threads());
        assert!(parallel.cpu.has_started_threads(), "{kind:?} on {grid}");
    }
}
