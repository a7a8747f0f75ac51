//! Tests of whole screens, mostly by snapshot. `INSTA_UPDATE=always cargo test` records them anew.

use insta::assert_snapshot;
use itertools::{Itertools, iproduct};
use lifelens::{Pattern, Rule};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::*;
use crate::app::commands::invocation::CommandId::*;
use crate::app::input::key::Key;
use crate::app::testing::UserInput::{self, Answer, Press, Repeat, Run, Type};
use crate::app::testing::{Simulator, opened};
use crate::app::{Action, Setup, welcome};
use crate::files::storage::{OpenedPattern, PatternOrigin};
use crate::render::colour::ColourDepth;
use crate::render::colouring::Colouring;
use crate::render::theme::Theme;

/// A glider that meets a wall in generation 13.
const WALLED_GLIDER: &str = "x = 6, y = 6, rule = B3/S23:P6,6\nbo$2bo$3o!";

/// A simulator on a terminal of a given size.
struct TestScreen {
    simulator: Simulator,
    size: Size,
}

impl TestScreen {
    fn new(opened: OpenedPattern, width: u16, height: u16) -> Self {
        let size = Size::new(width, height);
        let mut setup = Setup { full_viewport: full_viewport(size), ..Simulator::setup() };
        // A snapshot holds only characters, and with colour a live cell is a coloured space.
        setup.preferences.depth = ColourDepth::None;
        setup.preferences.colouring = Colouring::Plain;
        Self { simulator: Simulator::new(opened, setup), size }
    }

    /// Starts from a library name, or from the text of a pattern.
    fn of(source: &str, width: u16, height: u16) -> Self {
        Self::new(opened(source).unwrap(), width, height)
    }

    /// Like [`Self::of`], but without the large cells that a small pattern opens with.
    fn standard(source: &str, width: u16, height: u16) -> Self {
        let Self { simulator, size } = Self::of(source, width, height);
        Self { simulator: simulator.at_standard_zoom(), size }
    }

    /// Starts with the world that greets a user who gives no arguments.
    fn welcome(width: u16, height: u16) -> Self {
        let cells = full_viewport(Size::new(width, height)).for_world(true).size_in_cells();
        let pattern = welcome::pattern(cells, Rule::default());
        let mut screen =
            Self::new(OpenedPattern::without_file(pattern, PatternOrigin::New), width, height);
        screen.simulator.app.show_welcome();
        screen
    }

    /// The text on the screen after these inputs.
    fn after(&mut self, inputs: &[UserInput]) -> String {
        self.simulator.perform(inputs);
        self.text()
    }

    /// The text on the screen after these inputs, once the analysis in the background is done.
    fn analysed_after(&mut self, inputs: &[UserInput]) -> String {
        self.simulator.perform(inputs).finish_analysis();
        self.text()
    }

    fn text(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.into());
        rows.map(|row| row.iter().map(Cell::symbol).join("").trim_end().to_owned()).join("\n")
    }

    fn buffer(&mut self) -> Buffer {
        let app = self.simulator.prepare_frame();
        let mut buffer = Buffer::empty(self.size.into());
        draw(app, &mut buffer);
        buffer
    }
}

#[test]
fn the_first_screen() {
    assert_snapshot!("welcome_80x24", TestScreen::welcome(80, 24).text());
    assert_snapshot!("welcome_40x10", TestScreen::welcome(40, 10).text());
}

#[test]
fn each_kind_of_edge() {
    let screen = TestScreen::standard(WALLED_GLIDER, 80, 14).after(&[Repeat(20, StepForward)]);
    assert_snapshot!("walls_with_notice", screen);

    assert_snapshot!("walls_as_the_frame", TestScreen::standard("8 20 1 0 19", 80, 12).text());

    let inputs = [Run(SetEdges), Repeat(20, StepForward)];
    assert_snapshot!("wrap", TestScreen::standard(WALLED_GLIDER, 40, 14).after(&inputs));

    let long_rule = "B2cek3-ai4ijqtz5cny6-k7e/S1c2-n3aeqry4-cnw5jk6ai7c8:T0,14";
    let screen = TestScreen::standard("pulsar", 60, 14).after(&[Answer(SetRule, long_rule)]);
    assert_snapshot!("tube_with_a_long_rule", screen);

    assert_snapshot!(
        "endless_running",
        TestScreen::standard("glider", 80, 11).after(&[Run(PlayOrPause)])
    );

    let inputs = [Answer(GoToCell, "899 0"), Run(Toggle)];
    assert_snapshot!(
        "corner_of_a_large_world",
        TestScreen::standard("900 900 0", 41, 10).after(&inputs)
    );
}

