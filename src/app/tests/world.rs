//! The world's rule, size and edges.

use super::*;

#[test]
fn w_cycles_the_edges_and_never_loses_a_cell() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    let start = it.app.world().clone();
    assert_eq!(["w", "w", "w"].map(|key| grid(it.keys(key))), ["wrap 6×6", "endless", "walls 6×6"]);
    assert_eq!(it.app.world(), &start);
    it.keys("ww:at 40 -3\n w");
    assert_eq!((grid(&it), it.app.world().live()), ("walls 6×44".into(), 6));
    assert!(it.app.world().get(it.app.cursor));
}

#[test]
fn a_world_that_never_had_a_size_takes_the_views() {
    let mut it = Harness::of("glider");
    let on_screen = it.app.view.glyph_of(it.app.cursor);
    assert_eq!(grid(it.keys("w")), "walls 20×39");
    assert_eq!((it.app.view.glyph_of(it.app.cursor), it.app.world().live()), (on_screen, 5));
}

#[test]
fn w_goes_from_any_other_grid_to_walls() {
    for (suffix, walls) in [("K6*,7", "walls 7×6"), ("S6", "walls 6×6"), ("T0,7", "walls 7×39")]
    {
        let mut it = Harness::of(&format!("x = 3, y = 3, rule = B3/S23:{suffix}\nbo$2bo$3o!"));
        assert_eq!((grid(it.keys("w")), it.app.world().live()), (walls.into(), 5));
    }
}

#[test]
fn a_new_size_keeps_the_kind_of_grid() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    assert_eq!(grid(it.keys(":rule Life:K8*,8\n:size 9 10\n")), "Klein bottle 9×10");
    assert!(it.keys(":rule Life:S8\n:size 9 10\n").notice().contains("as many rows as columns"));
}

#[test]
fn rule_size_and_new_shape_the_world() {
    let mut it = Harness::of(GLIDER_IN_WALLS);
    let mut spec = |keys| it.keys(keys).app.world().rule_spec().to_string();
    assert_eq!(spec(":rule b36/s23\n"), "B36/S23:P6,6");
    assert_eq!(spec(":rule B3/S23:T9,7\n"), "B3/S23:T9,7");
    assert_eq!(spec(":size 20x30\n"), "B3/S23:T30,20");
    assert_eq!(spec("n\n"), "B3/S23:P39,20");
    assert_eq!(spec("n4 5 wrap\n"), "B3/S23:T5,4");
    assert_eq!(spec(":new endless\n"), "B3/S23");
    assert_eq!(
        it.keys("opulsar\n:size 1 1\n").notice(),
        "48 live cells lay outside the world and were dropped"
    );
}
