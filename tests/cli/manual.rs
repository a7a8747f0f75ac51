//! Tests of the help, the manual page, the completions, and the config's effect on subcommands.

use std::fs;
use std::path::Path;

use super::{TIMEOUT, lifelens, program, stdout_of};

const COMMANDS: [&str; 13] = [
    "run",
    "convert",
    "identify",
    "render",
    "patterns",
    "search",
    "parent",
    "find",
    "prompt",
    "report",
    "check",
    "completions",
    "man",
];

/// What a shell in `folder` is offered for the last word of `line`, which may be empty.
fn completions(folder: &Path, line: &str) -> Vec<String> {
    let mut command = program(folder);
    command.current_dir(folder).env("LIFELENS_COMPLETE", "fish");
    let output = command.args(["--", "lifelens"]).args(line.split(' ')).unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    // A tab comes between a word and its description.
    text.lines().map(|line| line.split('\t').next().unwrap().to_owned()).collect()
}

#[test]
fn a_pattern_completes_to_files_and_to_library_names() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("acorn-2.rle"), "o!").unwrap();
    let offered = |line: &str| completions(folder.path(), line);
    for start in ["", "glider ", "run ", "run -g 5 ", "convert ", "identify ", "render ", "check "]
    {
        assert_eq!(offered(&format!("{start}acor")), ["acorn-2.rle", "acorn"], "{start}");
    }
    for start in ["convert glider ", "run glider -o ", "check glider ", "find "] {
        assert_eq!(offered(&format!("{start}acor")), ["acorn-2.rle"], "{start}");
    }
    let for_empty_word = offered("run ");
    assert!(for_empty_word.contains(&"acorn-2.rle".into()));
    assert!(!for_empty_word.contains(&"acorn".into()));
}

#[test]
fn the_manual_page_and_the_completions_have_every_command() {
    let page = stdout_of("man", "");
    assert!(
        page.contains(".TH lifelens 1") && page.contains("\\-\\-ascii") && page.contains(":goto N")
    );
    for command in COMMANDS {
        assert!(page.contains(&format!("LIFELENS {}", command.to_uppercase())), "{command}");
    }
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = stdout_of(&format!("completions {shell}"), "");
        assert!(script.contains("LIFELENS_COMPLETE"), "{shell}");
    }
    let folder = tempfile::tempdir().unwrap();
    let first_words = completions(folder.path(), "");
    assert!(COMMANDS.iter().all(|command| first_words.iter().any(|word| word == command)));
    assert_eq!(completions(folder.path(), "identify --max"), ["--max-generations"]);
    assert_eq!(stdout_of("--version", ""), format!("lifelens {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
#[cfg(unix)]
fn the_examples_in_the_help_work() {
    let folder = tempfile::tempdir().unwrap();
    // The examples of `completions` and `man` need other programs.
    for command in &COMMANDS[..11] {
        let help = stdout_of(&format!("{command} --help"), "");
        for example in help.split_once("Examples:\n").unwrap().1.lines() {
            let script = format!("lifelens() {{ \"$0\" \"$@\"; }}; {example}");
            let mut shell = assert_cmd::Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_lifelens")]).current_dir(&folder);
            shell.env("XDG_CONFIG_HOME", folder.path());
            shell.timeout(TIMEOUT).write_stdin("1 1 0").assert().success();
        }
    }
}

#[test]
fn a_misspelt_command_is_named() {
    for (arguments, command) in
        [("rnu glider -g 4", "run"), ("rnu glider", "run"), ("tutro", "tutor")]
    {
        let output = lifelens(arguments, "").assert().code(2);
        let error = String::from_utf8_lossy(&output.get_output().stderr);
        assert!(error.contains(&format!("did you mean {command}?")), "{error}");
    }
    // This word is as close to `pond` as to `find`, so it is left to the simulator.
    lifelens("pind", "").assert().code(1);
}

#[test]
fn the_config_gives_a_script_its_memory_and_changes_no_result() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("lifelens")).unwrap();
    let config = "rule = 'Seeds'\nedges = 'wrap'\nmemory = '1M'\nsped = 3";
    fs::write(folder.path().join("lifelens/config.toml"), config).unwrap();
    let run = |arguments: &str| {
        let output = program(folder.path()).args(arguments.split(' ')).output().unwrap();
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
    };
    let [result, warning] = run("run --rows 3 --cols 3 --json");
    assert!(result.contains("B3/S23:P3,3") && warning.contains("line 4: there is no setting"));
    let soup = "run --rows 2000 --cols 2000 --random 0.5 --json";
    assert!(run(soup)[1].contains("does not fit in 1 MiB"));
    assert!(run(&format!("{soup} --memory 1G"))[0].contains("live"));
}
