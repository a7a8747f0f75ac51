//! A naive oracle for the rules with more states or a longer reach, and random worlds for it.

use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::iproduct;
use proptest::prelude::*;

use super::larger::{NaiveLarger, any_larger};
use super::{OracleGrid, any_cells, any_oracle_grid, any_rule, any_rule_text};
use crate::grid::{Point, Rect, World};
use crate::rule::{DecisionTree, Definition, MarkedRule, Marking, Rule, RuleFile};

/// The cells that are not in state 0.
pub type StateMap = HashMap<Point, u8>;

/// A world that is stepped by the definition of its rule, one cell at a time.
#[derive(Clone, Debug)]
pub struct StateOracle {
    pub cells: StateMap,
    pub rule: Rule,
    /// The oracle's own description of `rule`, if that is a Larger than Life rule.
    pub larger: Option<NaiveLarger>,
    pub grid: OracleGrid,
    pub generation: u128,
    /// The first generation in which a wall kept a cell from being born.
    pub wall_hit: Option<u128>,
}

impl StateOracle {
    /// The oracle's current state as a real world.
    pub fn world(&self) -> World {
        let mut world =
            World { rule: self.rule, generation: self.generation, ..World::new(self.grid.grid()) };
        for (&cell, &state) in &self.cells {
            world.set_state(cell, state);
        }
        world
    }

    /// Computes one generation.
    pub fn step(&mut self) {
        let reach = i64::from(self.rule.reach());
        let near = iproduct!(self.cells.keys(), -reach..=reach, -reach..=reach);
        let candidates: HashSet<_> =
            near.map(|(cell, dx, dy)| self.grid.seen_at(cell.offset(dx, dy))).collect();
        let limits = self.grid.grid().limits();
        let (inside, outside): (StateMap, StateMap) = candidates
            .into_iter()
            .map(|cell| (cell, self.next_state(cell)))
            .filter(|&(_, state)| state != 0)
            .partition(|&(cell, _)| limits.contains(cell));
        self.cells = inside;
        self.generation += 1;
        if !outside.is_empty() {
            self.wall_hit.get_or_insert(self.generation);
        }
    }

    /// The state that `cell` has in the next generation.
    pub fn next_state(&self, cell: Point) -> u8 {
        let state_at =
            |dx, dy| self.cells.get(&self.grid.seen_at(cell.offset(dx, dy))).copied().unwrap_or(0);
        if let Some(larger) = &self.larger {
            let OracleGrid { width, height, .. } = self.grid;
            let is_flipped = (cell.x + width / 2 + cell.y + height / 2) % 2 != 0;
            return larger.next_state(state_at, is_flipped, self.generation);
        }
        let cells = std::array::from_fn(|nth| state_at(nth as i64 % 3 - 1, nth as i64 / 3 - 1));
        match self.rule.definition() {
            Definition::Binary(rule) => rule.lives(to_bits(cells, |state| state == 1)).into(),
            Definition::Generations(rule) => {
                let lives = rule.base().lives(to_bits(cells, |state| state == 1));
                generations_state(cells[4], lives, rule.states())
            }
            Definition::Marked(rule) if rule.marking() == Marking::Investigator => {
                investigator_state(rule, cells)
            }
            Definition::Marked(rule) => super_state(rule, cells),
            Definition::File(file) => file.tree().next_state(cells),
            Definition::Larger(_) => unreachable!("such a rule comes with its description"),
        }
    }
}

/// The neighbourhood in which the cells that satisfy `is_live` are alive.
fn to_bits(cells: [u8; 9], is_live: impl Fn(u8) -> bool) -> u16 {
    cells.into_iter().fold(0, |bits, state| 2 * bits + u16::from(is_live(state)))
}

/// The next state under Generations, given whether the cell would be born or survive.
pub(super) fn generations_state(state: u8, lives: bool, states: u16) -> u8 {
    match (state, lives) {
        (0 | 1, true) => 1,
        (0, false) => 0,
        _ => ((u16::from(state) + 1) % states) as u8,
    }
}

