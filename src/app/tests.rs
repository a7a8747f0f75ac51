//! The reducer, driven by actions alone.

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use lifelens::Point;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::document::Document;
use super::harness::{Harness, opened};
use super::player::Motion;
use super::*;
use crate::storage::Origin;

const GLIDER_IN_WALLS: &str = "x = 6, y = 6, rule = B3/S23:P6,6\nbo$2bo$3o!";

fn grid(harness: &Harness) -> String {
    harness.app.world().grid().to_string()
}

#[test]
fn space_toggles_the_cell_under_the_cursor() {
    let mut it = Harness::of("9 9 0");
    it.keys(" 2l 3j  k ");
    let world = it.app.world();
    assert!([(0, 0), (2, 0), (2, 2)].iter().all(|&(x, y)| world.get(Point::new(x, y))));
    assert_eq!((world.live(), world.dead(), it.app.document.unsaved), (3, 78, true));
}

#[test]
fn counts_and_commands_reach_their_generation() {
    let mut it = Harness::of("r-pentomino");
    assert_eq!(it.keys("gG").generation(), 2);
    assert_eq!(it.keys("19\x080g").generation(), 12);
    assert_eq!(it.keys("500\x1bg").generation(), 13);
    assert_eq!(it.keys(":next 7\n").generation(), 20);
    assert_eq!(it.keys(":goto 1,103\n").app.world().live(), 116);
    assert_eq!(it.keys(":goto 5\n").notice(), "Time only goes forward: this is generation 1103");
}

#[test]
fn one_advance_is_in_flight_and_further_presses_add_to_it() {
    let mut it = Harness::of("glider");
    assert_eq!(it.rush("ggg5g").jobs.len(), 1);
    assert_eq!(it.settle().generation(), 8);
}

#[test]
fn esc_keeps_the_generation_reached_and_drops_the_waiting_keys() {
    let mut it = Harness::of("glider");
    it.rush(":goto 1e12\n R").finish_job().rush("\x1b").settle();
    assert_eq!((it.generation(), it.app.world().live()), (Harness::SLICE, 5));
    assert_eq!(it.app.player.motion, Motion::Paused);
}

#[test]
fn view_keys_help_and_quit_do_not_wait() {
    let mut it = Harness::of("glider");
    it.rush(":goto 1e12\nl [?");
    assert_eq!((it.app.cursor.x, it.app.view.reduction()), (2, 2));
    assert!(matches!(it.app.mode, Mode::Help { .. }));
    assert!(it.rush("q").has_quit);
}

#[test]
fn fit_on_the_way_fits_the_generation_reached() {
    let mut it = Harness::of("r-pentomino");
    it.rush("1103gf").settle();
    assert!(it.app.view.cells().encloses(it.app.world().bounds().unwrap()));
    let fast = Harness::of("r-pentomino").rush("1103gfl").settle().app.cursor;
    assert_eq!(fast, it.keys("l").app.cursor);
}

#[test]
fn a_run_keeps_time_and_a_pause_needs_no_tick() {
    let mut it = Harness::of("glider");
    assert_eq!(it.app.deadline(), None);
    assert_eq!(it.tick(1000).keys("\n").generation(), 1);
    assert_eq!(it.app.deadline(), Some(Duration::from_millis(1100)));
    assert_eq!(it.tick(1099).settle().generation(), 1);
    assert_eq!(it.tick(1105).settle().generation(), 2);
    assert_eq!(it.app.deadline(), Some(Duration::from_millis(1200)));
    assert_eq!(it.tick(9000).settle().tick(9001).settle().generation(), 3);
    assert_eq!(it.tick(9100).rush("\n").settle().generation(), 3);
    assert_eq!(it.app.deadline(), None);
}

