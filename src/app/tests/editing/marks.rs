//! The envelope and the marks of History.

use super::*;
use crate::files::autosave::WorkKind;

/// A glider on its way to a marked place, with marks at the very edges of the pattern.
const POST: &str = "x = 7, y = 5, rule = LifeHistory\nBA$2BA$3A2.D$5.2D$F!\n";

const ONLY_MARKS: &str = "x = 3, y = 1, rule = LifeHistory\nDBD!";

fn empty_plane() -> Simulator {
    let mut simulator = Simulator::of("glider");
    simulator.answer(NewWorld, "endless");
    simulator
}

#[test]
fn one_key_turns_the_envelope_on_and_off_and_changes_no_live_cell() {
    let mut simulator = Simulator::of("blinker");
    simulator.run_all([ToggleEnvelope, StepForward]);
    assert_eq!(simulator.shape(), ".A$BAB$.A!");
    assert_eq!(simulator.tab().document().notes().name(), Some("Blinker"));
    assert_eq!(simulator.run(ToggleEnvelope).notice(), "Dropped the marks of 2 cells: u undoes it");
    assert_eq!(simulator.shape(), "o$o$o!");
    assert_eq!(simulator.run(Undo).shape(), ".A$BAB$.A!");

    let mut brain = Simulator::of("brians-brain-butterfly");
    assert!(brain.run(ToggleEnvelope).notice().starts_with("Only a rule"));
    assert!(!brain.tab().history().can_undo());
}

#[test]
fn a_post_that_is_pasted_into_life_comes_back_unchanged_but_for_the_edit() {
    let mut simulator = empty_plane();
    assert!(simulator.paste(POST).notice().contains("makes the rule LifeHistory"));
    simulator.run_all([Toggle, Cancel, SelectAll, CopyCells]);
    assert_eq!(simulator.clipboard, POST);
    simulator.run_all([Mark, SelectAll, CopyCells]);
    assert_eq!(simulator.clipboard, POST.replace('A', "C"));
    assert_eq!(simulator.run_times(2, Undo).world(), &World::default());
}

#[test]
fn the_marks_of_a_selection_or_of_the_whole_world_are_edited() {
    const ROW: &str = "x = 7, y = 1, rule = LifeHistory\nABCDEFB!";
    const FIRST_THREE: [UserInput; 3] =
        [Answer(GoToCell, "0 0"), Run(Select), Answer(GoToCell, "2 0")];
    for (command, in_selection, everywhere) in [
        (Mark, "CBCDEFB!", "CBCDCFB!"),
        (Unmark, "ABADEFB!", "ABA.AFB!"),
        (ClearEnvelope, "A.CDEFB!", "A.CDEF!"),
    ] {
        assert_eq!(Simulator::of(ROW).perform(&FIRST_THREE).run(command).shape(), in_selection);
        assert_eq!(Simulator::of(ROW).run(command).shape(), everywhere);
    }
    assert_eq!(Simulator::of("blinker").run(Mark).shape(), "3C!");
}

#[test]
fn a_stamps_dead_marks_replace_live_cells_only_when_the_stamp_replaces_all() {
    for (modes, shape) in [(0, "3A!"), (1, "DBD!"), (2, "3A!")] {
        let mut simulator = Simulator::of("blinker");
        simulator.paste(ONLY_MARKS).run_all(vec![CyclePasteMode; modes]).run(Toggle);
        assert_eq!(simulator.shape(), shape, "{modes}");
    }
}

#[test]
fn a_stamp_of_plain_life_is_at_home_under_history_and_grows_no_envelope() {
    let mut simulator = empty_plane();
    assert_eq!(simulator.run(ToggleEnvelope).answer(PickPattern, "blinker").notice(), "");
    assert_eq!(simulator.run_all([NextPhase, Toggle]).shape(), "A$A$A!");
}

#[test]
fn a_drawing_of_marks_alone_is_work_that_is_kept() {
    let mut simulator = empty_plane();
    simulator.run(ToggleEnvelope).answer(WriteRows, "424");
    let drawing = simulator.world().clone();
    for destroying in [Clear, ToggleEnvelope] {
        let mut simulator = empty_plane();
        simulator.run(ToggleEnvelope).answer(WriteRows, "424").run_all([destroying, Quit]);
        let on_disk = simulator.autosaves.iter().rev().unique_by(|draft| draft.slot);
        let mut kept = on_disk.filter(|draft| draft.kind == WorkKind::Drawing);
        assert!(kept.any(|draft| draft.world == drawing), "{destroying:?}");
    }
    assert_eq!(simulator.run_all([SelectAll, Shrink, CopyCells]).clipboard.trim_end(), ONLY_MARKS);
}
