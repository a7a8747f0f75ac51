//! The terminal's own paste: patterns with their warnings, and files that are dropped on the window.

use super::*;

/// An empty world, beside a file `/my files/a.rle` that holds a glider.
fn with_file() -> Simulator {
    let mut simulator = Simulator::of("9 9 0");
    let glider = opened("glider").unwrap().reading.pattern;
    simulator.files.patterns.insert("/my files/a.rle".into(), glider);
    simulator
}

#[cfg(unix)]
#[test]
fn a_dropped_file_opens_in_the_world_the_help_and_the_prompt_of_open() {
    let texts =
        ["/my files/a.rle", "'/my files/a.rle' ", r"/my\ files/a.rle", "file:///my%20files/a.rle"];
    for text in texts {
        for commands in [vec![], vec![ShowHelp], vec![Open]] {
            let mut simulator = with_file();
            assert_eq!(simulator.run_all(commands).paste(text).live(), 5, "{text}");
            assert!(simulator.dialog().is_none());
        }
    }
}

#[test]
fn the_enter_after_a_path_that_answered_the_prompt_does_not_start_a_run() {
    let mut simulator = with_file();
    simulator.run(Open).paste("/my files/a.rle").press(Key::Enter);
    assert!(!simulator.tab().playback().is_playing());
    assert!(simulator.press(Key::Enter).tab().playback().is_playing());
}

#[test]
fn a_pasted_part_of_a_path_waits_for_the_rest() {
    assert_eq!(with_file().run(Open).paste("'/my files'").enter("/a.rle").live(), 5);
    assert_eq!(with_file().run(Open).type_text("/my files/").paste("a.rle").enter("").live(), 5);
}

#[test]
fn a_file_that_is_dropped_on_the_prompt_of_save_only_gives_its_name() {
    let mut simulator = with_file();
    simulator.run(Save).paste("'/my files/a.rle' ");
    assert_eq!(simulator.prompt().unwrap().field().text(), "/my files/a.rle");
    assert_eq!(simulator.saved("/my files/a.rle").live(), 5);
}

#[test]
fn a_drop_that_opens_nothing_says_why() {
    assert!(with_file().paste("/gone.rle").notice().starts_with("no such file"));
    assert_eq!(with_file().paste("'/my files/a.rle' '/b.rle'").notice(), "Drop one file at a time");
}

#[test]
fn a_paste_warns_as_opening_a_file_does() {
    let text = "x = 9, y = 1, rule = Life:P3,3\n9o!";
    let warning = Simulator::of(text).notice().to_owned();
    assert_ne!(warning, "");
    assert!(with_file().paste(text).notice().starts_with(&warning));
    let notice = with_file().paste("x = 1, y = 1, rule = B36/S23History\nA!").notice().to_owned();
    assert!(notice.contains("A adopts it"), "{notice}");
}

#[test]
fn a_paste_that_waits_behind_a_prompts_listing_never_runs_as_keys() {
    let mut simulator = with_file();
    simulator.hold_jobs().run(Open).type_text("/my files/a").press(Key::Tab).press(Key::Enter);
    simulator.paste("xq4_153").finish_jobs();
    assert!(!simulator.has_quit && !simulator.app.is_quitting());
    assert!(simulator.tab().tools().stamp().is_some());
}

/// Stripes that are still only on their torus.
const AGAR: &str = "#N Stripes\n#C A post\nx = 6, y = 3, rule = B36/S23:T6,4\n6o2$6o!";

#[test]
fn a_pasted_pattern_opens_alone_with_its_rule_grid_and_notes() {
    let mut simulator = Simulator::of("glider");
    assert!(simulator.paste(AGAR).notice().contains("O opens it as a world of its own"));
    let expected = Simulator::of(AGAR);
    assert_eq!(simulator.run(OpenStamp).world(), expected.world());
    assert_eq!(simulator.tab().document().notes(), expected.tab().document().notes());
}

#[test]
fn a_copy_of_a_whole_finite_world_keeps_its_grid_on_both_clipboards() {
    let mut simulator = Simulator::of(AGAR);
    let agar = simulator.world().clone();
    simulator.run_all([SelectAll, CopyCells]).answer(NewWorld, "endless");
    assert_eq!(Simulator::of(&simulator.clipboard).world(), &agar);
    assert_eq!(simulator.run_all([Paste, OpenStamp]).world(), &agar);
    simulator.run_all([Paste, TurnRight, OpenStamp]);
    assert_eq!(simulator.world().rule_spec().to_string(), "B36/S23:T4,6");
}
