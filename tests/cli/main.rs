//! Runs the real binary without a terminal, and checks its output, its messages and its exit
//! status.

mod cases;
mod check;
mod identify;
mod manual;
mod render;
mod rules;
mod search;
#[cfg(unix)]
mod shell;
mod user_library;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{self, Child, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;

/// How long a process may run before it is killed, so that a test fails and does not hang. Some
/// tests ask for work that would never end without the engine's shortcuts.
const TIMEOUT: Duration = Duration::from_secs(120);

/// The program, set to keep its config and its cache in `config_home` and not in the user's folders.
fn program(config_home: &Path) -> Command {
    let mut command = cargo_bin_cmd!();
    for name in ["XDG_CONFIG_HOME", "APPDATA", "XDG_CACHE_HOME", "LOCALAPPDATA"] {
        command.env(name, config_home);
    }
    command.timeout(TIMEOUT);
    command
}

/// The program with these arguments and this standard input. The arguments are split at spaces, and
/// a `_` stands for a space within one.
fn lifelens(arguments: &str, input: &str) -> Command {
    let mut command = program(env!("CARGO_TARGET_TMPDIR").as_ref());
    command
        .args(arguments.split_whitespace().map(|word| word.replace('_', " ")))
        .write_stdin(input);
    command
}

/// Runs the program, asserts that it succeeds with no message, and returns its output.
fn stdout_of(arguments: &str, input: &str) -> String {
    let output = lifelens(arguments, input).assert().success().stderr("");
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

/// The result of `lifelens run` in the xdot format on one line: `x` is a live cell, `#` ends a row
/// and `=` ends the world.
fn run_as_xdot(arguments: &str, input: &str) -> String {
    let output = lifelens(&format!("run --to xdot {arguments}"), input).unwrap();
    String::from_utf8(output.stdout).unwrap().replace('\n', "")
}

/// Waits for `child` to end, and kills it if it outlasts the [`TIMEOUT`].
fn wait_or_kill(mut child: Child) -> Output {
    let deadline = Instant::now() + TIMEOUT;
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
    // Killing a child that has already ended does nothing.
    child.kill().unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn json_gives_the_counts_and_the_bounds() {
    assert_eq!(
        stdout_of("run r-pentomino -g 1103 --json", ""),
        "{\"generation\":1103,\"live\":116,\"dead\":262909,\"rule\":\"B3/S23\",\
         \"bounds\":{\"x\":-240,\"y\":-258,\"width\":501,\"height\":525}}\n"
    );
    assert_eq!(
        stdout_of("run --rows 2 --cols 3 -g 2^100 --json", ""),
        format!(
            "{{\"generation\":{},\"live\":0,\"dead\":6,\"rule\":\"B3/S23:P3,2\",\"bounds\":null}}\n",
            1_u128 << 100
        )
    );
}

#[test]
fn an_xdot_world_without_row_ends_gets_a_warning() {
    let warning =
        "lifelens: warning: standard input: its lines are read as one row; end each row with #\n";
    lifelens("run", ".....\n.xxx.\n.....\n=").assert().success().stderr(warning);
    assert_eq!(stdout_of("run", ".xxx.\n="), "..x..#\n=\n");
}

#[test]
fn the_rule_option_overrides_one_that_is_not_understood() {
    let file = "x = 3, y = 1, rule = MyTable:T9,9\n3o!";
    lifelens("run", file).assert().code(1);
    assert!(stdout_of("run --rule HighLife --json", file).contains("B36/S23:T9,9"));
}

#[test]
fn every_prints_the_start_each_kth_generation_and_the_last() {
    let generations = |arguments| -> Vec<u64> {
        let lines = stdout_of(&format!("run --json {arguments}"), "#CXRLE Gen=100\n3o!");
        let generation =
            |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["generation"].as_u64();
        lines.lines().filter_map(generation).collect()
    };
    assert_eq!(generations("-g 10 --every 4"), [100, 104, 108, 110]);
    assert_eq!(generations("-g 0 --every 4"), [100]);
    assert_eq!(generations("-g 0"), [100]);
    assert_eq!(generations(""), [101]);
}

#[test]
fn engine_options_change_no_result() {
    for command in ["run acorn -g 999", "report glider -g 9 --every 4", "prompt toad"] {
        let by_default = stdout_of(command, "g g q");
        for options in ["--engine tiles", "--engine HashLife --memory 1M", "--threads 1"] {
            assert_eq!(
                stdout_of(&format!("{command} {options}"), "g g q"),
                by_default,
                "{options}"
            );
        }
    }
}

#[test]
fn an_engine_that_cannot_go_on_says_why_and_what_helps() {
    let cases = [
        ("glider --rows 9 --cols 9 --engine hashlife", ["cannot run", "walls 9×9", "--engine"]),
        (
            "tests/cases/faults/huge-population.mc --engine tiles",
            ["cannot run", "tiles", "--engine"],
        ),
        ("acorn --rule B2/S -g 1e6 --memory 1M", ["stopped at generation", "1 MiB", "--memory"]),
    ];
    for (arguments, words) in cases {
        let failed = lifelens(&format!("run --json {arguments}"), "").assert().code(1).stdout("");
        let message = String::from_utf8_lossy(&failed.get_output().stderr);
        assert!(words.iter().all(|word| message.contains(word)), "{message}");
    }
}

#[test]
fn world_options_shape_the_pattern() {
    assert_eq!(run_as_xdot("--rows 3 --cols 3 --cells 1,0_1,1_1,2", ""), ".x.#.x.#.x.#=");
    assert_eq!(run_as_xdot("blinker --rows 3 --cols 5 -g 0", ""), ".....#.xxx.#.....#=");
    assert_eq!(run_as_xdot("--edges wrap", "xx.x#....#....#....#="), "x...#x...#....#x...#=");
    assert_eq!(run_as_xdot("--edges endless", "xxx="), "x#x#x#=");
    assert_eq!(run_as_xdot("- --edges endless --cells 0,0 -g 0", "..x="), "x.x#=");
    assert_eq!(run_as_xdot("--rule B1/S", ".x.="), "x.x#=");
    assert_eq!(run_as_xdot("--from coords -g 0", "1 3 1 0 1"), ".x.#=");
    assert!(stdout_of("run --cells -5,7 -g 0", "").starts_with("#CXRLE Pos=7,-5"));
    let tube = stdout_of("run --rule Life:T0,3 --rows 3 --cols 9 --random 1 -g 0", "");
    assert!(tube.ends_with("rule = B3/S23:T0,3\n9o$9o$9o!\n"));
    assert!(stdout_of("run glider --rule B36/S23:T8,9", "").contains("rule = B36/S23:T8,9"));
}

/// The cells are the top bits of PCG64 with state 42 on its default stream, inverted.
#[test]
fn a_seed_always_gives_the_same_soup() {
    assert_eq!(
        run_as_xdot("--rows 2 --cols 12 --random 50% --seed 42 -g 0", ""),
        "x..x..x.x.xx#x.xxxx.x..x.#="
    );
    let unseeded = || run_as_xdot("--rows 20 --cols 20 --random 0.5", "");
    assert_ne!(unseeded(), unseeded());
}

#[test]
fn the_output_format_follows_to_then_the_extension_then_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |file: &str, more: &str| {
        let mut command = lifelens(&format!("run -g 0 -o {file} {more}"), "x.=");
        command.current_dir(&folder).assert().success().stdout("");
        fs::read_to_string(folder.path().join(file)).unwrap()
    };
    assert_eq!(saved("a.rle", "--to coords"), "1 2\n1\n0 0\n");
    assert_eq!(saved("a.RLE", ""), "#CXRLE Pos=-1,0 Gen=0\nx = 1, y = 1, rule = B3/S23:P2,1\no!\n");
    assert_eq!(saved("a.txt", ""), "x.#\n=\n");
    assert_eq!(saved("a.cells", ""), "O\n");
    assert!(saved("a.mc", "").starts_with("[M2]") && saved("a.LIF", "").starts_with("#Life 1.05"));
}

#[test]
fn convert_compresses_a_file_that_ends_in_gz() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |arguments: &str| {
        let mut command = lifelens(&format!("convert {arguments}"), "");
        String::from_utf8(command.current_dir(&folder).unwrap().stdout).unwrap()
    };
    convert("glider a.mc.gz --rule HighLife:K9,9");
    convert("a.mc.gz b.gz");
    assert!(fs::read(folder.path().join("b.gz")).unwrap().starts_with(&[0x1f, 0x8b]));
    assert!(convert("b.gz -").starts_with("[M2] (lifelens)\n#R B36/S23:K9,9*\n#N Glider\n"));
    assert_eq!(convert("b.gz - --to rle"), convert("glider - --rule HighLife:K9,9"));
}

#[test]
fn an_apgcode_is_a_pattern() {
    lifelens("", "")
        .args(["convert", "xq4_153", "-", "--to", "cells"])
        .assert()
        .stdout("OOO\n..O\n.O.\n");
    lifelens("", "")
        .args(["run", "xs4_33"])
        .assert()
        .stdout("#CXRLE Pos=0,0 Gen=1\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n");
}

/// A limit on the size of files stands in for a disk that fills up.
#[cfg(unix)]
#[test]
fn a_disk_that_fills_half_way_leaves_the_old_file_and_says_why() {
    for name in ["kept.rle", "kept.mc.gz"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "old").unwrap();
        let script = "ulimit -f 8; exec \"$0\" run --rows 600 --cols 600 --random 0.5 -g 0 -o $1";
        let mut shell = Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_lifelens"), name]).current_dir(&folder);
        let failure = shell.timeout(TIMEOUT).assert().code(1);
        let message = String::from_utf8_lossy(&failure.get_output().stderr);
        assert!(message.starts_with(&format!("lifelens: cannot write {name}: File too large")));
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_small_file_that_unpacks_past_the_limit_is_refused() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(&[b'b'; 1 << 20]).unwrap();
    let mut command = lifelens("", "");
    let failure = command.arg("run").write_stdin(encoder.finish().unwrap().repeat(1025)).assert();
    assert!(
        String::from_utf8_lossy(&failure.code(1).get_output().stderr).contains("limit of 1 GiB")
    );
}

#[test]
fn an_existing_file_wins_over_the_library() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("glider"), "xx#xx=").unwrap();
    lifelens("run glider", "").current_dir(&folder).assert().stdout("xx#\nxx#\n=\n");
}

