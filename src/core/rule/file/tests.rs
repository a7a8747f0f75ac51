//! Tests of reading rule files, and of compiling tables.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::*;
use crate::engine::Engine;
use crate::grid::{Point, World};
use crate::rule::{Definition, Rule, RuleError};
use crate::testing::seeded_config;

/// Rule files in memory, each under its file name. A name may occur more than once.
struct Folder<'a>(&'a [(&'a str, &'a str)]);

impl RuleFinder for Folder<'_> {
    fn files<'a>(&'a self, file_name: &'a str) -> Box<dyn Iterator<Item = FoundRuleFile> + 'a> {
        let named = self.0.iter().filter(move |(name, _)| *name == file_name);
        Box::new(
            named.map(|&(name, text)| FoundRuleFile {
                path: Some(name.into()),
                text: Ok(text.into()),
            }),
        )
    }

    fn places(&self) -> Vec<String> {
        vec!["here".into(), "there".into()]
    }

    fn names(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| name.trim_end_matches(".rule").into()).collect()
    }
}

fn find_in(files: &[(&str, &str)], name: &str) -> Result<Rule, RuleError> {
    Rule::parse_with(name, RuleSources { inner: None, finder: Some(&Folder(files)) })
}

fn parse(text: &str) -> Result<Rule, RuleError> {
    find_in(&[("Test.rule", text)], "Test")
}

fn next_state(rule: Rule, cells: [u8; 9]) -> u8 {
    let Definition::File(file) = rule.definition() else { panic!("{rule} has no file") };
    file.tree().next_state(cells)
}

/// A table on the von Neumann neighbourhood, whose `body` starts at line 5.
fn table(states: u16, body: &str) -> String {
    format!("@TABLE\nn_states:{states}\nneighborhood:vonNeumann\nsymmetries:none\n{body}\n")
}

/// A table in which 1 becomes 2.
const AGEING: &str = "@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1002\n";

#[test]
fn wireworld_follows_its_definition() {
    let rule: Rule = "wire world".parse().unwrap();
    assert_eq!(
        (rule.to_string().as_str(), rule.state_name(1)),
        ("WireWorld", Some("electron head"))
    );
    for number in 0..1_u32 << 18 {
        let cells = std::array::from_fn(|nth| (number >> (2 * nth) & 3) as u8);
        let heads = cells.iter().filter(|&&state| state == 1).count();
        let expected = [0, 2, 3, if heads == 1 || heads == 2 { 1 } else { 3 }];
        assert_eq!(next_state(rule, cells), expected[usize::from(cells[4])], "{cells:?}");
    }
}

#[test]
fn a_notation_comes_before_a_file_and_a_file_before_a_name() {
    let names =
        ["Life", "LifeHistory", "B3_S23", "Seeds", "WireWorld", "JvN29", "B3_S9", "SeedsSuper"];
    let file_names = names.map(|name| format!("{name}.rule"));
    let files = file_names.each_ref().map(|name| (name.as_str(), AGEING));
    assert_eq!(names.map(|name| find_in(&files, name).unwrap().states()), [2, 7, 2, 3, 3, 3, 3, 3]);
    assert_eq!(find_in(&files, "B3/S9").unwrap().to_string(), "B3/S9");
}

#[test]
fn a_missing_file_is_named_with_the_places_and_a_near_name() {
    assert_eq!(
        find_in(&[("Sandpile.rule", AGEING)], "Sandpiles").unwrap_err().to_string(),
        "the rule \"Sandpiles\" is not a known name, and there is no Sandpiles.rule in here or \
         there; did you mean Sandpile?"
    );
}

#[test]
fn a_file_that_defines_nothing_is_not_called_missing() {
    let message = parse("@RULE Test\n@table\n@COLORS\n1 1 1 1").unwrap_err().to_string();
    assert_eq!(message, "the rule \"Test\" has no @TABLE or @TREE in Test.rule");
}

#[test]
fn a_name_never_becomes_a_path_or_breaks_a_header() {
    assert_eq!(file_name("../a\\b").as_deref(), Some(".._a_b.rule"));
    for name in ["", "C:a", "a b", "a\x1b", "a\0", "a\u{202e}", "a,", &"a".repeat(300)] {
        assert_eq!(file_name(name), None, "{name:?}");
    }
}