/// The states of the cells that count as neighbours.
fn neighbour_states(rule: MarkedRule, cells: [u8; 9]) -> BTreeSet<u8> {
    let mask = rule.lattice().neighbour_mask();
    (0..9).filter(|nth| mask >> (8 - nth) & 1 == 1).map(|nth| cells[nth]).collect()
}

/// The next state under Super, and so also under History.
fn super_state(rule: MarkedRule, cells: [u8; 9]) -> u8 {
    let lives = rule.base().rules_by_parity()[0].lives(to_bits(cells, |state| state % 2 == 1));
    let neighbours = neighbour_states(rule, cells);
    let beside = |state| neighbours.contains(&state);
    let live: Vec<u8> = neighbours.iter().copied().filter(|state| state % 2 == 1).collect();
    let trail = |state| match state {
        3 | 5 => 4,
        1 | 7 | 9 | 11 => state + 1,
        _ => 0,
    };
    match cells[4] {
        6 => 6,
        state @ (1 | 3 | 5 | 9 | 11) if beside(6) => trail(state),
        7 | 8 | 13.. if beside(6) => 0,
        state if state % 2 == 1 && lives => state,
        state if state % 2 == 1 => trail(state),
        state @ (4 | 8) if lives => state - 1,
        _ if lives => match live[..] {
            [state @ 9..=25] | [3, state @ 13..=25] | [7, state @ (9 | 11)] => state,
            _ if live.iter().all(|&state| state == 7 || state >= 13) => 13,
            _ => 1,
        },
        14 => 0,
        16 if !live.is_empty() || beside(14) => 14,
        18 if beside(22) => 22,
        20 if beside(18) => 18,
        22 if beside(20) => 20,
        24 if !live.is_empty() || beside(14) || beside(18) => 18,
        state => state,
    }
}

fn investigator_state(rule: MarkedRule, cells: [u8; 9]) -> u8 {
    let neighbours = neighbour_states(rule, cells);
    let beside = |states: &[u8]| states.iter().any(|state| neighbours.contains(state));
    let base = |also_live: [u8; 2]| {
        let is_live =
            |state| [1, 2, 4, 6, 8, 10, 12, 15, 16].contains(&state) || also_live.contains(&state);
        u8::from(rule.base().rules_by_parity()[0].lives(to_bits(cells, is_live)))
    };
    match cells[4] {
        1 if beside(&[2, 3, 6, 7, 14, 16]) => 0,
        1 => base([18, 20]),
        0 if beside(&[8, 9, 12, 13, 14]) => 1,
        0 if beside(&[15, 16]) && !beside(&[1]) => 0,
        0 => base([17, 19]),
        state @ (6 | 10 | 12 | 19) => state + 1,
        state @ (7 | 11 | 13 | 20) => state - 1,
        state => state,
    }
}

/// The states of a real world, as the oracle stores them.
pub fn states_of(world: &World) -> StateMap {
    world.occupied_cells().points().map(|cell| (cell, world.state(cell))).collect()
}

/// Generates numbers of states that fill each number of bit planes, or just fail to.
fn any_state_count() -> impl Strategy<Value = u16> {
    prop_oneof![4 => 3..=9_u16, 2 => 10..=40_u16, 1 => 250..=256_u16]
}

/// Generates Generations, History, Super and Investigator rules on every kind of base.
pub fn any_notated_rule() -> impl Strategy<Value = Rule> {
    let base = || {
        let busy = any_rule_text("0 1 2 3 4 5 6", "H");
        prop_oneof![3 => any_rule().prop_map(|rule| rule.to_string()), 1 => busy, 2 => Just("B3/S23".to_owned())]
    };
    let generations = (base(), any_state_count()).prop_map(|(base, states)| {
        let lattice_letters = if base.starts_with("MAP") { &[][..] } else { &['H', 'V'] };
        let (conditions, lattice) = base.split_at(base.trim_end_matches(lattice_letters).len());
        format!("{conditions}/{states}{lattice}")
    });
    let word = prop::sample::select(&["History", "Super", "Investigator"][..]);
    let marked = (base(), word).prop_map(|(base, word)| base + word);
    prop_oneof![1 => generations, 2 => marked].prop_filter_map("B0", |text| text.parse().ok())
}

