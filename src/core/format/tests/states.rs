//! Tests of patterns with more than two states, and of the rule files inside patterns.

use proptest::prelude::*;

use super::*;
use crate::grid::{Point, World};
use crate::testing::{any_larger_oracle, any_notated_rule, any_state_oracle, seeded_config};

/// A rule file whose description looks like a program and a pattern.
const AGEING: &str = "@RULE Ageing\nTry g.new(it), as in\nx = 1, y = 1, rule = Life\no!\n\
                      @TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1002\n";
const AGEING_CELLS: &str = "x = 2, y = 1, rule = Ageing\nAB!\n";

/// The states of the first cells to the right of the origin.
fn first_states<const N: usize>(world: &World) -> [u8; N] {
    std::array::from_fn(|x| world.state(Point::new(x as i64, 0)))
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn rle_and_macrocell_hold_every_state(
        oracle in prop_oneof![3 => any_state_oracle(any_notated_rule()), 1 => any_larger_oracle()],
    ) {
        let pattern: Pattern = oracle.world().into();
        // The oracle also has grids that are smaller than a file can state under Larger than Life.
        prop_assume!(pattern.world.grid().suited_to(oracle.rule) == Ok(pattern.world.grid()));
        for format in [Format::Rle, Format::Macrocell] {
            let found = read_ok(&write_to_string(&pattern, format));
            prop_assert_eq!((&found.pattern, found.format, found.warnings), (&pattern, format, vec![]));
            prop_assert_eq!(format.losses(&pattern.world), []);
        }
    }
}

#[test]
fn states_are_written_as_golly_writes_them() {
    let texts = [
        "x = 83, y = 3, rule = /2/256\nA.2X40pAyO2$70.13B!",
        "x = 6, y = 1, rule = LifeHistory\nBABDEF!",
        "x = 3, y = 1, rule = R2,C0,S1,B2\nobo!",
    ];
    for text in texts {
        let expected = format!("#CXRLE Pos=0,0 Gen=0\n{text}\n");
        assert_eq!(write_to_string(&read_ok(text).pattern, Format::Rle), expected);
    }
    let pattern = read_ok("#CXRLE Pos=0,1\nx = 2, y = 2, rule = /2/3\nAB$.o!").pattern;
    assert_eq!(
        write_to_string(&pattern, Format::Macrocell),
        "[M2] (lifelens)\n#R /2/3\n1 1 2 0 1\n2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n5 4 0 0 0\n6 0 0 0 5\n"
    );
}

#[test]
fn marks_are_kept_and_only_live_cells_count_as_dropped() {
    let reading = read_ok("#CXRLE Pos=0,0\nx = 0, y = 0, rule = B36/S23History:P8,1\nABCFBDE!");
    let world = &reading.pattern.world;
    assert_eq!((first_states(world), world.live()), ([1, 2, 3, 6, 0], 2));
    assert_eq!(reading.warnings, [Warning::Dropped(1)]);
}

#[test]
fn a_state_that_the_rule_lacks_is_an_error() {
    assert_errors(&[
        ("x = 1, y = 1, rule = /2/3\nAO!", "2:2 a cell has state 15"),
        ("x = 1, y = 1, rule = /2/256\nyP!", "2:1 a cell has state 256"),
        ("x = 1, y = 1, rule = /2/3\nB\n#r 23/3\n!", "3:4 a cell has state 2"),
        ("[M2]\n#R /2/3\n1 0 0 0 3", "3:1 a cell has state 3"),
    ]);
}

#[test]
fn cells_without_a_rule_may_have_the_states_of_the_chosen_one() {
    let options = ReadOptions { rule: "WireWorld".parse().ok(), ..ReadOptions::default() };
    let world = read_with(b"x = 3, y = 1\nABC!", options).unwrap().pattern.world;
    assert_eq!(first_states(&world), [1, 2, 3]);
}

#[test]
fn a_huge_repetitive_world_with_states_stays_small() {
    let text = tiled_macrocell("1 1 2 3 0", 1, 40).replace("[M2]", "[M2]\n#R WireWorld");
    let pattern = read_ok(&text).pattern;
    assert_eq!(pattern.world.state_counts(), [1, 2, 3].map(|state| (state, 1 << 78)));
    assert!(pattern.world.bytes() < 100_000);
    assert_eq!(Format::best_for(&pattern.world), Format::Macrocell);
    assert_eq!(
        write_to_string(&pattern, Format::Macrocell),
        text.replace("[M2]", "[M2] (lifelens)")
    );
    assert!(Format::Rle.write(&pattern, std::io::sink()).is_err());
}

