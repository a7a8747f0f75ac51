//! Screens, by snapshot. `INSTA_UPDATE=always cargo test` records them anew.

use insta::assert_snapshot;
use itertools::{Itertools, iproduct};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::*;
use crate::app::Action;
use crate::app::testing::{Harness, opened};
use crate::app::welcome;
use crate::files::storage::{OpenedPattern, Origin};
use crate::render::theme::{ColourDepth, Theme};

const WALLED_GLIDER: &str = "x = 6, y = 6, rule = B3/S23:P6,6\nbo$2bo$3o!";

fn render(app: &App, size: Size) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(size.width, size.height)).unwrap();
    terminal.draw(|frame| draw(app, frame)).unwrap();
    terminal.backend().buffer().clone()
}

fn text(app: &App, size: Size) -> String {
    lines(&render(app, size))
}

fn lines(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    rows.map(|row| row.iter().map(Cell::symbol).join("").trim_end().to_owned()).join("\n")
}

/// The screen after `keys`. With no source it starts as the program does without arguments.
fn screen(source: &str, (width, height): (u16, u16), keys: &str) -> String {
    let size = Size::new(width, height);
    let opened = match source {
        "" => OpenedPattern::without_file(
            welcome::pattern(viewport(size).cells(), Default::default()),
            Origin::New,
        ),
        _ => opened(source).unwrap(),
    };
    text(&Harness::new(opened, viewport(size)).keys(keys).app, size)
}

#[test]
fn the_first_screen() {
    assert_snapshot!("welcome_80x24", screen("", (80, 24), ""));
    assert_snapshot!("welcome_40x10", screen("", (40, 10), ""));
}

#[test]
fn each_kind_of_edge() {
    assert_snapshot!("walls_with_notice", screen(WALLED_GLIDER, (80, 14), "20g"));
    assert_snapshot!("walls_as_the_frame", screen("8 20 1 0 19", (80, 12), ""));
    assert_snapshot!("wrap", screen(WALLED_GLIDER, (40, 14), "w20g"));
    assert_snapshot!(
        "tube_with_a_long_rule",
        screen(
            "pulsar",
            (60, 14),
            ":rule B2cek3-ai4ijqtz5cny6-k7e/S1c2-n3aeqry4-cnw5jk6ai7c8:T0,14\n"
        )
    );
    assert_snapshot!("endless_running", screen("glider", (80, 11), "\n"));
    assert_snapshot!("corner_of_a_large_world", screen("900 900 0", (41, 10), ":at 899 0\n "));
}

#[test]
fn each_kind_of_zoom() {
    assert_snapshot!("half_blocks", screen("pulsar", (40, 12), ""));
    assert_snapshot!("braille", screen("gosper-glider-gun", (40, 12), "90gf"));
    assert_snapshot!("many_cells_a_dot", screen("r-pentomino", (40, 12), "1103gf"));
}

#[test]
fn each_overlay() {
    assert_snapshot!("help", screen("", (80, 24), "?"));
    assert_snapshot!("help_scrolled", screen("", (40, 10), "?jjjjjjj"));
    assert_snapshot!("palette", screen("glider", (70, 14), ":s"));
    assert_snapshot!("save_after_a_run", screen("glider", (70, 14), "4gs"));
    assert_snapshot!("bad_answer", screen("glider", (40, 10), ":rule B9/S\n"));
    assert_snapshot!("replace", screen("glider", (40, 10), "s\nn\nsglider.rle\n"));
    assert_snapshot!("long_notice", screen(WALLED_GLIDER, (40, 10), ":at 9 9\n"));
    assert_snapshot!("brief_wall_notice", screen(WALLED_GLIDER, (40, 10), "20g"));
}

#[test]
fn each_tool() {
    assert_snapshot!("pen", screen("9 19 0", (60, 13), "d4lj"));
    assert_snapshot!("selection", screen("pulsar", (60, 19), "v4l4k"));
    assert_snapshot!("selection_zoomed_out", screen("pulsar", (40, 12), "[v4l2k"));
    assert_snapshot!("stamp_over_a_wall", screen(WALLED_GLIDER, (80, 14), "pglider\n>2.2l2j"));
    assert_snapshot!("stamp_over_the_frame", screen("8 39 0", (80, 12), "plwss\nm99l"));
    assert_snapshot!("stamp_of_another_rule", screen("glider", (80, 14), "preplicator\n"));
}

