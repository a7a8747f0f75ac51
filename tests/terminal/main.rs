//! Runs the real binary in a pseudo-terminal, sends it keys, and checks the screen.

#![cfg(unix)]

mod autosave;
mod clicks;
mod config;
mod editing;
mod ending;
mod identification;
mod images;
mod input;
mod keys;
mod output;
mod pixels;
mod searching;
mod session;
#[cfg(target_os = "linux")]
mod soak;

use keys::{CTRL_C, DOWN, ESC, LEFT, RIGHT};
use session::Session;

/// The arguments for a world that never settles, so that no engine can skip ahead.
const CHAOTIC_WORLD: &str = "--rule B34/S34:T200,200 --random 0.5 --seed 1";

#[test]
fn the_tutor_starts_from_the_command_line_and_notices_what_is_drawn() {
    let mut session = Session::simulator("tutor 3");
    session.expect("Lesson 3 of 10").send(" l l ").expect("That is a blinker");
    session.send("\t").expect("Lesson 4 of 10").send("/\r").expect("Gosper glider gun · B3/S23");
    assert!(session.expect("RUNNING").send("q").finish().success());
}

#[test]
fn the_simulator_opens_on_oscillators_and_quitting_restores_the_terminal() {
    for quit in ["q", "Q", CTRL_C] {
        let mut session = Session::simulator("");
        session.expect("PAUSED").expect("walls 20×27").expect("Game of Life");
        session.send("g").expect("a pulsar");
        assert!(!session.is_restored());
        assert!(session.send(quit).finish().success());
        assert_eq!(session.text(), "");
    }
}

#[test]
fn a_glider_is_drawn_with_the_cursor_and_saved() {
    let mut session = Session::simulator("");
    // Make a new 9×9 world, then toggle five cells with Space.
    session.send("n9 9\r").expect("walls 9×9");
    session
        .send(&format!(" {DOWN}{RIGHT} {DOWN} {LEFT} h "))
        .expect("Live 5")
        .expect("row 6, col 3");
    session.send("s").expect("world.rle").send("quick.rle\r").expect("Saved quick.rle");
    let glider = "#CXRLE Pos=-1,0 Gen=0\nx = 3, y = 3, rule = B3/S23:P9,9\nbo$2bo$3o!\n";
    assert_eq!(session.file("quick.rle"), glider);
    // Make an empty world, save it under the same name, and answer no.
    session.send("n\rsquick.rle\r").expect("Replace it?").send("n").expect("q quit");
    assert_eq!(session.file("quick.rle"), glider);
}

#[test]
fn steps_update_the_counts() {
    let mut session = Session::simulator("r-pentomino");
    session.send("g").expect("Gen 1   Live 6   Dead 3 ");
    session.send("G1101g").expect("Gen 1103   Live 116   Dead 262,909 in bounding box");
}

#[test]
fn a_burst_of_keys_loses_none() {
    let mut session = Session::simulator("glider");
    // Step 3000 times, save as far.rle, and quit.
    session.send(&"g".repeat(3000)).send("sfar.rle\rq").finish();
    assert!(session.file("far.rle").starts_with("#CXRLE Pos=750,750 Gen=3000"));
}

#[test]
fn the_simulator_runs_and_pauses() {
    let mut session = Session::simulator("glider --play");
    session.expect("RUNNING").wait_until("steps", |session| session.count("Gen") >= Some(3));
    // The moved cursor shows that the frame with the pause in it is complete.
    let paused = session.send("\r").expect("PAUSED").send("l").expect("x 2,").count("Gen").unwrap();
    session.send("g").expect(&format!("Gen {} ", paused + 1));
    // Raise the speed 20 times, and run.
    session.send("20+\r").wait_until("speed", |session| session.count("Gen") > Some(10_000));
}

#[test]
fn esc_stops_a_long_step() {
    let mut session = Session::simulator(CHAOTIC_WORLD);
    session.send(":goto 1e12\r").wait_until("progress", |session| session.count("Gen") > Some(0));
    session.expect("Esc stop").send(ESC).expect("PAUSED");
    assert!(session.count("Gen") > Some(0));
    assert!(session.send(":goto 1e12\rq").finish().success());
}