#[test]
fn each_kind_of_zoom() {
    assert_snapshot!("half_blocks", TestScreen::of("pulsar", 40, 12).text());

    let inputs = [Repeat(90, StepForward), Run(Fit)];
    assert_snapshot!("braille", TestScreen::of("gosper-glider-gun", 40, 12).after(&inputs));

    let inputs = [Repeat(1103, StepForward), Run(Fit)];
    assert_snapshot!("many_cells_a_dot", TestScreen::of("r-pentomino", 40, 12).after(&inputs));
}

#[test]
fn large_cells_have_gaps_and_can_count_their_neighbours() {
    const BLINKER: &str = "x = 3, y = 1, rule = B3/S23:P5,5\n3o!";
    assert_snapshot!("large_cells", TestScreen::of("toad", 60, 24).text());
    assert_snapshot!("boxes", TestScreen::of(BLINKER, 60, 24).after(&[Run(CyclePen)]));
    let inputs = [Repeat(3, CycleColouring), Run(MoveUp)];
    assert_snapshot!("neighbour_counts", TestScreen::of(BLINKER, 60, 24).after(&inputs));
}

#[test]
fn with_colour_a_live_cell_is_a_coloured_space_and_its_neighbours_differ_in_tone() {
    let mut screen = TestScreen::standard("blinker", 40, 12);
    screen.simulator.preferences_mut().depth = ColourDepth::True;
    screen.simulator.run(MoveUp);
    let buffer = screen.buffer();
    let live = buffer.content.iter().filter(|cell| cell.bg != Color::Reset).collect_vec();
    assert!(live.iter().all(|cell| cell.symbol() == " "));
    assert_eq!(
        live.iter().dedup_by_with_count(|a, b| a.bg == b.bg).map(|run| run.0).collect_vec(),
        [2; 3]
    );
}

#[test]
fn zoomed_out_a_crowd_and_a_lone_spaceship_differ_in_colour() {
    let mut screen = TestScreen::of("400 400 0", 60, 24);
    screen.simulator.preferences_mut().depth = ColourDepth::True;
    screen.simulator.preferences_mut().colouring = Colouring::Changes;
    screen.simulator.run(Select).run_times(99, MoveRight).run_times(99, MoveDown).run(FillAtRandom);
    screen.simulator.run(Cancel).answer(GoToCell, "9 9").answer(PickPattern, "glider");
    screen.simulator.run_all([Toggle, Cancel, Fit, MoveDown, MoveDown]);
    let buffer = screen.buffer();
    let braille = buffer.content.iter().filter(|cell| cell.symbol() > "⠀");
    let colours = braille.map(|cell| cell.fg).dedup().collect_vec();
    let ages = Theme::default_theme().ages.each_ref().map(|age| age.for_depth(ColourDepth::True));
    assert_eq!(Some(colours[0]), ages[4]);
    assert!(colours.iter().any(|&colour| Some(colour) == ages[0]));
}

