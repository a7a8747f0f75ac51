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
        let setup = Setup { full_viewport: full_viewport(size), ..Simulator::setup() };
        Self { simulator: Simulator::new(opened, setup), size }
    }

    /// Starts from a library name, or from the text of a pattern.
    fn of(source: &str, width: u16, height: u16) -> Self {
        Self::new(opened(source).unwrap(), width, height)
    }

    /// Starts with the world that greets a user who gives no arguments.
    fn welcome(width: u16, height: u16) -> Self {
        let cells = full_viewport(Size::new(width, height)).size_in_cells();
        let pattern = welcome::pattern(cells, Rule::default());
        Self::new(OpenedPattern::without_file(pattern, PatternOrigin::New), width, height)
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
    let screen = TestScreen::of(WALLED_GLIDER, 80, 14).after(&[Repeat(20, StepForward)]);
    assert_snapshot!("walls_with_notice", screen);

    assert_snapshot!("walls_as_the_frame", TestScreen::of("8 20 1 0 19", 80, 12).text());

    let inputs = [Run(SetEdges), Repeat(20, StepForward)];
    assert_snapshot!("wrap", TestScreen::of(WALLED_GLIDER, 40, 14).after(&inputs));

    let long_rule = "B2cek3-ai4ijqtz5cny6-k7e/S1c2-n3aeqry4-cnw5jk6ai7c8:T0,14";
    let screen = TestScreen::of("pulsar", 60, 14).after(&[Answer(SetRule, long_rule)]);
    assert_snapshot!("tube_with_a_long_rule", screen);

    assert_snapshot!(
        "endless_running",
        TestScreen::of("glider", 80, 11).after(&[Run(PlayOrPause)])
    );

    let inputs = [Answer(GoToCell, "899 0"), Run(Toggle)];
    assert_snapshot!("corner_of_a_large_world", TestScreen::of("900 900 0", 41, 10).after(&inputs));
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
fn each_dialog_and_notice() {
    assert_snapshot!("help", TestScreen::welcome(80, 24).after(&[Run(ShowHelp)]));

    let mut screen = TestScreen::welcome(40, 10);
    screen.simulator.run(ShowHelp);
    assert_snapshot!("help_scrolled", screen.after(&[Run(MoveDown); 7]));

    let inputs = [Run(ShowPalette), Type("s")];
    assert_snapshot!("palette", TestScreen::of("glider", 70, 14).after(&inputs));

    let inputs = [Repeat(4, StepForward), Run(Save)];
    assert_snapshot!("save_after_a_run", TestScreen::of("glider", 70, 14).after(&inputs));

    let inputs = [Answer(SetRule, "B9/S")];
    assert_snapshot!("bad_answer", TestScreen::of("glider", 40, 10).after(&inputs));

    let inputs = [Answer(Save, ""), Answer(NewWorld, ""), Answer(Save, "glider.rle")];
    assert_snapshot!("replace", TestScreen::of("glider", 40, 10).after(&inputs));

    let inputs = [Answer(GoToCell, "9 9")];
    assert_snapshot!("long_notice", TestScreen::of(WALLED_GLIDER, 40, 10).after(&inputs));

    let inputs = [Repeat(20, StepForward)];
    assert_snapshot!("brief_wall_notice", TestScreen::of(WALLED_GLIDER, 40, 10).after(&inputs));
}

#[test]
fn each_tool() {
    let inputs = [Run(CyclePen), Repeat(4, MoveRight), Run(MoveDown)];
    assert_snapshot!("pen", TestScreen::of("9 19 0", 60, 13).after(&inputs));

    let inputs = [Run(Select), Repeat(4, MoveRight), Repeat(4, MoveUp)];
    assert_snapshot!("selection", TestScreen::of("pulsar", 60, 19).after(&inputs));

    let inputs = [Run(ZoomOut), Run(Select), Repeat(4, MoveRight), Repeat(2, MoveUp)];
    assert_snapshot!("selection_zoomed_out", TestScreen::of("pulsar", 40, 12).after(&inputs));

    let mut screen = TestScreen::of(WALLED_GLIDER, 80, 14);
    screen.simulator.answer(PickPattern, "glider").run(TurnRight).run_times(2, NextPhase);
    let inputs = [Repeat(2, MoveRight), Repeat(2, MoveDown)];
    assert_snapshot!("stamp_over_a_wall", screen.after(&inputs));

    let inputs = [Answer(PickPattern, "lwss"), Run(CyclePasteMode), Repeat(99, MoveRight)];
    assert_snapshot!("stamp_over_the_frame", TestScreen::of("8 39 0", 80, 12).after(&inputs));

    let inputs = [Answer(PickPattern, "replicator")];
    assert_snapshot!("stamp_of_another_rule", TestScreen::of("glider", 80, 14).after(&inputs));
}

#[test]
fn each_list() {
    let inputs = [Run(PickPattern), Type("pulsar")];
    assert_snapshot!("library", TestScreen::welcome(80, 24).after(&inputs));

    let inputs = [Run(PickPattern), Type("glider")];
    assert_snapshot!("library_40x10", TestScreen::welcome(40, 10).after(&inputs));

    let mut screen = TestScreen::of("glider", 70, 14);
    screen.simulator.answer(Save, "one.rle").answer(Save, "other.rle");
    assert_snapshot!("completions", screen.after(&[Run(Open), Type("o"), Press(Key::Tab)]));
}

#[test]
fn the_sidebar_and_the_report() {
    let report_scrolled = |source, width, height, rows| {
        let mut screen = TestScreen::of(source, width, height);
        screen.simulator.run(ShowReport).run_all(vec![MoveDown; rows]);
        screen
    };
    assert_snapshot!("sidebar", TestScreen::of("r-pentomino", 80, 24).analysed_after(&[]));

    let screen = report_scrolled("acorn", 72, 14, 3).analysed_after(&[Press(Key::Enter)]);
    assert_snapshot!("sidebar_low", screen);

    assert_snapshot!("report", report_scrolled("r-pentomino", 80, 16, 1).analysed_after(&[]));
    assert_snapshot!("report_40x10", report_scrolled("acorn", 40, 10, 4).analysed_after(&[]));

    let mut screen = TestScreen::of(WALLED_GLIDER, 80, 14);
    screen.simulator.run_times(3, MoveLeft).run_times(3, MoveUp);
    let inputs = [Run(Select), Repeat(2, MoveRight), Repeat(2, MoveDown), Run(ShowReport)];
    assert_snapshot!("report_of_a_selection", screen.analysed_after(&inputs));
}

#[test]
fn each_colouring_shows_without_colour() {
    for (name, presses) in [("age", 1), ("next", 2), ("trail", 3)] {
        let mut screen = TestScreen::of("r-pentomino", 80, 16);
        screen.simulator.preferences_mut().depth = ColourDepth::None;
        screen.simulator.run_times(30, StepForward).run_all(vec![CycleColouring; presses]);
        assert_snapshot!(name, screen.analysed_after(&[Run(Fit), Run(ZoomIn), Run(ZoomIn)]));
    }
}

#[test]
fn a_colouring_says_when_it_is_approximate() {
    const APPROXIMATE: &str = "age, approximate";
    let mut screen = TestScreen::of("r-pentomino", 104, 24);
    screen.simulator.run(CycleColouring);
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
        screen.simulator.act(Action::Resize(full_viewport(size)));
        assert_eq!(screen.buffer().area, Rect::from(size));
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
    let mut screen = TestScreen::of("9 9 0", 80, 24);
    screen.simulator.preferences_mut().depth = ColourDepth::None;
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
const EVERY_APPEARANCE: [&[UserInput]; 14] = [
    &[],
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
        screen.simulator.perform(inputs);
        for cell in screen.buffer().content {
            assert!(depth_needed(cell.fg) <= depth, "{}: {cell:?}", theme.name);
            assert!(depth_needed(cell.bg) <= depth, "{}: {cell:?}", theme.name);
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
