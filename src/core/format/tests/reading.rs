//! Tests of reading patterns as people save and type them.

use itertools::iproduct;

use super::*;
use crate::grid::{Point, Rect};

const GLIDER: &str = ".x.#..x#xxx#=";

/// One glider in every format.
const CLEAN_GLIDERS: [(Format, &str); 10] = [
    (Format::Rle, "#CXRLE Pos=4,5 Gen=6\n#N G\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n"),
    (Format::Cells, "!Name: G\n\n.O\n..O\nOOO\n"),
    (Format::Life105, "#Life 1.05\n#R 23/36\n#P -1 -1\n.*\n..*\n***\n"),
    (Format::Life106, "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n"),
    (Format::Macrocell, "[M2] (x)\n#R B36/S23\n#G 7\n.*$..*$***$\n4 0 0 0 1\n"),
    (Format::Xdot, ".x.#\n..x#\nxxx#\n=\n"),
    (Format::Matrix, "3 3\n0 1 0\n0 0 1\n1 1 1\n"),
    (Format::Coords, "3 3\n5\n0 1\n1 2\n2 0\n2 1\n2 2\n"),
    (Format::Mcell, "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L .A$2.A$\n#L 3A\n"),
    (Format::Apgcode, "xq4_456\n"),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_format_is_read_however_it_was_saved() {
    let manglers: &[fn(&str) -> Vec<u8>] = &[
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replace('\n', "\r\r\n").into(),
        |text| text.replace('\n', "\n\r").into(),
        |text| text.replace('\n', "\u{2028}").into(),
        |text| text.replace('\n', " \t\n").into(),
        |text| text.replace(' ', "\u{a0}").replace('-', "−").into(),
        |text| text.trim_end().into(),
        |text| text.to_uppercase().into(),
        |text| format!("\u{feff}{text}\x1a").into(),
        |text| format!("\n\n{text}\n\n").into(),
        |text| textwrap::indent(text, "    ").into(),
        |text| textwrap::indent(text, "\t").into(),
        |text| format!("On Monday you wrote:\n{}", textwrap::indent(text, " > > ")).into(),
        |text| format!("Look at this!\n=====\n\n{text}\nBest wishes, Sam.\n").into(),
        |text| format!("# 2 gliders\n\n![](a.png)\n```text\n{text}```\n* 3 more\n").into(),
        |text| format!("Try: [CODE]{}[/CODE] or not", text.trim_end()).into(),
        |text| format!("<p>So</p><pre class=\"a\"><code>{text}</code></pre>").into(),
        |text| [&b"Ren\xe9's homework\n"[..], text.as_bytes()].concat(),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        |text| utf16(text, u16::to_le_bytes),
        |text| [compressed(&text.as_bytes()[..5]), compressed(&text.as_bytes()[5..])].concat(),
    ];
    for ((format, clean), mangle) in iproduct!(CLEAN_GLIDERS, manglers) {
        let bytes = mangle(clean);
        let shown = String::from_utf8_lossy(&bytes);
        let from_stream = read_pattern_bytes(&bytes[..]).unwrap();
        for (bytes, forced_format) in [(&bytes, None), (&bytes, Some(format)), (&from_stream, None)]
        {
            let found =
                read(bytes, forced_format).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
            assert_eq!((found.format, found.warnings), (format, vec![]), "{shown:?}");
            assert_eq!(found.pattern.world, read_ok(clean).pattern.world, "{shown:?}");
        }
        assert_eq!(as_xdot(clean), GLIDER);
    }
}

#[test]
fn the_looser_forms_are_read() {
    let forms = [
        (Format::Rle, "bo$2bo$3o!"),
        (Format::Rle, "`bo$2bo$3o!`"),
        (Format::Rle, "bo\n$2bo$3o"),
        (Format::Rle, ".A$2.A$3A! and more"),
        (Format::Rle, "BO$2BO$3O!"),
        (Format::Rle, "x = -1, y = -1, r = B3/S23\nbo$2bo$3o!"),
        (Format::Rle, "x = 3, y = 3, color_1 = red, rules = B3/S23\nbo$2bo$3o!"),
        (Format::Macrocell, "[M1]\n.*$..*$***$\n4 0 0 0 1"),
        (Format::Rle, "x=3,y=3,rule=23/3\nbob$2\nbo$\n#C aside\n3o"),
        (Format::Rle, "Code: y = 3; x = 3\nrule = B3 / S23 bx$2by$3o!"),
        (Format::Rle, "x = 3, y = 3, rule = Conway's Life\nbo$2bo$3o!\nx = 1, y = 1\no!"),
        (Format::Rle, "#Life 1.05\n#P 1 1\n*****\n2026\nx = 3, y = 3\nbo$2bo$3o!"),
        (Format::Rle, "#C In [code] tags\n#C ```\nx = 3, y = 3\nbo$2bo$3o!"),
        (Format::Rle, "Bob\nThis one: bo$2bo$\n3o!"),
        (Format::Rle, "The header x = 3, y = 3 is a size.\n```\nx = 3, y = 3\nbo$2bo$3o!\n```"),
        (Format::Rle, "\"x = 3, y = 3, rule = B3/S23 (Life)\nbo$2bo$3o!\""),
        (
            Format::Rle,
            "x = 3, y = 3, fps = 10, rule = Life, h = 2\nbo$2bo$3o\n\nSent from my phone",
        ),
        (Format::Cells, "```\n.O.\n! ~~~~~~\n..O\nOOO\n```"),
        (Format::Cells, "1.\n.O.\n..*\nooo"),
        (Format::Life105, "#P 1 1\n!note\n.*\n3 3\n..*\n**"),
        (Format::Matrix, "[[0,1,0],[0,0,1],[1,1,1]]"),
        (Format::Matrix, "[0 1 0; 0 0 1; 1 1 1]"),
        (Format::Cells, ".o.\n..o\nooo"),
        (Format::Grid, "Box\n. * .\n. . *\n* * *"),
        (Format::Cells, " *\n  *\n***"),
        (Format::Cells, ".x.\n..x\nxxx"),
        (Format::Cells, ".#.\n..#\n###"),
        (Format::Cells, "# A glider\n\n.#.\n..#\n###\nThat is all"),
        (Format::Cells, "# A glider\n.O.\n! late\n..O\nOOO"),
        (Format::Cells, "! dblife\n6k5h@!\n.O\n2.O\n3O"),
        (Format::Cells, "…\n.O.\n..O\nOOO"),
        (Format::Life105, "#P\n.*\n..*\n#P 0 2\n***\n2 2"),
        (Format::Life105, ".*\n..*\n#P 0 2\n***"),
        (Format::Life106, "1 0\n2 1\n0 2\n1 2\n2 2"),
        (Format::Life106, "#Life 1.06\n(+1, 0)\n2,1\n0 2\n1 2\n2 2\n2 2"),
        (Format::Macrocell, "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4"),
        (Format::Mcell, "#MCell 4\n#L .B$2.aC$3A"),
        (Format::Matrix, "No. 1\n3x3\n\"0\",\"1\",\"0\"\n0,0,1\n1,1,1\n"),
        (Format::Matrix, "0.00e+00 1.00e+00 0.00e+00\n0.0 0.0 1.0\n1. 1. 1."),
        (Format::Matrix, "# 1 glider\n[[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]"),
    ];
    for (format, form) in forms {
        assert_eq!((read_ok(form).format, as_xdot(form).as_str()), (format, GLIDER), "{form:?}");
    }
}

#[test]
fn gzip_may_have_several_members_and_padding() {
    let bytes = [compressed(b"bo$2bo"), compressed(b"$3o!"), vec![0; 512]].concat();
    assert_eq!(read(&bytes, None).unwrap().pattern, read_ok("bo$2bo$3o!").pattern);
}

#[test]
fn a_pattern_is_placed_as_golly_places_it() {
    let places = [
        ("x = 9, y = 9\no!", (0, 0)),
        ("x = 4, y = 3, rule = B3/S23:P10,10\no!", (-2, -1)),
        ("x = 11, y = 3, rule = B3/S23:P10,10\no!", (-5, -5)),
        ("x = 100, y = 3, rule = B3/S23:T0,10\no!", (-50, -1)),
        ("x = 100, y = 11, rule = B3/S23:T0,10\no!", (0, -5)),
        ("#CXRLE Pos=3,4\nx = 1, y = 1, rule = B3/S23:T10,10\no!", (3, 4)),
        ("#C first\n#CXRLE Pos=3,4\nx = 1, y = 1\no!", (0, 0)),
        ("!\n\n\n.O", (1, 2)),
        ("#Life 1.05\n#R 23/3:T20,20\n#P 2 3\n\n.\n*", (2, 4)),
        ("[M2]\n*$", (-4, -3)),
        ("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0", (-16, -15)),
        ("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3", (0, 1)),
        ("#MCell\n#BOARD 10x7\n#L 2A", (-1, 0)),
    ];
    for (text, (x, y)) in places {
        let corner = read_ok(text).pattern.world.bounds().map(Rect::top_left);
        assert_eq!(corner, Some(Point::new(x, y)), "{text:?}");
    }
}

#[test]
fn rows_that_start_with_a_hash_are_not_comments() {
    assert_eq!(as_xdot("###\n#..\n.#."), "xxx#x..#.x.#=");
    assert_eq!(as_xdot("##\n##"), "xx#xx#=");
    assert_eq!(as_xdot("#.\n\n.#\n.#"), "x.#..#.x#.x#=");
    assert_eq!(as_xdot("####\n.O"), "x#=");
}

#[test]
fn an_apgcode_skips_columns_and_starts_strips() {
    assert_eq!(as_xdot("xs4_1w1x1y01"), "x..x...x....x#=");
    let pulsar = read_ok("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401").pattern.world;
    assert_eq!((pulsar.live(), pulsar.dead()), (72, 13 * 13 - 72));
}

#[test]
fn a_macrocell_file_is_never_expanded() {
    // A small file comes first. If nodes were expanded, this part would fail in moments, whereas
    // the huge file would never finish.
    let small = read_ok(&tiled_macrocell("**$**$", 3, 12)).pattern;
    assert!(small.world.cells.tile_counts().stored < 70);
    assert!(write_to_string(&small, Format::Macrocell).lines().count() < 70);

    let blocks = read_ok(&tiled_macrocell("**$**$", 3, 62)).pattern;
    assert_eq!(blocks.world.live(), 1 << 120);
    assert!(write_to_string(&blocks, Format::Macrocell).lines().count() < 70);

    let clipped =
        read_ok(&tiled_macrocell("**$**$", 3, 62).replace("[M2]", "[M2]\n#R B3/S23:T80,80"));
    assert_eq!(clipped.pattern.world.live(), 400);
}

#[test]
fn a_macrocell_file_may_be_any_depth_if_its_cells_are_near_the_middle() {
    let nested = (4..5000).map(|level| format!("{level} {} 0 0 0\n", level - 3));
    let text = format!("[M2]\n*$\n{}5000 0 0 0 4997", nested.collect::<String>());
    assert_eq!(read_ok(&text).pattern.world.bounds().map(Rect::top_left), Some(Point::new(0, 1)));
}

#[test]
fn cells_outside_a_finite_world_are_dropped_and_counted() {
    let runs = read_ok("x = 0, y = 0, rule = B3/S23:P3,1\n2000000000o$o!");
    assert_eq!(
        (runs.pattern.world.live(), runs.warnings),
        (3, vec![Warning::Dropped(1_999_999_998)])
    );
    assert_eq!(read_ok("#Life 1.05\n*****\n#R 23/3:T4,4").warnings, [Warning::Dropped(3)]);
}

#[test]
fn a_rule_named_only_in_a_title_gives_a_warning() {
    let ignored = Warning::RuleIgnored("B36/S23".parse().unwrap());
    for text in ["Replicator (B36/S23)\n3o!", "!Rule: HighLife\nOOO", "#R 23/36\nx = 3, y = 1\n3o!"]
    {
        assert_eq!(read_ok(text).warnings, [ignored], "{text:?}");
    }
    assert_eq!(read_ok("Blinker (B3/S23)\n#C Or B36/S23\n3o!").warnings, []);
}

#[test]
fn an_old_rule_line_counts_wherever_it_stands() {
    for text in ["#r 23/36\n3o!", "#r23/36\nx = 3, y = 1\n3o!", "x = 3, y = 1\n#r\t23/36\n3o!"] {
        assert_eq!(read_ok(text).pattern.world.rule().to_string(), "B36/S23", "{text:?}");
    }
}

#[test]
fn notes_lose_their_control_characters() {
    let notes = |bytes| read(bytes, None).unwrap().pattern.notes;
    let latin = notes(b"#N a\x1b[2Jb\n#O Andr\xe9\x81\nx = 1, y = 1\no!");
    assert_eq!((latin.name(), latin.author()), (Some("a [2Jb"), Some("André")));
    let unicode = notes("!a\u{2028}b\u{85}c\u{202e}d\x0ce\u{9b}f…\nO".as_bytes());
    assert_eq!(unicode.comments().collect::<Vec<_>>(), ["a b c d e f…"]);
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
        assert_eq!((read_ok(form).format, as_xdot(form).as_str()), (format, ".x.#...#x.x#="));
    }
}

