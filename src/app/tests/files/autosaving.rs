//! When the work is autosaved, into which slot, and what quitting waits for.

use super::*;
use crate::files::autosave::WorkKind;

const YES: Key = Key::Char('y');
const NO: Key = Key::Char('n');

/// Quits, and gives the population of the last edited world in each autosave slot, the newest first.
fn populations_kept_after_quitting(simulator: &mut Simulator) -> Vec<u128> {
    let drafts = simulator.run(Quit).autosaves.iter();
    let last_of_each_slot = drafts.rev().unique_by(|draft| draft.slot);
    last_of_each_slot.map(|draft| draft.start.0.live()).collect()
}

fn empty_world() -> Simulator {
    Simulator::of("30 30 0")
}

#[test]
fn an_edit_is_autosaved_soon_even_while_more_follow() {
    let mut simulator = Simulator::of("9 9 0");
    for millis in (0..=1200).step_by(100) {
        simulator.tick(millis).run_all([Toggle, MoveRight]);
        if millis == 400 {
            simulator.run(MoveDown).run_times(9, MoveLeft);
        }
    }
    assert_eq!(simulator.autosaved_populations(), [5, 10]);
    assert_eq!(simulator.tick(1500).autosaved_populations(), [5, 10, 13]);
    assert_eq!(simulator.app.deadline(), None);
}

#[test]
fn only_looking_writes_nothing() {
    let mut simulator = Simulator::of("glider");
    simulator.run_all([MoveRight, ZoomOut, Fit, Select, CopyCells, ShowHelp]).press(Key::Esc);
    assert!(simulator.tick(99_000).run(Quit).has_quit);
    assert!(simulator.autosaves.is_empty());
}

#[test]
fn a_drawing_is_kept_apart_from_the_world_that_replaces_it() {
    let mut simulator = Simulator::of("glider");
    simulator.hold_jobs().run(Toggle).answer(Open, "pulsar").run(Quit);
    assert!(simulator.finish_jobs().has_quit);
    assert_eq!(simulator.autosaved_populations(), [6, 48]);
    assert_ne!(simulator.autosaves[0].slot, simulator.autosaves[1].slot);
}

#[test]
fn quitting_waits_for_the_edits_typed_before_it_and_drops_those_after_it() {
    let mut simulator = empty_world();
    simulator.hold_jobs().answer(PickPattern, "pulsar").run(Toggle).run_times(3, StepForward);
    simulator.run_all([Cancel, Toggle, Quit, Toggle]);
    assert!(simulator.finish_jobs().has_quit);
    assert_eq!(simulator.autosaved_populations(), [48, 49]);
}

#[test]
fn a_cut_is_kept_where_it_was_until_it_is_placed_or_given_up() {
    let after_cutting: [(&[UserInput], u128); _] = [
        (&[Run(MoveRight), Run(TurnRight)], 5),
        (&[Repeat(9, MoveRight), Run(Toggle), Repeat(9, MoveRight), Run(Toggle)], 10),
        (&[Run(Cancel)], 0),
        (&[Answer(PickPattern, "block")], 0),
        (&[Run(Undo), Run(Toggle)], 6),
    ];
    for (inputs, live) in after_cutting {
        let mut simulator = Simulator::of("glider");
        simulator.run(Cut).perform(inputs).run(Quit);
        assert_eq!(simulator.autosaved_populations(), [live], "{inputs:?}");
    }
}

#[test]
fn if_autosaving_fails_it_warns_once_and_asks_once() {
    let mut simulator = Simulator::of("glider");
    simulator.can_autosave = false;
    assert!(
        simulator.run(Toggle).tick(500).notice().starts_with("Cannot autosave here: disk full")
    );
    simulator.run_all([MoveRight, Toggle]);
    assert_ne!(simulator.notice(), "", "typing on does not remove the warning unread");
    assert_eq!(simulator.tick(3000).notice(), "");

    assert!(simulator.run(Quit).asks_before_quitting());
    simulator.press(NO).run_all([MoveRight, Toggle, Quit]);
    assert!(!simulator.has_quit, "there is new work to ask about");
    assert!(simulator.press(NO).run(Quit).has_quit);
}

#[test]
fn if_autosaving_fails_only_unsaved_work_is_asked_about() {
    let cases: [(&[UserInput], bool); _] = [
        (&[Repeat(5, StepForward), Run(Quit)], true),
        (&[Run(Toggle), Answer(Save, ""), Run(Quit)], true),
        (&[Run(Toggle), Run(Undo), Run(Quit)], false),
        (&[Run(Toggle), Answer(NewWorld, ""), Run(Quit)], false),
        (&[Run(Toggle), Run(Quit), Press(YES)], true),
    ];
    for (inputs, quits) in cases {
        let mut simulator = Simulator::of("glider");
        simulator.can_autosave = false;
        assert_eq!(simulator.perform(inputs).has_quit, quits, "{inputs:?}");
    }
}

#[test]
fn a_drawing_keeps_its_autosave_when_it_is_cleared() {
    assert_eq!(populations_kept_after_quitting(empty_world().draw_line(5).run(Clear)), [0, 5]);

    let ways_to_lose_it: [&[CommandId]; _] = [
        &[SelectAll, Clear],
        &[SelectAll, Erase],
        &[SelectAll, Cut, Cancel],
        &[FillAtRandom; 3],
        &[StepForward, StepForward, Toggle],
    ];
    for commands in ways_to_lose_it {
        let mut simulator = empty_world();
        simulator.run(StepForward).draw_line(5).run_all(commands.iter().copied());
        assert_eq!(populations_kept_after_quitting(&mut simulator)[1..], [5], "{commands:?}");
    }
}