#[test]
fn each_list() {
    assert_snapshot!("library", screen("", (80, 24), "ppulsar"));
    assert_snapshot!("library_40x10", screen("", (40, 10), "pglider"));
    assert_snapshot!("completions", screen("glider", (70, 14), "sone.rle\nsother.rle\noo\t"));
}

/// The same, once the background work is done.
fn learned(source: &str, (width, height): (u16, u16), keys: &str) -> String {
    let size = Size::new(width, height);
    text(&Harness::new(opened(source).unwrap(), viewport(size)).keys(keys).learn().app, size)
}

#[test]
fn the_sidebar_and_the_report() {
    assert_snapshot!("sidebar", learned("r-pentomino", (80, 24), ""));
    assert_snapshot!("sidebar_low", learned("acorn", (72, 14), "ijjj\n"));
    assert_snapshot!("report", learned("r-pentomino", (80, 16), "ij"));
    assert_snapshot!("report_40x10", learned("acorn", (40, 10), "ijjjj"));
    assert_snapshot!("report_of_a_selection", learned(WALLED_GLIDER, (80, 14), "3h3kv2l2ji"));
}

#[test]
fn each_colouring_shows_without_colour() {
    for (name, keys) in [("age", "30ge"), ("next", "30gee"), ("trail", "30geee")] {
        let size = Size::new(80, 16);
        let mut it = Harness::new(opened("r-pentomino").unwrap(), viewport(size));
        it.app.preferences.depth = ColourDepth::None;
        let buffer = render(&it.keys(keys).keys("f]]").learn().app, size);
        assert_snapshot!(name, lines(&buffer));
    }
}

#[test]
fn a_colouring_says_when_it_is_approximate() {
    let says = |it: &Harness| text(&it.app, Size::new(104, 24)).contains("age, approximate");
    let mut it = Harness::of("r-pentomino");
    assert!(!says(it.keys("eggg")));
    assert!(says(it.keys("50g")));
    assert!(!says(it.learn()));
    assert!(says(it.keys("[[[").learn()));
}

#[test]
fn a_long_step_shows_its_progress() {
    let mut it = Harness::of("glider");
    it.rush(":goto 400\n ").finish_job();
    let screen = text(&it.app, Size::new(80, 24));
    assert!(screen.contains("RUNNING") && screen.contains("25% of the way to 400; 1 key waits"));
}

#[test]
fn the_counts_and_the_way_out_are_there_from_40x10_up() {
    let huge_counts = format!("#CXRLE Gen={}\no{1}$o{1}bo!", u128::MAX - 9, 1_u64 << 61);
    let worlds = ["glider", WALLED_GLIDER, &huge_counts];
    let keys = ["", "20g", "\n99+", "123456789012345678901234567890", "?", ":at 9 9\n"];
    for (world, keys, width) in iproduct!(worlds, keys, 40..=100) {
        let size = Size::new(width, 10);
        let mut it = Harness::new(opened(world).unwrap(), viewport(size));
        let screen = text(&it.rush(keys).finish_job().app, size);
        let has = |word| screen.contains(word);
        assert!(["Gen ", "Live ", "Dead ", "? help", "q quit"].into_iter().all(has), "{screen}");
        assert!(has("PAUSED") || has("RUNNING"), "{screen}");
        assert_eq!(has("box"), world != WALLED_GLIDER, "{screen}");
    }
}

#[test]
fn every_mode_is_drawn_at_every_size() {
    let modes = [
        "nendless\n:at -4611686018427387904 4611686018427387904\n",
        "ww99[",
        "20g",
        "3[",
        "i",
        "20ge",
        "ee[",
        "9geee[[",
        "nendless\n:at -4611686018427387904 4611686018427387904\n hh jeeti",
        "?",
        ":",
        "o",
        "p",
        "pqqq",
        "pglider\nm99l",
        "pglider\n9[",
        "v9l9k[",
        "nendless\n:at -4611686018427387904 4611686018427387904\npglider\n",
        "sa rather long name for a file",
        "n0\n",
        "s\nn\ns\n",
    ];
    for (keys, width, height) in
        iproduct!(modes, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 39, 61, 72], (0..=6).chain([14]))
    {
        let size = Size::new(width, height);
        let mut it = Harness::of(WALLED_GLIDER);
        // The screen can change size before the reducer hears of it.
        let late = render(&it.keys(keys).learn().app, size);
        let told = render(&it.act(Action::Resize(viewport(size))).app, size);
        assert_eq!([late.area, told.area], [Rect::from(size); 2]);
    }
}