#[test]
fn speed_goes_from_one_a_second_to_doubling_steps() {
    let mut it = Harness::of("glider");
    let mut speed = |keys| it.keys(keys).app.player.speed.per_second();
    assert_eq!(
        ["9-", "+", "5=", "+", "10+", "11-", "-"].map(&mut speed),
        [1, 2, 60, 120, 122_880, 60, 30]
    );
    assert_eq!(it.keys(":step 30\n\n").tick(5000).settle().generation(), 60);
}

#[test]
fn an_edit_during_a_run_acts_on_the_world_that_is_shown() {
    let mut it = Harness::of("blinker");
    it.rush("\n ").settle();
    assert_eq!((it.generation(), it.app.world().live()), (0, 2));
    assert_eq!(it.tick(100).settle().app.world().live(), 0);
}

#[test]
fn a_limit_stops_a_run_and_is_named() {
    let mut it = Harness::of(&format!("#CXRLE Gen={}\n3o!", u128::MAX));
    assert!(it.keys("\n").notice().contains("2^128"));
    assert_eq!((it.generation(), it.app.player.motion), (u128::MAX, Motion::Paused));
}

#[test]
fn the_wall_notice_comes_once_and_outlasts_stepping() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    assert_eq!(it.keys("12g").notice(), "");
    assert_eq!(it.keys("ggg").notice(), "A wall changed generation 13: w switches edges");
    assert_eq!(it.keys("lRl").notice(), "");
    assert!(it.keys("g").notice().starts_with("A wall changed"));
    assert_eq!(it.keys("l9g").notice(), "");
}

#[test]
fn w_cycles_the_edges_and_never_loses_a_cell() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    let start = it.app.world().clone();
    assert_eq!(["w", "w", "w"].map(|key| grid(it.keys(key))), ["wrap 6×6", "endless", "walls 6×6"]);
    assert_eq!(it.app.world(), &start);
    it.keys("ww:at 40 -3\n w");
    assert_eq!((grid(&it), it.app.world().live()), ("walls 6×44".into(), 6));
    assert!(it.app.world().get(it.app.cursor));
}

#[test]
fn a_world_that_never_had_a_size_takes_the_views() {
    let mut it = Harness::of("glider");
    let on_screen = it.app.view.glyph_of(it.app.cursor);
    assert_eq!(grid(it.keys("w")), "walls 20×39");
    assert_eq!((it.app.view.glyph_of(it.app.cursor), it.app.world().live()), (on_screen, 5));
}

#[test]
fn w_goes_from_any_other_grid_to_walls() {
    for (suffix, walls) in [("K6*,7", "walls 7×6"), ("S6", "walls 6×6"), ("T0,7", "walls 7×39")]
    {
        let mut it = Harness::of(&format!("x = 3, y = 3, rule = B3/S23:{suffix}\nbo$2bo$3o!"));
        assert_eq!((grid(it.keys("w")), it.app.world().live()), (walls.into(), 5));
    }
}

#[test]
fn a_new_size_keeps_the_kind_of_grid() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    assert_eq!(grid(it.keys(":rule Life:K8*,8\n:size 9 10\n")), "Klein bottle 9×10");
    assert!(it.keys(":rule Life:S8\n:size 9 10\n").notice().contains("as many rows as columns"));
}

#[test]
fn a_format_that_is_only_read_is_saved_as_rle() {
    let mut opened = opened("#MCell\n#L 3A").unwrap();
    opened.origin = Origin::File("old.mcl".into());
    assert_eq!(Document::new(opened).suggested_path(), Path::new("old.rle"));
}

#[test]
fn rule_size_and_new_shape_the_world() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    let mut spec = |keys| it.keys(keys).app.world().rule_spec().to_string();
    assert_eq!(spec(":rule b36/s23\n"), "B36/S23:P6,6");
    assert_eq!(spec(":rule B3/S23:T9,7\n"), "B3/S23:T9,7");
    assert_eq!(spec(":size 20x30\n"), "B3/S23:T30,20");
    assert_eq!(spec("n\n"), "B3/S23:P39,20");
    assert_eq!(spec("n4 5 wrap\n"), "B3/S23:T5,4");
    assert_eq!(spec(":new endless\n"), "B3/S23");
    assert_eq!(
        it.keys("opulsar\n:size 1 1\n").notice(),
        "48 live cells lay outside the world and were dropped"
    );
}