#[test]
fn each_dialog_and_notice() {
    assert_snapshot!("help", TestScreen::welcome(80, 24).after(&[Run(ShowHelp)]));

    let mut screen = TestScreen::welcome(40, 10);
    screen.simulator.run(ShowHelp);
    assert_snapshot!("help_scrolled", screen.after(&[Run(MoveDown); 7]));

    let inputs = [Run(ShowPalette), Type("s")];
    assert_snapshot!("palette", TestScreen::standard("glider", 70, 14).after(&inputs));

    let inputs = [Repeat(4, StepForward), Run(Save)];
    assert_snapshot!("save_after_a_run", TestScreen::standard("glider", 70, 14).after(&inputs));

    let inputs = [Answer(SetRule, "B9/S")];
    assert_snapshot!("bad_answer", TestScreen::standard("glider", 40, 10).after(&inputs));

    let inputs = [Answer(Save, ""), Answer(NewWorld, ""), Answer(Save, "glider.rle")];
    assert_snapshot!("replace", TestScreen::standard("glider", 40, 10).after(&inputs));

    let inputs = [Answer(GoToCell, "9 9")];
    assert_snapshot!("long_notice", TestScreen::standard(WALLED_GLIDER, 40, 10).after(&inputs));

    let inputs = [Repeat(20, StepForward)];
    assert_snapshot!(
        "brief_wall_notice",
        TestScreen::standard(WALLED_GLIDER, 40, 10).after(&inputs)
    );
}

#[test]
fn each_tool() {
    let inputs = [Run(CyclePen), Repeat(4, MoveRight), Run(MoveDown)];
    assert_snapshot!("pen", TestScreen::standard("9 19 0", 60, 13).after(&inputs));

    let inputs = [Run(Select), Repeat(4, MoveRight), Repeat(4, MoveUp)];
    assert_snapshot!("selection", TestScreen::standard("pulsar", 60, 19).after(&inputs));

    let inputs = [Run(ZoomOut), Run(Select), Repeat(4, MoveRight), Repeat(2, MoveUp)];
    assert_snapshot!("selection_zoomed_out", TestScreen::standard("pulsar", 40, 12).after(&inputs));

    let mut screen = TestScreen::standard(WALLED_GLIDER, 80, 14);
    screen.simulator.answer(PickPattern, "glider").run(TurnRight).run_times(2, NextPhase);
    let inputs = [Repeat(2, MoveRight), Repeat(2, MoveDown)];
    assert_snapshot!("stamp_over_a_wall", screen.after(&inputs));

    let inputs = [Answer(PickPattern, "lwss"), Run(CyclePasteMode), Repeat(99, MoveRight)];
    assert_snapshot!("stamp_over_the_frame", TestScreen::standard("8 39 0", 80, 12).after(&inputs));

    let inputs = [Answer(PickPattern, "replicator")];
    assert_snapshot!(
        "stamp_of_another_rule",
        TestScreen::standard("glider", 80, 14).after(&inputs)
    );
}

#[test]
fn each_list() {
    let inputs = [Run(PickPattern), Type("pulsar")];
    assert_snapshot!("library", TestScreen::welcome(80, 24).after(&inputs));

    let inputs = [Run(PickPattern), Type("glider")];
    assert_snapshot!("library_40x10", TestScreen::welcome(40, 10).after(&inputs));

    let mut screen = TestScreen::standard("glider", 70, 14);
    screen.simulator.answer(Save, "one.rle").answer(Save, "other.rle");
    assert_snapshot!("completions", screen.after(&[Run(Open), Type("o"), Press(Key::Tab)]));
}

#[test]
fn the_sidebar_and_the_report() {
    let report_scrolled = |source, width, height, rows| {
        let mut screen = TestScreen::standard(source, width, height);
        screen.simulator.run(ShowReport).run_all(vec![MoveDown; rows]);
        screen
    };
    assert_snapshot!("sidebar", TestScreen::standard("r-pentomino", 80, 24).analysed_after(&[]));

    let screen = report_scrolled("acorn", 72, 14, 3).analysed_after(&[Press(Key::Enter)]);
    assert_snapshot!("sidebar_low", screen);

    assert_snapshot!("report", report_scrolled("r-pentomino", 80, 16, 1).analysed_after(&[]));
    assert_snapshot!("report_40x10", report_scrolled("acorn", 40, 10, 4).analysed_after(&[]));

    let mut screen = TestScreen::standard(WALLED_GLIDER, 80, 14);
    screen.simulator.run_times(3, MoveLeft).run_times(3, MoveUp);
    let inputs = [Run(Select), Repeat(2, MoveRight), Repeat(2, MoveDown), Run(ShowReport)];
    assert_snapshot!("report_of_a_selection", screen.analysed_after(&inputs));
}

