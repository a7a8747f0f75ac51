//! Changing the rule: the picker, rule files, and what becomes of the states and the grid.

use std::fs;

use super::*;
use crate::files::rules::RuleFolders;
use crate::text::known_rules;

/// A rule under which every cell of state 1 gets state 2.
const AGEING: &str = "@RULE Ageing\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n\
                      100002\n@NAMES\n2 old\x1b[2J\n";

#[test]
fn a_rule_is_typed_or_picked() {
    let cases: [(&[UserInput], &str); _] = [
        (&[Answer(SetRule, "B2/S345/4")], "345/2/4"),
        (&[Answer(SetRule, "B3/S2")], "B3/S2"),
        (&[Answer(SetRule, "brian")], "/2/3"),
        (&[Answer(SetRule, "brian:T9,8")], "/2/3:T9,8"),
        (&[Run(SetRule), Press(Key::Enter)], "B3/S23"),
        (&[Run(SetRule), Press(Key::Tab), Press(Key::Enter)], "/2/3"),
    ];
    for (inputs, rule) in cases {
        let mut simulator = Simulator::of("glider");
        assert_eq!(simulator.perform(inputs).world().rule_spec().to_string(), rule, "{inputs:?}");
        assert!(simulator.dialog().is_none());
    }
}

#[test]
fn the_picker_runs_a_sample_of_every_known_rule_that_stays_alive() {
    let mut simulator = Simulator::of("glider");
    simulator.run(SetRule);
    let mut now = 0;
    for known in known_rules::ALL {
        for _ in 0..40 {
            now += 100;
            simulator.tick(now);
        }
        let world = simulator.prompt().unwrap().preview().unwrap().world();
        assert_eq!((world.rule().to_string().as_str(), world.generation()), (known.notation, 40));
        assert!(world.live() > 0, "{}", known.name);
        simulator.press(Key::Tab);
    }
}

#[test]
fn a_rule_file_is_found_for_the_picker_and_for_a_paste() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Ageing.rule"), AGEING).unwrap();
    let mut simulator = Simulator::of("glider");
    simulator.files.rule_folders = RuleFolders::new(vec![folder.path().into()]);

    assert!(
        simulator.paste("x = 1, y = 1, rule = Ageing\nB!").notice().contains("this world lacks")
    );
    simulator.run(Cancel).answer(SetRule, "Ageing");
    assert_eq!(simulator.world().rule().to_string(), "Ageing");
    assert_eq!(simulator.answer(SetState, "old").tab().brush().state, 2);

    let notice = simulator.answer(SetRule, "Zqxjk").notice();
    assert!(notice.contains(folder.path().to_str().unwrap()), "{notice}");
}

#[test]
fn a_rule_with_fewer_states_says_what_it_changed_and_is_one_undo_step() {
    let mut simulator = Simulator::of("brians-brain-spaceship");
    let before = simulator.world().clone();
    let notice = simulator.answer(SetRule, "Life").notice();
    assert_eq!(notice, "This rule has fewer states, which changed 2 cells: u undoes it");
    assert_eq!(simulator.run(Undo).world(), &before);
    assert_eq!(simulator.answer(SetRule, "Star Wars").notice(), "");
}

#[test]
fn the_grid_always_suits_a_rule_with_a_long_reach() {
    let mut simulator = Simulator::of(GLIDER_IN_WALLS);
    assert_eq!(simulator.answer(SetRule, "Bugs").grid(), "walls 10×10");
    assert_eq!(simulator.answer(SetSize, "3 30").grid(), "walls 10×30");
    assert_eq!(simulator.answer(NewWorld, "2 2 wrap").grid(), "wrap 10×10");

    simulator.answer(SetRule, "Life:K20*,20").answer(SetRule, "Bugs");
    assert_eq!(simulator.world().rule().to_string(), "B3/S23");
    assert_ne!(simulator.notice(), "");
}