#[test]
fn colours_and_names_come_from_the_first_file_that_has_them() {
    let files = [
        ("Ant-b.rule", "@RULE Ant-b\n@COLORS\n1 1 2 3 mine"),
        ("Ant-b.rule", &format!("@RULE Other\nAbout it.\n@COLORS\n2 9 9 9\n{AGEING}@ICONS\nx")),
        ("Ant-shared.rule", "@COLORS\n1 7 7 7\n@NAMES\n2 old\x1b[2J #2\n3 none\n"),
    ];
    let found = find_in(&files, "Ant-b").unwrap();
    let inner = RuleSources { inner: found.file_text(), finder: None };
    let again = Rule::parse_with("Ant-b", inner).unwrap();
    for rule in [found, again] {
        assert_eq!([1, 2].map(|state| rule.state_colour(state)), [Some([1, 2, 3]), None]);
        assert_eq!([1, 2, 3].map(|state| rule.state_name(state)), [None, Some("old [2J #2"), None]);
    }
    assert_eq!((found, found.file_text()), (again, again.inner_text()));
    assert_eq!((found.inner_text(), again.to_outer().inner_text()), (None, None));
}

#[test]
fn a_gradient_is_even_and_a_later_line_overrides_it() {
    let rule = parse(&table(6, "@COLORS\n0 0 255  10 100 0\n5 1 1 1\n6 2 2 2\n4 300 0 0")).unwrap();
    let colours = (1..6).filter_map(|state| rule.state_colour(state)).collect_vec();
    assert_eq!(colours, [[0, 0, 255], [3, 25, 191], [5, 50, 128], [8, 75, 64], [1, 1, 1]]);
}

#[test]
fn rules_are_equal_if_they_have_one_name_and_do_the_same() {
    let rule = parse(&table(3, "1,0,0,0,0,2\n1,1,0,0,0,2")).unwrap();
    assert_eq!(rule, parse(&table(3, "var a={1,0}\n1,a,0,0,0,2\n@COLORS\n1 1 1 1")).unwrap());
    assert_ne!(rule, parse(&table(3, "1,0,0,0,0,2")).unwrap());
    assert_ne!(parse(AGEING), find_in(&[("Other.rule", AGEING)], "Other"));
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    let tree =
        |nodes: &str| format!("@TREE\nnum_states=2\nnum_neighbors = 4\nnum_nodes=5\n{nodes}");
    let cases = [
        ("@TABLE\nn_states:257".into(), "2: expected from 2 to 256 states"),
        ("@TABLE\nn_states:2\n0,0,0,0".into(), "3: neighborhood must be given"),
        ("@TABLE\nneighborhood:Margolus".into(), "2: expected vonNeumann"),
        (table(3, "n_states:4"), "5: n_states was given before"),
        (table(3, "100007"), "5: the state 7 is too high"),
        (table(3, "\n1,a,0,0,0,2"), "6: \"a\" is neither a state nor a variable"),
        (table(3, "1,{0,1},0,0,0,2"), "5: \"{0\" is neither"),
        (table(3, "var a={}"), "5: expected a name and states"),
        (table(3, "var a={0,1}\n1,a,a,a,a,2\na,a,0,0,0,1"), "7: empty space would not stay"),
        ("@TREE\nnum_states=2\n1 0 0".into(), "3: num_neighbors must be given"),
        (tree("1 0 2"), "5: the state 2 is too high"),
        (tree("1 0"), "5: this node has 1 numbers"),
        (tree("6 0 0"), "5: expected a node"),
        (tree("1 0 0\n3 0 0"), "6: node 0 has level 1"),
        (tree("1 0 0"), "5: num_nodes is 5, but the tree has 1"),
        (tree(&"1 0 0\n".repeat(5)), "9: the last node is the root"),
        (tree("1 1 0\n2 0 0\n3 1 1\n4 2 2\n5 3 3"), "9: empty space would not stay"),
    ];
    for (text, expected) in cases {
        let message = parse(&text).unwrap_err().to_string();
        assert!(message.contains(&format!("Test.rule, line {expected}")), "{message}");
    }
}

/// A Moore table under `permute`, with the variables `a` to `h` for any state and `x` to `z` for
/// any but 0.
fn wide_table(states: u16, transitions: &str) -> String {
    let any = "abcdefgh".chars().map(|name| format!("var {name}={{{}}}\n", (0..states).join(",")));
    let live = "xyz".chars().map(|name| format!("var {name}={{{}}}\n", (1..states).join(",")));
    let variables: String = any.chain(live).collect();
    format!(
        "@TABLE\nn_states:{states}\nneighborhood:Moore\nsymmetries:permute\n{variables}{transitions}"
    )
}