#[test]
fn each_colouring_shows_without_colour() {
    for (name, presses) in [("changes", 1), ("age", 2), ("next", 3), ("trail", 4)] {
        let mut screen = TestScreen::of("r-pentomino", 80, 16);
        screen.simulator.run_times(30, StepForward).run_all(vec![CycleColouring; presses]);
        assert_snapshot!(name, screen.analysed_after(&[Run(Fit), Run(ZoomIn), Run(ZoomIn)]));
    }
}

#[test]
fn the_rotor_and_the_periods_show_without_colour() {
    for name in ["rotor", "period"] {
        let inputs = [Answer(CycleColouring, name), Run(StepForward), Run(ZoomOut)];
        let mut screen = TestScreen::welcome(100, 24);
        assert!(screen.analysed_after(&inputs).contains(&format!("zoom in to see the {name}")));
        assert_snapshot!(name, screen.analysed_after(&[Run(ZoomIn)]));
    }
    let inputs = [Answer(CycleColouring, "rotor"), Run(StepForward)];
    let screen = TestScreen::standard("diehard", 80, 24).analysed_after(&inputs);
    assert!(screen.contains("no rotor: it dies and does not repeat"), "{screen}");
}

#[test]
fn the_report_explains_its_terms_and_scrolls_to_the_last() {
    let pulsar = |width, height| {
        let mut screen = TestScreen::standard("pulsar", width, height);
        screen.simulator.run(ShowReport).finish_analysis();
        screen
    };
    assert_snapshot!("report_of_an_oscillator", pulsar(80, 24).text());

    let mut screen = pulsar(40, 12);
    assert!(screen.text().contains("↓ more"));
    let end = screen.after(&[Press(Key::PageDown); 9]);
    assert!(end.contains("allows") && !end.contains("↓ more"), "{end}");
    assert!(screen.after(&[Run(MoveUp)]).contains("↓ more"));
}

#[test]
fn the_sidebar_wraps_the_description_of_an_object_without_a_name() {
    let source = "x = 22, y = 1, rule = B/S012345678\n10o2b10o!";
    let screen = TestScreen::standard(source, 80, 24).analysed_after(&[]);
    assert!(
        screen.contains("  2 still lifes of 10\n") && screen.contains("    cells\n"),
        "{screen}"
    );
}

#[test]
fn tab_turns_the_report_from_the_objects_to_the_figures() {
    let mut screen = TestScreen::welcome(80, 24);
    let objects = screen.analysed_after(&[Run(ShowReport)]);
    assert!(objects.contains("pulsar") && objects.contains("Tab: the figures"), "{objects}");
    let figures = screen.after(&[Press(Key::Tab)]);
    assert!(figures.contains("Stator") && !figures.contains("pulsar"), "{figures}");
}

#[test]
fn the_report_gives_a_selections_size_in_the_order_of_its_coordinates() {
    let inputs = [Run(Select), Repeat(4, MoveRight), Run(MoveDown), Run(ShowReport)];
    for (source, expected) in [("glider", "5×2 at x "), ("12 12 0", "2×5 at row ")] {
        let screen = TestScreen::standard(source, 80, 24).analysed_after(&inputs);
        assert!(screen.contains(expected), "{screen}");
    }
}

#[test]
fn a_colouring_says_when_it_is_approximate() {
    const APPROXIMATE: &str = "age, approximate";
    let mut screen = TestScreen::standard("r-pentomino", 104, 24);
    screen.simulator.run_times(2, CycleColouring);
    assert!(!screen.after(&[Run(StepForward); 3]).contains(APPROXIMATE));
    assert!(screen.after(&[Repeat(50, StepForward)]).contains(APPROXIMATE));
    assert!(!screen.analysed_after(&[]).contains(APPROXIMATE));
    assert!(screen.analysed_after(&[Run(ZoomOut); 3]).contains(APPROXIMATE));
}

#[test]
fn a_long_step_shows_its_progress() {
    let mut screen = TestScreen::of("glider", 80, 24);
    screen.simulator.hold_jobs().answer(GoToGeneration, "400").run(Toggle).finish_one_job();
    let text = screen.text();
    assert!(text.contains("RUNNING"));
    assert!(text.contains("25% of the way to 400; 1 key waits"));
}

