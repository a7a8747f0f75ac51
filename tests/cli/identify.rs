//! Tests of `lifelens identify`.

use serde_json::{Value, json};

use super::{lifelens, stdout_of};

/// The parsed output of `identify --json`.
fn identity(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&stdout_of(&format!("identify --json {arguments}"), input)).unwrap()
}

/// The JSON without its null keys, and without `looked`. Also asserts that no key is missing.
fn non_null_keys(arguments: &str, input: &str) -> Value {
    let mut identity = identity(arguments, input);
    let keys = identity.as_object_mut().unwrap();
    assert_eq!(keys.len(), 24);
    keys.retain(|key, value| !value.is_null() && key != "looked");
    identity
}

#[test]
fn each_kind_has_the_keys_that_apply() {
    assert_eq!(
        non_null_keys("", "#CXRLE Gen=7\n2o$o!"),
        json!({"kind": "still-life", "since": 1, "period": 1, "dx": 0, "dy": 0, "name": "block",
            "apgcode": "xs4_33", "live_min": 4, "live_max": 4, "heat": 0.0, "volatility": 0.0,
            "rotor": 0, "stator": 4, "strict_volatility": 0.0, "mod": 1, "width": 2, "height": 2,
            "min_rule": "B/S3a", "max_rule": "B1e2-a345678/S012345678",
            "census": [{"apgcode": "xs4_33", "name": "block", "count": 1}]})
    );
    assert_eq!(
        non_null_keys("glider --rows 5 --cols 7 --edges wrap", ""),
        json!({"kind": "spaceship", "since": 0, "period": 4, "dx": 1, "dy": 1, "name": "glider",
            "speed": "c/4 diagonal", "apgcode": "xq4_153", "live_min": 5, "live_max": 5, "heat": 4.0,
            "mod": 2, "width": 3, "height": 3, "min_rule": "B3aijn/S2ae3jnr", "max_rule": "B2ikn34-r5-n678/S0234-k5678",
            "census": [{"apgcode": "xq4_153", "name": "glider", "count": 1}]})
    );
    assert_eq!(
        non_null_keys("diehard", ""),
        json!({"kind": "dies", "since": 130, "name": "diehard", "census": []})
    );
    assert_eq!(
        non_null_keys("herschel", ""),
        json!({"kind": "settles", "since": 128, "name": "herschel", "census": [
            {"apgcode": "xs4_33", "name": "block", "count": 2},
            {"apgcode": "xq4_153", "name": "glider", "count": 2},
            {"apgcode": "xs6_356", "name": "ship", "count": 1}]})
    );
    assert_eq!(
        non_null_keys("gosper-glider-gun", ""),
        json!({"kind": "grows", "since": 0, "period": 30, "dx": 0, "dy": 0, "name": "gosper-glider-gun",
            "proved": true, "emits": [{"apgcode": "xq4_153", "name": "glider", "count": 1}]})
    );
    assert_eq!(
        non_null_keys("acorn --max-generations 1e3", ""),
        json!({"kind": "unknown", "name": "acorn"})
    );
    assert_eq!(identity("acorn --max-generations 1e3", "")["looked"], 1000);
}

#[test]
fn an_oscillator_has_a_rotor_and_a_stator() {
    let pulsar = identity("pulsar", "");
    let figures = ["rotor", "stator", "mod", "width", "height"].map(|key| pulsar[key].as_u64());
    assert_eq!(figures, [64, 24, 3, 15, 15].map(Some));
    assert_eq!(pulsar["strict_volatility"], pulsar["volatility"]);
}

#[test]
fn without_json_the_answer_is_a_few_lines() {
    assert_eq!(
        stdout_of("identify traffic-light", ""),
        "Traffic light: oscillator, period 2: 4 blinkers
  Period      2 generations until it repeats
  Population  12 live cells
  Size        9 by 9 cells, width by height, over a whole period
  Heat        16 cells change in a generation
  Rotor       16 cells switch on and off
  Stator      4 cells stay alive all the time
  Volatility  0.8 of its cells ever change
  Strict vol. 0.8 of its cells take the full period to repeat
  Mod         2 generations until its shape is back in any orientation
  apgcode     xp2_s01110szw222
  Min rule    B3i/S2i
  Max rule    B2-an345678/S01c2345678

      4  blinker  oscillator, period 2  xp2_7
"
    );
}

#[test]
fn engine_options_change_no_answer_and_too_little_memory_is_an_error() {
    assert_eq!(
        identity("acorn --engine hashlife --threads 1 --memory 8M", ""),
        identity("acorn", "")
    );
    let output = lifelens("identify --rows 2000 --cols 2000 --random 0.5 --memory 1M", "").output();
    let error = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(error.contains("too large to identify; raise --memory"), "{error}");
}

#[test]
fn an_object_of_life_has_its_name_under_another_rule_too() {
    assert_eq!(identity("blinker --rule HighLife", "")["name"], "blinker");
    assert_eq!(identity("blinker --rule B3/S", "")["name"], Value::Null);
}
