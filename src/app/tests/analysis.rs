//! Identification, the cursor's cell and object, the recent generations, the graph and following.

use lifelens::Engine;
use lifelens::internal::NearbyObject;

use super::*;
use crate::app::jobs::advance::Advanced;
use crate::app::jobs::job::{Outcome, Purpose};
use crate::app::tab::analysis::graph::PopulationGraph;
use crate::app::tab::analysis::identification::IdentityStatus;
use crate::app::tab::analysis::recent::Age;
use crate::render::colouring::Colouring;

const R_PENTOMINO_FATE: &str = "settles at generation 1103 into 25 objects";

impl Simulator {
    /// What the sidebar says of the whole world, if that is known.
    fn fate(&self) -> Option<String> {
        self.tab().identity(None).description().map(|description| description.sentence(1))
    }

    /// The library name of the object at the cursor.
    fn object_name(&self) -> Option<&'static str> {
        Some(NearbyObject::find(self.world(), self.cursor())?.cycle()?.entry?.name())
    }

    fn cursor_age(&self) -> Option<Age> {
        self.tab().recent().cursor_age()
    }

    fn graph(&self, width: usize) -> Vec<(u128, u128)> {
        PopulationGraph::new(self.tab(), width).columns
    }

    /// Opens the report, moves this many rows down its census, and presses Enter.
    fn visit_census(&mut self, rows_down: usize) -> &mut Self {
        self.run(ShowReport).run_all(vec![MoveDown; rows_down]).press(Key::Enter)
    }
}

fn advanced(start: &World, generations: u128) -> World {
    let mut engine = Engine::new(start);
    engine.advance(generations).unwrap();
    engine.world()
}

#[test]
fn a_run_is_identified_once_and_an_edit_takes_the_answer_away_at_once() {
    let mut simulator = Simulator::of("r-pentomino");
    assert_eq!(simulator.finish_analysis().fate().unwrap(), R_PENTOMINO_FATE);
    simulator.run_times(5, StepForward).run_all([StepBack, Rewind]);
    assert_eq!(simulator.fate().unwrap(), R_PENTOMINO_FATE);
    assert!(simulator.analysis_jobs.iter().all(|(_, job)| job.purpose() != Purpose::Identify));

    assert_eq!(simulator.run(Toggle).fate(), None);
    assert_eq!(simulator.finish_analysis().fate().unwrap(), "dies at generation 3");
    assert_eq!(simulator.run(Undo).fate(), None);
    assert_eq!(simulator.finish_analysis().app.deadline(), simulator.tab().autosave_due());
}

#[test]
fn a_late_answer_is_never_shown_for_another_world() {
    let mut simulator = Simulator::of("r-pentomino");
    let late = simulator.tick(0).analysis_jobs.pop_front().unwrap();
    simulator.run(Toggle).jobs.push_back(late);
    assert_eq!(simulator.finish_jobs().fate(), None);
}

#[test]
fn without_the_sidebar_or_colours_nothing_is_worked_out_or_kept() {
    let mut simulator = Simulator::of("r-pentomino");
    simulator.preferences_mut().colouring = Colouring::Plain;
    simulator.run_all([ToggleSidebar, Toggle]).run_times(50, StepForward).run_all([StepForward; 2]);
    assert!(simulator.analysis_jobs.is_empty());
    assert!(simulator.tab().recent().worlds().is_empty());
    assert_eq!(simulator.view().viewport(), simulator.app.full_viewport());

    assert!(!simulator.run(ToggleSidebar).resize(38, 20).app.shows_sidebar());
    assert!(simulator.run(ToggleSidebar).notice().starts_with("No room"));
    assert!(simulator.act(Action::Resize(Simulator::VIEWPORT)).app.shows_sidebar());
}

#[test]
fn settle_waits_for_the_answer_and_goes_there_from_either_side() {
    let mut simulator = Simulator::of("r-pentomino");
    simulator.hold_jobs().run_all([ToggleSidebar, Settle, StepForward]);
    assert_eq!(simulator.finish_jobs().generation(), 1104);
    assert_eq!((simulator.run(Settle).generation(), simulator.live()), (1103, 116));

    assert_eq!(Simulator::of("diehard").run(Settle).generation(), 130);
    assert_eq!(Simulator::of("gosper-glider-gun").run(Settle).generation(), 0);
    assert_eq!(Simulator::of("glider").run_times(9, StepForward).run(Settle).generation(), 9);
}

