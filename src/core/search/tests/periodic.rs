//! The search for periodic patterns, against brute force and against known patterns.

use itertools::{Itertools, iproduct};

use super::*;
use crate::grid::{Cells, Velocity};

fn box_of(rows: i64, cols: i64) -> Rect {
    Rect { left: 0, top: 0, right: cols - 1, bottom: rows - 1 }
}

fn solutions(mut search: PeriodicSearch) -> impl Iterator<Item = World> {
    std::iter::from_fn(move || {
        loop {
            match search.step() {
                Step::Found(world) => return Some(world),
                Step::Unfinished => {}
                Step::Exhausted => return None,
            }
        }
    })
}

/// Whether the oracle finds that `world` fits the template, with this least period and displacement.
fn is_solution(world: &World, template: &Template, velocity: Velocity) -> bool {
    let mut oracle = oracle_of(world);
    let first = oracle.cells.clone();
    let Some(corner) = world.bounds().map(Rect::top_left) else { return false };
    let is_allowed = |&cell: &Point| template.alive.get(cell) || template.free.get(cell);
    let mut images = first.iter().flat_map(|&cell| template.symmetry.images(cell));
    if !first.iter().all(is_allowed)
        || !template.alive.live_cells().all(|cell| world.get(cell))
        || !images.all(|image| world.get(image))
    {
        return false;
    }
    for generation in 1..=velocity.period {
        if !oracle.cells.iter().all(|&cell| template.bounds.contains(cell)) {
            return false;
        }
        oracle.step();
        let Some(bounds) = Rect::bounding(oracle.cells.iter().copied()) else { return false };
        let (dx, dy) = (bounds.left - corner.x, bounds.top - corner.y);
        let is_back = oracle.cells == first.iter().map(|cell| cell.offset(dx, dy)).collect();
        if is_back && (generation % 2 == 0 || !world.rule.strobes()) {
            return velocity == Velocity { period: generation, dx: dx as i32, dy: dy as i32 };
        }
    }
    false
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_small_box_has_a_pattern_exactly_if_brute_force_finds_one(
        rule in life_or_any_rule(),
        (rows, cols) in prop::sample::select(vec![(3, 3), (2, 4), (4, 2), (3, 3), (2, 2)]),
        period in 1..=4_u32,
        (dx, dy) in prop_oneof![3 => Just((0, 0)), 1 => (-1..=1, -1..=1)],
        symmetry in prop_oneof![2 => Just(Symmetry::OFF), 1 => prop::sample::select(&Symmetry::ALL[..])],
        fixed in prop::collection::vec((0..2_i64, 0..2_i64, any::<bool>()), 0..2),
    ) {
        let mut template = Template::blank(rule, box_of(rows, cols), symmetry);
        for (x, y, is_alive) in fixed {
            template.free.set(Point::new(x, y), false);
            template.alive.set(Point::new(x, y), is_alive);
        }
        let velocity = Velocity { period, dx, dy };
        let cells = iproduct!(0..cols, 0..rows).map(|(x, y)| Point::new(x, y));
        let mut candidates = cells.powerset().map(|cells| template.alive.with_live_cells(Cells::from_iter(cells)));
        let exists = candidates.any(|world| is_solution(&world, &template, velocity));
        let found = PeriodicSearch::new(template.clone(), velocity).ok().and_then(|search| solutions(search).next());
        prop_assert_eq!(found.is_some(), exists);
        prop_assert!(found.is_none_or(|world| is_solution(&world, &template, velocity)));
    }
}

#[test]
fn a_blank_box_gives_each_object_once() {
    let template = Template::blank(Rule::default(), box_of(3, 4), Symmetry::OFF);
    let search = PeriodicSearch::new(template, Velocity { period: 1, dx: 0, dy: 0 }).unwrap();
    let name = |world: World| crate::identify(&world).unwrap().name().unwrap();
    let names = solutions(search).map(name).sorted().collect_vec();
    assert_eq!(names, ["aircraft-carrier", "beehive", "block", "boat", "ship", "snake", "tub"]);
}

#[test]
fn spaceships_and_symmetric_oscillators_are_found() {
    for (rows, cols, symmetry, period, dx, dy) in
        [(5, 5, "C1", 4, 1, 1), (7, 6, "C1", 4, 0, -2), (14, 14, "D8_4", 5, 0, 0)]
    {
        let template =
            Template::blank(Rule::default(), box_of(rows, cols), symmetry.parse().unwrap());
        let velocity = Velocity { period, dx, dy };
        let found = solutions(PeriodicSearch::new(template.clone(), velocity).unwrap()).next();
        assert!(is_solution(&found.unwrap(), &template, velocity));
    }
}

#[test]
fn an_impossible_or_huge_request_is_refused() {
    let refusal = |rule: &str, side, period, dx| {
        let template = Template::blank(rule.parse().unwrap(), box_of(side, side), Symmetry::OFF);
        PeriodicSearch::new(template, Velocity { period, dx, dy: 0 }).err()
    };
    assert_eq!(refusal("Life", 5, 2, 3), Some(SearchError::FasterThanLight));
    assert_eq!(refusal("Life", 1 << 30, 2, 0), Some(SearchError::LargeBox));
    assert_eq!(refusal("B0/S2", 5, 3, 0), Some(SearchError::OddPeriod));
    assert_eq!(refusal("345/2/4", 5, 2, 0), Some(SearchError::Rule));
}
