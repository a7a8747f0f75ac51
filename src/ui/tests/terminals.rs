//! What holds on terminals of any size, depth of colour and set of characters.

use super::*;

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
        assert!(["Gen ", "Live ", "Dead ", "q quit"].into_iter().all(has), "{text}");
        assert!(has("? help") || has("Esc close"), "{text}");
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
        &[Run(SetSymmetry)],
        &[endless, Answer(SetSymmetry, "D8_4"), Run(ToggleOrigin), Run(DrawBox), far_corner],
        &[Answer(SetSymmetry, "C4_1"), glider, Run(ToggleGhost), Repeat(2, ZoomOut)],
        &[Run(DuplicateTab), Run(Toggle), Run(NewTab), Run(Compare)],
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
const EVERY_APPEARANCE: [&[UserInput]; 20] = [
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
    &[Run(SetSymmetry)],
    &[Answer(SetSymmetry, "D8_1"), Answer(PickPattern, "glider"), Run(ToggleGhost), Run(MoveUp)],
    &[Run(DuplicateTab), Run(StepForward), Run(Compare)],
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
