//! Tests of where rule files are found, and of the command line under the other families of rules.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use super::{lifelens, program, stdout_of};

const PATTERN: &str = "x = 1, y = 1, rule = Tally\nA!\n";

/// A rule file under which a lone cell in state 1 gets this state.
fn tally(state: u8) -> String {
    format!(
        "@RULE Tally\n@TABLE\nn_states:9\nneighborhood:oneDimensional\nsymmetries:none\n100{state}\n"
    )
}

fn write(root: &Path, path: &str, contents: impl AsRef<[u8]>) {
    let path = root.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

/// The program, started in `root`, which is also its home and holds its config.
fn program_in(root: &Path, arguments: &str) -> Command {
    let mut command = program(root);
    command.current_dir(root).env("HOME", root).env("USERPROFILE", root);
    command.args(arguments.split(' '));
    command
}

fn output_in(root: &Path, arguments: &str) -> String {
    String::from_utf8(program_in(root, arguments).unwrap().stdout).unwrap()
}

#[test]
fn each_place_for_a_rule_file_wins_over_the_later_ones() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    let run = "run patterns/a.rle --rules more --json";
    write(root, "patterns/a.rle", PATTERN);
    write(root, "more/unrelated.txt", "");
    let failure = program_in(root, run).assert().code(1);
    let message = String::from_utf8_lossy(&failure.get_output().stderr);
    assert!(message.contains("there is no Tally.rule in patterns, more"), "{message}");

    for (place, state) in
        [".golly/Rules", "lifelens/rules", "more", "patterns"].into_iter().zip(2..)
    {
        write(root, &format!("{place}/Tally.rule"), tally(state));
        assert!(output_in(root, run).contains(&format!("\"states\":{{\"{state}\":1}}")), "{place}");
    }
    assert!(!output_in(root, "run patterns/a.rle").contains("@RULE"));
    write(root, "patterns/a.rle", format!("{PATTERN}{}", tally(7)));
    assert!(output_in(root, run).contains("\"states\":{\"7\":1}"));
    assert!(
        output_in(root, "run patterns/a.rle --rule Tally:T5,5")
            .ends_with(&format!("G!\n\n{}", tally(7)))
    );
}

#[test]
fn a_rule_file_is_read_as_windows_saves_it() {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("\u{feff}{}", tally(2).replace('\n', " \r\n"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        write(folder.path(), "Tally.rule", bytes);
        let output = output_in(folder.path(), "run --cells 0,0 --rule Tally --rules .");
        assert!(output.ends_with("rule = Tally\nB!\n"), "{output}");
    }
}

#[test]
fn a_rule_name_cannot_lead_out_of_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "Tally.rule", tally(2));
    write(folder.path(), "patterns/a.rle", PATTERN.replace("Tally", "../Tally"));
    program_in(folder.path(), "run patterns/a.rle").assert().code(1);
}

#[test]
#[cfg(unix)]
fn an_inner_rule_passes_through_a_pipe() {
    let output = stdout_of("run -", &format!("{PATTERN}\n{}", tally(3)));
    assert!(output.ends_with(&format!("C!\n\n{}", tally(3))), "{output}");
}

#[test]
fn the_library_lists_a_pattern_once_its_rule_file_has_come() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    write(root, "lifelens/patterns/outer-tally.rle", PATTERN);
    write(root, "lifelens/patterns/inner-tally.rle", format!("{PATTERN}{}", tally(3)));
    assert!(output_in(root, "patterns --skipped").contains("Tally.rule"));
    write(root, "more/Tally.rule", tally(2));
    // The second listing comes from the cache.
    for _ in 0..2 {
        let listing = output_in(root, "patterns tally --rules more");
        assert!(listing.contains("outer-tally") && listing.contains("inner-tally"), "{listing}");
    }
}

#[test]
fn json_counts_the_states_only_if_the_rule_has_more_than_two() {
    let marked = "x = 12, y = 1, rule = LifeSuper\n2A.JBC!";
    let json = stdout_of("run - -g 0 --json", marked);
    assert!(
        json.contains("\"live\":3")
            && json.ends_with("\"states\":{\"1\":2,\"2\":1,\"3\":1,\"10\":1}}\n")
    );
    assert!(!stdout_of("run - -g 0 --json --rule Life", marked).contains("states"));
    assert!(stdout_of("run - -g 0 --rule Life", marked).ends_with("rule = B3/S23\n2o3bo!\n"));
}

#[test]
fn a_grid_is_made_to_suit_larger_than_life() {
    let enlarged = lifelens("run --rows 4 --cols 30 --rule Bugs --json", "").unwrap();
    assert!(String::from_utf8_lossy(&enlarged.stdout).contains("NM:P30,10"));
    assert!(String::from_utf8_lossy(&enlarged.stderr).contains("twice the rule's reach"));
    let refused =
        lifelens("run - --rule Bugs", "x = 1, y = 1, rule = Life:K30,30\no!").assert().code(1);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("not on this grid"));
}
