//! Tests of grids and lists of cells, as courses and home-made programs save them.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::grid::Grid;
use crate::testing::seeded_config;

/// A glider in a world of 3 rows and 4 columns.
const GLIDER: &str = ".x..#..x.#xxx.#=";

#[test]
fn a_grid_opens_with_walls_of_its_size() {
    let forms = [
        "4 3\n0 1 0 0\n0 0 1 0\n1 1 1 0",
        "3\n4\nfalse true  false false\nfalse false true  false\ntrue  true  true  false",
        "3x4\n.*..\n..*.\n***.",
        "3 4 100\n.*..\n..*.\n***.",
        "3\n4\n-X--\n--X-\nXXX-\n100",
        ".1..\n..1.\n111.",
        ".0..\n..0.\n000.",
        "0X00\n00X0\nXXX0",
        "_#__\n__#_\n###_",
        "# # A comment\n. # . .\n. . # .\n# # # .",
        "Glider\n------\n-#--\n--#-\n###-",
        "----- Generation 0 -----\n- O - -\n- - O -\nO O O -\nLive cells = 5",
        "0 = dead, 1 = alive\n0100\n0010\n1110\nGeneration 100",
        "! A comment\n0 1 0 0\n\n0 0 1 0\n\n1 1 1 0",
        "======\n| *  |\n|  * |\n|*** |\n======",
        "+----+\n!.O..!\n!..O.!\n!OOO.!\n+----+",
        "######\n#.x..#\n#..x.#\n#xxx.#\n######",
        "######\n# O  #\n#  O #\n#OOO #\n######",
        "┌────┐\n│·█··│\n│··█·│\n│███·│\n└────┘",
        "3 4\n|   *     |\n|     *   |\n| * * *   |",
        "+---+---+---+---+\n|   | X |   |   |\n+---+---+---+---+\n|   |   | X |   |\n\
         +---+---+---+---+\n| X | X | X |   |\n+---+---+---+---+",
        "[ ][X][ ][ ]\n[ ][ ][X][ ]\n[X][X][X][ ]",
        ",x,,\n,,x,\nx,x,x,",
        ",x,,\n\n,,x,\nx,x,x,",
        "0E+00,1E+00,0,0\n0E+00,0,1,0\n1E+00,1,1,0",
        "\t1\t\t\n\t\t1\t\n1\t1\t1\t",
        "0,1,0,0,\n0,0,1,0,\n1,1,1,0,",
        "glider = np.array([[0, 1, 0, 0],\n  [0, 0, 1, 0],\n  [1, 1, 1, 0]])",
        "grid = [[False, True, False, False], [False, False, True, False], [True, True, True, False]]",
        "int a[3][4] = {\n  {0,1,0,0},\n  {0,0,1,0},\n  {1,1,1,0}\n};",
        "rows = [\n  \".*..\",\n  \"..*.\",\n  \"***.\",\n]",
        "P1\n4 3\n0 1 0 0\n0 0 1 0\n1 1 1 0",
        "FTFF\nFFTF\nTTTF",
        "-O--\n--O-\nOOO-\n5 alive, 7 dead",
    ];
    for form in forms {
        let reading = read_ok(form);
        assert!(matches!(reading.pattern.world.grid(), Grid::Walls(_)), "{form:?}");
        assert_eq!((as_xdot(form).as_str(), reading.warnings), (GLIDER, vec![]), "{form:?}");
    }
}

#[test]
fn a_bare_picture_stays_endless() {
    for form in [".O..\n..O.\nOOO.", "Glider (3x4)\n.*..\n..*.\n***.", " *\n  *\n***", "**\n**"] {
        let reading = read_ok(form);
        assert_eq!((reading.format, reading.pattern.world.grid()), (Format::Cells, Grid::Endless));
    }
}

#[test]
fn a_grid_may_be_empty_or_full() {
    assert_eq!(as_xdot("Runs = 3\n- - -\n- - -\nTotal cells = 6"), "...#...#=");
    assert_eq!(as_xdot("=====\n|   |\n|   |\n====="), "...#...#=");
    assert_eq!(as_xdot("O O O\nO O O"), "xxx#xxx#=");
    assert_eq!(as_xdot("- - -\nO O O\n- - -"), "...#xxx#...#=");
}