#[test]
fn a_drawing_keeps_its_autosave_when_a_part_of_it_is_destroyed() {
    #[rustfmt::skip]
    let ways_to_lose_it: [&[UserInput]; _] = [
        &[Answer(SetSize, "2 2")],
        &[Run(Undo)],
        &[Run(Select), Repeat(2, MoveLeft), Run(Erase)],
        &[Run(Select), Repeat(2, MoveLeft), Run(FillAtRandom)],
        &[Run(Select), Repeat(2, MoveLeft), Run(Cut), Run(Cancel)],
        &[Run(Cut), Answer(NewWorld, "9 9"), Run(Undo), Run(Cancel), Run(Toggle)],
        &[Run(MoveDown), Run(Select), Run(Cut), Run(Undo)],
        &[Run(CyclePen), Run(CyclePen), Run(MoveLeft), Run(MoveLeft), Run(MoveLeft)],
        &[Run(Erase), Run(MoveLeft), Run(Erase), Run(MoveLeft), Run(Toggle)],
        &[Answer(PickPattern, "pulsar"), Run(CyclePasteMode), Run(Toggle)],
        &[Answer(Open, "block"), Run(Undo), Run(Undo)],
    ];
    for inputs in ways_to_lose_it {
        let mut simulator = empty_world();
        simulator.draw_line(9).perform(inputs);
        assert!(populations_kept_after_quitting(&mut simulator)[1..].contains(&9), "{inputs:?}");
    }
}

#[test]
fn a_series_of_undos_or_erasures_keeps_one_drawing() {
    let mut undone = empty_world();
    undone.run_all([Toggle, MoveRight].repeat(9)).run_all([Undo; 9]);
    undone.run_times(9, Redo).run_all([Undo; 7]);
    assert_eq!(populations_kept_after_quitting(&mut undone), [2, 9]);

    let mut erased = empty_world();
    erased.draw_line(9).run_all([Erase, MoveLeft].repeat(9));
    assert_eq!(populations_kept_after_quitting(&mut erased), [0, 9]);
}

#[test]
fn what_an_undo_takes_back_counts_as_a_drawing_once_half_of_it_is_gone() {
    for (undos, kind) in [(1, WorkKind::EarlierVersion), (6, WorkKind::Drawing)] {
        let mut simulator = empty_world();
        simulator.run_all([Toggle, MoveRight].repeat(9)).run_times(undos, Undo).run(Quit);
        let kept = simulator.autosaves.iter().rfind(|draft| draft.world.live() == 9).unwrap();
        assert_eq!(kept.kind, kind);
    }
}

#[test]
fn drawing_on_a_playing_world_does_not_keep_every_generation() {
    let mut simulator = Simulator::of("pulsar");
    simulator.run_all([PlayOrPause, CyclePen]);
    for second in 1..20 {
        simulator.tick(1000 * second).run_all([MoveRight, MoveRight]);
    }
    assert!(simulator.generation() >= 19);
    assert!(populations_kept_after_quitting(&mut simulator).len() <= 2);
}

#[test]
fn a_drawing_keeps_its_autosave_when_it_is_edited_after_a_run() {
    let mut simulator = empty_world();
    simulator.draw_line(5).run_times(20, StepForward).run_all([MoveFarRight, Toggle]);
    simulator.run_times(20, StepForward).run_all([MoveRight, Toggle]);
    assert_eq!(populations_kept_after_quitting(&mut simulator), [13, 5]);
}

#[test]
fn work_that_loses_nothing_takes_no_second_autosave() {
    let mut rewound = empty_world();
    rewound.draw_line(5).run_times(20, StepForward).run_all([Rewind, MoveFarRight, Toggle]);
    assert_eq!(populations_kept_after_quitting(&mut rewound), [6]);

    let mut moved = empty_world();
    moved.draw_line(5).run_all([Cut, MoveDown, Toggle, Cancel]);
    assert_eq!(populations_kept_after_quitting(&mut moved), [5]);

    let mut soups = empty_world();
    soups.run_all([FillAtRandom, FillAtRandom, StepForward, FillAtRandom]);
    assert_eq!(populations_kept_after_quitting(&mut soups).len(), 1);

    let mut from_library = Simulator::of("glider");
    from_library.run_times(4, StepForward).run(Clear);
    assert_eq!(populations_kept_after_quitting(&mut from_library), [0]);
}

#[test]
fn nothing_stays_due_after_a_change_of_slot() {
    let cases: [&[UserInput]; _] =
        [&[Run(Toggle), Run(StepForward), Run(Cut)], &[Run(Toggle), Run(FillAtRandom)]];
    for inputs in cases {
        let mut simulator = Simulator::of("glider");
        simulator.hold_jobs().perform(inputs).finish_jobs();
        simulator.hold_jobs().perform(inputs).tick(5000).finish_jobs().tick(99_000);
        assert_eq!(simulator.app.deadline(), None, "{inputs:?}");
    }
}