#[test]
fn the_speed_is_shown_in_a_run_even_beside_long_counts() {
    let far = "#CXRLE Pos=0,0 Gen=123456789012345678901234\n2o$2o999999$2o$2o!";
    let status = |keys| text(&Harness::of(far).keys(keys).app, Size::new(80, 24));
    assert!(status("").contains("Gen 123,456,789,012,345,678,901,234"));
    assert!(status("\n").contains("Gen 1.2e23") && status("\n").contains("10 gen/s"));
}

#[test]
fn without_colour_glyphs_alone_show_the_cursor_and_the_selection() {
    let (size, mut it) = (Size::new(80, 24), Harness::of("9 9 0"));
    it.app.preferences.depth = ColourDepth::None;
    for (keys, cursor) in
        [("", "[]"), (" ", "▓▓"), ("vl", "▒▒[]"), ("[", "┘"), ("\x1bh", "▓"), (" ", "+")]
    {
        let buffer = render(&it.keys(keys).app, size);
        assert!(
            buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        assert!(buffer.content.iter().map(Cell::symbol).join("").contains(cursor), "{cursor}");
    }
}

const EVERY_LOOK: [&str; 14] = [
    "",
    "20g",
    "w",
    "[",
    "3[",
    "vll",
    "d",
    "pglider\n9l",
    "9geee",
    "i",
    "?",
    ":",
    "pgun",
    ":rule Life:T0,9\n",
];

#[test]
fn ascii_has_a_stand_in_for_all_that_is_drawn() {
    let in_ascii = |source, keys| {
        let size = Size::new(80, 24);
        let mut it = Harness::new(opened(source).unwrap(), viewport(size));
        let unicode = text(&it.keys(keys).learn().app, size);
        it.app.preferences.charset = Charset::Ascii;
        let ascii = text(&it.app, size);
        assert!(ascii.is_ascii(), "{ascii}");
        assert_eq!(ascii.matches('?').count(), unicode.matches('?').count(), "{ascii}");
        ascii
    };
    iproduct!([WALLED_GLIDER, "r-pentomino"], EVERY_LOOK)
        .for_each(|(source, keys)| drop(in_ascii(source, keys)));
    assert_snapshot!("ascii", in_ascii(WALLED_GLIDER, "pblinker\nll"));
    assert_snapshot!("ascii_zoomed_out", in_ascii("gosper-glider-gun", "120gf"));
}

#[test]
fn every_theme_keeps_to_the_terminals_colours_and_hides_nothing() {
    let depths = [ColourDepth::None, ColourDepth::Sixteen, ColourDepth::Indexed, ColourDepth::True];
    for (keys, theme, depth) in iproduct!(EVERY_LOOK, Theme::all(), depths) {
        let mut it = Harness::of(WALLED_GLIDER);
        (it.app.preferences.theme, it.app.preferences.depth) = (theme, depth);
        for cell in render(&it.keys(keys).app, Size::new(104, 24)).content {
            let needs = [cell.fg, cell.bg].map(|colour| match colour {
                Color::Reset => ColourDepth::None,
                Color::Rgb(..) => ColourDepth::True,
                Color::Indexed(_) => ColourDepth::Indexed,
                _ => ColourDepth::Sixteen,
            });
            assert!(needs.iter().all(|&needed| needed <= depth), "{}: {cell:?}", theme.name);
            assert!(cell.fg != cell.bg || cell.bg == Color::Reset, "{}: {cell:?}", theme.name);
            assert_eq!(
                cell.bg == Color::Reset,
                depth == ColourDepth::None || theme.name == "terminal"
            );
        }
    }
}

#[test]
fn a_file_name_cannot_send_control_characters() {
    let opened =
        OpenedPattern::without_file(Default::default(), Origin::File("\x1b[2J.rle".into()));
    let screen = text(&Harness::new(opened, Harness::VIEWPORT).keys("s").app, Size::new(80, 24));
    assert_eq!(screen.matches("\u{fffd}[2J.rle").count(), 2);
}