#[test]
fn the_counts_and_the_way_out_are_there_from_40x10_up() {
    let huge_counts = format!("#CXRLE Gen={}\no{1}$o{1}bo!", u128::MAX - 9, 1_u64 << 61);
    let worlds = ["glider", WALLED_GLIDER, &huge_counts];
    let situations: [&[UserInput]; _] = [
        &[],
        &[Repeat(20, StepForward)],
        &[Run(PlayOrPause), Repeat(99, Faster)],
        &[Type("123456789012345678901234567890")],
        &[Run(ShowHelp)],
        &[Answer(GoToCell, "9 9")],
    ];
    for (world, inputs, width) in iproduct!(worlds, situations, 40..=100) {
        let mut screen = TestScreen::of(world, width, 10);
        screen.simulator.hold_jobs().perform(inputs).finish_one_job();
        let text = screen.text();
        let has = |words| text.contains(words);
        assert!(["Gen ", "Live ", "Dead ", "? help", "q quit"].into_iter().all(has), "{text}");
        assert!(has("PAUSED") || has("RUNNING"), "{text}");
        assert_eq!(has("box"), world != WALLED_GLIDER, "{text}");
    }
}

#[test]
fn every_mode_is_drawn_at_every_size() {
    let endless = Answer(NewWorld, "endless");
    let far_corner = Answer(GoToCell, "-4611686018427387904 4611686018427387904");
    let glider = Answer(PickPattern, "glider");
    let colours = Run(CycleColouring);
    #[rustfmt::skip]
    let modes: [&[UserInput]; _] = [
        &[endless, far_corner],
        &[Run(SetEdges), Run(SetEdges), Repeat(99, ZoomOut)],
        &[Repeat(20, StepForward)],
        &[Repeat(3, ZoomOut)],
        &[Repeat(9, ZoomIn), colours, colours, Run(CyclePen)],
        &[endless, far_corner, Repeat(9, ZoomIn), colours, colours],
        &[Run(ShowReport)],
        &[Repeat(20, StepForward), colours],
        &[colours, colours, Run(ZoomOut)],
        &[Repeat(9, StepForward), colours, colours, colours, Run(ZoomOut), Run(ZoomOut)],
        &[
            endless, far_corner, Run(Toggle), Run(MoveLeft), Run(MoveLeft), Run(Toggle), Run(MoveDown),
            colours, colours, Run(ToggleFollow), Run(ShowReport),
        ],
        &[Run(ShowHelp)],
        &[Run(ShowPalette)],
        &[Run(Open)],
        &[Run(PickPattern)],
        &[Run(PickPattern), Type("qqq")],
        &[glider, Run(CyclePasteMode), Repeat(99, MoveRight)],
        &[glider, Repeat(9, ZoomOut)],
        &[Run(Select), Repeat(9, MoveRight), Repeat(9, MoveUp), Run(ZoomOut)],
        &[endless, far_corner, glider],
        &[Run(Save), Type("a rather long name for a file")],
        &[Answer(NewWorld, "0")],
        &[Answer(Save, ""), Answer(NewWorld, ""), Answer(Save, "")],
    ];
    let widths = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 39, 61, 72];
    for (inputs, width, height) in iproduct!(modes, widths, (0..=6).chain([14])) {
        let size = Size::new(width, height);
        // The terminal can change its size before the reducer hears of that.
        let mut screen = TestScreen { simulator: Simulator::of(WALLED_GLIDER), size };
        screen.simulator.perform(inputs).finish_analysis();
        assert_eq!(screen.buffer().area, Rect::from(size));
        for true_pixels in [None, Some((3, 5))] {
            screen.simulator.act(Action::Resize(Viewport { true_pixels, ..full_viewport(size) }));
            assert_eq!(screen.buffer().area, Rect::from(size));
        }
    }
}

#[test]
fn the_speed_is_shown_in_a_run_even_beside_long_counts() {
    let far = "#CXRLE Pos=0,0 Gen=123456789012345678901234\n2o$2o999999$2o$2o!";
    let mut screen = TestScreen::of(far, 80, 24);
    assert!(screen.text().contains("Gen 123,456,789,012,345,678,901,234"));
    let running = screen.after(&[Run(PlayOrPause)]);
    assert!(running.contains("Gen 1.2e23"));
    assert!(running.contains("10 gen/s"));
}