#[test]
fn a_table_with_many_states_and_bound_variables_compiles() {
    let colourful_life =
        "0,x,x,y,0,0,0,0,0,x\n0,x,y,z,0,0,0,0,0,1\nx,y,z,a,0,0,0,0,0,x\nx,a,b,c,d,e,f,g,h,0";
    let rule = parse(&wide_table(128, colourful_life)).unwrap();
    assert_eq!(next_state(rule, [0, 99, 0, 7, 0, 0, 0, 0, 99]), 99);
    assert_eq!(next_state(rule, [0, 99, 0, 7, 0, 0, 0, 0, 98]), 1);
    assert_eq!(next_state(rule, [0, 99, 0, 7, 127, 0, 0, 0, 0]), 127);
    assert_eq!(next_state(rule, [0, 99, 0, 0, 127, 0, 0, 0, 0]), 0);
}

#[test]
fn a_table_whose_tree_would_be_too_large_is_searched() {
    // The tree would have to remember every state that it has seen once.
    let rule = parse(&wide_table(256, "0,x,x,a,b,c,d,e,f,x")).unwrap();
    let Definition::File(file) = rule.definition() else { panic!("{rule} has no file") };
    assert!(!file.tree().has_nodes());
    assert_eq!(next_state(rule, [9, 200, 3, 7, 0, 9, 4, 200, 1]), 9);
    assert_eq!(next_state(rule, [9, 200, 3, 7, 0, 8, 4, 201, 1]), 0);

    let mut world = World::default();
    world.set_rule(rule);
    for (x, state) in [(0, 200), (1, 7), (2, 200)] {
        world.set_state(Point::new(x, 0), state);
    }
    let mut engine = Engine::new(&world);
    engine.advance(1).unwrap();
    for y in [-1, 1] {
        world.set_state(Point::new(1, y), 200);
    }
    world.set_generation(1);
    assert_eq!(engine.world(), world);
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let message = |transitions: &str| parse(&wide_table(256, transitions)).unwrap_err().to_string();
    assert!(message("1,a,a,b,b,c,c,0,0,0").contains("line 16: with its symmetries"));
    let many = (1..9).map(|state| format!("{state},x,x,y,y,a,b,c,d,x")).join("\n");
    assert!(message(&many).contains("line 1: the table is too intricate"));
}

/// A table that is run as its description says, with no compiling.
#[derive(Clone, Debug)]
struct NaiveTable {
    states: u8,
    neighbourhood: &'static str,
    symmetry: &'static str,
    variables: BTreeMap<String, Vec<u8>>,
    /// The words of each transition.
    transitions: Vec<Vec<String>>,
}

