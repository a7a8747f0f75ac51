//! Running, seeking, and going back in time.

use super::*;
use crate::app::tab::budget::MemoryBudget;

/// A generation that no test could reach, for a seek that must be interrupted.
const FAR_AWAY: &str = "1e12";

#[test]
fn counts_and_commands_reach_their_generation() {
    let mut simulator = Simulator::of("r-pentomino");
    assert_eq!(simulator.press(Key::Char('g')).press(Key::Char('G')).generation(), 2);
    simulator.type_text("19").press(Key::Backspace).type_text("0");
    assert_eq!(simulator.run(StepForward).generation(), 12, "Backspace corrects the count");
    simulator.type_text("500").press(Key::Esc);
    assert_eq!(simulator.run(StepForward).generation(), 13, "Esc drops the count");
    assert_eq!(simulator.enter_in_palette("next 7").generation(), 20);
    assert_eq!(simulator.answer(GoToGeneration, "1,103").live(), 116);
}

#[test]
fn one_advance_is_in_flight_and_further_presses_add_to_it() {
    let mut simulator = Simulator::of("glider");
    simulator.hold_jobs().run_all([StepForward; 3]).run_times(5, StepForward);
    assert_eq!(simulator.jobs.len(), 1);
    assert_eq!(simulator.finish_jobs().generation(), 8);
}

#[test]
fn esc_keeps_the_generation_reached_and_drops_the_waiting_keys() {
    let mut simulator = Simulator::of("glider");
    simulator.hold_jobs().answer(GoToGeneration, FAR_AWAY).run_all([Toggle, FillAtRandom]);
    simulator.finish_one_job().tick(1000).run(Cancel);
    assert!(simulator.tab().playback().is_paused());
    assert_eq!(simulator.finish_jobs().generation(), Simulator::GENERATIONS_PER_JOB);
    assert_eq!(simulator.live(), 5);
    assert!(simulator.tab().playback().is_paused());
}

#[test]
fn an_esc_typed_ahead_stops_a_long_step_after_a_moment() {
    let mut simulator = Simulator::of("glider");
    simulator.hold_jobs().answer(GoToGeneration, FAR_AWAY).run_all([FillAtRandom, Cancel, Toggle]);
    let moment = simulator.finish_one_job().app.deadline().unwrap();
    assert!(simulator.act(Action::Tick(moment)).tab().playback().is_paused());
    assert_eq!(simulator.finish_jobs().generation(), Simulator::GENERATIONS_PER_JOB);
    assert_eq!(simulator.live(), 6);
}

#[test]
fn view_keys_help_and_quit_do_not_wait() {
    let mut simulator = Simulator::of("glider").at_standard_zoom();
    simulator.hold_jobs().answer(GoToGeneration, FAR_AWAY);
    simulator.run_all([MoveRight, Toggle, ZoomOut, ShowHelp]);
    assert_eq!((simulator.cursor().x, simulator.zoom_factor()), (2, 0.5));
    assert!(matches!(simulator.dialog(), Some(Dialog::Help(_))));
    assert!(simulator.tick(1000).run(Quit).has_quit);
}

#[test]
fn fit_on_the_way_fits_the_generation_reached() {
    let mut simulator = Simulator::of("r-pentomino");
    simulator.hold_jobs().run_times(1103, StepForward).run(Fit).finish_jobs();
    assert!(simulator.view().visible_cells().encloses(simulator.world().bounds().unwrap()));

    let mut typed_ahead = Simulator::of("r-pentomino");
    typed_ahead.hold_jobs().run_times(1103, StepForward).run_all([Fit, MoveRight]).finish_jobs();
    assert_eq!(typed_ahead.cursor(), simulator.run(MoveRight).cursor());
}

#[test]
fn a_run_keeps_time_and_a_pause_needs_no_tick() {
    let mut simulator = Simulator::of("glider");
    assert_eq!(simulator.app.deadline(), None);
    assert_eq!(simulator.tick(1000).run(PlayOrPause).generation(), 1);
    assert_eq!(simulator.app.deadline(), Some(Duration::from_millis(1100)));
    assert_eq!(simulator.tick(1099).generation(), 1);
    assert_eq!(simulator.tick(1105).generation(), 2);
    assert_eq!(simulator.app.deadline(), Some(Duration::from_millis(1200)));
    assert_eq!(simulator.tick(9000).tick(9001).generation(), 3, "missed frames are not made up");
    assert_eq!(simulator.hold_jobs().tick(9100).run(PlayOrPause).finish_jobs().generation(), 3);
    assert_eq!(simulator.tick(11_000).app.deadline(), None);
}

