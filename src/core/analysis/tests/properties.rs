//! Property tests that check the analysis against the oracle.

use proptest::prelude::*;

use super::*;
use crate::analysis::objects::split;
use crate::grid::{Grid, Point, Torus, Transform, Velocity};
use crate::rule::Rule;
use crate::testing::{
    Oracle, OracleGrid, PointSet, any_oracle_grid, any_rule, oracle_within, seeded_config, set_of,
};

pub(super) fn after(mut oracle: Oracle, generations: u32) -> Oracle {
    for _ in 0..generations {
        oracle.step();
    }
    oracle
}

/// The cells shifted by `by`, wrapping across seams where the grid allows that.
fn moved(cells: &PointSet, grid: Grid, by: Point) -> PointSet {
    let place = |cell: &Point| cell.offset(by.x, by.y);
    cells
        .iter()
        .map(place)
        .map(|cell| Torus::of(grid).map_or(cell, |torus| torus.cell_at(cell)))
        .collect()
}

/// Whether `later` is `first` after any move that the grid allows, at no more than one cell a
/// generation. On a torus, several objects may only have changed places, so there a move counts
/// only for a single object.
fn has_come_back(first: &Oracle, later: &Oracle, census: &Census) -> bool {
    let grid = first.grid.grid();
    let steps = (later.generation - first.generation) as i64;
    let is_one = census.species.iter().flat_map(|species| &species.objects).count() == 1;
    let is_free =
        |side: Option<u64>| if Torus::of(grid).is_some() { is_one } else { side.is_none() };
    let [across, down] = grid.sides().map(|side| if is_free(side) { steps } else { 0 });
    let anchor = PointSet::from_iter(first.cells.iter().copied().take(1));
    let fits = |by| {
        moved(&anchor, grid, by).is_subset(&later.cells)
            && moved(&first.cells, grid, by) == later.cells
    };
    !(first.rule.strobes() && steps % 2 == 1)
        && itertools::iproduct!(-across..=across, -down..=down).any(|(x, y)| fits(Point::new(x, y)))
}

/// Runs the oracle, and asserts everything that `identity` claims about it.
fn check_against_oracle(oracle: Oracle, identity: &Identity) {
    let world = oracle.world();
    let since = identity.fate.since().unwrap_or(0);
    let before = after(oracle.clone(), since.saturating_sub(1));
    let first = after(before.clone(), since.min(1));
    match &identity.fate {
        Fate::Dies { .. } => {
            assert!(first.cells.is_empty() && (since == 0 || !before.cells.is_empty()))
        }
        Fate::Repeats { cycle, census, .. } => {
            let Velocity { period, dx, dy } = cycle.velocity;
            let mut phase = first.clone();
            for steps in 1..period {
                phase.step();
                assert!(period % steps != 0 || !has_come_back(&first, &phase, census), "{steps}");
            }
            phase.step();
            assert_eq!(
                moved(&first.cells, world.grid, Point::new(dx.into(), dy.into())),
                phase.cells
            );
            assert!(since == 0 || !has_come_back(&before, &after(before.clone(), period), census));
            assert!(period % 2 == 0 || !world.rule.strobes());
        }
        _ => {}
    }
    if let Some(census) = identity.fate.census() {
        let mut oracle = after(oracle, census.generation);
        let objects = census.species.iter().flat_map(|species| &species.objects);
        assert_eq!(objects.map(|object| object.live).sum::<u64>(), oracle.cells.len() as u64);
        for steps in census.generation..census.generation + 100 {
            assert_eq!(identity.live_after(steps.into()), Some(oracle.cells.len() as u128));
            oracle.step();
        }
    }
}

/// Rules under which most small patterns calm down.
pub(super) fn calm_rule() -> impl Strategy<Value = Rule> {
    let isotropic = [
        "B3/S23",
        "B36/S23",
        "B36/S125",
        "B3678/S34678",
        "B368/S245",
        "B3/S2-i34q",
        "B2-a/S12",
        "B3/S12",
        "B2c3/S23",
        "B0123478/S01234678",
        "B0134/S0124",
        "B01245/S0125",
        "B3/S023V",
    ];
    prop::sample::select(isotropic.to_vec()).prop_map(|rule| rule.parse().unwrap())
}