#[test]
fn what_was_assumed_is_said() {
    let cases = [
        ("oxoo\nooxo\nxxxo", Warning::AssumedLive('x')),
        ("~#~~\n~~#~\n###~", Warning::AssumedLive('#')),
        ("XOXX\nXXOX\nOOOX", Warning::AssumedLive('O')),
        ("⬛⬜⬛⬛\n⬛⬛⬜⬛\n⬜⬜⬜⬛", Warning::AssumedLive('⬜')),
        ("|   *     |\n|     *   |\n| * * *   |", Warning::AssumedWidth(4)),
        ("3\n4\n20\n5\n0 1\n1 2\n2 0\n2 1\n2 2", Warning::AssumedRowFirst),
        ("-#--\n--#-\n###-\n\n----\n#-#-\n-##-", Warning::SecondPattern),
        ("Gen 0\n0100\n0010\n1110\nGen 1\n0000\n1010\n0110", Warning::SecondPattern),
        (".x..#\n..x.#\nxxx.#\n=\nxx#\n=", Warning::SecondPattern),
    ];
    for (form, warning) in cases {
        assert_eq!((as_xdot(form).as_str(), read_ok(form).warnings), (GLIDER, vec![warning]));
    }
    assert_eq!(read_ok("2\n7 3\n8 4").warnings, [Warning::AssumedColumnFirst]);
}

#[test]
fn a_second_pattern_gives_a_warning() {
    for text in [
        "x = 3, y = 1\n3o!\n#N Block\nx = 2, y = 2\n2o$2o!",
        "3o!\nAnd a block: 2o$2o!",
        "[M2]\n***$\n4 0 0 0 1\n[M2]\n**$\n4 0 0 0 1",
        "#Life 1.05\n#Life 1.05\n#P 0 0\n***\n#Life 1.05\n#P 5 5\n**",
        "#Life 1.06\n0 0\n1 0\n2 0\n#Life 1.06\n5 5",
        "!Name: Blinker\nOOO\n!Name: Block\nOO\nOO",
        "1 3\n1 1 1\n1 3\n0 1 0",
        "1 3\n3\n0 0\n0 1\n0 2\n1 3\n1\n0 1",
        "```\n3o!\n```\nor\n```\n2o$2o!\n```",
    ] {
        let reading = read_ok(text);
        assert_eq!(reading.pattern.world.live(), 3, "{text:?}");
        assert_eq!(reading.warnings, [Warning::SecondPattern], "{text:?}");
    }
}

#[test]
fn a_faulty_grid_is_refused_with_the_cause() {
    let cases = [
        (
            "4 4\n-#--\n--#-\n###-",
            "1:1 the size is given as 4 4, but the grid below has 3 rows of 4",
        ),
        ("-#--\n--#\n###-", "2:1 this row has a width of 3, but the others have 4"),
        ("-----\n-#\n-#", "1:1 this row has a width of 5"),
        (
            "-#--\n--?-\n###-",
            "2:3 \"?\" is not a cell of this grid, which is drawn with '#' and '-'",
        ),
        ("-#--\nsee below\n--#-\n###-", "2:1 this line interrupts"),
        (",X,\n,,x\nx,x,x", "1:2 \"X\" is not a cell"),
        ("Row one: - # -\n- - #\n# # #", "1:1 \"Row\" is not a cell"),
        ("10\n10\ncat dog cat\ndog dog cat", "3:1"),
        (" @\n  @\n@@@", ""),
        ("..1..\n.11\n.1", ""),
        (
            "local g = golly()\ng.setrule(\"B3/S135\")\ng.parse([[\nbo$2bo$3o!\n]])",
            "it is the code of",
        ),
        ("import golly as g\ng.putcells(g.parse(\"bo$2bo$3o!\"))", "it is the code of"),
        ("20 20\n4 3\n5 4", "it is pairs of numbers, and the first may be a size"),
        ("12\n7 3\n8 4", "it is 2 pairs of numbers, but"),
        ("4 3\n5 4\n-1 -1", "it is pairs of numbers, and the last"),
    ];
    assert_errors(&cases);
}

