//! Changing the world's rule, size and edges.

use super::*;

#[test]
fn the_edges_cycle_and_never_lose_a_cell() {
    let mut simulator = Simulator::of(GLIDER_IN_WALLS);
    let start = simulator.world().clone();
    let grids = [SetEdges; 3].map(|command| simulator.run(command).grid());
    assert_eq!(grids, ["wrap 6×6", "endless", "walls 6×6"]);
    assert_eq!(simulator.world(), &start);

    simulator.run_all([SetEdges; 2]).answer(GoToCell, "40 -3").run_all([Toggle, SetEdges]);
    assert_eq!(simulator.grid(), "walls 6×44");
    assert_eq!(simulator.live(), 6);
    assert!(simulator.world().get(simulator.cursor()));
}

#[test]
fn a_world_that_never_had_a_size_takes_the_views() {
    let mut simulator = Simulator::of("glider").at_standard_zoom();
    let position = simulator.view().position_of(simulator.cursor());
    assert_eq!(simulator.run(SetEdges).grid(), "walls 20×39");
    assert_eq!(simulator.view().position_of(simulator.cursor()), position);
    assert_eq!(simulator.live(), 5);
}

#[test]
fn the_edges_go_from_any_other_grid_to_walls() {
    let cases = [("K6*,7", "walls 7×6"), ("S6", "walls 6×6"), ("T0,7", "walls 7×39")];
    for (suffix, walls) in cases {
        let glider = format!("x = 3, y = 3, rule = B3/S23:{suffix}\nbo$2bo$3o!");
        let mut simulator = Simulator::of(&glider);
        assert_eq!(simulator.run(SetEdges).grid(), walls);
        assert_eq!(simulator.live(), 5);
    }
}

#[test]
fn a_new_size_keeps_the_kind_of_grid() {
    let mut simulator = Simulator::of(GLIDER_IN_WALLS);
    simulator.answer(SetRule, "Life:K8*,8").answer(SetSize, "9 10");
    assert_eq!(simulator.grid(), "Klein bottle 9×10");
    simulator.answer(SetRule, "Life:S8").answer(SetSize, "9 10");
    assert!(simulator.notice().contains("as many rows as columns"));
}

#[test]
fn rule_size_and_new_shape_the_world() {
    let mut simulator = Simulator::of(GLIDER_IN_WALLS);
    for (command, argument, rule_and_grid) in [
        (SetRule, "b36/s23", "B36/S23:P6,6"),
        (SetRule, "B3/S23:T9,7", "B3/S23:T9,7"),
        (SetSize, "20x30", "B3/S23:T30,20"),
        (NewWorld, "", "B3/S23:P39,20"),
        (NewWorld, "4 5 wrap", "B3/S23:T5,4"),
    ] {
        simulator.answer(command, argument);
        assert_eq!(simulator.world().rule_spec().to_string(), rule_and_grid);
    }
    simulator.enter_in_palette("new endless");
    assert_eq!(simulator.world().rule_spec().to_string(), "B3/S23");
    assert_eq!(
        simulator.answer(Open, "pulsar").answer(SetSize, "1 1").notice(),
        "48 live cells lay outside the world and were dropped"
    );
}

#[test]
fn a_save_that_golly_would_misread_says_so() {
    let mut simulator = Simulator::of("#CXRLE Pos=3000000000,0\n3o!");
    let notice = simulator.answer(Save, "far.rle").notice();
    assert!(notice.starts_with("Saved far.rle, but Golly will misread"), "{notice}");
}

#[test]
fn the_title_has_no_control_or_direction_character() {
    let origin = PatternOrigin::File("a\x1b\u{9b}\u{202e}\u{2067}\u{200f}\u{61c}.rle".into());
    let opened = OpenedPattern::without_file(World::default().into(), origin);
    let title = Simulator::new(opened, Simulator::setup()).tab().document().title();
    assert_eq!(title, format!("a{}.rle", "\u{fffd}".repeat(6)));
}