#[test]
fn esc_stops_settle_from_waiting_for_the_answer() {
    let mut simulator = Simulator::of("acorn");
    simulator.hold_jobs().run(Settle).tick(900).run(Cancel);
    assert_eq!(simulator.finish_analysis().generation(), 0);
    assert!(simulator.fate().is_some(), "the identification goes on for the sidebar");
}

#[test]
fn a_search_that_gave_up_goes_on_from_where_the_run_stops() {
    let glider_and_far_block = "bo$2bo$3o30000$30000b2o$30000b2o!";
    let mut simulator = Simulator::of(glider_and_far_block);
    assert_eq!(
        simulator.finish_analysis().fate().unwrap(),
        "unknown: not settled by generation 100,000"
    );
    assert_eq!(simulator.run(Settle).generation(), 100_000);
    assert_eq!(simulator.finish_analysis().fate().unwrap(), "dies at generation 119,995");
    assert!(matches!(simulator.run(Rewind).tab().identity(None), IdentityStatus::Pending));
}

#[test]
fn the_report_visits_each_object_in_turn_wherever_it_has_flown() {
    let mut simulator = Simulator::of("r-pentomino");
    assert_eq!(simulator.hold_jobs().visit_census(1).finish_jobs().generation(), 1103);
    assert_eq!(simulator.object_name(), Some("glider"));

    let mut visited = Vec::new();
    for _ in 0..7 {
        visited.push(simulator.visit_census(0).cursor());
        assert_eq!(simulator.object_name(), Some("glider"));
    }
    assert_eq!(visited.iter().unique().count(), 6);
    assert_eq!(visited[0], visited[6]);

    assert_eq!(
        simulator.run_times(5000, StepForward).visit_census(1).object_name(),
        Some("glider")
    );
    assert_eq!(simulator.visit_census(10).object_name(), Some("ship"));
}

#[test]
fn the_report_is_of_the_selection_if_there_is_one() {
    let mut simulator = Simulator::of("x = 9, y = 9, rule = B3/S23:P9,9\nbo$2bo$3o5$7b2o$7b2o!");
    simulator.answer(GoToCell, "0 0").run(Select).run_times(2, MoveRight).run_times(2, MoveDown);
    let tab = simulator.run(ShowReport).finish_analysis().tab();
    let description = tab.identity(tab.selection()).description().unwrap();
    assert_eq!(description.verdict(), "spaceship, period 4, c/4 diagonal");
    assert!(!simulator.press(Key::Esc).finish_analysis().fate().unwrap().contains("spaceship"));
}

#[test]
fn the_cursors_object_is_found_before_a_frame_and_never_shown_out_of_date() {
    let name = |simulator: &Simulator| Some(simulator.tab().cursor_object()?.entry?.name());
    let mut simulator = Simulator::of("2o6b3o$2o!");
    assert_eq!(name(simulator.answer(GoToCell, "0 0")), None, "a key alone starts no search");
    assert_eq!(name(simulator.act(Action::PrepareFrame)), Some("block"));
    assert_eq!(name(simulator.run(SetTheme).tick(100)), Some("block"), "the result is kept");

    assert_eq!(name(simulator.answer(GoToCell, "9 0")), None);
    assert_eq!(name(simulator.act(Action::PrepareFrame)), Some("blinker"));
    assert_eq!(name(simulator.run(Toggle)), None);
}

#[test]
fn an_age_is_exact_or_says_that_it_is_not() {
    let mut simulator = Simulator::of("block");
    assert_eq!(simulator.run_all([StepForward; 3]).cursor_age(), Some(Age::Exactly(3)));
    simulator.run_times(100, StepForward).run(StepForward);
    assert_eq!(simulator.cursor_age(), Some(Age::AtLeast(1)));
    assert_eq!(simulator.finish_analysis().cursor_age(), Some(Age::Exactly(104)));

    assert_eq!(simulator.run_all([MoveRight; 2]).cursor_age(), None);
    simulator.run_all([MoveLeft, MoveLeft, StepBack]);
    assert_eq!(simulator.finish_analysis().cursor_age(), Some(Age::Exactly(103)));
    simulator.run_times(30_000, StepForward);
    assert_eq!(simulator.finish_analysis().cursor_age(), Some(Age::AtLeast(20_000)));
}