#[test]
fn speed_goes_from_one_a_second_to_doubling_steps() {
    let mut simulator = Simulator::of("glider");
    let cases: [(&[UserInput], u128); _] = [
        (&[Repeat(9, Slower)], 1),
        (&[Run(Faster)], 2),
        (&[Type("5"), Press(Key::Char('='))], 60),
        (&[Run(Faster)], 120),
        (&[Repeat(10, Faster)], 122_880),
        (&[Repeat(11, Slower)], 60),
        (&[Run(Slower)], 30),
    ];
    for (inputs, per_second) in cases {
        let speed = simulator.perform(inputs).tab().playback().speed();
        assert_eq!(speed.per_second(), per_second, "{inputs:?}");
    }
    assert_eq!(simulator.answer(SetStep, "30").run(PlayOrPause).tick(5000).generation(), 60);
}

#[test]
fn an_edit_during_a_run_acts_on_the_world_that_is_shown() {
    let mut simulator = Simulator::of("blinker");
    simulator.hold_jobs().run_all([PlayOrPause, Toggle]).finish_jobs();
    assert_eq!((simulator.generation(), simulator.live()), (0, 2));
    assert_eq!(simulator.tick(100).live(), 0);
}

#[test]
fn a_limit_stops_a_run_and_is_named() {
    let mut simulator = Simulator::of(&format!("#CXRLE Gen={}\n3o!", u128::MAX));
    assert!(simulator.run(PlayOrPause).notice().contains("2^128"));
    assert_eq!(simulator.generation(), u128::MAX);
    assert!(simulator.tab().playback().is_paused());
}

#[test]
fn the_wall_notice_comes_once_and_outlasts_stepping() {
    let mut simulator = Simulator::of(GLIDER_IN_WALLS);
    assert_eq!(simulator.run_times(12, StepForward).notice(), "");
    assert_eq!(
        simulator.run_all([StepForward; 3]).notice(),
        "A wall changed generation 13: r goes back, w switches edges"
    );
    assert_eq!(simulator.run_all([MoveRight, FillAtRandom, MoveRight]).notice(), "");
    assert!(simulator.run(StepForward).notice().starts_with("A wall changed"));
    assert_eq!(simulator.run(MoveRight).run_times(9, StepForward).notice(), "");
}

#[test]
fn going_back_gives_exactly_the_earlier_generation() {
    let acorn_at = |generation: u128| {
        Simulator::of("acorn").answer(GoToGeneration, &generation.to_string()).world().clone()
    };
    let mut simulator = Simulator::of("acorn");
    simulator.run_times(300, StepForward);
    for (input, generation) in [
        (Run(StepBack), 299),
        (Repeat(99, StepBack), 200),
        (Answer(GoToGeneration, "57"), 57),
        (Answer(GoToGeneration, "290"), 290),
        (Repeat(999, StepBack), 0),
    ] {
        assert_eq!(simulator.perform(&[input]).world(), &acorn_at(generation), "{input:?}");
    }
}

#[test]
fn a_step_back_shows_no_world_on_its_way_and_further_presses_add_to_it() {
    let mut simulator = Simulator::of("acorn");
    // Without checkpoints, each step back starts again from generation 0.
    simulator.run_times(500, StepForward).app.tab.limit_history(0);
    assert_eq!(simulator.hold_jobs().run(StepBack).finish_one_job().generation(), 500);
    assert_eq!(simulator.run(StepBack).run_times(5, StepBack).tab().destination(), 493);
    assert_eq!(simulator.app.queue.waiting_count(), 0);
    assert_eq!(simulator.finish_jobs().generation(), 493);

    simulator.hold_jobs().run(StepBack).finish_one_job().tick(1000).run(Cancel);
    assert_eq!(simulator.finish_jobs().generation(), 493);
}

#[test]
fn going_back_stops_at_the_latest_edit_and_names_undo() {
    let mut simulator = Simulator::of("acorn");
    let edited = simulator.run_times(10, StepForward).run(Toggle).world().clone();
    let ways_back: [&[UserInput]; _] = [
        &[Repeat(5, StepForward), Run(Rewind)],
        &[Repeat(5, StepForward), Repeat(9, StepBack)],
        &[Run(StepBack)],
        &[Run(Rewind)],
    ];
    for inputs in ways_back {
        assert_eq!(simulator.perform(inputs).notice(), "Back at your last edit: u undoes it");
        assert_eq!(simulator.world(), &edited);
    }
    assert_eq!(
        simulator.answer(GoToGeneration, "9").notice(),
        "This run starts at generation 10: u goes further back"
    );
}

#[test]
fn the_history_gives_way_before_a_run_stops_for_memory() {
    const KIB_32: u64 = 1 << 15;
    let soup = Simulator::of("1000 1000 0").run(FillAtRandom).world().clone();
    let step_with = |memory| {
        let mut simulator = Simulator::with_memory(soup.clone(), memory);
        simulator.run(StepForward);
        simulator
    };
    let with_just_enough = (1..1000)
        .map(|multiple| step_with(multiple * KIB_32))
        .find(|simulator| simulator.generation() == 1)
        .unwrap();
    assert!(matches!(with_just_enough.tab().budget(), MemoryBudget::Tight(_)));
    assert!(step_with(KIB_32).notice().ends_with("raise --memory"));
}
