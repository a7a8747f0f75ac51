//! Inputs with known answers, each listed in its folder's `expected.tsv`.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use itertools::Itertools;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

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
        let mut command = cargo_bin_cmd!();
        command.args(arguments.split(' ')).pipe_stdin(folder.join(input)).unwrap();
        command.assert().success().stdout(expected).stderr("");
    }
}

/// Mistakes that Life programs are known to make. The answers are Golly's.
#[test]
fn the_classic_faults_are_avoided() {
    let folder = folder("faults");
    for [file, steps, generation, x, y, cells] in rows(&folder) {
        let output =
            cargo_bin_cmd!().arg("run").arg(folder.join(&file)).args(["-g", &steps]).unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let lines: Vec<_> = text.lines().collect();
        assert_eq!(lines[0], format!("#CXRLE Pos={x},{y} Gen={generation}"), "{file}");
        assert_eq!(lines[2..].concat(), cells, "{file}");
    }
}
