//! The world, its edges, its colourings and the tools.

use super::*;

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
