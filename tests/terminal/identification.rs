//! Tests of what the simulator finds out about a world in the background.

use super::{CHAOTIC_WORLD, Session};

#[test]
fn the_fate_is_shown_with_no_key_pressed_and_an_edit_replaces_it() {
    let mut session = Session::simulator("r-pentomino");
    session.expect("1103").expect("8 blocks").expect("dies of overcrowding");
    session.send(" ").expect("dies at generation 3");
    assert!(!session.text().contains("1103"));
    // Undo the edit, and run until the world repeats.
    session.send("u:settle\r").expect("Gen 1103   Live 116");
    // Open the census, move down to the gliders, and go to one.
    session.send("ij").expect("xq4_153").send("\r").expect("part of a glider");
    // Follow the glider for 1000 generations.
    session.send("t1000g").expect("Gen 2103").expect("following").expect(" a glider");
}

#[test]
fn a_long_search_holds_up_no_key() {
    let mut session = Session::simulator(CHAOTIC_WORLD);
    // Each Space is an edit, which starts the search again.
    session.send(&" ".repeat(500)).send("5g").expect("Gen 5 ");
    session.expect("unknown: not settled");
}

#[test]
fn ages_include_skipped_generations() {
    let mut session = Session::simulator("block");
    // Colour by age, and step 500 generations at once.
    session.send("e500g").expect("age 500").expect("─ coloured by age · ");
}
