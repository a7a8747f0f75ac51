//! Tests that an autosave holds its rule's file.

use lifelens::{Point, Rect};

use super::*;

const PATTERN: &str = "x = 2, y = 1, rule = Ageing\nAB!\n@RULE Ageing\n@TABLE\nn_states:3\n\
                       neighborhood:oneDimensional\nsymmetries:none\n1002\n@NAMES\n2 old";

/// Autosaves `start` as if it had run for a generation, and reads it back.
fn resumed(start: &World) -> ResumedAutosave {
    let mut world = start.clone();
    world.set_generation(1);
    let draft = Draft {
        slot: AutosaveSlot { tab: TabId(0), number: 0 },
        world,
        start: (start.clone(), 0),
        notes: Arc::default(),
        title: String::new(),
        origin: PatternOrigin::New,
        format: Format::Rle,
        saved_view: SavedView::default(),
        saved_state: SavedState::Unsaved,
        kind: WorkKind::Drawing,
        known_file: None,
        resumed_from: None,
    };
    let folder = tempfile::tempdir().unwrap();
    AutosaveWriter::new(folder.path().into()).write(&draft).unwrap();
    newest(folder.path()).unwrap()
}

#[test]
fn a_rule_file_comes_back_from_either_format_and_keeps_its_origin() {
    let small = lifelens::read(PATTERN.as_bytes(), None).unwrap().pattern.world;
    let mut huge = small.clone();
    huge.set_area(Rect::spanning(Point::new(0, 9), Point::new(1 << 20, 1 << 20)), 2);
    assert_eq!([&small, &huge].map(Format::best_for), [Format::Rle, Format::Macrocell]);
    let rules = [small.rule(), small.rule().to_outer()];
    for (mut world, rule) in itertools::iproduct!([small, huge], rules) {
        world.set_rule(rule);
        let autosave = resumed(&world);
        assert_eq!(autosave.opened_at_start().reading.pattern.world, world);
        let found = autosave.opened.reading.pattern.world.rule();
        assert_eq!((found.inner_text(), found.state_name(2)), (rule.inner_text(), Some("old")));
    }
}
