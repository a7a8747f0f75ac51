//! The palette and the prompts, and opening and saving through them.

use super::*;
use crate::app::commands::table;

const YES: Key = Key::Char('y');
const NO: Key = Key::Char('n');

fn prompt_text(simulator: &Simulator) -> &str {
    simulator.prompt().expect("a prompt is open").field().text()
}

fn prompt_error(simulator: &Simulator) -> &str {
    simulator.prompt().expect("a prompt is open").error().unwrap_or_default()
}

#[test]
fn a_format_that_is_only_read_is_saved_as_rle() {
    let mut mcell = opened("#MCell\n#L 3A").unwrap();
    mcell.origin = PatternOrigin::File("old.mcl".into());
    let simulator = Simulator::new(mcell, Simulator::setup());
    assert_eq!(simulator.tab().document().suggested_path(), Path::new("old.rle"));
}

#[test]
fn saving_shows_the_name_first_and_asks_before_replacing_another_file() {
    let mut simulator = Simulator::of("glider");
    assert!(simulator.run(Save).files.patterns.is_empty());
    assert_eq!(simulator.press(Key::Enter).notice(), "Saved glider.rle");
    assert_eq!(simulator.run(Toggle).answer(Save, "").saved("glider.rle").live(), 6);

    simulator.answer(Open, "block");
    assert_eq!(simulator.answer(Save, "glider.rle").press(NO).saved("glider.rle").live(), 6);
    assert_eq!(simulator.answer(Save, "glider.rle").press(YES).saved("glider.rle").live(), 4);
    assert!(simulator.answer(Save, "b.xdot").notice().contains("cannot hold the edges (endless)"));
}

#[test]
fn quitting_waits_for_a_save_and_stays_if_it_fails() {
    let mut simulator = Simulator::of("glider");
    simulator.hold_jobs().run(StepForward).answer(Save, "missing/quick.rle").run(Quit);
    assert!(!simulator.finish_jobs().has_quit);
    assert_eq!(simulator.notice(), "no such folder");

    simulator.hold_jobs().run(StepForward).answer(Save, "quick.rle").run(Quit);
    assert!(!simulator.has_quit);
    assert!(simulator.finish_jobs().has_quit);
    assert_eq!(simulator.saved("quick.rle").generation(), 2);
}

#[test]
fn a_save_typed_ahead_replaces_no_file_unasked() {
    let mut simulator = Simulator::of("glider");
    simulator.answer(Save, "").answer(Open, "block").answer(Save, "");

    // The prompt suggests block.rle, but by the time of the save the document is glider.rle.
    simulator.hold_jobs().run_times(500, StepForward);
    simulator.answer(Open, "glider.rle").run(FillAtRandom).answer(Save, "").finish_jobs();
    let Some(Dialog::Confirm(Confirm::ReplaceFile(conflict))) = simulator.dialog() else {
        panic!("the user is not asked");
    };
    assert_eq!(conflict.path, Path::new("block.rle"));
    assert_eq!(simulator.press(Key::Char('x')).notice(), "Not saved: block.rle exists");
    simulator.press(YES);

    // The save finds the name taken while another name is half typed, whose rest has a `y`.
    simulator.hold_jobs().run_times(500, StepForward).answer(Save, "block.rle");
    simulator.run(Open).type_text("koks-gala").finish_jobs().enter("xy");
    assert_eq!(simulator.saved("glider.rle").live(), 5);
    assert_eq!(simulator.saved("block.rle").live(), 4);
    assert_eq!(simulator.live(), 48);
}

#[test]
fn a_bad_answer_is_explained_and_can_be_mended() {
    let mut simulator = Simulator::of("glider");
    simulator.answer(NewWorld, "20");
    assert_eq!(prompt_error(&simulator), "give rows and columns, such as 20 30");
    assert!(simulator.enter(" 3").dialog().is_none());
    assert_eq!(simulator.grid(), "walls 20×3");

    assert_eq!(prompt_error(simulator.enter_in_palette("xyzzy")), "there is no command \"xyzzy\"");
    simulator.press(Key::Esc);
    assert_eq!(
        simulator.run(ShowPalette).type_text("got").press(Key::Tab).enter("4").generation(),
        4
    );
    assert_eq!(simulator.enter_in_palette("goto").enter("9").generation(), 9);
}

#[test]
fn the_palette_finds_every_command_by_its_name_and_by_parts_of_it() {
    let mut simulator = Simulator::of("glider");
    for command in table::all() {
        simulator.run(ShowPalette).type_text(command.name);
        assert_eq!(simulator.prompt().unwrap().choices()[0].text(), command.name);
        simulator.press(Key::Esc);
    }
    assert_eq!(simulator.enter_in_palette("gto 8").generation(), 8);
    let mut simulator = simulator.at_standard_zoom();
    simulator.enter_in_palette("zoom out").enter_in_palette("zmo 2");
    assert_eq!(simulator.zoom_factor(), 0.125);
    assert_eq!(simulator.enter_in_palette("previous gen").generation(), 7);
}

#[test]
fn a_run_pauses_for_the_question_of_where_to_save_it() {
    let mut simulator = Simulator::of("glider");
    simulator.run_all([PlayOrPause, Save]).tick(500).press(Key::Enter);
    assert_eq!(simulator.saved("glider.rle").generation(), 1);
}

#[test]
fn tab_completes_paths_as_a_shell_does() {
    let mut simulator = Simulator::of("glider");
    simulator.answer(Save, "work/one-a.rle").run(Toggle).answer(Save, "work/one-b.rle");
    assert_eq!(prompt_text(simulator.run(Open).type_text("wo").press(Key::Tab)), "work/");
    assert_eq!(prompt_text(simulator.press(Key::Tab)), "work/one-");
    assert_eq!(simulator.press(Key::Tab).press(Key::Enter).live(), 5);

    // The same works through the palette, even typed ahead of the folder's listing.
    simulator.hold_jobs().run(ShowPalette).type_text("open wo").press(Key::Tab).press(Key::Tab);
    assert_eq!(simulator.type_text("b").press(Key::Tab).press(Key::Enter).finish_jobs().live(), 6);

    // With no such file, the names of the library are completed.
    assert_eq!(
        simulator.run(Open).type_text("pentad").press(Key::Tab).press(Key::Enter).live(),
        12
    );
}

#[test]
fn tab_goes_round_the_completions() {
    let mut simulator = Simulator::of("glider");
    simulator.answer(Save, "a1.rle").answer(Save, "a2.rle").run(Open).type_text("a");
    let selected_after_tab = |()| simulator.press(Key::Tab).prompt().unwrap().selected();
    assert_eq!([(); 3].map(selected_after_tab), [Some(0), Some(1), Some(0)]);
}

#[test]
fn saving_says_when_the_file_has_another_generation() {
    let explanation = |simulator: &mut Simulator| {
        let app = &simulator.run(Save).app;
        let text = app.prompt().unwrap().explanation(&app.question_context()).unwrap();
        simulator.press(Key::Esc);
        text
    };
    let mut simulator = Simulator::of("glider");
    simulator.answer(Save, "").run_times(12, StepForward).run(Toggle);
    assert!(explanation(&mut simulator).starts_with("This saves generation 12; the file has 0."));
    simulator.answer(Save, "").run(Toggle);
    assert!(explanation(&mut simulator).starts_with("A file name"));
}