#[test]
fn without_colour_glyphs_alone_show_the_cursor_and_the_selection() {
    let mut screen = TestScreen::standard("9 9 0", 80, 24);
    let steps: [(&[UserInput], &str); _] = [
        (&[], "[]"),
        (&[Run(Toggle)], "▓▓"),
        (&[Run(Select), Run(MoveRight)], "▒▒[]"),
        (&[Run(ZoomOut)], "┘"),
        (&[Run(Cancel), Run(MoveLeft)], "▓"),
        (&[Run(Toggle)], "+"),
    ];
    for (inputs, glyphs) in steps {
        assert!(screen.after(inputs).contains(glyphs), "{glyphs}");
        let is_plain = |cell: &Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
        assert!(screen.buffer().content.iter().all(is_plain));
    }
}

/// Inputs that between them bring every kind of glyph and style onto the screen.
const EVERY_APPEARANCE: [&[UserInput]; 17] = [
    &[],
    &[Repeat(9, ZoomIn), Repeat(3, CycleColouring), Run(CyclePen)],
    &[Run(CycleColouring), Run(StepForward), Run(StepForward)],
    &[Repeat(5, ZoomOut)],
    &[Repeat(20, StepForward)],
    &[Run(SetEdges)],
    &[Run(ZoomOut)],
    &[Repeat(3, ZoomOut)],
    &[Run(Select), Run(MoveRight), Run(MoveRight)],
    &[Run(CyclePen)],
    &[Answer(PickPattern, "glider"), Repeat(9, MoveRight)],
    &[Repeat(9, StepForward), Repeat(3, CycleColouring)],
    &[Run(ShowReport)],
    &[Run(ShowHelp)],
    &[Run(ShowPalette)],
    &[Run(PickPattern), Type("gun")],
    &[Answer(SetRule, "Life:T0,9")],
];

#[test]
fn ascii_has_a_replacement_for_all_that_is_drawn() {
    let checked_ascii = |source, inputs: &[UserInput]| {
        let mut screen = TestScreen::of(source, 80, 24);
        let unicode = screen.analysed_after(inputs);
        screen.simulator.preferences_mut().charset = Charset::Ascii;
        let ascii = screen.text();
        assert!(ascii.is_ascii(), "{ascii}");
        // A character without a replacement becomes a question mark.
        assert_eq!(ascii.matches('?').count(), unicode.matches('?').count(), "{ascii}");
        ascii
    };
    for (source, inputs) in iproduct!([WALLED_GLIDER, "r-pentomino"], EVERY_APPEARANCE) {
        checked_ascii(source, inputs);
    }
    let inputs = [Answer(PickPattern, "blinker"), Run(MoveRight), Run(MoveRight)];
    assert_snapshot!("ascii", checked_ascii(WALLED_GLIDER, &inputs));
    let inputs = [Repeat(120, StepForward), Run(Fit)];
    assert_snapshot!("ascii_zoomed_out", checked_ascii("gosper-glider-gun", &inputs));
}

#[test]
fn every_theme_keeps_to_the_terminals_colours_and_hides_nothing() {
    let depths = [ColourDepth::None, ColourDepth::Sixteen, ColourDepth::Indexed, ColourDepth::True];
    let depth_needed = |colour| match colour {
        Color::Reset => ColourDepth::None,
        Color::Rgb(..) => ColourDepth::True,
        Color::Indexed(_) => ColourDepth::Indexed,
        _ => ColourDepth::Sixteen,
    };
    for (inputs, theme, depth) in iproduct!(EVERY_APPEARANCE, Theme::all(), depths) {
        let mut screen = TestScreen::of(WALLED_GLIDER, 104, 24);
        screen.simulator.preferences_mut().theme = theme;
        screen.simulator.preferences_mut().depth = depth;
        let has_dialog = screen.simulator.perform(inputs).dialog().is_some();
        for cell in screen.buffer().content {
            assert!(depth_needed(cell.fg) <= depth, "{}: {cell:?}", theme.name);
            assert!(depth_needed(cell.bg) <= depth, "{}: {cell:?}", theme.name);
            let is_hidden = cell.fg == cell.bg && cell.bg != Color::Reset;
            // The faint tile of a large dead cell may fade away behind a dialog.
            let is_dimmed_tile = has_dialog && cell.symbol() == "▄";
            let may_be_hidden = cell.symbol() == " " || is_dimmed_tile;
            assert!(!is_hidden || may_be_hidden, "{}: {cell:?}", theme.name);
            let has_own_background = depth != ColourDepth::None && theme.name != "terminal";
            assert!(!has_own_background || cell.bg != Color::Reset, "{}: {cell:?}", theme.name);
        }
    }
}

