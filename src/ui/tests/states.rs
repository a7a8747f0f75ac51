//! Worlds with more than two states, and the pickers of states and rules.

use super::*;
use crate::app::preferences::Charset;

#[test]
fn a_circuit_shows_its_states_by_glyph_with_a_legend_and_the_cursors_account() {
    let mut screen = TestScreen::standard("wireworld-clock", 80, 24);
    assert_snapshot!(screen.analysed_after(&[Answer(SetState, "wire"), Answer(GoToCell, "3 0")]));
}

#[test]
fn the_state_picker_has_swatches_names_and_counts() {
    assert_snapshot!(TestScreen::of("lifehistory-glider-gun", 80, 24).after(&[Run(SetState)]));
}

#[test]
fn the_rule_picker_previews_the_chosen_rule() {
    assert_snapshot!(TestScreen::of("glider", 80, 24).after(&[Run(SetRule), Press(Key::Tab)]));
}

#[test]
fn a_pasted_post_floats_over_life_with_its_marks() {
    let mut screen = TestScreen::standard("block", 80, 16);
    screen.simulator.paste("x = 5, y = 3, rule = LifeHistory\nBA2.D$2BC.F$3A!");
    assert_snapshot!(screen.after(&[Run(MoveFarRight)]));
}

#[test]
fn each_state_of_history_has_a_look_of_its_own_at_every_depth_and_in_ascii() {
    let depths = [ColourDepth::None, ColourDepth::Sixteen, ColourDepth::Indexed, ColourDepth::True];
    let rule: Rule = "LifeHistory".parse().unwrap();
    for (theme, depth, charset) in
        iproduct!(Theme::all(), depths, [Charset::Unicode, Charset::Ascii])
    {
        let mut preferences = Simulator::setup().preferences;
        (preferences.theme, preferences.depth, preferences.charset) = (theme, depth, charset);
        let styles = Styles::new(&preferences);
        let look = |state| {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 2, 1));
            let swatch =
                crate::ui::world::ink_styles::InkStyle::of_state(rule, state, &styles).swatch();
            swatch.render(buffer.area, &mut buffer);
            if charset == Charset::Ascii {
                ascii::convert(&mut buffer);
            }
            (buffer[(1, 0)].symbol().to_owned(), buffer[(1, 0)].fg)
        };
        assert!((0..7).map(look).all_unique(), "{} at {depth:?} in {charset:?}", theme.name);
    }
}

#[test]
fn a_rule_with_256_states_is_drawn_at_every_zoom_in_every_colouring() {
    let mut screen = TestScreen::of("x = 4, y = 1, rule = 2/3/256\nABpAyO!", 80, 24);
    for _ in 0..12 {
        for _ in Colouring::ALL {
            assert!(screen.after(&[Run(CycleColouring)]).contains("Live 4"));
        }
        screen.simulator.run(ZoomOut);
    }
}