/// The neighbours as offsets, in the order of a transition.
fn offsets(neighbourhood: &str) -> &'static [(i8, i8)] {
    match neighbourhood {
        "vonNeumann" => &[(0, -1), (1, 0), (0, 1), (-1, 0)],
        "Moore" => &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        "hexagonal" => &[(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
        _ => &[(-1, 0), (1, 0)],
    }
}

impl NaiveTable {
    fn text(&self) -> String {
        let Self { states, neighbourhood, symmetry, .. } = self;
        let variables = self.variables.iter().rev();
        let variables =
            variables.map(|(name, states)| format!("var {name}={{{}}}", states.iter().join(",")));
        let lines =
            variables.chain(self.transitions.iter().map(|words| words.join(","))).join("\n");
        format!(
            "@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n{lines}"
        )
    }

    fn next_state(&self, cells: [u8; 9]) -> u8 {
        let at = |&(x, y): &(i8, i8)| cells[(4 + 3 * y + x) as usize];
        let ring = offsets(self.neighbourhood).iter().map(at).collect_vec();
        for words in &self.transitions {
            let is_bound = |name: &String| words.iter().filter(|word| *word == name).count() > 1;
            // The last list of a product changes fastest.
            let bound = self.variables.iter().rev().filter(|(name, _)| is_bound(name));
            let choices =
                bound.map(|(name, states)| states.iter().map(move |&state| (name, state)));
            for binding in choices.multi_cartesian_product() {
                let states_of = |word: &String| match binding.iter().find(|(name, _)| *name == word)
                {
                    Some(&(_, state)) => vec![state],
                    None => self
                        .variables
                        .get(word)
                        .cloned()
                        .unwrap_or_else(|| vec![word.parse().unwrap()]),
                };
                let sets = words.iter().map(states_of).collect_vec();
                if sets[0].contains(&cells[4]) && self.ring_matches(&sets[1..=ring.len()], &ring) {
                    return sets[ring.len() + 1][0];
                }
            }
        }
        cells[4]
    }

    fn ring_matches(&self, sets: &[Vec<u8>], ring: &[u8]) -> bool {
        let count = ring.len();
        if self.symmetry == "permute" {
            let fits_after_taking = |nth: usize| {
                sets[0].contains(&ring[nth])
                    && self.ring_matches(&sets[1..], &[&ring[..nth], &ring[nth + 1..]].concat())
            };
            return ring.is_empty()
                || (0..count).unique_by(|&nth| ring[nth]).any(fits_after_taking);
        }
        let mut images = vec![ring.to_vec()];
        if self.symmetry.contains("reflect") {
            let mut mirrored = ring.to_vec();
            // North stays in place, except in one dimension, which has no north.
            mirrored[usize::from(count > 2)..].reverse();
            images.push(mirrored);
        }
        let turns = self.symmetry.chars().find_map(|c| c.to_digit(10)).unwrap_or(1) as usize;
        iproduct!(images, 0..turns).any(|(mut image, turn)| {
            image.rotate_left(turn * count / turns);
            sets.iter().zip(image).all(|(set, state)| set.contains(&state))
        })
    }
}

fn any_table() -> impl Strategy<Value = NaiveTable> {
    const NAMES: [&str; 9] = ["a", "B", "c", "a1", "a10", "a2", "z", "y", "x"];
    let kinds = [
        ("vonNeumann", "rotate4 rotate4reflect reflect_horizontal"),
        ("Moore", "rotate4 rotate4reflect reflect_horizontal rotate8 rotate8reflect"),
        ("hexagonal", "rotate2 rotate3 rotate6 rotate6reflect"),
        ("oneDimensional", "reflect"),
    ];
    let kinds = kinds.into_iter().flat_map(|(neighbourhood, own)| {
        own.split(' ').chain(["none", "permute", "permute"]).map(move |name| (neighbourhood, name))
    });
    (prop::sample::select(kinds.collect_vec()), 2..=4_u8).prop_flat_map(
        |((neighbourhood, symmetry), states)| {
            let variable = prop::collection::vec(0..states, 1..6)
                .prop_map(|states| states.into_iter().unique().collect_vec());
            let word = prop_oneof![
                1 => (0..states).prop_map(|state| state.to_string()),
                4 => prop::sample::select(&NAMES[..]).prop_map(str::to_owned),
            ];
            let inputs = prop::collection::vec(word, offsets(neighbourhood).len() + 1);
            let transition = (inputs, any::<prop::sample::Index>(), prop::option::of(0..states))
                .prop_map(|(mut words, input, state)| {
                    words.push(
                        state.map_or_else(|| input.get(&words).clone(), |state| state.to_string()),
                    );
                    words
                });
            (prop::collection::vec(variable, NAMES.len()), prop::collection::vec(transition, 0..12))
                .prop_map(move |(variables, mut transitions)| {
                    transitions.insert(0, vec!["0".into(); offsets(neighbourhood).len() + 2]);
                    let variables = NAMES.map(str::to_owned).into_iter().zip(variables).collect();
                    NaiveTable { states, neighbourhood, symmetry, variables, transitions }
                })
        },
    )
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_table_that_is_compiled_or_searched_gives_the_result_of_the_first_match(
        table in any_table(),
        samples in prop::collection::vec(any::<[u8; 9]>(), 100),
    ) {
        let text = table.text();
        let rule = parse(&text).unwrap();
        let expanded = table::expand(sections::split(&text).next().unwrap()).unwrap();
        let searching = DecisionTree::searching(&expanded).unwrap();
        for cells in samples {
            let cells = cells.map(|state| state % table.states);
            let found = [next_state(rule, cells), searching.next_state(cells)];
            prop_assert_eq!(found, [table.next_state(cells); 2], "{:?}\n{}", cells, text);
        }
    }
}