#[test]
fn where_matrix_and_coords_both_fit_the_lines_decide() {
    assert_eq!(as_xdot("1 3\n1 0 1\n"), "x.x#=");
    assert_eq!(as_xdot("1 3\n1\n0 1\n"), ".x.#=");
    assert!(error_message("1 3 1 0 1").contains("--from"));
    assert_eq!(read(b"1 3 1 0 1", Some(Format::Coords)).unwrap().pattern.world.live(), 1);
}

#[test]
fn a_stream_is_read_up_to_the_closing_mark() {
    let patterns =
        ["x.#\n.x#\n=\n", "#\nx\n#=\n", "x=\n", "#C Wow!\nx = 1, y = 1\n#C Wow!\no!\n", "3o!\n"];
    for pattern in patterns {
        let stream = format!("{pattern}more\n");
        assert_eq!(
            read_pattern_bytes(stream.as_bytes()).unwrap(),
            pattern.as_bytes(),
            "{pattern:?}"
        );
    }
    let unmarked = b"Wow! n=1\n1 1\n1\n";
    assert_eq!(read_pattern_bytes(&unmarked[..]).unwrap(), unmarked);
}

#[test]
fn an_xdot_world_may_start_with_an_empty_row() {
    for text in ["#x.#=", "#\nx.#\n=", "#x.#\n="] {
        assert_eq!(as_xdot(text), "..#x.#=", "{text:?}");
    }
}
