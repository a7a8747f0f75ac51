//! Tests of the anatomy, against known answers and against the oracle.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;

use super::properties::{after, calm_rule, is_small_enough};
use super::*;
use crate::grid::{Point, Rect};
use crate::rule::{BinaryRule, FULL, Rule};
use crate::testing::{
    Oracle, OracleGrid, PointSet, any_oracle_grid, any_rule, oracle_within, seeded_config, set_of,
};

fn anatomy_of(fate: &Fate) -> Anatomy {
    Anatomy::measure(fate, 1 << 30, || true)
}

fn fate_of(source: &str) -> Fate {
    identify(&world(source)).unwrap().fate
}

/// The number of cells that have each period.
fn period_counts(anatomy: &Anatomy) -> Vec<(u32, u128)> {
    let groups = anatomy.cell_periods.as_ref().unwrap().groups();
    groups.map(|(period, cells)| (period, cells.live())).collect()
}

#[test]
fn well_known_patterns_have_their_known_figures() {
    for (name, rotor, stator, modulus, width, height) in [
        ("block", Some(0), Some(4), 1, 2, 2),
        ("blinker", Some(4), Some(1), 1, 3, 3),
        ("beacon", Some(2), Some(6), 2, 4, 4),
        ("pulsar", Some(64), Some(24), 3, 15, 15),
        ("glider", None, None, 2, 3, 3),
        ("blinker@B3/S23:T9,9", Some(4), Some(1), 1, 3, 3),
        ("glider@B3/S23:T5,7", None, None, 2, 3, 3),
    ] {
        let fate = fate_of(name);
        let cycle = fate.cycle().unwrap();
        let anatomy = anatomy_of(&fate);
        assert_eq!((cycle.rotor, cycle.stator), (rotor, stator), "{name}");
        assert_eq!(anatomy.modulus, Some(modulus), "{name}");
        assert_eq!(anatomy.size, Some(BoxSize { width, height }), "{name}");
    }
}

#[test]
fn a_blinker_needs_one_birth_and_one_survival() {
    let rules = anatomy_of(&fate_of("blinker")).rules.unwrap();
    assert_eq!(rules.min.to_string(), "B3i/S2i");
    assert_eq!(rules.max.to_string(), "B2-a345678/S01c2345678");
}

#[test]
fn a_rule_that_is_not_isotropic_has_no_range() {
    let fate = fate_of("block@B/S23H");
    assert!(fate.cycle().is_some());
    assert_eq!(anatomy_of(&fate).rules, None);
}

#[test]
fn a_settled_world_has_the_cell_periods_of_what_stays() {
    let anatomy = anatomy_of(&fate_of("r-pentomino"));
    // Of the 116 cells that are left, 30 are in gliders. Each of 4 blinkers has 2 more that change.
    assert_eq!(period_counts(&anatomy), [(1, 116 - 30 - 4 * 2), (2, 4 * 4)]);
    assert_eq!((anatomy.strict_volatility, anatomy.modulus, anatomy.size), (None, None, None));
}

#[test]
fn a_figure_is_left_out_when_memory_is_short_or_the_caller_cancels() {
    let fate = fate_of("pulsar");
    for anatomy in
        [Anatomy::measure(&fate, 1000, || true), Anatomy::measure(&fate, 1 << 30, || false)]
    {
        assert!(anatomy.cell_periods.is_none());
    }
}

#[test]
fn a_figure_that_is_too_much_work_is_left_out() {
    // Under this rule, every live cell stays as it is.
    let mut world = world("o!@B/S012345678");
    world.set_all(Rect::centred(1500, 1500), true);
    let anatomy = anatomy_of(&identify(&world).unwrap().fate);
    assert_eq!(period_counts(&anatomy), [(1, 1500 * 1500)]);
    assert_eq!(anatomy.rules, None);
}

/// The cells of each of the next `count` generations, starting with the oracle's own.
fn phases(mut oracle: Oracle, count: u32) -> Vec<PointSet> {
    let mut phases = Vec::new();
    for _ in 0..count {
        phases.push(oracle.cells.clone());
        oracle.step();
    }
    phases
}

/// The cells of each period, found by trying every delay on every cell.
fn naive_cell_periods(phases: &[PointSet]) -> BTreeMap<u32, PointSet> {
    let mut by_period: BTreeMap<u32, PointSet> = BTreeMap::new();
    for &cell in phases.iter().flatten().unique() {
        let lives = |time: usize| phases[time % phases.len()].contains(&cell);
        let repeats = |delay| (0..phases.len()).all(|time| lives(time) == lives(time + delay));
        let period = (1..).find(|&delay| repeats(delay)).unwrap();
        by_period.entry(period as u32).or_default().insert(cell);
    }
    by_period
}

/// The cells in all eight orientations, each moved to the origin.
fn orientations(cells: &PointSet) -> Vec<PointSet> {
    let oriented = |(swaps, x_sign, y_sign): (bool, i64, i64)| {
        let turned = cells.iter().map(|&Point { x, y }| {
            let (x, y) = if swaps { (y, x) } else { (x, y) };
            Point::new(x * x_sign, y * y_sign)
        });
        let bounds = Rect::bounding(turned.clone()).unwrap();
        turned.map(|cell| cell.offset(-bounds.left, -bounds.top)).collect()
    };
    itertools::iproduct!([false, true], [1, -1], [1, -1]).map(oriented).collect()
}

