//! The syntax of a `@TABLE`: three settings, and then variables and transitions.

use arrayvec::ArrayVec;
use hashbrown::HashMap;
use itertools::Itertools;

use super::symmetry::{Symmetry, TableNeighbourhood};
use crate::ascii::strip_prefix_ignore_case;
use crate::rule::file::error::{Fault, LineFault, excerpt};
use crate::rule::file::expanded_table::MAX_INPUTS;
use crate::rule::file::sections::{Section, parse_state, parse_state_count};
use crate::rule::file::state_set::StateSet;

/// The most transitions, both as they are written and once they are written out.
pub(super) const MAX_TRANSITIONS: usize = 1 << 21;

/// A table as it is written.
pub(super) struct Table {
    pub states: u16,
    pub neighbourhood: TableNeighbourhood,
    pub symmetry: Symmetry,
    /// Every definition of a variable. A name that is defined again is a new variable.
    pub variables: Vec<Variable>,
    pub transitions: Vec<Transition>,
}

pub(super) struct Variable {
    pub name: String,
    /// The states in the order in which they are listed, each once.
    pub states: Vec<u8>,
    pub set: StateSet,
}

pub(super) struct Transition {
    pub line: usize,
    /// The cell, and then its neighbours.
    pub inputs: ArrayVec<Item, MAX_INPUTS>,
    /// A state, or a variable that is among the inputs.
    pub result: Item,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    State(u8),
    /// An index into [`Table::variables`].
    Variable(u32),
}

pub(super) fn parse(section: Section) -> Result<Table, LineFault> {
    let mut parser = TableParser::default();
    for (number, line) in section.lines() {
        parser.read(number, line).map_err(|fault| fault.at(number))?;
    }
    let (states, neighbourhood, (symmetry_line, symmetry)) =
        parser.settings().map_err(|fault| fault.at(section.first_line))?;
    let symmetry = neighbourhood.symmetry(symmetry).map_err(|fault| fault.at(symmetry_line))?;
    let TableParser { variables, transitions, .. } = parser;
    Ok(Table { states, neighbourhood, symmetry, variables, transitions })
}

/// The number of the line that names a symmetry, and the name.
type NamedSymmetry<'a> = (usize, &'a str);

#[derive(Default)]
struct TableParser<'a> {
    states: Option<u16>,
    neighbourhood: Option<TableNeighbourhood>,
    /// The latest symmetry. As in Golly, the last one holds for the whole table.
    symmetry: Option<NamedSymmetry<'a>>,
    variables: Vec<Variable>,
    /// The index of the variable that each name means at present.
    names: HashMap<&'a str, u32>,
    transitions: Vec<Transition>,
}

impl<'a> TableParser<'a> {
    fn read(&mut self, number: usize, line: &'a str) -> Result<(), Fault> {
        let setting = |key| {
            let rest = strip_prefix_ignore_case(line, key)?.trim_start().strip_prefix(':')?;
            Some(rest.split_whitespace().next().unwrap_or_default())
        };
        if let Some(count) = setting("n_states") {
            set_once(&mut self.states, parse_state_count(count)?, "n_states")
        } else if let Some(name) = setting("neighborhood").or_else(|| setting("neighbourhood")) {
            set_once(&mut self.neighbourhood, TableNeighbourhood::parse(name)?, "neighborhood")
        } else if let Some(name) = setting("symmetries") {
            self.symmetry = Some((number, name));
            Ok(())
        } else if let Some(definition) =
            strip_prefix_ignore_case(line, "var").filter(|rest| rest.starts_with([' ', '\t']))
        {
            self.read_variable(definition)
        } else {
            self.read_transition(number, line)
        }
    }

    fn settings(&self) -> Result<(u16, TableNeighbourhood, NamedSymmetry<'a>), Fault> {
        Ok((
            self.states.ok_or(Fault::SettingMissing("n_states"))?,
            self.neighbourhood.ok_or(Fault::SettingMissing("neighborhood"))?,
            self.symmetry.ok_or(Fault::SettingMissing("symmetries"))?,
        ))
    }

