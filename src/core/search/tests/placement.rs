//! The search for placements, on reactions that are well known.

use super::*;
use crate::analysis::{Fate, identify};
use crate::grid::Transform::{Clockwise, FlipX};

/// The first placements of `stamp` near `position` that reach the goal, each as the whole world.
fn placed(start: &World, stamp: &str, position: Point, goal: &Goal) -> impl Iterator<Item = World> {
    let mut form = World::default();
    form.paste(&world(stamp), position);
    let forms = Vec::from_iter([Clockwise, Clockwise, Clockwise, FlipX].repeat(2).into_iter().map(
        |transform| {
            form = form.transformed(transform, form.bounds().unwrap());
            form.clone()
        },
    ));
    let mut search = PlacementSearch::new(start, forms.clone(), goal, &|| true).unwrap();
    let steps = std::iter::repeat_with(move || search.step(&|| true));
    steps.take_while(|step| !matches!(step, Step::Exhausted)).filter_map(move |step| {
        let Step::Found(placement) = step else { return None };
        let mut whole = start.clone();
        whole.paste(&forms[placement.form], placement.offset);
        Some(whole)
    })
}

#[test]
fn two_gliders_make_a_pond_or_nothing() {
    let glider = world("bo$2bo$3o!");
    let fate_for = |goal| {
        let first = placed(&glider, "bo$2bo$3o!", Point::new(8, 4), &goal).next();
        identify(&first.unwrap()).unwrap().fate
    };
    assert_eq!(fate_for(Goal::Becomes(world("pond"))).cycle().unwrap().name(), Some("pond"));
    assert!(matches!(fate_for(Goal::Dies), Fate::Dies { .. }));
}

#[test]
fn an_eater_stops_a_gun_from_growing() {
    let gun = world("gosper-glider-gun");
    let corner = gun.bounds().unwrap().top_left();
    let eater = world("eater-1").bounds().unwrap();
    let position = corner.offset(30 - eater.left, 17 - eater.top);
    let first = placed(&gun, "eater-1", position, &Goal::Survives).next().unwrap();
    assert_eq!(identify(&first).unwrap().fate.cycle().unwrap().velocity.period, 30);
}

#[test]
fn a_stamp_that_misses_is_no_answer() {
    let block = world("block");
    assert_eq!(placed(&block, "block", Point::new(30, 30), &Goal::Survives).take(1).count(), 0);
}

#[test]
fn a_goal_must_be_an_object() {
    let search =
        PlacementSearch::new(&world("block"), Vec::new(), &Goal::Becomes(world("acorn")), &|| true);
    assert_eq!(search.err(), Some(SearchError::Goal));
}
