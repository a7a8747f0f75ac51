//! Tests that written patterns read back unchanged, and that writers keep to the limits.

use proptest::prelude::*;

use super::*;
use crate::grid::{Cells, Grid, Rect, Size, World};
use crate::testing::{PointSet, any_cells, any_oracle, any_size, cells_of, seeded_config};

fn any_walled_world() -> impl Strategy<Value = World> {
    let tiny = (1..=3_u64, 1..=3_u64).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap());
    prop_oneof![tiny, any_size()].prop_flat_map(|size| {
        let world =
            move |set: PointSet| World { cells: cells_of(&set), ..World::new(Grid::Walls(size)) };
        any_cells(size.rect()).prop_map(world)
    })
}

/// Writes a pattern and reads it again, which must detect the format and give no warning.
fn read_back(pattern: &Pattern, format: Format) -> Pattern {
    let found = read_ok(&write_to_string(pattern, format));
    assert_eq!((found.format, found.warnings), (format, vec![]));
    found.pattern
}

fn endless_pattern(cells: Cells) -> Pattern {
    World { cells, ..World::default() }.into()
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn rle_and_macrocell_hold_any_world(oracle in any_oracle(), generation: u128) {
        let pattern = World { generation, ..oracle.world() }.into();
        prop_assert!(write_to_string(&pattern, Format::Rle).lines().skip(2).all(|line| line.len() <= 70));
        for format in [Format::Rle, Format::Macrocell] {
            prop_assert_eq!(&read_back(&pattern, format), &pattern);
        }
    }

    #[test]
    fn life_105_holds_any_world_but_its_generation(oracle in any_oracle()) {
        let pattern = oracle.world().into();
        let text = write_to_string(&pattern, Format::Life105);
        prop_assert!(text.lines().skip(2).all(|line| line.len() <= 80));
        let world = World { generation: 0, ..oracle.world() };
        prop_assert_eq!(read_back(&pattern, Format::Life105).world, world);
    }

    #[test]
    fn cells_at_the_coordinate_limit_keep_their_places(set in any_cells(Rect::PLANE)) {
        let pattern = endless_pattern(cells_of(&set));
        for format in [Format::Rle, Format::Life105, Format::Life106, Format::Macrocell] {
            prop_assert_eq!(&read_back(&pattern, format), &pattern);
        }
    }

    #[test]
    fn plaintext_holds_the_cells_from_their_corner(set in any_cells(Rect::centred(600, 40))) {
        let cells = cells_of(&set);
        let corner = cells.bounds().map(Rect::top_left).unwrap_or_default();
        let expected = endless_pattern(cells.shifted(-corner.x, -corner.y));
        prop_assert_eq!(read_back(&endless_pattern(cells), Format::Cells), expected);
    }

    #[test]
    fn a_classroom_format_holds_a_walled_world_of_life(world in any_walled_world()) {
        let pattern = world.into();
        for format in [Format::Xdot, Format::Matrix, Format::Coords] {
            prop_assert_eq!(&read_ok(&write_to_string(&pattern, format)).pattern, &pattern, "{}", format);
        }
    }
}

#[test]
fn rle_is_written_as_golly_writes_it() {
    let text = "#CXRLE Pos=-3,7 Gen=12\n#N Two\n#O Nobody\n#C One.\n#C\n#C   Two.\n\
                x = 14, y = 4, rule = B36/S23:T40,30\n2o11bo3$bo!\n";
    assert_eq!(write_to_string(&read_ok(text).pattern, Format::Rle), text);
    let empty = "#CXRLE Pos=0,0 Gen=0\nx = 0, y = 0, rule = B3/S23\n!\n";
    assert_eq!(write_to_string(&Pattern::default(), Format::Rle), empty);
}

#[test]
fn each_format_is_written_in_its_strict_form() {
    let pattern =
        read_ok("#CXRLE Pos=0,1 Gen=9\n#N G\nx = 3, y = 3, rule = B36/S23\nbo2$3o!").pattern;
    let forms = [
        (Format::Cells, "!Name: G\n.O.\n...\nOOO\n"),
        (Format::Life105, "#Life 1.05\n#D Name: G\n#R 23/36\n#P 0 1\n.*\n.\n***\n"),
        (Format::Life106, "#Life 1.06\n1 1\n0 3\n1 3\n2 3\n"),
        (
            Format::Macrocell,
            "[M2] (lifelens)\n#R B36/S23\n#G 9\n#N G\n.*$$***$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3\n",
        ),
    ];
    for (format, text) in forms {
        assert_eq!(write_to_string(&pattern, format), text);
    }
}

#[test]
fn notes_survive_and_never_become_syntax() {
    let comments =
        ["x = 1, y = 1, rule = B2/S", "", "  3o!", "[/code] ```", "#R 2/2", "XRLE Pos=9,9"];
    let lines = comments.map(|comment| format!("#C {comment}\n")).concat();
    let pattern = read_ok(&format!("#N Two\n#O Nobody\n{lines}x = 2, y = 1\n2o!")).pattern;
    assert!(pattern.notes.comments().eq(comments));
    for format in [Format::Rle, Format::Cells, Format::Life105, Format::Macrocell] {
        assert_eq!(read_back(&pattern, format), pattern, "{format}");
    }
}