/// Whether the population stays small enough for the slow oracle.
pub(super) fn is_small_enough(identity: &Identity) -> bool {
    (0..=identity.looked).all(|at| identity.live_after(at.into()) < Some(600))
}

/// The figures that must not depend on a pattern's position, orientation or phase.
fn invariants(fate: &Fate) -> impl PartialEq + std::fmt::Debug + use<> {
    let Cycle { velocity, apgcode, live_min, live_max, heat, volatility, .. } =
        fate.cycle().unwrap().clone();
    (
        velocity.period,
        apgcode,
        live_min,
        live_max,
        heat,
        volatility,
        census_text(fate.census().unwrap()),
    )
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn every_claim_is_confirmed_by_the_oracle(
        oracle in oracle_within(14, any_oracle_grid(), prop_oneof![3 => calm_rule(), 1 => any_rule()]),
    ) {
        let identity = identify_within(&oracle.world(), 200);
        if is_small_enough(&identity) {
            check_against_oracle(oracle, &identity);
        }
    }

    #[test]
    fn position_orientation_and_phase_change_nothing_but_the_direction(
        oracle in oracle_within(14, Just(OracleGrid::ENDLESS), calm_rule()),
        ship in prop::option::weighted(0.3, prop::sample::select(vec!["glider", "lwss", "sir-robin", "loafer"])),
        transforms in prop::collection::vec(prop::sample::select(vec![Transform::FlipX, Transform::Clockwise]), 0..4),
        (x, y, phase) in (any::<i32>(), any::<i32>(), 0..7_u32),
    ) {
        let oracle = match ship.map(world) {
            Some(ship) => Oracle { cells: set_of(&ship.cells), rule: ship.rule, ..oracle },
            None => oracle,
        };
        let fate = identify_within(&oracle.world(), 200).fate;
        if let Fate::Repeats { since, cycle, .. } = &fate {
            let mut world = after(oracle, since + phase).world();
            let mut velocity = cycle.velocity;
            for transform in transforms {
                world = world.transformed(transform, world.bounds().unwrap());
                let Velocity { dx, dy, .. } = velocity;
                (velocity.dx, velocity.dy) = if transform == Transform::FlipX { (-dx, dy) } else { (-dy, dx) };
            }
            world.cells = world.cells.shifted(x, y);
            let other = identify_within(&world, 200).fate;
            assert_eq!((other.since(), other.velocity()), (Some(0), Some(velocity)));
            assert_eq!(invariants(&other), invariants(&fate));
        }
    }

    #[test]
    fn an_apgcode_opens_as_the_same_pattern(
        oracle in oracle_within(14, Just(OracleGrid::ENDLESS), prop_oneof![calm_rule(), Just("B2/S34H".parse().unwrap())]),
    ) {
        let fate = identify_within(&oracle.world(), 200).fate;
        let species = fate.census().into_iter().flat_map(|census| &census.species);
        let parts = species.map(|species| &species.cycle);
        for cycle in fate.cycle().into_iter().chain(parts) {
            let opened = World { rule: oracle.rule, ..world(cycle.apgcode.as_ref().unwrap()) };
            let again = identify_within(&opened, 200).fate;
            assert_eq!((again.since(), &again.cycle().unwrap().apgcode), (Some(0), &cycle.apgcode));
        }
    }

    #[test]
    fn the_parts_of_a_split_run_apart_as_they_do_together(
        oracle in oracle_within(14, any_oracle_grid(), prop_oneof![3 => calm_rule(), 1 => any_rule()]),
        calming in 0..12_u32,
    ) {
        let mut whole = after(oracle, calming);
        let parts = split::parts_within(&mut budget::WorkBudget::new(u64::MAX, &mut |_| true), &whole.world(), 6).unwrap();
        let alone = |cells: Vec<Point>| Oracle { cells: cells.into_iter().collect(), ..whole.clone() };
        let mut parts = parts.into_iter().map(alone).collect_vec();
        for _ in 0..=6 {
            let together = parts.iter().flat_map(|part| part.cells.iter().copied()).collect_vec();
            assert_eq!((together.len(), &PointSet::from_iter(together)), (whole.cells.len(), &whole.cells));
            for oracle in parts.iter_mut().chain([&mut whole]) {
                oracle.step();
            }
        }
    }
}