#[test]
fn the_advice_for_a_list_of_pairs_works() {
    assert!(error_message("3 4\n0 1\n1 2\n2 0\n2 1\n2 2").contains("live cells (5) below it"));
    assert_eq!(as_xdot("3 4\n5\n0 1\n1 2\n2 0\n2 1\n2 2"), GLIDER);
}

#[test]
fn a_matrix_that_is_asked_for_by_name_ignores_line_breaks() {
    let reading = read(b"3 2\n1 1 0\n0 0 0", Some(Format::Matrix)).unwrap();
    assert_eq!(write_to_string(&reading.pattern, Format::Xdot), "xx#\n..#\n..#\n=\n");
}

/// One way to print a grid.
#[derive(Clone, Debug)]
struct Style {
    dead: &'static str,
    live: &'static str,
    separator: &'static str,
    border: Border,
    size_line: SizeLine,
    title: &'static str,
    remark: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Border {
    None,
    Bars,
    /// The characters at a corner, along the top and down the side.
    Box(char, char, char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SizeLine {
    None,
    RowsFirst(&'static str),
    ColumnsFirst(&'static str),
}

#[rustfmt::skip]
const CONVENTIONAL_SYMBOLS: &[(&str, &str)] = &[
    (".", "*"), (".", "O"), (".", "X"), (".", "#"), (".", "1"), (".", "0"), (".", "@"), ("0", "1"),
    ("0", "X"), ("0", "*"), ("-", "O"), ("-", "X"), ("-", "#"), ("-", "*"), ("-", "+"), ("_", "o"),
    ("_", "x"), ("□", "■"), ("·", "█"), (" ", "*"), (" ", "X"), (" ", "1"), ("false", "true"),
    ("dead", "alive"), ("0.0", "1.0"),
];
const OTHER_SYMBOLS: &[&str] =
    &["o", "O", "x", "*", "#", "~", "a", "Z", "%", "+", "-", ".", "0", "1", "=", ":", "⬜", " "];
#[rustfmt::skip]
const TITLES: &[&str] = &[
    "", "", "My first world\n", "Generation 10\n\n", "# A comment, 1 of 2\n", "// saved by life.c\n",
    "Life\n====\n", "! By Sam\n", "*** The Game of Life ***\n",
];
const REMARKS: &[&str] =
    &["", "", "Live cells: 10\n", "\nPress Enter to go on...\n", "# The end\n"];

impl Style {
    fn print(&self, rows: &[Vec<bool>]) -> String {
        let symbol = |&is_alive: &bool| if is_alive { self.live } else { self.dead };
        let mut lines =
            rows.iter().map(|row| row.iter().map(symbol).join(self.separator)).collect_vec();
        if let Border::Box(.., side) = self.border {
            lines = lines.iter().map(|line| format!("{side}{line}{side}")).collect();
        } else if self.border == Border::Bars {
            lines = lines.iter().map(|line| format!("|{line}|")).collect();
        }
        if let Border::Box(corner, top, _) = self.border {
            let rule =
                format!("{corner}{}{corner}", top.to_string().repeat(lines[0].chars().count() - 2));
            lines.insert(0, rule.clone());
            lines.push(rule);
        }
        let (height, width) = (rows.len(), rows[0].len());
        let size = match self.size_line {
            SizeLine::None => String::new(),
            SizeLine::RowsFirst(between) => format!("{height}{between}{width}\n"),
            SizeLine::ColumnsFirst(between) => format!("{width}{between}{height}\n"),
        };
        format!("{}{size}{}\n{}", self.title, lines.join("\n"), self.remark)
    }

    /// Whether the symbols are used against convention, as they are if `-` is live and `o` is dead,
    /// or if a frame is drawn with the live one. The text is then also another world.
    fn is_misleading(&self) -> bool {
        let rank =
            |symbol| [&[" ", ".", "-"][..], &["0"]].iter().position(|set| set.contains(&symbol));
        rank(self.live).is_some_and(|live| rank(self.dead).is_none_or(|dead| live <= dead))
            || self.live == " "
            || (self.dead == " " && self.separator == "|" && self.border == Border::None)
            || matches!(self.border, Border::Box(.., side) if [self.dead, self.live].contains(&&*side.to_string()))
    }

    /// Whether a person could read every grid in this style without being told anything.
    fn is_conventional(&self) -> bool {
        let is_delimited = !self.separator.trim_matches(' ').is_empty();
        let has_edges = self.border != Border::None || is_delimited;
        CONVENTIONAL_SYMBOLS.contains(&(self.dead, self.live))
            && (self.dead.chars().count() == 1 || !self.separator.is_empty())
            && (self.dead != " " || has_edges)
    }
}

fn any_style() -> impl Strategy<Value = Style> {
    let symbols = prop_oneof![
        3 => select(CONVENTIONAL_SYMBOLS),
        1 => (select(OTHER_SYMBOLS), select(OTHER_SYMBOLS)).prop_filter("two", |(a, b)| a != b),
    ];
    let separator = select(&["", "", " ", " ", ",", ", ", ";", "\t", "|"][..]);
    let border = select(vec![
        Border::None,
        Border::None,
        Border::None,
        Border::Bars,
        Border::Box('+', '-', '|'),
        Border::Box('=', '=', '|'),
        Border::Box('┼', '─', '│'),
        Border::Box('#', '#', '#'),
    ]);
    let between = || select(&[" ", "\n", ",", "x"][..]);
    let size_line = prop_oneof![
        Just(SizeLine::None),
        between().prop_map(SizeLine::RowsFirst),
        between().prop_map(SizeLine::ColumnsFirst),
    ];
    (symbols, separator, border, size_line, select(TITLES), select(REMARKS))
        .prop_map(|((dead, live), separator, border, size_line, title, remark)| Style {
            dead,
            live,
            separator,
            border,
            size_line,
            title,
            remark,
        })
        .prop_filter("the same text would be another world", |style| !style.is_misleading())
}

/// Worlds with at least one dead and one live cell, which show both symbols.
fn any_rows() -> impl Strategy<Value = Vec<Vec<bool>>> {
    use prop::collection::vec;
    (3..12_usize, 3..12_usize, 0.1..0.6)
        .prop_flat_map(|(rows, cols, density)| vec(vec(prop::bool::weighted(density), cols), rows))
        .prop_filter("both states", |rows| !rows.concat().iter().all_equal())
}

/// The rows as `xdot`, which keeps the size.
fn rows_as_xdot(rows: &[Vec<bool>]) -> String {
    let mark = |&is_alive: &bool| if is_alive { 'x' } else { '.' };
    rows.iter().map(|row| row.iter().map(mark).collect::<String>() + "#").join("") + "="
}

proptest! {
    #![proptest_config(seeded_config(4000))]

    #[test]
    fn a_printed_grid_is_read_as_itself_or_refused(rows in any_rows(), style in any_style()) {
        let text = style.print(&rows);
        let reading = match read(text.as_bytes(), None) {
            Ok(reading) => reading,
            Err(error) => {
                prop_assert!(!style.is_conventional(), "{error} in\n{text}");
                return Ok(());
            }
        };
        let printed = read_ok(&rows_as_xdot(&rows)).pattern.world;
        let is_same = if reading.format == Format::Cells {
            // A bare picture has no walls, so only its cells are compared.
            let cells = |world| write_to_string(&Pattern::from(world), Format::Cells).replace("!", "");
            cells(reading.pattern.world.clone()) == cells(printed)
        } else {
            reading.pattern.world == printed
        };
        let is_doubted = matches!(reading.warnings[..], [Warning::AssumedLive(_) | Warning::AssumedWidth(_), ..]);
        prop_assert!(is_same || is_doubted, "misread as {} in\n{text}", reading.format);
        // Only blank cells can leave a conventional style in doubt.
        prop_assert!(is_same || !style.is_conventional() || style.dead == " ", "doubted in\n{text}");
    }
}