#[test]
fn a_long_run_shows_its_progress() {
    let mut session = Session::shell(&format!("exec lifelens run -g 1e12 {CHAOTIC_WORLD}"));
    session.expect("of 1,000,000,000,000 generations").expect("0%");
}

#[test]
fn a_world_of_2_to_the_66_cells_opens_zooms_runs_and_saves() {
    const LIVE: &str = "Live 73,786,976,294,838,206,464";
    let mut session = Session::simulator("\"$CASES/faults/huge-population.mc\"");
    // Zoom in 40 times, and step 1000 generations.
    session.expect(LIVE).send("40]1000g").expect("Gen 1000 ").expect(LIVE);
    // Save as blocks.mc.
    session.send("sblocks.mc\r").expect("Saved blocks.mc");
    assert!(session.file("blocks.mc").ends_with("\n35 32 32 32 32\n"));
}

#[test]
fn resizing_while_stepping_changes_no_cell() {
    let mut session = Session::simulator("r-pentomino");
    let sizes =
        [(1, 1), (2, 1), (1, 5), (3, 3), (7, 4), (39, 9), (40, 10), (81, 25), (160, 48), (300, 90)];
    for (nth, (cols, rows)) in sizes.into_iter().enumerate() {
        session.resize(cols, rows).send("110g");
        // A save is the one sign of life that needs no room on the screen.
        let file = format!("{nth}.rle");
        session.send(&format!("s{file}\r")).wait_until(&file, |session| session.has_file(&file));
    }
    session.send("3g").expect("Gen 1103   Live 116");
    session.wait_until("a full screen", |session| session.text().lines().count() == 90);
    assert!(session.send("q").finish().success());
}

#[test]
fn each_classroom_input_opens_from_a_file_or_a_pipe() {
    let inputs = [
        ("boundary.xdot", "walls 5×7", "Live 6   Dead 29"),
        ("glider-5x8.txt", "walls 5×8", "Live 5   Dead 35"),
        ("blinker.answers", "walls 3×5", "Live 3   Dead 12"),
        ("edges.answers", "walls 4×6", "Live 6   Dead 18"),
    ];
    for (file, grid, counts) in inputs {
        let path = format!("\"$CASES/classroom/{file}\"");
        for line in [
            format!("lifelens {path}"),
            format!("lifelens < {path}"),
            format!("cat {path} | lifelens"),
        ] {
            let mut session = Session::shell(&line);
            session.expect(grid).send("g").expect("Gen 1 ").expect(counts);
            assert!(session.send("q").finish().success());
        }
    }
}

#[test]
fn a_wall_gets_its_notice() {
    let glider = "\"$CASES/faults/glider-wall.rle\"";
    // Step 20 generations, then change the edges with `w`.
    let mut session = Session::simulator(glider);
    session
        .send("20g")
        .expect("A wall changed generation 13: r goes back, w ")
        .send("w")
        .expect("wrap 6×6");

    for command in ["run -g 20 --every 5 --json", "report -g 20", "prompt"] {
        let mut session =
            Session::shell(&format!("yes g | head -20 | lifelens {command} {glider} >/dev/null"));
        assert!(session.finish().success());
        assert_eq!(session.text().matches("a wall changed generation 13;").count(), 1, "{command}");
    }
}

#[test]
fn an_error_leaves_its_message_on_an_untouched_terminal() {
    let mut session = Session::shell("lifelens plusar");
    assert_eq!(session.finish().exit_code(), 1);
    assert!(session.text().contains("did you mean pulsar?"));
}

#[test]
fn prompt_explains_a_bad_answer_and_asks_again() {
    let mut session = Session::shell("lifelens prompt");
    session.expect("rows and columns").send("three 5\r").expect("found \"three\"").send("3 5\r");
    session.expect("alive cells").send("1\r").expect("coordinates").send("3 0\r");
    session.expect("row 3, column 0 is outside").send("2 0\r").expect("|*    |");
    session.send("next one\r").expect("Type g for");
    assert!(session.send("q\r").finish().success());
}

#[test]
fn a_typed_world_ends_at_its_closing_mark() {
    let mut session = Session::shell("lifelens run");
    assert!(session.expect("type a pattern").send("xx#\rx.=\r").finish().success());
    assert!(session.text().trim_end().ends_with("xx#\nxx#\n="));
}
