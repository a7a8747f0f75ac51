//! Tests of `lifelens check`, and of the classroom output that it must accept.

use std::fs;

use assert_cmd::Command;

use super::{lifelens, run_as_xdot, stdout_of};

const GLIDER: &str = "glider --rows 6 --cols 9";

/// The standard output and the standard error of a command that ends with status 1.
fn failure(mut command: Command) -> [String; 2] {
    let output = command.assert().code(1).get_output().clone();
    [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
}

#[test]
fn the_output_of_the_other_commands_passes() {
    let commands = [
        ("report -g 4", 1),
        ("report -g 14 --every 4", 4),
        ("prompt", 1),
        ("run -g 4 --every 1", 1),
        ("run -g 7 --every 2 --to xdot", 2),
        ("run -g 4 --every 1 --to matrix", 1),
        ("run -g 4 --every 1 --to coords", 1),
        ("run -g 4 --every 1 --to life105", 1),
        ("run -g 4 --every 1 --to mc", 1),
    ];
    for (command, every) in commands {
        let output = stdout_of(&format!("{command} {GLIDER}"), "ggggq");
        assert_eq!(
            stdout_of(&format!("check {GLIDER} --every {every} --json"), &output),
            "{\"boards\":5,\"generation\":null,\"row\":null,\"col\":null,\"cause\":null}\n",
            "{command}"
        );
    }
}

#[test]
fn the_first_board_of_any_output_can_be_read_back() {
    let run =
        ["rle", "mc", "life105", "xdot", "matrix", "coords"].map(|to| format!("run --to {to}"));
    let series = run.map(|command| format!("{command} -g 2 --every 1"));
    let commands = series.iter().map(String::as_str).chain(["report -g 0", "report", "prompt"]);
    let glider = run_as_xdot(&format!("{GLIDER} -g 0"), "");
    for command in commands {
        let output = stdout_of(&format!("{command} {GLIDER}"), "ggq");
        assert_eq!(run_as_xdot("- -g 0", &output), glider, "{command}");
    }
}

#[test]
fn headings_and_borders_do_not_outweigh_the_rows_of_a_long_output() {
    let soup = "--rows 40 --cols 60 --random 40% --seed 1";
    let world = stdout_of(&format!("run {soup} -g 0"), "");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("output.txt");
    for command in ["prompt", "report -g 3000"] {
        fs::write(&path, stdout_of(&format!("{command} {soup}"), &"g".repeat(3000))).unwrap();
        lifelens("check -", &world).arg(&path).assert().success();
    }
    let still_life = "block --rows 6 --cols 9";
    let output = stdout_of(&format!("report -g 3000 {still_life}"), "");
    assert!(stdout_of(&format!("check {still_life}"), &output).starts_with("All 3"));
}

#[test]
fn the_output_for_a_very_small_world_passes() {
    for world in ["blinker --rows 1 --cols 3", "block --rows 2 --cols 2"] {
        for command in ["prompt", "report -g 2"] {
            let output = stdout_of(&format!("{command} {world}"), "ggq");
            assert_eq!(
                stdout_of(&format!("check {world}"), &output),
                "All 3 boards are right, from generation 0 to generation 2.\n"
            );
        }
    }
}

#[test]
fn a_wrong_board_is_shown_and_explained() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("output.txt");
    fs::write(&path, "\x1b]0;title\x07Start\n...\n***\n...\nNext\n...\n***\n.*.\n").unwrap();
    let check = |arguments: &str| {
        let mut command = lifelens(arguments, "3 3  0 0 0  1 1 1  0 0 0");
        command.arg(&path);
        let [stdout, _] = failure(command);
        stdout
    };
    assert_eq!(
        check("check -"),
        "\
Generation 1 is wrong. Its board starts at line 6 of the output.

     Printed    Right
  0  . ! .      . O .
  1  + O +      . O .
  2  . O .      . O .

O is alive and . is dead. + should be dead, and ! should be alive.

The first wrong cell is in row 0, column 1, counted from 0.
In generation 0 it was dead and had 3 live neighbours, so it should come alive.

None of the usual slips gives this board.
"
    );
    let json = "{\"boards\":2,\"generation\":1,\"row\":0,\"col\":1,\"cause\":null}\n";
    assert_eq!(check("check --json -"), json);
}

#[test]
fn a_refusal_says_what_to_do() {
    let too_large = ".".repeat((64 << 20) + 1);
    let refusals = [
        ("check glider", "...", "glider: the world has no size"),
        ("check -", "", "cannot both come from standard input"),
        ("check glider --rows 6 --cols 9", "Hello", "no board of 6 rows and 9 columns"),
        ("check glider --rows 6 --cols 9", &too_large, "the limit of 64 MiB"),
        ("check glider --rows 6 --cols 9 --every 2^100", "...", "limit of 100,000,000 cells"),
        ("check glider --rows 6 --cols 1001", "...", "limit of 1000 rows"),
    ];
    for (arguments, input, message) in refusals {
        let [stdout, stderr] = failure(lifelens(arguments, input));
        assert!(stdout.is_empty() && stderr.contains(message), "{arguments}: {stderr}");
    }
}

#[test]
fn prompt_reads_its_commands_one_character_at_a_time() {
    let transcript = |answers| stdout_of(&format!("prompt {GLIDER}"), answers);
    assert_eq!(transcript("gggqg"), transcript("g\ng\ng\nq\n"));
    assert_eq!(transcript("gxgq"), transcript("g x g q"));
}
