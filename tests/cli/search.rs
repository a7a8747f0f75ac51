//! `search`, `parent` and `find`.

use serde_json::Value;

use super::*;

fn json_of(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&stdout_of(arguments, input)).unwrap()
}

/// Runs the program, asserts that it fails with status 1, and returns its message.
fn refusal(arguments: &str, input: &str) -> String {
    let output = lifelens(arguments, input).assert().code(1).stdout("");
    String::from_utf8(output.get_output().stderr.clone()).unwrap()
}

#[test]
fn a_soup_is_the_one_that_catagolue_makes_and_leaves_its_census() {
    let mut command = lifelens("search --soups 1 --json --seed", "");
    let census: Value = serde_json::from_slice(&command.arg("k_lifelens").unwrap().stdout).unwrap();
    let rows = census["census"].as_array().unwrap().iter();
    let rows = Vec::from_iter(
        rows.map(|row| (row["apgcode"].as_str().unwrap(), row["count"].as_u64().unwrap())),
    );
    assert_eq!(rows, [("xs4_33", 5), ("xq4_153", 2), ("xp2_7", 1), ("xs6_356", 1), ("xs6_696", 1)]);

    let soup = lifelens("search --show", "").arg("k_lifelens0").unwrap().stdout;
    let identity = json_of("identify - --json", str::from_utf8(&soup).unwrap());
    assert_eq!(identity["census"][0]["count"], 5);
}

#[test]
fn parts_of_a_search_merge_into_the_whole_however_they_were_saved() {
    let part = |first, soups| {
        stdout_of(&format!("search --seed k --first {first} --soups {soups} --json"), "")
    };
    let saved = format!("\u{feff}{}\r\n{}", part(12, 18).trim(), part(0, 12));
    assert_eq!(stdout_of("search --merge - --json", &saved), part(0, 30));
    assert!(stdout_of("search --merge -", &saved).starts_with("B3/S23 C1: 30 soups, "));

    assert!(
        refusal("search --merge -", &(part(0, 3) + &part(2, 3))).contains("both have the soup k2")
    );
    let other = stdout_of("search --soups 1 --rule HighLife --json", "");
    assert!(refusal("search --merge -", &(part(0, 1) + &other)).contains("B36/S23 C1"));
    assert!(
        refusal("search --merge -", "{}")
            .contains("standard input: it is not the JSON of a search")
    );
    let forged = part(0, 1).replace("xs4_33", "xs4\\u001b");
    assert!(!refusal("search --merge -", &forged).contains('\x1b'));
}

#[test]
fn a_search_warns_of_a_rule_that_explodes() {
    let output = lifelens("search --rule Seeds --seed k --soups 12", "").assert().success();
    assert!(String::from_utf8_lossy(&output.get_output().stderr).contains("this rule explodes"));
}

#[test]
fn a_parent_runs_to_its_pattern_and_a_garden_of_eden_fails() {
    let parent = stdout_of("parent pulsar", "");
    assert_eq!(run_as_xdot("- -g 1", &parent), run_as_xdot("pulsar -g 0", ""));
    assert!(refusal("parent --rows 1 --cols 2 --cells 0,0_0,1", "").contains("Garden of Eden"));
}

#[test]
fn find_fills_a_box_or_a_template_or_says_that_nothing_fits() {
    let ship = stdout_of("find --rows 5 --cols 5 --period 4 --move -1,1", "");
    let identity = json_of("identify - --json", &ship);
    assert_eq!(
        (&identity["name"], &identity["dx"], &identity["dy"]),
        (&"glider".into(), &(-1).into(), &1.into())
    );

    for template in ["O?\n??", "\u{feff}!A block\r\n\r\nO? \r\n??\r\n\r\n"] {
        let block = stdout_of("find - --period 1", template);
        assert!(block.starts_with("#CXRLE Pos=0,0") && block.ends_with("2o$2o!\n"), "{block}");
    }
    assert!(
        refusal("find --rows 4 --cols 4 --period 3", "")
            .contains("no oscillator of period 3 fits the box")
    );
    assert!(refusal("find - --period 1", "??\n?x").contains("line 2: 'x' is none of"));
    assert!(
        refusal("find --rows 9999 --cols 9999 --period 2", "").contains("the limit is 250,000")
    );
}

#[test]
fn identify_says_what_a_gun_emits() {
    let gun = json_of("identify gosper-glider-gun --json", "");
    assert_eq!(gun["emits"].to_string(), r#"[{"apgcode":"xq4_153","count":1,"name":"glider"}]"#);
    assert_eq!(gun["proved"], true);
    assert!(json_of("identify space-rake --json", "")["emits"].is_null());
}