#[test]
fn patterns_lists_the_library_in_a_table() {
    assert_eq!(stdout_of("patterns", "").lines().count(), 1 + lifelens::library::names().count());
    assert_eq!(
        stdout_of("patterns period 14", ""),
        "NAME                      KIND        BEHAVIOUR                  CELLS  ABOUT\n\
         tumbler                   oscillator  period 14                     16  \
         It turns upside down every seven generations. (George Collins, 1970)\n\
         day-and-night-small-ship  spaceship   period 14, c/7 orthogonal     13  \
         B3678/S34678: It would fly just as well as a hole in a sea of live cells.\n"
    );
}

#[test]
fn patterns_gives_json_with_null_for_what_does_not_apply() {
    let first = |query| {
        stdout_of(&format!("patterns {query} --json"), "").lines().next().unwrap().to_owned()
    };
    assert_eq!(
        first("LWSS"),
        "{\"name\":\"lightweight-spaceship\",\"title\":\"Lightweight spaceship\",\
         \"kind\":\"spaceship\",\"period\":4,\"dx\":-2,\"dy\":0,\"lifespan\":null,\
         \"rule\":\"B3/S23\",\"live\":9,\"width\":5,\"height\":4,\"finder\":\"John Conway\",\
         \"year\":1970,\"summary\":\"It flies straight, two cells in 4 generations.\"}"
    );
    let diehard = first("die_hard");
    assert!(diehard.contains(r#""period":null,"dx":null,"dy":null,"lifespan":130,"#), "{diehard}");
    assert!(diehard.contains(r#""finder":null,"year":null,"#), "{diehard}");
}

#[test]
fn patterns_ends_quietly_if_nobody_reads() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_lifelens"));
    command.arg("patterns").stdout(writer).stderr(Stdio::piped());
    let output = wait_or_kill(command.spawn().unwrap());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_loss_is_warned_of() {
    let warning = |arguments| String::from_utf8(lifelens(arguments, "").unwrap().stderr).unwrap();
    assert!(warning("run glider --to matrix").contains("cannot hold the edges (endless)"));
    assert!(warning("run blinker --rows 1 --cols 1").contains("2 live cells lay outside"));
}

#[test]
fn prompt_and_report_take_any_pattern() {
    let asked = "next Generation or Quit (g/q): ";
    assert_eq!(
        stdout_of("prompt blinker", "g"),
        format!("=====\n|***|\n=====\n{asked}===\n|*|\n|*|\n|*|\n===\n{asked}")
    );
    assert_eq!(
        stdout_of("prompt -", "x#\n=\ng q"),
        format!("===\n|*|\n===\n{asked}===\n| |\n===\n{asked}")
    );
    assert!(stdout_of("report diehard -g 130 --every 130", "").ends_with("Total cells = 0\n"));
}

#[test]
fn bad_input_gets_one_message_and_status_1() {
    let failures = [
        ("run", "x = 3, y = 3\nbo$2b?$3o!", "standard input, line 2, column 6: '?' means nothing"),
        ("run glidr", "", "glidr: no such file or library pattern; did you mean glider?"),
        ("patterns plusar", "", "plusar: no library pattern matches; did you mean pulsar?"),
        ("patterns zzz --json", "", "zzz: no library pattern matches; `lifelens patterns` lists"),
        ("run \x1b[2J", "", "\u{fffd}[2J: no such file"),
        ("run .", "", "cannot read ."),
        ("run", "", "standard input: it is empty"),
        ("run glider --rule B9/S", "", "the rule \"B9/S\" counts 9"),
        ("run glider --edges wrap", "", "--edges wrap needs a size"),
        ("run --random 0.5", "", "--random needs a size"),
        ("run --rows 2 --cols 2 --cells 0,2", "", "--cells: row 0, column 2 is outside"),
        ("run --cells 1,2_3", "", "--cells: the last cell has a row but no column"),
        ("run --rule Life:T0,3 --cells 5,0", "", "--cells: 5,0 is outside the world, a tube"),
        ("convert glider a.mcl", "", "mcell can only be read"),
        ("run glider -o no/such/folder.rle", "", "cannot write no/such/folder.rle"),
        ("run -g 2^127", "#CXRLE Gen=170141183460469231731687303715884105728\n3o!", "stopped at"),
        ("report --rows 100000 --cols 100000", "", "the text would be larger than the limit"),
        ("prompt", "3 3\n1\n0 nine", "standard input, line 3, column 3: expected the column"),
        ("prompt", "3 3\n2\n0 0", "standard input: it ends where the row"),
        ("", "", "the simulator needs a terminal; to print generations, use `lifelens run`"),
    ];
    for (arguments, input, start) in failures {
        let failure = lifelens(arguments, input).assert().code(1);
        let message = String::from_utf8_lossy(&failure.get_output().stderr);
        assert!(message.starts_with(&format!("lifelens: {start}")), "{arguments}: {message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }
}

#[test]
fn wrong_usage_gets_status_2() {
    for arguments in [
        "run -g ten",
        "run --every 0",
        "run --rows 3",
        "run --to png",
        "run --to mcell",
        "convert glider",
        "--fly",
    ] {
        lifelens(arguments, "").assert().code(2);
    }
}

#[test]
fn a_usage_error_prints_no_control_or_direction_character_of_an_argument() {
    let name = "a\x1b]0;b\x07\r\u{9b}\u{202e}\u{2066}\u{200f}.rle";
    let flag = format!("--{name}");
    let cases: [&[&str]; _] = [
        &["glider", &flag],
        &["run", "glider", name],
        &["run", &flag],
        &["run", "-g", name],
        &["run", "--to", name],
        &["run\u{202e}", "glider"],
    ];
    for arguments in cases {
        let failure = lifelens("", "").args(arguments).assert().code(2);
        let message = String::from_utf8_lossy(&failure.get_output().stderr);
        let is_expected = |c| matches!(c, ' '..='~' | '\n' | '\u{fffd}');
        assert!(message.contains('\u{fffd}') && message.chars().all(is_expected), "{message:?}");
    }
}

#[test]
fn what_golly_cannot_open_is_warned_of_once_in_whichever_generation_it_comes() {
    let warnings = |arguments| String::from_utf8(lifelens(arguments, "").unwrap().stderr).unwrap();
    for arguments in [
        "run glider -g 1e10",
        "run glider -g 3e10 --every 1e10",
        "convert glider - --to mc --rule B0/S2",
        "run -g 0 --to cells --cells 0,0_0,20000",
    ] {
        assert_eq!(warnings(arguments).matches("warning: Golly will").count(), 1, "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for command in ["run --json", "run", "report"] {
        let mut child = process::Command::new(env!("CARGO_BIN_EXE_lifelens"))
            .args(command.split(' ').chain(["blinker", "-g", "1e30", "--every", "1"]))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The reader takes one line and closes the pipe, as `head -1` would.
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let reader = thread::spawn(move || stdout.read_line(&mut String::new()));
        let output = wait_or_kill(child);
        reader.join().unwrap().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{command}: {output:?}");
    }
}
