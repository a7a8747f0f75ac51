//! Running, and going back in time.

use super::*;

#[test]
fn counts_and_commands_reach_their_generation() {
    let mut it = Harness::of("r-pentomino");
    assert_eq!(it.keys("gG").generation(), 2);
    assert_eq!(it.keys("19\x080g").generation(), 12);
    assert_eq!(it.keys("500\x1bg").generation(), 13);
    assert_eq!(it.keys(":next 7\n").generation(), 20);
    assert_eq!(it.keys(":goto 1,103\n").app.world().live(), 116);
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
    it.rush(":goto 1e12\n R").finish_job().tick(1000).rush("\x1b").settle();
    assert_eq!((it.generation(), it.app.world().live()), (Harness::SLICE, 5));
    assert_eq!(it.app.player.motion, Motion::Paused);
}

#[test]
fn an_esc_typed_ahead_stops_a_long_step_after_a_moment() {
    let mut it = Harness::of("glider");
    it.rush(":goto 1e12\nR\x1b ").finish_job();
    let moment = it.app.deadline().unwrap();
    it.act(Action::Tick(moment)).settle();
    assert_eq!((it.generation(), it.live()), (Harness::SLICE, 6));
}

#[test]
fn view_keys_help_and_quit_do_not_wait() {
    let mut it = Harness::of("glider");
    it.rush(":goto 1e12\nl [?");
    assert_eq!((it.app.cursor.x, it.app.view.reduction()), (2, 2));
    assert!(matches!(it.app.mode, Mode::Help { .. }));
    assert!(it.tick(1000).rush("q").has_quit);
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
    assert_eq!(it.tick(11_000).settle().app.deadline(), None);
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
    assert_eq!(
        it.keys("ggg").notice(),
        "A wall changed generation 13: r goes back, w switches edges"
    );
    assert_eq!(it.keys("lRl").notice(), "");
    assert!(it.keys("g").notice().starts_with("A wall changed"));
    assert_eq!(it.keys("l9g").notice(), "");
}

#[test]
fn going_back_gives_exactly_the_earlier_generation() {
    let at = |generation: u128| {
        Harness::of("acorn").keys(&format!(":goto {generation}\n")).app.world().clone()
    };
    let mut it = Harness::of("acorn");
    for (keys, generation) in
        [("300gb", 299), ("99b", 200), (":goto 57\n", 57), (":goto 290\n", 290), ("999b", 0)]
    {
        assert_eq!(it.keys(keys).app.world(), &at(generation), "{keys}");
    }
}

#[test]
fn a_replay_shows_no_world_on_its_way_and_further_presses_add_to_it() {
    let mut it = Harness::of("acorn");
    it.keys("500g").app.history.set_budget(0);
    assert_eq!(it.rush("b").finish_job().generation(), 500);
    assert_eq!((it.rush("b5b").app.destination(), it.app.queue.waiting.len()), (493, 0));
    assert_eq!(it.settle().generation(), 493);
    assert_eq!(it.rush("b").finish_job().tick(1000).rush("\x1b").settle().generation(), 493);
}

#[test]
fn going_back_stops_at_the_latest_edit_and_names_u() {
    let mut it = Harness::of("acorn");
    let edited = it.keys("10g ").app.world().clone();
    for keys in ["5gr", "5g9b", "b", "r"] {
        assert_eq!(it.keys(keys).notice(), "At the last change: u undoes it");
        assert_eq!(it.app.world(), &edited);
    }
    assert_eq!(
        it.keys(":goto 9\n").notice(),
        "This run starts at generation 10: u goes further back"
    );
}

#[test]
fn the_history_gives_way_before_a_run_stops_for_memory() {
    let soup = Harness::of("1000 1000 0").keys("R").app.world().clone();
    let run = |memory| {
        let app = App::new(
            OpenedPattern::without_file(soup.clone().into(), Origin::New),
            Setup { memory, ..Harness::setup() },
        );
        let mut it = Harness::around(app);
        (it.keys("g").generation(), it.app.budget, it.notice().to_owned())
    };
    let (_, budget, _) =
        (1..).map(|n| run(n << 15)).find(|(generation, ..)| *generation == 1).unwrap();
    assert!(matches!(budget, Budget::Tight(_)));
    assert!(run(1 << 15).2.ends_with("raise --memory"));
}