#[test]
fn mcell_has_states_and_its_own_form_of_life_history() {
    let states = |head: &str| {
        first_states(&read_ok(&format!("#MCell 4.20\n{head}\n#L ACEHaA")).pattern.world)
    };
    let history = "#RULE 1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
    assert_eq!(states("#GAME Generations\n#RULE /2/30"), [1, 3, 5, 8, 25]);
    assert_eq!(states("#GAME Rules table\n#GOLLY WireWorld"), [1, 3, 1, 1, 1]);
    assert_eq!(states(&format!("#GAME Rules table\n{history}")), [1, 3, 5, 1, 1]);
    assert_eq!(states(&format!("#GAME Rules table\n{history},0")), [1, 5, 3, 4, 1]);
    assert_errors(&[
        ("#MCell\n#GAME Rules table\n#GOLLY Nowhere\n#L A", "3:8 the rule \"Nowhere\" is not"),
        ("#MCell\n#GAME Generations\n#L A", "3:5 it ends where the #RULE"),
    ]);
}

#[test]
fn a_format_warns_of_the_states_and_the_rule_file_that_it_drops() {
    let marked = read_ok("x = 2, y = 1, rule = LifeHistory\nCD!").pattern;
    assert_eq!(Format::Life105.losses(&marked.world), [Warning::StatesLost(Format::Life105)]);
    assert_eq!(write_to_string(&marked, Format::Cells), "O\n");
    let unmarked = read_ok("x = 2, y = 1, rule = LifeHistory\n2A!").pattern.world;
    assert_eq!(Format::Life105.losses(&unmarked), []);

    let inner = read_ok(&format!("{AGEING_CELLS}{AGEING}")).pattern.world;
    assert_eq!(Format::Rle.losses(&inner), []);
    assert_eq!(Format::Macrocell.losses(&inner), [Warning::RuleFileLost(Format::Macrocell)]);

    let larger = read_ok("x = 1, y = 1, rule = Bugs\no!").pattern.world;
    let refusal = Warning::FamilyRefusedByGolly(Format::Macrocell);
    assert_eq!(Format::Macrocell.write_warnings(&larger), [refusal]);
}

#[test]
fn an_inner_rule_is_found_as_people_post_it_and_is_written_back() {
    let posts = [
        format!("{AGEING_CELLS}\n{AGEING}"),
        format!("{AGEING_CELLS}{AGEING}").replace('\n', " \r\n"),
        format!("Look:\n```\n{AGEING_CELLS}{AGEING}```\nIt ages.\n"),
        format!("The rule:\n[code]{AGEING}[/code]\nand a pattern:\n[code]{AGEING_CELLS}[/code]"),
        format!("[code]@RULE Other\n[/code][code]{AGEING_CELLS}[/code][code]{AGEING}[/code]"),
    ];
    for post in posts {
        let Reading { pattern, warnings, .. } = read_ok(&post);
        assert_eq!((first_states(&pattern.world), warnings), ([1, 2], vec![]), "{post}");
        let written = write_to_string(&pattern, Format::Rle).replace(" \n", "\n");
        assert_eq!(written, format!("#CXRLE Pos=0,0 Gen=0\n{AGEING_CELLS}\n{AGEING}"), "{post}");
    }
}

#[test]
fn an_inner_rule_is_written_without_control_characters_and_with_its_fences() {
    let text = format!("{AGEING_CELLS}{AGEING}@NAMES\n1 \x1b[2J [code] ```\n2 old");
    let written = write_to_string(&read_ok(&text).pattern, Format::Rle);
    assert!(!written.contains('\x1b'));
    assert_eq!(read_ok(&written).pattern.world.rule().state_name(2), Some("old"));
}

#[test]
fn a_rule_file_can_be_added_to_either_format() {
    let pattern = read_ok(&format!("{AGEING_CELLS}{AGEING}")).pattern;
    let mut outer = pattern.clone();
    outer.world.set_rule(pattern.world.rule().to_outer());
    assert!(!write_to_string(&outer, Format::Rle).contains("@RULE"));
    for (pattern, format) in
        itertools::iproduct!([&pattern, &outer], [Format::Rle, Format::Macrocell])
    {
        let mut bytes = Vec::new();
        format.write_with_rule(pattern, &mut bytes).unwrap();
        let text = String::from_utf8(bytes).unwrap();
        assert_eq!((&read_ok(&text).pattern, text.matches("@RULE").count()), (pattern, 1));
    }
}

#[test]
fn an_inner_rule_that_is_not_the_patterns_is_an_error() {
    let other = "3:1 the rule file inside it is for \"Ageing\", but the pattern's rule is";
    assert_errors(&[
        (&format!("x = 1, y = 1, rule = Aging\nA!\n{AGEING}"), other),
        (&format!("x = 1, y = 1\nA!\n{AGEING}"), other),
        (AGEING, "it is a rule file"),
        (
            &format!("{AGEING_CELLS}{AGEING}13"),
            "12:1 the rule \"Ageing\" cannot be used: the state 3",
        ),
    ]);
    let for_old_programs = "x = 1, y = 1, rule = LifeHistory\nD!\n@RULE LifeHistory\n@TABLE\n";
    assert_eq!(first_states(&read_ok(for_old_programs).pattern.world), [4]);
}
