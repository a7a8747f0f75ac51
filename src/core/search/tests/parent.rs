//! Parents, and the proofs that there is none.

use super::*;
use crate::testing::{any_oracle_grid, oracle_within};

fn outcome_for(child: &World) -> ParentOutcome {
    let mut search = ParentSearch::new(child, u64::MAX, &|| true).unwrap();
    std::iter::repeat_with(|| search.step()).flatten().next().unwrap()
}

proptest! {
    #![proptest_config(seeded_config(40))]

    #[test]
    fn a_world_that_was_reached_by_stepping_gets_a_parent_that_steps_to_it(
        mut oracle in oracle_within(5, any_oracle_grid(), life_or_any_rule()),
    ) {
        oracle.step();
        let outcome = outcome_for(&oracle.world());
        let ParentOutcome::Found(parent) = outcome else { panic!("{outcome:?}") };
        let cells = parent.live_cells().collect();
        let mut stepped = Oracle { cells, generation: parent.generation, ..oracle.clone() };
        stepped.step();
        prop_assert_eq!((stepped.cells, stepped.generation), (oracle.cells, oracle.generation));
    }
}

#[test]
fn a_parent_has_no_cell_to_spare() {
    let child = world("r-pentomino");
    let ParentOutcome::Found(parent) = outcome_for(&child) else { panic!() };
    for cell in parent.live_cells() {
        let mut smaller = oracle_of(&parent);
        smaller.cells.remove(&cell);
        smaller.step();
        assert_ne!(smaller.cells, oracle_of(&child).cells);
    }
}

#[test]
fn a_garden_of_eden_is_proved_on_the_plane_and_between_walls() {
    let orphan =
        "bob3obo$2bobobo2bo$ob3o2b2o$bob5obo$o2bo2b4o$4o2bo2bo$ob5obo$b2o2b3obo$o2bobobo$2bob3obo!";
    for source in [orphan, "x = 2, y = 1, rule = B3/S23:P2,1\n2o!", "x = 1, y = 1, rule = B/S\no!"]
    {
        assert!(matches!(outcome_for(&world(source)), ParentOutcome::GardenOfEden), "{source}");
    }
}

#[test]
fn a_pattern_with_only_endless_parents_is_no_garden_of_eden() {
    // Each cell becomes the sum of its neighbours, modulo 2, so no finite pattern leaves one cell.
    let outcome = outcome_for(&world("x = 1, y = 1, rule = B13/S13V\no!"));
    assert!(matches!(outcome, ParentOutcome::NoneWithin(6)), "{outcome:?}");
}

#[test]
fn a_huge_pattern_or_another_family_is_refused() {
    assert_eq!(
        ParentSearch::new(&world("9000o!"), u64::MAX, &|| true).err(),
        Some(SearchError::ManyCells)
    );
    assert_eq!(
        ParentSearch::new(&world("wireworld-clock"), u64::MAX, &|| true).err(),
        Some(SearchError::Rule)
    );
}

#[test]
fn a_search_keeps_to_its_memory() {
    let pulsar = world("pulsar");
    assert_eq!(ParentSearch::new(&pulsar, 1 << 20, &|| true).err(), Some(SearchError::Memory));

    // No margin has a parent, so the search widens until an attempt does not fit.
    let child = world("x = 1, y = 1, rule = B13/S13V\no!");
    let mut search = ParentSearch::new(&child, 100_000, &|| true).unwrap();
    let outcome = std::iter::repeat_with(|| search.step()).flatten().next().unwrap();
    assert!(matches!(outcome, ParentOutcome::NoneWithin(1..6)), "{outcome:?}");
}