/// The first generation that comes back, if the world repeats and is small enough for the oracle.
fn first_phase(oracle: Oracle) -> Option<(Oracle, Cycle, Anatomy)> {
    let identity = identify_within(&oracle.world(), 120);
    let Fate::Repeats { since, cycle, .. } = &identity.fate else { return None };
    is_small_enough(&identity)
        .then(|| (after(oracle, *since), cycle.clone(), anatomy_of(&identity.fate)))
}

fn check_cell_periods(first: Oracle, cycle: &Cycle, anatomy: &Anatomy) {
    if cycle.velocity.is_moving() {
        assert_eq!((cycle.rotor, cycle.stator, anatomy.strict_volatility), (None, None, None));
        return;
    }
    let period = cycle.velocity.period;
    let expected = naive_cell_periods(&phases(first, period));
    let groups = anatomy.cell_periods.as_ref().unwrap().groups();
    let found: BTreeMap<_, _> =
        groups.map(|(period, world)| (period, set_of(&world.cells))).collect();
    assert_eq!(found, expected);

    let count = |period| expected.get(&period).map_or(0, |cells| cells.len() as u64);
    let all = expected.values().flatten().count() as u64;
    assert_eq!((cycle.rotor, cycle.stator), (Some(all - count(1)), Some(count(1))));
    let at_full_period = if period == 1 { 0 } else { count(period) };
    assert_eq!(anatomy.strict_volatility, Some(at_full_period as f64 / all as f64));
}

/// Checks a pattern on the plane, under an isotropic rule.
fn check_mod_and_size(first: Oracle, cycle: &Cycle, anatomy: &Anatomy) {
    let strobes = first.rule.strobes();
    let phases = phases(first, cycle.velocity.period + 1);
    let images = orientations(&phases[0]);
    let reappears = |&steps: &usize| {
        (steps % 2 == 0 || !strobes) && images.contains(&orientations(&phases[steps])[0])
    };
    assert_eq!(anatomy.modulus, (1..phases.len()).find(reappears).map(|steps| steps as u32));

    let boxes = phases.iter().filter_map(|cells| Rect::bounding(cells.iter().copied()));
    let bounds = if cycle.velocity.is_moving() {
        boxes.max_by_key(|bounds| (bounds.area(), bounds.width()))
    } else {
        boxes.reduce(Rect::hull)
    };
    let size = bounds.map(|bounds| BoxSize { width: bounds.width(), height: bounds.height() });
    assert_eq!(anatomy.size, size);
}

fn check_rule_range(first: Oracle, cycle: &Cycle, anatomy: &Anatomy) {
    assert_eq!(anatomy.rules.is_some(), first.rule.binary().unwrap().is_isotropic());
    let Some(RuleRange { min, max }) = anatomy.rules else { return };
    let under = |rule| phases(Oracle { rule, ..first.clone() }, cycle.velocity.period + 1);
    let expected = under(first.rule);
    for rule in [min, max] {
        assert!(rule.binary().unwrap().is_isotropic());
        assert_eq!(under(rule), expected, "{rule}");
    }
}

#[test]
fn library_patterns_agree_with_the_oracle() {
    let names = [
        "pentadecathlon",
        "koks-galaxy",
        "pinwheel",
        "mold",
        "unix",
        "figure-eight",
        "tumbler",
        "queen-bee-shuttle",
        "lwss",
        "copperhead",
        "loafer",
        "seeds-moon",
        "move-glider",
    ];
    for name in names {
        let World { cells, rule, .. } = world(name);
        let grid = OracleGrid::ENDLESS;
        let oracle = Oracle { cells: set_of(&cells), rule, grid, generation: 0, wall_hit: None };
        let (first, cycle, anatomy) = first_phase(oracle).unwrap();
        for check in [check_cell_periods, check_mod_and_size, check_rule_range] {
            check(first.clone(), &cycle, &anatomy);
        }
    }
}

#[test]
fn a_glider_breaks_under_every_rule_just_outside_its_range() {
    let RuleRange { min, max } = anatomy_of(&fate_of("glider")).rules.unwrap();
    let [min, max] = [min, max].map(|rule| rule.binary().unwrap());
    let cells = set_of(&world("glider").cells);
    let under = |rule| {
        let grid = OracleGrid::ENDLESS;
        phases(Oracle { cells: cells.clone(), rule, grid, generation: 0, wall_hit: None }, 5)
    };
    // Each condition, as the rule that has only that one, with a neighbourhood that meets it.
    let conditions: HashMap<BinaryRule, _> = (1..=FULL)
        .map(|chosen| (BinaryRule::isotropic_from_fn(|other| other == chosen), chosen))
        .collect();
    for (condition, example) in conditions {
        let toggled = BinaryRule::from_fn(|cells| {
            BinaryRule::default().lives(cells) != condition.lives(cells)
        });
        let is_free = min.lives(example) != max.lives(example);
        assert_eq!(under(toggled.into()) == under(Rule::default()), is_free, "{toggled}");
    }
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn cell_periods_and_rule_ranges_agree_with_the_oracle_on_every_grid(
        oracle in oracle_within(10, any_oracle_grid(), prop_oneof![3 => calm_rule(), 1 => any_rule()]),
    ) {
        if let Some((first, cycle, anatomy)) = first_phase(oracle) {
            check_cell_periods(first.clone(), &cycle, &anatomy);
            check_rule_range(first, &cycle, &anatomy);
        }
    }

    #[test]
    fn the_mod_and_the_size_agree_with_the_oracle(
        oracle in oracle_within(8, Just(OracleGrid::ENDLESS), calm_rule()),
    ) {
        if let Some((first, cycle, anatomy)) = first_phase(oracle) {
            check_mod_and_size(first, &cycle, &anatomy);
        }
    }
}
