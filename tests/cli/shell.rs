//! Tests of the program among a shell's redirections, pipes and limits.

use std::io::Write;
use std::process::{self, Stdio};

use assert_cmd::Command;

use super::{TIMEOUT, wait_or_kill};

/// Runs a script in an empty folder, asserts that it succeeds, and returns its output. In the
/// script, `lifelens` is the program.
fn shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("set -e; lifelens() {{ \"$0\" \"$@\"; }}; {script}");
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_lifelens")]).current_dir(&folder);
    let output = command.env("XDG_CONFIG_HOME", folder.path()).timeout(TIMEOUT).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// A command that writes `O` and a line end to the file whose name follows it.
const WRITE_CELL: &str = "lifelens run --cells 0,0 -g 0 --to cells -o";

#[test]
fn the_name_of_an_open_descriptor_is_appended_to() {
    let mut redirections =
        vec!["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/1 >>", "/dev/fd/7 7>>", "link >>"];
    if cfg!(target_os = "linux") {
        redirections.extend(["/proc/self/fd/1 >>", "/proc/thread-self/fd/7 7>>"]);
    }
    for redirection in redirections {
        let script = format!(
            "ln -s /dev/stdout link; echo old > log; {WRITE_CELL} {redirection} log; cat log"
        );
        assert_eq!(shell(&script), "old\nO\n", "{redirection}");
    }
}

#[test]
fn standard_output_by_its_name_keeps_its_place_among_other_output() {
    let script = format!("(echo before; {WRITE_CELL} /dev/stdout; echo after) > log; cat log");
    assert_eq!(shell(&script), "before\nO\nafter\n");
}

#[test]
fn a_named_pipe_is_written_to_and_stays_a_pipe() {
    let script = format!("mkfifo pipe; cat pipe & {WRITE_CELL} pipe; wait; test -p pipe");
    assert_eq!(shell(&script), "O\n");
}

#[test]
fn comments_after_the_cells_are_kept_from_standard_input_too() {
    let write_file =
        r"printf 'x = 1, y = 1\no!\n#C Mine.\n\n#N Other\nx = 2, y = 1\n2o!\n' > a.rle";
    for command in
        ["lifelens convert a.rle", "< a.rle lifelens convert -", "cat a.rle | lifelens convert -"]
    {
        assert_eq!(shell(&format!("{write_file}; {command} - --to cells")), "! Mine.\nO\n");
    }
}

#[test]
fn a_pattern_in_a_pipe_that_stays_open_is_answered() {
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_lifelens"));
    command
        .args(["convert", "-", "-", "--to", "cells"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(b"3o!\n").unwrap();
    assert_eq!(wait_or_kill(child).stdout, b"OOO\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_world_that_outgrows_ulimit_stops_with_a_message() {
    for limit in ["-v 80000", "-d 60000"] {
        let run = "lifelens run acorn --rule B2/S -g 1e6 --engine tiles --json";
        let output = shell(&format!("ulimit {limit}; {run} 2>&1 || echo status $?"));
        assert!(output.contains("not fit in") && output.ends_with("status 1\n"), "{output}");
    }
}