#[test]
fn ages_and_the_recent_worlds_are_right_after_any_steps() {
    let mut simulator = Simulator::of("r-pentomino");
    let start = simulator.world().clone();
    let rounds: [&[UserInput]; _] = [
        &[Run(CycleColouring)],
        &[Run(StepForward)],
        &[Repeat(40, StepForward)],
        &[Run(StepForward), Run(MoveRight)],
        &[Run(StepBack)],
        &[Run(CycleColouring), Run(CycleColouring), Run(MoveDown)],
        &[Repeat(300, StepForward), Run(MoveUp)],
        &[Answer(CycleColouring, "age")],
        &[Repeat(7, StepBack)],
        &[Run(MoveLeft)],
        &[Run(Undo)],
        &[Run(Redo)],
    ];
    for inputs in rounds {
        let shown = simulator.perform(inputs).finish_analysis().generation();
        let earlier = (0..shown).rev().map(|generation| advanced(&start, generation));
        let expected_worlds = earlier.clone().take(Colouring::MAX_DEPTH).collect_vec();
        assert_eq!(simulator.tab().recent().worlds(), &expected_worlds, "{inputs:?}");

        let cursor = simulator.cursor();
        let age = earlier.take_while(|world| world.get(cursor)).count() as u128;
        let expected_age = simulator.world().get(cursor).then_some(Age::Exactly(age));
        assert_eq!(simulator.cursor_age(), expected_age, "{inputs:?}");
    }
}

#[test]
fn the_graph_shows_the_whole_lifespan_and_then_the_latest_frames() {
    let mut simulator = Simulator::of("r-pentomino");
    assert_eq!(simulator.run_all([StepForward; 2]).graph(9), [(0, 5), (1, 6), (2, 7)]);
    assert_eq!(simulator.finish_analysis().graph(3), [(0, 5), (551, 297), (1103, 319)]);
    assert_eq!(simulator.run_times(9998, StepForward).graph(2), [(9999, 116), (10_000, 116)]);
}

#[test]
fn following_keeps_a_spaceship_where_it_is_on_the_screen() {
    let glider_on_torus = "x = 3, y = 3, rule = B3/S23:T4000,3000\nbo$2bo$3o!";
    // Each case has a pattern, what is done before following, and what is done while following.
    #[rustfmt::skip]
    let cases: [(&str, &[UserInput], &[UserInput]); _] = [
        ("glider", &[], &[Repeat(4, StepForward)]),
        ("glider", &[], &[Repeat(10_000, StepForward), Repeat(400, StepBack)]),
        ("sir-robin", &[], &[Repeat(600, StepForward)]),
        ("copperhead", &[Run(ZoomOut); 2], &[Repeat(70, StepForward), Run(Rewind), Repeat(10, StepForward)]),
        (glider_on_torus, &[Run(Fit), Repeat(8, ZoomIn)], &[Repeat(8, StepForward)]),
    ];
    let position = |simulator: &Simulator| {
        simulator.view().position_of(simulator.world().bounds().unwrap().top_left())
    };
    for (source, preparation, steps) in cases {
        let mut simulator = Simulator::of(source);
        let first_position = position(simulator.perform(preparation));
        simulator.hold_jobs().run(ToggleFollow).perform(steps).finish_jobs();
        assert_eq!(position(&simulator), first_position, "{source}");
        simulator.run(ToggleFollow).run_times(600, StepForward);
        assert_ne!(position(&simulator), first_position, "{source}");
    }
}

#[test]
fn following_finds_the_nearest_spaceship_of_the_ash() {
    let mut simulator = Simulator::of("r-pentomino");
    simulator.run_times(2000, StepForward).run(ToggleFollow).run_times(800, StepForward);
    assert_eq!(simulator.object_name(), Some("glider"));
    assert!(!simulator.run(Rewind).tab().is_following());
    assert!(simulator.view().shows(Point::default()));
    assert!(!Simulator::of("pulsar").run(ToggleFollow).tab().is_following());
}

#[test]
fn following_keeps_count_of_any_number_of_laps() {
    /// A glider goes round a 12×12 torus in 48 generations.
    const WHOLE_LAPS: u128 = 48 << 100;
    let mut simulator = Simulator::of("x = 3, y = 3, rule = B3/S23:T12,12\nbo$2bo$3o!");
    let cursor = simulator.run(ToggleFollow).cursor();
    let world = advanced(simulator.world(), WHOLE_LAPS);

    // The simulator's own jobs are too short to get there, so the outcome is made here.
    let (ticket, _) =
        simulator.hold_jobs().run_times(WHOLE_LAPS, StepForward).jobs.remove(0).unwrap();
    let outcome = Outcome::Advanced(Advanced { world, bytes: 0, wall_hit: None, stopped_by: None });
    simulator.act(Action::JobFinished(ticket, Ok(Box::new(outcome))));
    assert_eq!((simulator.generation(), simulator.cursor()), (WHOLE_LAPS, cursor));
}
