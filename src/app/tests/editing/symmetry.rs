//! Drawing with a symmetry.

use lifelens::internal::Symmetry;

use super::*;

/// The cells, counted from the centre's cell, that toggling the cell 3 right and 1 down gives.
fn images_under(name: &str) -> Vec<(i64, i64)> {
    let mut simulator = Simulator::of("20 20 0");
    simulator.answer(GoToCell, "9 8").enter_in_palette(&format!("symmetry {name}"));
    let centre = simulator.cursor();
    simulator.run_times(3, MoveRight).run_all([MoveDown, Toggle]);
    simulator
        .world()
        .live_cells()
        .map(|cell| (cell.x - centre.x, cell.y - centre.y))
        .sorted()
        .collect()
}

#[test]
fn each_of_catagolues_names_gives_its_images() {
    #[rustfmt::skip]
    let cases: [(&str, &[(i64, i64)]); _] = [
        ("C1", &[(3, 1)]),
        ("C2_1", &[(-3, -1), (3, 1)]),
        ("C2_2", &[(-4, -1), (3, 1)]),
        ("C2_4", &[(-4, -2), (3, 1)]),
        ("C4_1", &[(-3, -1), (-1, 3), (1, -3), (3, 1)]),
        ("C4_4", &[(-4, -2), (-2, 3), (1, -4), (3, 1)]),
        ("D2_+1", &[(3, -1), (3, 1)]),
        ("D2_+2", &[(3, -2), (3, 1)]),
        ("D2_x", &[(1, 3), (3, 1)]),
        ("D4_+1", &[(-3, -1), (-3, 1), (3, -1), (3, 1)]),
        ("D4_+2", &[(-4, -1), (-4, 1), (3, -1), (3, 1)]),
        ("D4_+4", &[(-4, -2), (-4, 1), (3, -2), (3, 1)]),
        ("D4_x1", &[(-3, -1), (-1, -3), (1, 3), (3, 1)]),
        ("D4_x4", &[(-4, -2), (-2, -4), (1, 3), (3, 1)]),
        ("D8_1", &[(-3, -1), (-3, 1), (-1, -3), (-1, 3), (1, -3), (1, 3), (3, -1), (3, 1)]),
        ("D8_4", &[(-4, -2), (-4, 1), (-2, -4), (-2, 3), (1, -4), (1, 3), (3, -2), (3, 1)]),
        ("left-right", &[(-3, 1), (3, 1)]),
        ("left-right-even", &[(-4, 1), (3, 1)]),
        ("other-diagonal", &[(-1, -3), (3, 1)]),
    ];
    assert_eq!(cases.len(), Symmetry::ALL.len());
    for (name, images) in cases {
        assert_eq!(images_under(name), images, "{name}");
    }
}

#[test]
fn a_name_may_be_plain_or_short_and_a_wrong_one_is_explained() {
    assert_eq!(images_under("d8"), images_under("D8_1"));
    assert_eq!(images_under("Half turn"), images_under("C2_1"));
    let mut simulator = Simulator::of("glider");
    let error = simulator.enter_in_palette("symmetry corss").prompt().unwrap().error().unwrap();
    assert!(error.ends_with("did you mean cross?"), "{error}");
}

#[test]
fn a_pulsar_takes_two_typed_rows() {
    let mut simulator = Simulator::of("20 20 0");
    simulator.answer(SetSymmetry, "eightfold");
    simulator.type_text("j\"").enter("..xxx").type_text("4j\"").enter("..xxx");
    assert_eq!(simulator.shape(), Simulator::of("pulsar").shape());
}

#[test]
fn the_picker_offers_a_symmetry_when_there_is_none_and_otherwise_off() {
    let mut simulator = Simulator::of("20 20 0");
    assert_eq!(simulator.answer(SetSymmetry, "").run_all([MoveRight, Toggle]).live(), 2);
    assert_eq!(simulator.answer(SetSymmetry, "").run_all([MoveRight, Toggle]).live(), 3);
}

#[test]
fn drawing_over_a_live_cell_still_makes_its_images() {
    let mut simulator = Simulator::of("20 20 0");
    simulator.run_all([MoveRight, Toggle, MoveLeft]).answer(SetSymmetry, "left-right");
    assert_eq!(simulator.run(MoveRight).draw_line(2).shape(), "2ob2o!");
}

#[test]
fn a_mirrored_soup_has_the_density_that_was_asked_for() {
    let mut simulator = Simulator::of("101 101 0");
    let live = simulator.answer(SetSymmetry, "D8_1").answer(FillAtRandom, "30%").live();
    assert!((2700..3400).contains(&live), "{live}");
}

#[test]
fn another_world_ends_the_symmetry_and_another_size_moves_it() {
    let mut simulator = Simulator::of("20 20 0");
    simulator
        .answer(GoToCell, "3 4")
        .answer(SetSymmetry, "left-right")
        .run_all([MoveRight, Toggle]);
    assert_eq!(simulator.answer(SetSize, "30 30").run_all([MoveRight, Toggle]).shape(), "2ob2o!");
    assert_eq!(simulator.answer(NewWorld, "20 20").run_all([MoveRight, Toggle]).live(), 1);
}
