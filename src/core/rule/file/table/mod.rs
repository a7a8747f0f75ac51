//! Reads a `@TABLE`, and compiles it to a decision tree.
//!
//! A table is a list of *transitions*, each of which gives a cell, its neighbours and the result.
//! The first one that matches wins. [`syntax`] reads them, and [`expansion`] writes out their bound
//! variables and their [`symmetry`]. [`compiler`] makes the tree, from their [`partial_matches`].

mod compiler;
mod expansion;
mod partial_matches;
mod symmetry;
mod syntax;

use super::decision_tree::DecisionTree;
use super::error::{Fault, LineFault};
use super::expanded_table::ExpandedTable;
use super::sections::Section;

pub(super) fn parse(section: Section) -> Result<DecisionTree, LineFault> {
    let table = expand(section)?;
    let tree = compiler::compile(&table).or_else(|| DecisionTree::searching(&table));
    tree.ok_or(Fault::TooIntricate.at(section.first_line))
}

pub(super) fn expand(section: Section) -> Result<ExpandedTable, LineFault> {
    expansion::expand(&syntax::parse(section)?)
}