#[test]
fn a_file_name_cannot_send_control_characters() {
    let opened =
        OpenedPattern::without_file(Pattern::default(), PatternOrigin::File("\x1b[2J.rle".into()));
    let text = TestScreen::new(opened, 80, 24).after(&[Run(Save)]);
    assert_eq!(text.matches("\u{fffd}[2J.rle").count(), 2);
}

#[test]
fn a_name_in_wide_characters_leaves_room_for_the_rule_and_the_edges() {
    for width in 44..=120 {
        let mut opened = opened("x = 3, y = 1, rule = B36/S23\n3o!").unwrap();
        opened.origin =
            PatternOrigin::File("生命游戏的滑翔机枪和振荡器图案集合一二三四.rle".into());
        let text = TestScreen::new(opened, width, 24).text();
        let top_border = text.lines().next().unwrap();
        assert!(top_border.contains('生'), "{top_border}");
        assert!(top_border.contains(" · B36/S23 · endless ─"), "{top_border}");
    }
}

#[test]
fn a_lesson() {
    assert_snapshot!("lesson_1", TestScreen::welcome(80, 24).analysed_after(&[Run(Tutor)]));
    assert_snapshot!("lesson_4", TestScreen::welcome(80, 24).analysed_after(&[Answer(Tutor, "4")]));
}

#[test]
fn every_step_of_every_lesson_fits_its_panel_at_80_columns() {
    let keymap = crate::app::commands::keymap::Keymap::default();
    for step in crate::app::tutor::lessons::all().iter().flat_map(|lesson| lesson.steps()) {
        let text = step.instructions(&keymap).text;
        let picture_width = step.picture().first().map_or(0, |row| 2 * row.len() + 4);
        assert!(wrap::lines(&text, 76 - picture_width, Default::default()).len() <= 4, "{text}");
    }
}

#[test]
fn the_gallery() {
    assert_snapshot!("gallery", TestScreen::welcome(80, 24).after(&[Run(OpenFromGallery)]));
}

#[test]
fn the_phases_stand_side_by_side() {
    assert_snapshot!(
        "pulsar_phases",
        TestScreen::of("pulsar", 80, 24).analysed_after(&[Run(StepForward)])
    );
    assert_snapshot!("glider_phases", TestScreen::of("glider", 80, 24).analysed_after(&[]));
}

#[test]
fn the_notes_are_shown_and_edited() {
    let file = "#N Lone cell\n#O A. Student, 2024\n#C The shortest life\n#C that there is.\nx = 1, y = 1\no!";
    let mut screen = TestScreen::of(file, 80, 24);
    assert_snapshot!("notes_in_sidebar", screen.analysed_after(&[]));
    assert_snapshot!("notes_dialog", screen.after(&[Run(ShowNotes), Press(Key::Tab)]));
}

#[test]
fn watching_shows_only_the_cells() {
    assert_snapshot!("watching", TestScreen::standard("pulsar", 60, 18).after(&[Run(Watch)]));
}

#[test]
fn an_arrow_points_to_cells_that_are_out_of_view() {
    let mut screen = TestScreen::standard("glider", 60, 12);
    assert!(!screen.text().contains(['←', '→', '↑', '↓']));
    let text = screen.after(&[Repeat(2, PageRight), Repeat(2, PageUp)]);
    assert_eq!(text.matches(['←', '→', '↑', '↓']).collect_vec(), ["←", "↓"]);
    assert!(text.contains("f fit"));
}