#[test]
fn a_note_too_long_for_other_programs_is_cut_into_lines() {
    let words = "é".repeat(25_000);
    for format in [Format::Rle, Format::Cells, Format::Macrocell] {
        let text = write_to_string(&read_ok(&format!("#C {words}\no!")).pattern, format);
        assert!(text.lines().all(|line| line.len() < 10_000), "{format}");
        assert_eq!(read_ok(&text).pattern.notes.comments().collect::<String>(), words);
    }

    let words = ["word"; 50].join(" ");
    let text = write_to_string(&read_ok(&format!("#C {words}\no!")).pattern, Format::Life105);
    assert!(text.lines().all(|line| line.len() <= 80));
    assert_eq!(read_ok(&text).pattern.notes.comments().collect::<Vec<_>>().join(" "), words);
}

/// A destination that fails the test as soon as anything is written, so that a writer which misses
/// its limit stops at once.
struct NoOutput;

impl Write for NoOutput {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        panic!("{} bytes were written", bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[test]
fn oversized_output_is_refused_before_anything_is_written() {
    let wide = read_ok("o99999$99999bo!").pattern;
    let blocks = tiled_macrocell("**$**$", 3, 40);
    let solid = |level| tiled_macrocell(&"********$".repeat(8), 3, level);
    let pictures = [Format::Cells, Format::Xdot, Format::Matrix];
    let lists = [Format::Rle, Format::Life105, Format::Life106, Format::Coords];
    for (pattern, formats) in [
        (wide, &pictures[..]),
        (read_ok(&blocks).pattern, &lists),
        // This square is just over the limit on tiles, so a writer that visits them all still ends,
        // and fails before the larger square is tried.
        (read_ok(&solid(18)).pattern, &lists),
        (read_ok(&solid(24)).pattern, &lists),
    ] {
        for format in formats {
            let message = format.write(&pattern, NoOutput).unwrap_err().to_string();
            assert!(message.contains("1 GiB") && message.contains("macrocell"));
        }
    }
}

#[test]
fn coords_is_not_written_with_a_size_that_could_not_be_read() {
    let pattern = read_ok("o3000000000bo!").pattern;
    assert!(matches!(Format::Coords.write(&pattern, &mut Vec::new()), Err(WriteError::Limit(_))));
}

#[test]
fn losses_lists_what_a_format_cannot_hold() {
    let losses = |rule: &str, format: Format| {
        let text = format!("#CXRLE Gen=1\nx = 1, y = 1, rule = {rule}\no!");
        format.losses(&read_ok(&text).pattern.world).len()
    };
    let formats = &Format::ALL[..8];
    let of = |rule| formats.iter().map(|&format| losses(rule, format)).collect::<Vec<_>>();
    assert_eq!(of("B3/S23"), [0, 0, 0, 0, 0, 1, 1, 1]);
    assert_eq!(of("B3/S23:P5,5"), [0, 1, 0, 1, 0, 0, 0, 0]);
    assert_eq!(of("B2/S:K5,5"), [0, 2, 0, 2, 0, 2, 2, 2]);
    assert_eq!(losses("B02/S", Format::Life105), 1);
}

#[test]
fn what_golly_cannot_open_gets_a_warning_but_is_no_loss() {
    let warnings = |text: &str, format: Format| {
        let world = read_ok(text).pattern.world;
        assert_eq!(format.losses(&world), []);
        format.write_warnings(&world)
    };
    for format in [Format::Rle, Format::Life105, Format::Life106] {
        let at = |position| warnings(&format!("#CXRLE Pos={position}\n2o!"), format);
        assert_eq!(at("2147483646,-2147483648"), []);
        assert_eq!(at("2147483647,0"), [Warning::TooFarForGolly(format)]);
        assert_eq!(at("0,-2147483649"), [Warning::TooFarForGolly(format)]);
    }
    assert_eq!(warnings("#CXRLE Pos=9999999999,0\n2o!", Format::Macrocell), []);

    assert_eq!(warnings("o19997bo!", Format::Cells), []);
    assert_eq!(warnings("o19998bo!", Format::Cells), [Warning::TooWideForGolly(Format::Cells)]);

    let under = |rule, format| warnings(&format!("x = 1, y = 1, rule = {rule}\no!"), format);
    assert_eq!(under("B0/S2", Format::Macrocell), [Warning::RuleRefusedByGolly(Format::Macrocell)]);
    assert_eq!(under("B0/S8", Format::Macrocell), []);
    assert_eq!(under("B0/S2", Format::Rle), []);
}

#[test]
fn comments_after_the_cells_of_rle_are_written_back() {
    let text =
        "#C Above.\nx = 3, y = 1\n3o! #C Beside.\n\n#N Late\n#C Below.\nBest wishes\n#D Last.";
    assert_eq!(
        write_to_string(&read_ok(text).pattern, Format::Rle),
        "#CXRLE Pos=0,0 Gen=0\n#N Late\n#C Above.\n#C Beside.\n#C Below.\n#C Last.\n\
         x = 3, y = 1, rule = B3/S23\n3o!\n"
    );
}

#[test]
fn lines_after_the_cells_of_rle_change_no_world_and_take_no_other_patterns_notes() {
    assert_eq!(read_ok("3o!\n#r 23/36\n#CXRLE Gen=5").pattern.world, read_ok("3o!").pattern.world);
    let two_patterns = "x = 3, y = 1\n3o!\n#C Mine.\n\n#N Other\nx = 1, y = 1\no!\n#C Not mine.";
    assert_eq!(read_ok(two_patterns).pattern.notes, read_ok("#C Mine.\n3o!").pattern.notes);
}