#[test]
fn random_fills_a_finite_world_or_else_the_view() {
    let mut it = Harness::of("100 100 0");
    assert_eq!(it.keys(":random 100%\n").app.world().dead(), 0);
    let first = it.keys("R").app.world().clone();
    assert!((4800..5200).contains(&first.live()) && it.keys("R").app.world() != &first);
    it.keys("n1e6 1e6\n:random 1\n");
    assert_eq!(it.app.world().bounds(), Some(it.app.view.cells()));
}

#[test]
fn the_cursor_stays_inside_and_moves_by_characters() {
    let mut it = Harness::of("5 7 0");
    assert_eq!(it.keys("99lK").app.cursor, Point::new(3, -2));
    assert_eq!(it.keys(":at 4 0\n").app.cursor, Point::new(-3, 2));
    assert!(it.keys(":at 5 0\n").notice().contains("outside"));
    it.keys("nendless\n3[lj");
    assert_eq!(it.app.cursor, Point::new(4, 8));
    assert_eq!(it.keys("3]").act(Action::Key(Key::End)).app.cursor, Point::new(43, 8));
}

#[test]
fn zooming_keeps_the_cursor_in_place() {
    let mut it = Harness::of("glider");
    let (col, row) = it.keys("9l4k").app.view.glyph_of(Point::new(10, -3));
    assert_eq!(it.keys("5[").app.view.glyph_of(Point::new(10, -3)), (2 * col, row));
    assert_eq!(it.keys("9]").app.view.glyph_of(Point::new(10, -3)), (col, row));
}

#[test]
fn a_pattern_opens_fitted() {
    let far_apart = Harness::of("o4000000000000000000bo!").app;
    assert!(far_apart.view.cells().encloses(far_apart.world().bounds().unwrap()));
    let vast = Harness::of("x = 3, y = 1, rule = B3/S23:T2000000000,2000000000\n3o!").app;
    assert_eq!(vast.view.reduction(), 1);
    assert_eq!(Harness::of("4096 4096 2 0 0 4095 4095").app.cursor, Point::new(0, 0));
}

#[test]
fn saving_shows_the_name_first_and_asks_before_replacing_another_file() {
    let mut it = Harness::of("glider");
    assert!(it.keys("s").files.is_empty());
    assert_eq!(it.keys("\n").notice(), "Saved glider.rle");
    assert_eq!(it.keys(" s\n").files[Path::new("glider.rle")].world.live(), 6);
    it.keys("oblock\nsglider.rle\n");
    assert_eq!(it.keys("n").files[Path::new("glider.rle")].world.live(), 6);
    assert_eq!(it.keys("sglider.rle\ny").files[Path::new("glider.rle")].world.live(), 4);
    assert!(it.keys("sb.xdot\n").notice().contains("cannot hold the edges (endless)"));
}

#[test]
fn quitting_waits_for_a_save_and_stays_if_it_fails() {
    let mut it = Harness::of("glider");
    assert!(!it.rush("gsmissing/quick.rle\nq").settle().has_quit);
    assert_eq!(it.notice(), "no such folder");
    assert!(!it.rush("gsquick.rle\nq").has_quit);
    assert!(it.settle().has_quit);
    assert_eq!(it.files[Path::new("quick.rle")].world.generation(), 2);
}

