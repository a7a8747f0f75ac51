//! Identification, the cursor's cell, the colours' past, the graph and following.

use itertools::Itertools;
use lifelens::internal::NearbyObject;
use lifelens::{Engine, World};

use crate::app::testing::Harness;
use crate::app::{Action, Age, Finding, Graph, HORIZON, Job, Viewport};

fn sentence(it: &Harness) -> Option<String> {
    it.app.finding(None).account().map(|account| account.sentence(1))
}

fn at_cursor(it: &Harness) -> Option<&'static str> {
    let cell = NearbyObject::find(it.app.world(), it.app.cursor).map(NearbyObject::cell)?;
    Some(NearbyObject::find(it.app.world(), cell).and_then(NearbyObject::cycle)?.entry?.name())
}

fn generation_of(start: &World, generation: u128) -> World {
    let mut engine = Engine::new(start);
    engine.advance(generation).unwrap();
    engine.world()
}

const R_PENTOMINO: &str = "settles at generation 1103 into 25 objects";

#[test]
fn a_run_is_identified_once_and_an_edit_takes_the_answer_away_at_once() {
    let mut it = Harness::of("r-pentomino");
    assert_eq!(sentence(it.learn()).unwrap(), R_PENTOMINO);
    assert_eq!(sentence(it.keys("5gbr")).unwrap(), R_PENTOMINO);
    assert!(it.studies.iter().all(|(_, job)| !matches!(job, Job::Identify(_))));

    assert_eq!(sentence(it.keys(" ")), None);
    assert_eq!(sentence(it.learn()).unwrap(), "dies at generation 3");
    assert_eq!(sentence(it.keys("u")), None);
    assert_eq!(it.learn().app.deadline(), it.app.autosave_due());
}

#[test]
fn a_late_answer_is_never_shown_for_another_world() {
    let mut it = Harness::of("r-pentomino");
    let late = it.tick(0).studies.pop_front();
    it.keys(" ").jobs.extend(late);
    assert_eq!(sentence(it.settle()), None);
}

#[test]
fn without_the_sidebar_or_colours_nothing_is_worked_out_or_kept() {
    let mut it = Harness::of("r-pentomino");
    it.rush("S").keys(" 50ggg");
    assert!(it.studies.is_empty() && it.app.past.worlds.is_empty());
    assert_eq!(it.app.view.viewport, it.app.room);

    it.keys("S").act(Action::Resize(Viewport { columns: 38, rows: 20 }));
    assert!(!it.app.shows_sidebar() && it.keys("S").notice().starts_with("No room"));
    assert!(it.act(Action::Resize(Harness::VIEWPORT)).app.shows_sidebar());
}

#[test]
fn settle_waits_for_the_answer_and_goes_there_from_either_side() {
    let mut it = Harness::of("r-pentomino");
    assert_eq!(it.rush("S:settle\ng").settle().generation(), 1104);
    assert_eq!((it.keys(":settle\n").generation(), it.live()), (1103, 116));
    assert_eq!(Harness::of("diehard").keys(":settle\n").generation(), 130);
    assert_eq!(Harness::of("gosper-glider-gun").keys(":settle\n").generation(), 0);

    assert_eq!(Harness::of("glider").keys("9g:settle\n").generation(), 9);

    let mut it = Harness::of("acorn");
    assert_eq!(it.rush(":settle\n").tick(900).rush("\x1b").learn().generation(), 0);
}

#[test]
fn a_search_that_gave_up_goes_on_from_where_the_run_stops() {
    let mut it = Harness::of("bo$2bo$3o30000$30000b2o$30000b2o!");
    assert_eq!(sentence(it.learn()).unwrap(), "unknown: not settled by generation 100,000");
    assert_eq!(it.keys(":settle\n").generation(), 100_000);
    assert_eq!(sentence(it.learn()).unwrap(), "dies at generation 119,995");
    assert!(matches!(it.keys("r").app.finding(None), Finding::Awaited));
}

#[test]
fn the_report_visits_each_object_in_turn_wherever_it_has_flown() {
    let mut it = Harness::of("r-pentomino");
    assert_eq!((it.rush("ij\n").settle().generation(), at_cursor(&it)), (1103, Some("glider")));
    let mut places = Vec::new();
    for _ in 0..7 {
        places.push(it.keys("i\n").app.cursor);
        assert_eq!(at_cursor(&it), Some("glider"));
    }
    assert_eq!((places.iter().unique().count(), places[0]), (6, places[6]));
    assert_eq!(at_cursor(it.keys("5000gij\n")), Some("glider"));
    assert_eq!(at_cursor(it.keys("ijjjjjjjjjj\n")), Some("ship"));
}