    /// Reads a definition such as `a={0,1,b}`.
    fn read_variable(&mut self, definition: &'a str) -> Result<(), Fault> {
        /// A limit on memory, far above the few hundred variables of the largest tables.
        const MAX_VARIABLES: usize = 100_000;
        let (state_count, ..) = self.settings()?;
        if self.variables.len() == MAX_VARIABLES {
            return Err(Fault::TooManyVariables);
        }
        let mut words = words(definition, &[' ', '\t', ',', '=', '{', '}']);
        let name = words.next().unwrap_or_default();
        let mut variable =
            Variable { name: name.into(), states: Vec::new(), set: StateSet::default() };
        for word in words {
            match self.item(word, state_count)? {
                Item::State(state) => variable.add(state),
                Item::Variable(index) => variable.add_all(&self.variables[index as usize]),
            }
        }
        if variable.states.is_empty() {
            return Err(Fault::unexpected(definition.trim(), "a name and states, as in a={0,1}"));
        }
        self.names.insert(name, self.variables.len() as u32);
        self.variables.push(variable);
        Ok(())
    }

    fn read_transition(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let (states, neighbourhood, _) = self.settings()?;
        if self.transitions.len() == MAX_TRANSITIONS {
            return Err(Fault::TooManyTransitions);
        }
        let expected = neighbourhood.neighbours().len() + 2;
        let mut written = words(line, &[' ', '\t', ',']).take(expected).collect_vec();
        let may_be_digits = states <= 10 && self.variables.is_empty() && !line.contains(',');
        if let Some(&digits) = written.first().filter(|word| may_be_digits && word.len() > 1) {
            written = digits.split_inclusive(|_| true).take(expected).collect();
        }
        let items: Vec<Item> = written.iter().map(|word| self.item(word, states)).try_collect()?;
        let Some((&result, inputs)) = items.split_last().filter(|_| items.len() == expected) else {
            return Err(Fault::ShortTransition { found: items.len(), expected });
        };
        let result = match result {
            Item::Variable(index) if !inputs.contains(&result) => {
                let Variable { name, states, .. } = &self.variables[index as usize];
                let &[only] = &states[..] else { return Err(Fault::FreeResult(excerpt(name))) };
                Item::State(only)
            }
            _ => result,
        };
        let inputs = inputs.iter().copied().collect();
        self.transitions.push(Transition { line: number, inputs, result });
        Ok(())
    }

    /// What a word stands for. A variable may be named as a state is, and then hides that state.
    fn item(&self, word: &str, states: u16) -> Result<Item, Fault> {
        match self.names.get(word) {
            Some(&index) => Ok(Item::Variable(index)),
            None => parse_state(word, states).map(Item::State).map_err(|fault| match fault {
                Fault::Unexpected { found, .. } => Fault::UnknownItem(found),
                too_high => too_high,
            }),
        }
    }
}

impl Variable {
    fn add(&mut self, state: u8) {
        if !self.set.contains(state) {
            self.set.insert(state);
            self.states.push(state);
        }
    }

    fn add_all(&mut self, other: &Self) {
        if !other.set.difference(self.set).is_empty() {
            other.states.iter().for_each(|&state| self.add(state));
        }
    }
}

fn words<'a>(line: &'a str, separators: &'static [char]) -> impl Iterator<Item = &'a str> {
    line.split(separators).filter(|word| !word.is_empty())
}

/// Gives a setting its value. The lines above depend on the setting, so it cannot change.
fn set_once<T: PartialEq>(slot: &mut Option<T>, value: T, key: &'static str) -> Result<(), Fault> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Fault::SettingChanged(key));
    }
    *slot = Some(value);
    Ok(())
}
