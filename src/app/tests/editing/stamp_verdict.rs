//! The verdict and the ghost of a floating stamp.

use super::*;
use crate::app::jobs::job::Purpose;

fn floating_verdict(simulator: &Simulator) -> Option<String> {
    Some(simulator.tab().stamp_verdict()?.description()?.sentence(9))
}

/// A domino, with a single cell floating beside it that would make it a pre-block.
fn cell_beside_domino() -> Simulator {
    let mut simulator = Simulator::of("2o!");
    simulator.paste("o!").answer(GoToCell, "0 1").finish_analysis();
    simulator
}

#[test]
fn the_verdict_follows_the_stamp_and_leaves_the_world_alone() {
    let mut simulator = cell_beside_domino();
    assert_eq!(floating_verdict(&simulator).unwrap(), "becomes a block at generation 1");
    assert_eq!(
        floating_verdict(simulator.run(MoveDown).finish_analysis()).unwrap(),
        "dies at generation 2"
    );
    assert!(!simulator.tab().history().can_undo());
}

#[test]
fn a_verdict_for_an_earlier_situation_is_never_shown() {
    let changes: [&[UserInput]; _] = [
        &[Run(MoveDown)],
        &[Run(CyclePasteMode)],
        &[Run(NextPhase)],
        &[Run(StepForward)],
        &[Run(PlayOrPause)],
        &[Answer(SetRule, "Seeds")],
        &[Answer(SetSymmetry, "C4_4")],
        &[Answer(PickPattern, "glider")],
    ];
    for change in changes {
        assert_eq!(floating_verdict(cell_beside_domino().perform(change)), None, "{change:?}");
    }
}

#[test]
fn a_trial_that_ends_after_the_stamp_has_moved_is_ignored_and_no_key_waits_for_one() {
    let mut simulator = cell_beside_domino();
    simulator.run(MoveDown);
    let late = simulator.analysis_jobs.pop_back().unwrap();
    assert_eq!(late.1.purpose(), Purpose::StampTrial);
    assert_eq!(simulator.run(MoveUp).cursor(), Point::new(0, 1));
    simulator.jobs.push_back(late);
    assert_eq!(floating_verdict(simulator.finish_jobs()), None);
}

#[test]
fn the_ghost_is_the_world_that_the_stamp_leads_to() {
    let mut simulator = cell_beside_domino();
    assert!(simulator.tab().ghost().is_none());
    let ghost = simulator.run(ToggleGhost).finish_analysis().tab().ghost().unwrap().clone();
    assert_eq!(simulator.run_all([Toggle, Cancel, StepForward]).world(), &ghost);
    assert!(simulator.tab().ghost().is_none());
}
