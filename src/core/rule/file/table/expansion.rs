//! Writes out a table's transitions, once for each binding and each arrangement.
//!
//! A variable that a transition names more than once is *bound*: it has the same state at each
//! place. A *binding* gives each bound variable one of its states.

use std::iter;

use itertools::Itertools;

use super::syntax::{Item, MAX_TRANSITIONS, Table, Transition, Variable};
use crate::rule::file::error::{Fault, LineFault};
use crate::rule::file::expanded_table::{Conditions, ExpandedTable, SetId, StateSets};

/// The number of the middle one of 3×3 cells.
const MIDDLE: usize = 4;

pub(super) fn expand(table: &Table) -> Result<ExpandedTable, LineFault> {
    let neighbours = table.neighbourhood.neighbours();
    let arrangements = table.symmetry.arrangements(neighbours.len());
    check_count(table, arrangements.as_ref().map_or(1, Vec::len))?;
    let mut sets = StateSets::new(table.states);
    let variable_sets = table.variables.iter().map(|variable| sets.id(variable.set)).collect();
    let expanded = ExpandedTable {
        states: table.states,
        inputs: [&[MIDDLE], neighbours].concat(),
        is_permuted: arrangements.is_none(),
        sets,
        transitions: Vec::new(),
    };
    let mut expansion =
        Expansion { table, arrangements, variable_sets, expanded, matches_empty_space: false };
    for transition in &table.transitions {
        expansion.add_bindings(transition).map_err(|fault| fault.at(transition.line))?;
    }
    Ok(expansion.expanded)
}

/// Fails at the transition with which the table would pass the limit, before any is written out.
fn check_count(table: &Table, arrangements: usize) -> Result<(), LineFault> {
    let mut count = 0_usize;
    for transition in &table.transitions {
        let bindings = binding_count(&bound_variables(table, transition));
        count = count.saturating_add(bindings.saturating_mul(arrangements));
        if count > MAX_TRANSITIONS {
            return Err(Fault::TooManyTransitions.at(transition.line));
        }
    }
    Ok(())
}

/// The bound variables with their indices, in the order of their names.
fn bound_variables<'a>(table: &'a Table, transition: &Transition) -> Vec<(u32, &'a Variable)> {
    let items = transition.inputs.iter().chain([&transition.result]);
    let indices = items.filter_map(|item| match *item {
        Item::Variable(index) => Some(index),
        Item::State(_) => None,
    });
    let bound = indices.duplicates().map(|index| (index, &table.variables[index as usize]));
    bound.sorted_by_key(|(_, variable)| variable.name.as_str()).collect()
}

fn binding_count(bound: &[(u32, &Variable)]) -> usize {
    bound.iter().fold(1, |count, (_, variable)| count.saturating_mul(variable.states.len()))
}

struct Expansion<'a> {
    table: &'a Table,
    /// The orders of the neighbours, or `None` for all orders.
    arrangements: Option<Vec<Vec<usize>>>,
    /// The states of each variable.
    variable_sets: Vec<SetId>,
    expanded: ExpandedTable,
    /// Whether a transition so far says what becomes of empty space.
    matches_empty_space: bool,
}

impl Expansion<'_> {
    /// Adds a transition under each binding. As in Golly, the first variable changes fastest.
    fn add_bindings(&mut self, transition: &Transition) -> Result<(), Fault> {
        let bound = bound_variables(self.table, transition);
        for binding in 0..binding_count(&bound) {
            let state_of = |wanted: u32| {
                let mut rest = binding;
                bound.iter().find_map(|&(index, Variable { states, .. })| {
                    let state = states[rest % states.len()];
                    rest /= states.len();
                    (index == wanted).then_some(state)
                })
            };
            let condition = |item: &Item| match *item {
                Item::State(state) => SetId::only(state),
                Item::Variable(index) => {
                    state_of(index).map_or(self.variable_sets[index as usize], SetId::only)
                }
            };
            let result = match transition.result {
                Item::State(state) => state,
                // A result that is a variable is also an input, and so it is bound.
                Item::Variable(index) => state_of(index).unwrap_or_default(),
            };
            let conditions: Conditions = transition.inputs.iter().map(condition).collect();
            self.check_empty_space(&conditions, result)?;
            self.add_arrangements(conditions, result);
        }
        Ok(())
    }

    fn check_empty_space(&mut self, conditions: &[SetId], result: u8) -> Result<(), Fault> {
        if !self.matches_empty_space
            && conditions.iter().all(|&id| self.expanded.sets.get(id).contains(0))
        {
            self.matches_empty_space = true;
            if result != 0 {
                return Err(Fault::FillsEmptySpace(result));
            }
        }
        Ok(())
    }

    fn add_arrangements(&mut self, mut conditions: Conditions, result: u8) {
        let transitions = &mut self.expanded.transitions;
        let Some(arrangements) = &self.arrangements else {
            conditions[1..].sort_unstable();
            return transitions.push((conditions, result));
        };
        let first = transitions.len();
        for order in arrangements {
            let neighbours = order.iter().map(|&index| conditions[1 + index]);
            let arranged = (iter::once(conditions[0]).chain(neighbours).collect(), result);
            if !transitions[first..].contains(&arranged) {
                transitions.push(arranged);
            }
        }
    }
}
