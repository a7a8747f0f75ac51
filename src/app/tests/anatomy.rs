//! Tests of when the anatomy is measured, and of what the report copies.

use super::*;
use crate::app::jobs::job::Purpose;
use crate::render::periods::PeriodStatus;

impl Simulator {
    /// The periods that the cells have, or else why there are none.
    fn cell_periods(&self) -> String {
        match self.tab().period_status() {
            PeriodStatus::Pending => "pending".into(),
            PeriodStatus::Known { periods, .. } => {
                periods.groups().map(|(period, _)| period).join(" ")
            }
            PeriodStatus::Unavailable(reason) => reason,
        }
    }

    /// The clipboard after the report is opened and these keys are typed.
    fn copied_from_report(&mut self, keys: &str) -> &str {
        self.run(ShowReport).type_text(keys);
        &self.clipboard
    }
}

#[test]
fn the_anatomy_is_measured_only_for_the_report_or_a_colouring() {
    let mut simulator = Simulator::of("pulsar");
    assert!(simulator.finish_analysis().tab().anatomy(None).is_none());
    assert!(simulator.run(ShowReport).finish_analysis().tab().anatomy(None).is_some());

    let mut simulator = Simulator::of("pulsar");
    simulator.run(ToggleSidebar).answer(CycleColouring, "period");
    assert_eq!(simulator.finish_analysis().cell_periods(), "1 3");
}

#[test]
fn stepping_keeps_the_periods_and_an_edit_drops_them() {
    let mut simulator = Simulator::of("pulsar");
    simulator.answer(CycleColouring, "rotor").finish_analysis();
    assert_eq!(simulator.run_times(7, StepForward).cell_periods(), "1 3");
    assert_eq!(simulator.run(Clear).cell_periods(), "pending");
    assert_eq!(simulator.finish_analysis().cell_periods(), "nothing lives");
}

#[test]
fn an_edit_cancels_the_measurement_and_undo_starts_it_again() {
    let mut simulator = Simulator::of("pulsar");
    simulator.finish_analysis().answer(CycleColouring, "rotor");
    let ticket = simulator.app.jobs.ticket(Purpose::Anatomy).unwrap();
    assert!(simulator.run(Clear).cancelled.contains(&ticket));
    assert_eq!(simulator.run(Undo).finish_analysis().cell_periods(), "1 3");
}

#[test]
fn a_world_without_periods_says_why() {
    for (source, generation, expected) in [
        ("glider", "0", "a spaceship does not repeat in place"),
        ("diehard", "0", "it dies and does not repeat"),
        ("gosper-glider-gun", "0", "it is seen to grow, not to repeat"),
        ("r-pentomino", "1102", "it does not repeat until generation 1103"),
        ("r-pentomino", "1103", "1 2"),
    ] {
        let mut simulator = Simulator::of(source);
        simulator.answer(CycleColouring, "period").answer(GoToGeneration, generation);
        assert_eq!(simulator.finish_analysis().cell_periods(), expected);
    }
}

#[test]
fn the_report_copies_the_apgcode_of_the_chosen_row_or_of_the_whole() {
    let pulsar = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
    assert_eq!(Simulator::of("pulsar").copied_from_report("C"), pulsar);
    assert_eq!(Simulator::of("r-pentomino").copied_from_report("jC"), "xq4_153");

    let mut simulator = Simulator::of("traffic-light");
    assert_eq!(simulator.copied_from_report("C"), "xp2_7");
    simulator.run(ShowReport).press(Key::Tab).type_text("C");
    assert_eq!(simulator.clipboard, "xp2_s01110szw222");

    let mut simulator = Simulator::of("gosper-glider-gun");
    assert_eq!(simulator.copied_from_report("C"), "");
    assert_eq!(simulator.notice(), "Only a pattern that repeats has an apgcode");
}

#[test]
fn a_forum_post_has_the_period_the_credit_and_the_cells() {
    let mut simulator = Simulator::of("glider");
    assert_eq!(
        simulator.copied_from_report("F"),
        "Glider: spaceship, period 4, c/4 diagonal
Found by Richard K. Guy, 1969
[code]
x = 3, y = 3, rule = B3/S23
bo$2bo$3o!
[/code]
apgcode: xq4_153
"
    );
}

#[test]
fn a_forum_post_opens_as_the_same_world() {
    let mut simulator = Simulator::of(GLIDER_IN_WALLS);
    let posted = opened(simulator.copied_from_report("F")).unwrap().reading.pattern.world;
    assert_eq!(&posted, simulator.world());
}

#[test]
fn a_forum_post_takes_neither_control_characters_nor_tags_from_a_file() {
    let mut simulator = Simulator::of("#N Two\x1b[2Jblocks\n#O [url]Ann\u{202e}\n2o9b2o$2o9b2o!");
    let post = simulator.copied_from_report("F");
    let heading = "Two (2Jblocks: still life: 2 blocks\nBy (url)Ann\n[code]\n";
    assert!(post.starts_with(heading), "{post:?}");
}