/// Generates rules that are random decision trees, on each of the four neighbourhoods of rule files.
pub fn any_tree_rule() -> impl Strategy<Value = Rule> {
    const NODES_PER_LEVEL: usize = 4;
    let inputs = prop::sample::select(vec![
        vec![0, 2, 6, 8, 1, 3, 5, 7, 4],
        vec![4, 1, 5, 8, 7, 3, 0],
        vec![1, 3, 5, 7, 4],
        vec![4, 3, 5],
    ]);
    let states = prop_oneof![1 => Just(2), 5 => any_state_count()];
    (inputs, states, prop::collection::vec(any::<u8>(), 997)).prop_map(|(inputs, states, picks)| {
        let mut picks = picks.into_iter().map(usize::from).cycle();
        let size = usize::from(states);
        let mut entries = Vec::new();
        for (level, node, state) in iproduct!(0..inputs.len(), 0..NODES_PER_LEVEL, 0..size) {
            // The first entry of each level's first node is the path of empty space.
            let pick = if (node, state) == (0, 0) { 0 } else { picks.next().unwrap() };
            entries.push(match level.checked_sub(1) {
                None => pick % size,
                Some(below) => (below * NODES_PER_LEVEL + pick % NODES_PER_LEVEL) * size,
            } as u32);
        }
        let root = ((inputs.len() - 1) * NODES_PER_LEVEL * size) as u32;
        RuleFile::from_tree(DecisionTree::new(states, inputs, entries, root)).into()
    })
}

/// Generates rules of every family that has a notation, apart from the two-state one.
pub fn any_state_rule() -> impl Strategy<Value = Rule> {
    prop_oneof![2 => any_notated_rule(), 1 => any_larger().prop_map(|larger| larger.rule())]
}

/// Generates worlds on any grid, under any rule on 3×3 cells that `rule` gives.
pub fn any_state_oracle(rule: impl Strategy<Value = Rule>) -> impl Strategy<Value = StateOracle> {
    with_cells((rule, Just(None), any_oracle_grid()))
}

/// Generates worlds under Larger than Life rules, on the grids that those run on.
pub fn any_larger_oracle() -> impl Strategy<Value = StateOracle> {
    let kind = prop::sample::select(&['P', 'T', 'E'][..]);
    with_cells((any_larger(), any_oracle_grid(), kind).prop_map(|(larger, grid, kind)| {
        let grid = match kind {
            'E' => OracleGrid::ENDLESS,
            _ => OracleGrid::plain(kind, grid.width.max(1), grid.height.max(1)),
        };
        (larger.rule(), Some(larger), grid)
    }))
}

/// Adds random cells. Most of them have one of a few states, so that those states meet.
fn with_cells(
    settings: impl Strategy<Value = (Rule, Option<NaiveLarger>, OracleGrid)>,
) -> impl Strategy<Value = StateOracle> {
    settings.prop_flat_map(|(rule, larger, grid)| {
        let area = grid.grid().limits().intersection(Rect::centred(140, 140)).unwrap();
        let state = || prop_oneof![1 => Just(1), 3 => 1..=rule.last_state()];
        let palette = prop::collection::vec(state(), 1..9);
        (any_cells(area), palette, 0..4_u128).prop_map(move |(cells, palette, generation)| {
            let state_of = |Point { x, y }| {
                let scrambled = (x * 7919 + y * 104_729 + x * y).unsigned_abs() as usize % 1009;
                palette[scrambled % palette.len()]
            };
            let cells = cells.into_iter().map(|cell| (cell, state_of(cell))).collect();
            StateOracle { cells, rule, larger: larger.clone(), grid, generation, wall_hit: None }
        })
    })
}
