//! Reads a `@TREE`: three settings, and then a line for each node, with the root last.

use itertools::Itertools;

use super::decision_tree::DecisionTree;
use super::error::{Fault, LineFault};
use super::sections::{Section, parse_state, parse_state_count};
use super::tree_builder::TreeBuilder;

/// The cells that a tree looks at: N, W, E, S and the middle, after the corners if it has eight
/// neighbours.
const VON_NEUMANN_INPUTS: &[usize] = &[1, 3, 5, 7, 4];
const MOORE_INPUTS: &[usize] = &[0, 2, 6, 8, 1, 3, 5, 7, 4];

pub(super) fn parse(section: Section) -> Result<DecisionTree, LineFault> {
    let mut lines = section.lines().peekable();
    let mut settings = Settings::default();
    while let Some((number, line)) = lines.next_if(|(_, line)| line.contains('=')) {
        settings.read(line).map_err(|fault| fault.at(number))?;
    }
    let mut last_line = lines.peek().map_or(section.first_line, |&(number, _)| number);
    let mut nodes = settings.into_nodes().map_err(|fault| fault.at(last_line))?;
    for (number, line) in lines {
        last_line = number;
        nodes.read(line).map_err(|fault| fault.at(number))?;
    }
    nodes.finish().map_err(|fault| fault.at(last_line))
}

#[derive(Default)]
struct Settings {
    states: Option<u16>,
    inputs: Option<&'static [usize]>,
    node_count: Option<usize>,
}

impl Settings {
    fn read(&mut self, line: &str) -> Result<(), Fault> {
        let (key, value) = line.split_once('=').unwrap_or_default();
        match (key.trim(), value.trim()) {
            ("num_states", count) => self.states = Some(parse_state_count(count)?),
            ("num_neighbors", "4") => self.inputs = Some(VON_NEUMANN_INPUTS),
            ("num_neighbors", "8") => self.inputs = Some(MOORE_INPUTS),
            ("num_neighbors", count) => return Err(Fault::unexpected(count, "4 or 8 neighbours")),
            ("num_nodes", count) => self.node_count = Some(parse_number(count)?),
            _ => return Err(Fault::unexpected(line, "num_states, num_neighbors or num_nodes")),
        }
        Ok(())
    }

    fn into_nodes(self) -> Result<Nodes, Fault> {
        let states = self.states.ok_or(Fault::SettingMissing("num_states"))?;
        let inputs = self.inputs.ok_or(Fault::SettingMissing("num_neighbors"))?;
        let stated_count = self.node_count.ok_or(Fault::SettingMissing("num_nodes"))?;
        let builder = TreeBuilder::new(states, inputs.into());
        Ok(Nodes { states, stated_count, builder, read: Vec::new() })
    }
}

/// The nodes that have been read so far.
struct Nodes {
    states: u16,
    stated_count: usize,
    builder: TreeBuilder,
    /// The level of each node, and its position in the builder. The file numbers the nodes from 0.
    read: Vec<(usize, u32)>,
}

impl Nodes {
    /// Reads a level, and then a child for each state.
    fn read(&mut self, line: &str) -> Result<(), Fault> {
        let mut words = line.split_ascii_whitespace();
        let level = words.next().and_then(|level| level.parse().ok());
        let level = level
            .filter(|level| (1..=self.builder.root_level()).contains(level))
            .ok_or_else(|| Fault::unexpected(line, "a node, which starts with its level"))?;
        let children: Vec<u32> = words.map(|word| self.child(word, level)).try_collect()?;
        if children.len() != usize::from(self.states) {
            return Err(Fault::NodeWidth { found: children.len(), states: self.states });
        }
        self.read.push((level, self.builder.node(level, &children)));
        Ok(())
    }

    fn child(&self, word: &str, level: usize) -> Result<u32, Fault> {
        if level == 1 {
            return Ok(parse_state(word, self.states)?.into());
        }
        let node = parse_number(word)?;
        match self.read.get(node) {
            Some(&(found, position)) if found == level - 1 => Ok(position),
            Some(&(found, _)) => Err(Fault::NodeLevel { node, found, level }),
            None => Err(Fault::NodeAhead(node)),
        }
    }

    fn finish(self) -> Result<DecisionTree, Fault> {
        if self.read.len() != self.stated_count {
            return Err(Fault::NodeCount { stated: self.stated_count, found: self.read.len() });
        }
        let (level, root) = self.read.last().copied().unwrap_or_default();
        if level != self.builder.root_level() {
            return Err(Fault::RootLevel { found: level, expected: self.builder.root_level() });
        }
        let tree = self.builder.finish(root);
        match tree.next_state([0; 9]) {
            0 => Ok(tree),
            state => Err(Fault::FillsEmptySpace(state)),
        }
    }
}

fn parse_number(word: &str) -> Result<usize, Fault> {
    word.parse().map_err(|_| Fault::unexpected(word, "a whole number"))
}
