//! Tests that autosaves keep the user's work, however the program ends.

use rustix::process::Signal;

use crate::keys::DOWN;
use crate::session::Session;

#[test]
fn resume_brings_back_the_run_and_its_start() {
    for signal in [Some(Signal::TERM), Some(Signal::HUP), None] {
        // Without colour, the screen's text shows every live cell and nothing that is worked out later.
        let mut first = Session::simulator("r-pentomino --colour-depth none");
        // Move right, toggle a cell, step 100 generations, fit the view, and move down.
        first.send("9l 100gf").expect("Gen 100 ").expect("PAUSED").send("j").expect("x 10, y 3");
        let screen = first.text();
        match signal {
            Some(signal) => first.signal(signal).finish(),
            None => first.send("q").finish(),
        };
        assert!(first.text().contains("lifelens --resume"));

        let mut second = first.another_simulator("--resume --colour-depth none");
        // The sidebar fills in when it is ready, so only the part with the world is compared.
        let world = |text: &str| -> String {
            text.lines().take(23).flat_map(|line| line.chars().take(56)).collect()
        };
        assert_eq!(world(&second.text()), world(&screen));
        second.send("r").expect("Gen 0   Live 6 ");
    }
}

#[test]
fn an_edit_survives_a_kill() {
    let mut first = Session::simulator("glider");
    first.send(" ").wait_until("an autosave", |session| !session.autosaves().is_empty());
    first.signal(Signal::KILL).another_simulator("--resume").expect("Glider*").expect("Live 6 ");
}

#[test]
fn two_processes_keep_separate_autosaves_and_viewing_a_pattern_evicts_neither() {
    let mut first = Session::simulator("glider");
    let mut second = first.another_simulator("pulsar");
    second.send(" ").expect("Live 49");
    // Toggle a cell, and quit.
    first.send(" q").finish();
    second.send("q").finish();
    // Only move the cursor, and quit.
    first.another_simulator("acorn").send("lq").finish();

    let mut resumed = first.another_simulator("--resume");
    resumed.expect("Live 49").send(":resume\r").expect("Pulsar*").expect("Glider*");
    resumed.send(&format!("{DOWN}\r")).expect("Live 6 ");
}

#[test]
fn a_missing_state_folder_is_reported_and_quitting_asks_first() {
    let mut session = Session::shell("touch .local; exec lifelens glider");
    session.expect("q quit").send(" ").expect("Cannot autosave");
    session.send("l").wait_until("silence", |session| !session.text().contains("Cannot autosave"));
    // A second edit fails to autosave too, but the message is not repeated.
    session.send("l q").expect("has no copy anywhere");
    assert!(!session.text().contains("Cannot autosave"));
    assert!(session.send("y").finish().success());
}

#[test]
fn resume_without_a_whole_autosave_says_why() {
    let damage = "mkdir -p .local/state/lifelens; echo 3o >.local/state/lifelens/1.rle;";
    for (before, cause, files) in [("", "there is no autosave", 0), (damage, "is damaged", 1)] {
        let mut session = Session::shell(&format!("{before} exec lifelens --resume"));
        assert_eq!(session.finish().exit_code(), 1);
        assert!(session.text().contains(cause));
        assert_eq!(session.autosaves().len(), files);
    }
}

#[test]
fn a_drawing_outlasts_soups_and_shrinking_and_is_previewed() {
    for destroy in [":size 2 2\r", "u", &":clear\rR".repeat(12)] {
        let mut first = Session::simulator("");
        // Make a new world, and draw a line of seven cells with the pen.
        first.send("n30 30\rd6ldd").expect("Live 7 ").send(destroy).send("q").finish();
        let mut second = first.another_simulator("glider --colour-depth none");
        second.send(":resume\r").expect("Autosaves").expect(" live").send(&DOWN.repeat(20));
        second.expect("Gen 0, 7 live").expect(&"█".repeat(14)).send("\r").expect("Live 7 ");
    }
}

#[test]
fn a_save_that_loses_cells_asks_and_the_old_file_can_be_had_back() {
    let old = "x = 5, y = 1, rule = B3/S23:P3,3\n5o!\n";
    let copy_back = "cp .local/state/lifelens/replaced-*/a.rle back.rle";
    let mut session =
        Session::shell(&format!("printf '{old}' >a.rle; lifelens a.rle; {copy_back}"));
    session.expect("Live 3 ").send("s\r").expect("loses something").expect("a-2.rle");
    assert_eq!(session.file("a.rle"), old);
    session.send("y").expect("Saved a.rle");
    session.send(":resume\r").expect("replaced").send(&DOWN.repeat(2)).expect("Replaced by a save");
    session.send("\r").expect("outside the world").send("q").finish();
    assert_eq!(session.file("back.rle"), old);
}

#[test]
fn a_file_that_another_copy_saved_is_not_replaced_unasked() {
    let mut first = Session::simulator("glider");
    first.send("s\r").expect("Saved glider.rle");
    first.another_simulator("glider.rle").send(" s\r").expect("Saved").send("q").finish();
    first.send("s\r").expect("has changed on the disk").send("s\r").expect("Saved glider-2.rle");
}

#[test]
fn saving_under_the_name_of_an_image_writes_what_render_does_with_the_screens_colours() {
    for name in ["x.png", "x.gif"] {
        let mut session = Session::shell(&format!(
            "lifelens glider && lifelens render glider --theme paper --colours age -o r{name} \
             && cmp {name} r{name}"
        ));
        session.expect("q quit").send(":theme paper\re").expect("age 0");
        session.send(&format!("s{name}\r")).expect("Wrote the image");
        assert!(session.send("q").finish().success());
    }
}

#[test]
fn several_patterns_open_in_tabs_that_resume_together() {
    let mut first = Session::simulator("glider pulsar block");
    first.expect("1 Glider  2 Pulsar  3 Block").expect("Live 5 ");
    // Go to the next tab, toggle a cell, and go to the next again.
    first.send("\x0e ").expect("Live 49").send("\x0e").expect("Live 4 ").send("q").finish();
    assert!(first.text().contains("lifelens --resume"));

    let mut second = first.another_simulator("--resume");
    second.expect("1 Glider").expect("3 Block").expect("Live 4 ").send("\x10").expect("Live 49");
}