#[test]
fn a_save_typed_ahead_replaces_no_file_unasked() {
    let mut it = Harness::of("glider");
    it.keys("s\noblock\ns\n").rush("500goglider.rle\nRs\n").settle();
    assert!(matches!(&it.app.mode, Mode::Replace(path) if path == Path::new("block.rle")));
    assert_eq!(it.keys("xy").notice(), "Not saved: block.rle exists");

    it.rush("500gsblock.rle\nokoks-gala").settle().keys("xy\n");
    let live = |name| it.files[Path::new(name)].world.live();
    assert_eq!((live("glider.rle"), live("block.rle"), it.app.world().live()), (5, 4, 48));
}

#[test]
fn a_bad_answer_is_explained_and_can_be_mended() {
    let mut it = Harness::of("glider");
    let error = |it: &Harness| match &it.app.mode {
        Mode::Prompt(prompt) => prompt.error.clone().unwrap_or_default(),
        _ => "closed".into(),
    };
    assert_eq!(error(it.keys("n20\n")), "give rows and columns, such as 20 30");
    assert_eq!((error(it.keys(" 3\n")), grid(&it)), ("closed".into(), "walls 20×3".into()));
    assert_eq!(error(it.keys(":fly\n")), "there is no command \"fly\"");
    assert_eq!(it.keys("\x1b:got\t4\n").generation(), 4);
    assert_eq!(it.keys(":goto\n9\n").generation(), 9);
}

#[test]
fn pasted_text_is_never_keys() {
    let mut it = Harness::of("glider");
    assert!(!it.act(Action::Paste("#C q\n3o!".into())).has_quit);
    it.keys("o").act(Action::Paste("pul\x1bsar\nq".into())).keys("\n");
    assert_eq!((it.app.world().live(), it.has_quit), (48, false));
}

#[test]
fn no_name_or_key_stands_twice_in_the_table() {
    assert!(table::entries().map(|entry| entry.name).all_unique());
    assert!(table::entries().flat_map(|entry| entry.keys).map(Key::to_string).all_unique());
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1970);
    let fixed =
        ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() };
    proptest::test_runner::contextualize_config(fixed)
}

fn scripts(pieces: &'static [&'static str]) -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(prop::sample::select(pieces), 0..25)
}

#[rustfmt::skip]
const EVERYDAY: &[&str] = &[
    "g", "250g", " ", "l", "3k", "J", "[", "]", "w", "R", "oacorn\n", "n9 12\n", ":size 30 30\n", ":rule B36/S23\n",
];

#[rustfmt::skip]
const EXTREME: &[&str] = &[
    "99[", "[", "]", "99]", "f", "w", " ", "g", "l", "k", "99999999999999999999L", "99999999999999999999J",
    "99999999999999999999H", "99999999999999999999K", "n1 1\n", "n2e9 2e9 wrap\n", "nendless\n", ":size 3 2e9\n", "\x1b",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn typing_fast_gives_the_same_world_as_typing_slowly(script in scripts(EVERYDAY)) {
        let (mut fast, mut slow) = (Harness::of("r-pentomino"), Harness::of("r-pentomino"));
        fast.rush(&script.concat()).settle();
        slow.keys(&script.concat());
        prop_assert_eq!((fast.app.world(), fast.app.cursor), (slow.app.world(), slow.app.cursor));
    }

    #[test]
    fn the_cursor_is_always_in_view_and_resizing_changes_no_world(
        script in scripts(EXTREME),
        sizes in prop::collection::vec((0..90_u16, 0..30_u16), 25),
    ) {
        let mut it = Harness::of("glider");
        for (keys, (columns, rows)) in script.into_iter().zip(sizes) {
            let before = it.keys(keys).app.world().clone();
            for action in [Action::Tick(Duration::ZERO), Action::Resize(Viewport { columns, rows })] {
                let App { view, cursor, .. } = it.act(action).app;
                prop_assert!(view.dots().contains(view.scale().dot(cursor)));
                prop_assert!(before.grid().limits().contains(cursor));
            }
            prop_assert_eq!(it.app.world(), &before);
        }
    }
}
