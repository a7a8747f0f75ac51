//! The lists that a search fills.

use super::*;

#[test]
fn the_soup_list_has_counts_a_preview_and_the_rarity() {
    let mut screen = TestScreen::of("block", 80, 24);
    screen.simulator.run(SearchSoups).continue_search(2);
    assert_snapshot!(screen.after(&[Press(Key::PageDown)]));
}

#[test]
fn the_placements_are_listed_with_the_nearest_first() {
    let mut screen = TestScreen::of("glider", 80, 20);
    screen.simulator.answer(GoToCell, "8 5").answer(PickPattern, "glider");
    screen.simulator.answer(TryPlacements, "dies").continue_search(5);
    assert_snapshot!(screen.after(&[]));
}

#[test]
fn a_rule_that_explodes_says_so_in_a_screen_of_any_size() {
    for (columns, rows) in [(40, 10), (120, 40)] {
        let mut screen = TestScreen::of("x = 1, y = 1, rule = Seeds\no!", columns, rows);
        screen.simulator.run(SearchSoups).continue_search(2);
        assert!(screen.after(&[]).contains("This rule explodes"));
    }
}
