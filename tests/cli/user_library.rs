//! Tests of the user's own library, as the subcommands use it.

use std::fs;

use tempfile::TempDir;

use super::program;

/// A still life that is not built in, and the same one mirrored and with a block beside it.
const STILL_LIFE: &str = "2o$obo$2bo$2bobo$3bobo$5bo$5bobo$6b2o!";
const MIRRORED_WITH_BLOCK: &str = "6b2o5b2o$5bobo5b2o$5bo$3bobo$2bobo$2bo$obo$2o!";

/// A config folder with one pattern beside the config, and two more in a folder that it lists.
fn config_home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("config.toml", "library = ['more']".to_owned()),
        ("patterns/stairs.rle", format!("#N Long stairs\n#O Ann\n{STILL_LIFE}")),
        ("more/glider.rle", "o!".into()),
        ("more/fuse.cells", "OOOOO".into()),
    ] {
        let path = home.path().join("lifelens").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

/// The standard output and the standard error of the program.
fn outputs(home: &TempDir, arguments: &str, input: &str) -> [String; 2] {
    let output =
        program(home.path()).args(arguments.split(' ')).write_stdin(input).output().unwrap();
    [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
}

#[test]
fn patterns_lists_the_users_own_after_the_built_in_ones() {
    let home = config_home();
    let [stairs, _] = outputs(&home, "patterns long stairs --json", "");
    let start = r#"{"name":"stairs","title":"Long stairs","kind":"still life","period":1,"#;
    assert!(stairs.starts_with(start) && stairs.contains(r#""finder":"Ann""#), "{stairs}");

    let [gliders, _] = outputs(&home, "patterns glider --json", "");
    let has_file = Vec::from_iter(gliders.lines().map(|line| line.contains(r#""file":"#)));
    assert_eq!(has_file[..3], [false, true, false]);
}

#[test]
fn identify_uses_the_users_names_only_when_asked() {
    let home = config_home();
    let identify = |options, input| outputs(&home, &format!("identify{options}"), input)[0].clone();
    assert!(identify("", STILL_LIFE).starts_with("Still life"));
    assert!(identify(" --json", STILL_LIFE).contains(r#""name":null"#));
    assert!(identify(" --library", STILL_LIFE).starts_with("Long stairs: still life"));
    assert!(identify(" --library", MIRRORED_WITH_BLOCK).contains("a block and a long stairs"));
    assert!(identify(" --library --json", MIRRORED_WITH_BLOCK).contains(r#""name":"stairs""#));
    assert!(identify(" --library", "o$o$o$o$o!").starts_with("Fuse: becomes a traffic light"));
}

#[test]
fn run_finds_the_users_patterns_only_when_asked() {
    let home = config_home();
    assert!(outputs(&home, "run stairs --json", "")[1].contains("no such file or library pattern"));
    assert!(outputs(&home, "run Stairs --library --json", "")[0].contains(r#""live":14"#));
    for command in ["convert stairs -o - --library", "parent stairs --library"] {
        assert!(outputs(&home, command, "")[0].contains("rule = B3/S23"), "{command}");
    }
    assert!(outputs(&home, "run glider --library --json", "")[0].contains(r#""live":5"#));
}

#[test]
fn a_bad_file_is_reported_once_and_can_be_listed_later() {
    let home = config_home();
    fs::write(home.path().join("lifelens/more/bad.rle"), "3q?").unwrap();
    assert!(outputs(&home, "patterns", "")[1].contains("bad.rle"));
    assert_eq!(outputs(&home, "patterns", "")[1], "");
    assert!(outputs(&home, "patterns --skipped", "")[0].contains("bad.rle"));
}
