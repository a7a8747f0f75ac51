//! Runs the inputs in `tests/cases`, whose answers are listed in each folder's `expected.tsv`.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::lifelens;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

/// The rows of a folder's `expected.tsv`, without the headings.
fn rows<const COLUMNS: usize>(folder: &Path) -> Vec<[String; COLUMNS]> {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let row = |line: &str| line.split('\t').map(str::to_owned).collect_array().unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(row).collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
fn the_classroom_programs_print_exactly_what_is_expected() {
    let folder = folder("classroom");
    for [arguments, input, output] in rows(&folder) {
        let expected = fs::read_to_string(folder.join(output)).unwrap();
        let mut command = lifelens("", "");
        command.args(arguments.split(' ')).pipe_stdin(folder.join(input)).unwrap();
        command.assert().success().stdout(expected).stderr("");
    }
}

/// Runs each pattern of the folder `name`, and compares the result with Golly's. A position of `-`
/// means that the pattern's format has no position.
fn check_worlds(name: &str) {
    let folder = folder(name);
    for [file, steps, generation, x, y, cells] in rows(&folder) {
        let mut command = lifelens("", "");
        let output = command.arg("run").arg(folder.join(&file)).args(["--to", "rle", "-g", &steps]);
        let text = String::from_utf8(output.unwrap().stdout).unwrap();
        let position = if x == "-" { String::new() } else { format!("#CXRLE Pos={x},{y}") };
        let first = text.lines().next().unwrap();
        assert!(first.ends_with(&format!("{position} Gen={generation}")), "{file}: {first}");
        let body = text.lines().filter(|line| !line.starts_with('#')).skip(1).join("");
        // A rule file may follow the cells.
        assert_eq!(body.split_inclusive('!').next(), Some(cells.as_str()), "{file}");
    }
}

/// Each of these cases exposes a mistake that Life programs are known to make.
#[test]
fn the_classic_faults_are_avoided() {
    check_worlds("faults");
}

#[test]
fn one_pattern_is_read_in_every_form() {
    check_worlds("forms");
}

#[test]
fn every_rule_family_and_grid_runs_as_in_golly() {
    check_worlds("rules");
}

#[test]
fn more_states_and_a_longer_reach_run_as_in_golly() {
    check_worlds("states");
}

#[test]
fn a_bad_file_is_named_with_the_cause() {
    check_refusals("refused");
}

#[test]
fn a_bad_rule_or_rule_file_is_named_with_the_cause() {
    check_refusals("states-refused");
}

fn check_refusals(name: &str) {
    let folder = folder(name);
    for [file, cause] in rows(&folder) {
        let failure = lifelens("", "").current_dir(&folder).args(["run", &file]).assert().code(1);
        let message = String::from_utf8_lossy(&failure.get_output().stderr);
        assert!(message.contains(&file) && message.contains(&cause), "{message}");
    }
}
