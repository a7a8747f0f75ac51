//! Reading and writing, through the functions that a caller uses.

use proptest::prelude::*;

use super::*;
use crate::grid::{Grid, Point, Rect, Size};
use crate::testing::{Set, any_cells, any_life, any_size, cells_of, seeded};

fn reading(text: &str) -> Reading {
    read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn written(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    format.write(pattern, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn as_xdot(text: &str) -> String {
    written(&reading(text).pattern, Format::Xdot).replace('\n', "")
}

fn refusal(text: &str) -> String {
    let error = read(text.as_bytes(), None).expect_err(text);
    error.location().map_or(error.to_string(), |at| format!("{}:{} {error}", at.line, at.column))
}

fn any_walled_world() -> impl Strategy<Value = World> {
    let tiny = (1..=3_u64, 1..=3_u64).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap());
    prop_oneof![tiny, any_size()].prop_flat_map(|size| {
        let world =
            move |set: Set| World { cells: cells_of(&set), ..World::new(Grid::Walls(size)) };
        any_cells(size.rect()).prop_map(world)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rle_holds_any_world(naive in any_life(), generation: u128) {
        let pattern = World { generation, ..naive.world() }.into();
        let text = written(&pattern, Format::Rle);
        prop_assert!(text.lines().skip(2).all(|line| line.len() <= 70));
        prop_assert_eq!(reading(&text).pattern, pattern);
    }

    #[test]
    fn rle_holds_cells_at_the_coordinate_limit(set in any_cells(Rect::PLANE)) {
        let pattern = World { cells: cells_of(&set), ..World::default() }.into();
        prop_assert_eq!(reading(&written(&pattern, Format::Rle)).pattern, pattern);
    }

    #[test]
    fn every_format_holds_a_walled_world_of_life(world in any_walled_world()) {
        let pattern = world.into();
        for &format in Format::ALL {
            prop_assert_eq!(&reading(&written(&pattern, format)).pattern, &pattern, "{}", format);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_or_refused_in_one_clean_line(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..14),
        format in prop::option::of(prop::sample::select(Format::ALL)),
    ) {
        if let Err(error) = read(pieces.concat().as_bytes(), format) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "-", "9223372036854775807", "99999999999999999999", " ", "\n", "\r", ",", "é",
    "\x1b", "\u{a0}", "b", "o", "$", "!", "x", ".", "#", "=", "x = 1, y = 1", "rule = ", "B3/S23",
    ":T", ":P3,3", "#CXRLE ", "Pos=", "Gen=", "#r", "#N", "1 1\n", "²",
];

#[test]
fn rle_is_written_as_golly_writes_it() {
    let text = "#CXRLE Pos=-3,7 Gen=12\n#N Two\n#O Nobody\n#C One.\n#C\n#C   Two.\n\
                x = 14, y = 4, rule = B36/S23:T40,30\n2o11bo3$bo!\n";
    assert_eq!(written(&reading(text).pattern, Format::Rle), text);
    let empty = "#CXRLE Pos=0,0 Gen=0\nx = 0, y = 0, rule = B3/S23\n!\n";
    assert_eq!(written(&Pattern::default(), Format::Rle), empty);
}

#[test]
fn rle_is_placed_as_golly_places_it() {
    let corner = |text| reading(text).pattern.world.bounds().unwrap().top_left();
    assert_eq!(corner("x = 9, y = 9\no!"), Point::new(0, 0));
    assert_eq!(corner("x = 4, y = 3, rule = B3/S23:P10,10\no!"), Point::new(-2, -1));
    assert_eq!(corner("x = 11, y = 3, rule = B3/S23:P10,10\no!"), Point::new(-5, -5));
    assert_eq!(corner("#CXRLE Pos=3,4\nx = 1, y = 1, rule = B3/S23:T10,10\no!"), Point::new(3, 4));
    assert_eq!(corner("#C first\n#CXRLE Pos=3,4\nx = 1, y = 1\no!"), Point::new(0, 0));
}

#[test]
fn rle_is_read_in_its_looser_forms() {
    let forms = [
        "bo$2bo$3o!",
        "\u{feff}x=3,y=3,rule=23/3\r\nbob$2\r\nbo$\r\n#C aside\r\n3o",
        "X = 3, Y = 3, RULE = b3/s23 .A$2.A$3A! and more",
    ];
    for form in forms {
        assert_eq!(as_xdot(form), ".x.#..x#xxx#=", "{form:?}");
    }
}

#[test]
fn cells_outside_a_finite_world_are_dropped_and_counted() {
    let reading = reading("x = 0, y = 0, rule = B3/S23:P3,1\n2000000000o$o!");
    assert_eq!(reading.pattern.world.live(), 3);
    assert_eq!(reading.warnings, [Warning::Dropped(1_999_999_998)]);
}

#[test]
fn notes_lose_their_control_characters() {
    let notes =
        read(b"#N a\x1b[2Jb\n#O Andr\xe9\x9b\nx = 1, y = 1\no!", None).unwrap().pattern.notes;
    assert_eq!((notes.name(), notes.author()), (Some("a [2Jb"), Some("André")));
}

#[test]
fn the_classroom_formats_are_read_as_people_type_them() {
    let forms = [
        (Format::Xdot, ".X.#\r\n#\r\nx . x =\r\ng q"),
        (Format::Xdot, ".x#...#x.x#"),
        (Format::Matrix, "3 3 0 1 0 0 0 0 1 0 1"),
        (Format::Matrix, "Week 3, 2 grids\n\n3;3;\n010\n000\n101\n"),
        (Format::Matrix, "0,1,0\n0,0,0\n1,0,1\n,,\n"),
        (Format::Coords, "3, 3\n3\n(0, 1) [2, 0] (2,2)\ng\nx\nq\n"),
        (Format::Coords, "3 3 3 0 1 2 0 2 2 g g"),
    ];
    for (format, form) in forms {
        assert_eq!((reading(form).format, as_xdot(form).as_str()), (format, ".x.#...#x.x#="));
    }
}

#[test]
fn where_matrix_and_coords_both_fit_the_lines_decide() {
    assert_eq!(as_xdot("1 3\n1 0 1\n"), "x.x#=");
    assert_eq!(as_xdot("1 3\n1\n0 1\n"), ".x.#=");
    assert!(refusal("1 3 1 0 1").contains("--from"));
    assert_eq!(read(b"1 3 1 0 1", Some(Format::Coords)).unwrap().pattern.world.live(), 1);
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let refusals = [
        (" \n", "it is empty"),
        ("#Life 1.06\n0 1\n1 1\n", "it is no pattern"),
        ("\0PNG", "it is binary data"),
        ("Dear all,\nsee you.", "it is no pattern"),
        (".x.\n..x\nxxx\n", "3:4 it ends where the # or ="),
        ("x = 3, y = 3\nbo$2b?$3o!", "2:6 '?' means nothing here"),
        ("x = 3, y = 3\nbo$2", "2:5 it ends where the b, o or $"),
        ("x = 3, y = 3\n0o!", "2:1 '0' means nothing here"),
        ("x = 3, y = 3\npA!", "2:1 'p' means nothing here"),
        ("x = 1, y = 1, rule = B39/S23\no!", "1:22 the rule \"B39/S23\" counts 9"),
        ("x = 1, y = 1\n4611686018427387905bo!", "2:21 a cell would lie past"),
        ("x = 1, y = 1\n2000000000o!", "2:11 the pattern is too large"),
        ("#CXRLE Gen=340282366920938463463374607431768211456\no!", "1:12 the generation would"),
        ("..x#\n..é#\n=", "2:3 'é' means nothing here"),
        ("3 4\n0 1 0 0\n0 1 0 0\n0 1 0\n", "a 3×4 matrix needs 12 values, but there are 11"),
        ("10 10\n0 1 0 1\n", "a 10×10 matrix needs 100 values, but there are 4"),
        ("2 2\n2 1\n0 1\n", "2:1 '2' means nothing here"),
        ("-3 3\n0 1 0\n", "1:1 -3 is negative"),
        ("3 3\n0 l 0\n0 1 0\n0 1 0\n", "2:3 'l' means nothing here"),
        ("3 3\n000\n11l\n000\n", "3:3 'l' means nothing here"),
        ("5 5\n2\n1 1\n2 2\nl 3\n", "5:1 the number of live cells is given as 2"),
        ("O,1,0\n0,1,0\n0,1,0\n", "1:1 'O' means nothing here"),
        ("1,,\n,1,\n,,1\n", "2:1 this row does not line up"),
        ("\t1\n1\t\n", "2:1 this row does not line up"),
        ("1 1 0\n0 1 0\n0 1\n", "3:1 this row does not line up with the first, of 3"),
        ("0 1 0\n0 2 0\n", "2:3 '2' means nothing here"),
        ("x = 3, y = 3, rule = b3 s23\n3o!", "1:25 expected a rule without blanks"),
        ("x = 3, y = 3, rule = B3/S23:T10, 10\n3o!", "1:34 expected a rule without blanks"),
        ("!Name: Block\nOO\nOO\n", "it is no pattern"),
        ("A book!\nOO\nOO\n", "it is no pattern"),
        ("0 3\n", "1:1 a world needs at least 1 row"),
        ("5 9\n2\n1 2\n5 3\n", "4:1 row 5, column 3 is outside"),
        ("5 9\n1\n5 3\n", "3:1 row 5, column 3 is outside"),
        ("5 9\n10\n1 2\n", "3:4 it ends where the row of a live cell"),
        ("5 9\n2\n1 2\n1 3\n1 4\n", "5:1 the number of live cells is given as 2"),
    ];
    for (text, start) in refusals {
        assert!(refusal(text).starts_with(start), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn a_stream_is_read_up_to_the_closing_mark() {
    let patterns =
        ["x.#\n.x#\n=\n", "#\nx\n#=\n", "x=\n", "#C Wow!\nx = 1, y = 1\n#C Wow!\no!\n", "3o!\n"];
    for pattern in patterns {
        let stream = format!("{pattern}more\n");
        assert_eq!(take_pattern(stream.as_bytes()).unwrap(), pattern.as_bytes(), "{pattern:?}");
    }
    let unmarked = b"Wow! n=1\n1 1\n1\n";
    assert_eq!(take_pattern(&unmarked[..]).unwrap(), unmarked);
}

#[test]
fn an_xdot_world_may_start_with_an_empty_row() {
    for text in ["#x.#=", "#\nx.#\n=", "#x.#\n="] {
        assert_eq!(as_xdot(text), "..#x.#=", "{text:?}");
    }
}

#[test]
fn a_vast_picture_is_refused_before_anything_is_written() {
    let pattern = reading("x = 1, y = 1, rule = B3/S23:P100000,100000\no!").pattern;
    for format in [Format::Xdot, Format::Matrix] {
        let mut out = Vec::new();
        assert!(matches!(format.write(&pattern, &mut out), Err(WriteError::TooLarge)));
        assert!(out.is_empty());
    }
}

#[test]
fn a_classroom_format_owns_up_to_what_it_cannot_hold() {
    let world = reading("x = 1, y = 1, rule = B2/S:T5,5\no!").pattern.world;
    assert_eq!((Format::Matrix.losses(&world).len(), Format::Rle.losses(&world).len()), (2, 0));
}