#[test]
fn the_report_is_of_the_selection_if_there_is_one() {
    let mut it = Harness::of("x = 9, y = 9, rule = B3/S23:P9,9\nbo$2bo$3o5$7b2o$7b2o!");
    it.keys(":at 0 0\nv2l2ji").learn();
    let account = it.app.finding(it.app.selection()).account().unwrap();
    assert_eq!(account.verdict(), "spaceship, period 4, c/4 diagonal");
    assert!(!sentence(it.keys("\x1b").learn()).unwrap().contains("spaceship"));
}

#[test]
fn an_age_is_exact_or_says_that_it_is_not() {
    let mut it = Harness::of("block");
    assert_eq!(it.keys("ggg").app.past.age(), Some(Age::Exactly(3)));
    assert_eq!(it.keys("100gg").app.past.age(), Some(Age::AtLeast(1)));
    assert_eq!(it.learn().app.past.age(), Some(Age::Exactly(104)));
    assert_eq!(it.keys("ll").app.past.age(), None);
    assert_eq!(it.keys("hhb").learn().app.past.age(), Some(Age::Exactly(103)));
    assert_eq!(it.keys("30000g").learn().app.past.age(), Some(Age::AtLeast(20_000)));
}

#[test]
fn ages_and_the_colours_past_are_right_after_any_steps() {
    let mut it = Harness::of("r-pentomino");
    let start = it.app.world().clone();
    for keys in ["e", "g", "40g", "gl", "b", "eej", "300gk", "ee", "7b", "h", "u", "U"] {
        let now = it.keys(keys).learn().generation();
        let back = (0..now).rev().map(|generation| generation_of(&start, generation));
        assert_eq!(it.app.past.worlds, back.clone().take(HORIZON).collect_vec(), "{keys}");
        let age = back.take_while(|world| world.get(it.app.cursor)).count() as u128;
        let expected = it.app.world().get(it.app.cursor).then_some(Age::Exactly(age));
        assert_eq!(it.app.past.age(), expected, "{keys}");
    }
}

#[test]
fn the_graph_shows_the_whole_story_and_then_the_latest_frames() {
    let mut it = Harness::of("r-pentomino");
    assert_eq!(Graph::of(&it.keys("gg").app, 9).columns, [(0, 5), (1, 6), (2, 7)]);
    assert_eq!(Graph::of(&it.learn().app, 3).columns, [(0, 5), (551, 297), (1103, 319)]);
    assert_eq!(Graph::of(&it.keys("9998g").app, 2).columns, [(9999, 116), (10_000, 116)]);
}

#[test]
fn following_keeps_a_spaceship_where_it_is_on_the_screen() {
    for (source, keys) in [
        ("glider", "t4g"),
        ("glider", "t10000g400b"),
        ("sir-robin", "t600g"),
        ("copperhead", "[[t70gr10g"),
        ("x = 3, y = 3, rule = B3/S23:T4000,3000\nbo$2bo$3o!", "f]]]]]]]]t8g"),
    ] {
        let mut it = Harness::of(source);
        let (before, after) = keys.split_once('t').unwrap();
        let on_screen =
            |it: &Harness| it.app.view.glyph_of(it.app.world().bounds().unwrap().top_left());
        let place = on_screen(it.keys(before));
        assert_eq!(on_screen(it.rush("t").rush(after).settle()), place, "{source}");
        assert_ne!(on_screen(it.keys("t600g")), place, "{source}");
    }
}

#[test]
fn following_finds_the_nearest_spaceship_of_the_ash() {
    let mut it = Harness::of("r-pentomino");
    assert_eq!(at_cursor(it.keys("2000gt800g")), Some("glider"));
    assert!(it.keys("r").app.follow.is_none() && it.app.view.shows(Default::default()));
    assert!(Harness::of("pulsar").keys("t").app.follow.is_none());
}

#[test]
fn following_keeps_count_of_any_number_of_laps() {
    let mut it = Harness::of("x = 3, y = 3, rule = B3/S23:T12,12\nbo$2bo$3o!");
    let (cursor, start) = (it.keys("t").app.cursor, it.app.world().clone());
    it.app.arrive(generation_of(&start, 48 << 100), 0);
    assert_eq!(it.app.cursor, cursor);
}
