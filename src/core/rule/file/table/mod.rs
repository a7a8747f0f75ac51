//! Reads a `@TABLE`, and compiles it to a decision tree.
//!
//! A table is a list of *transitions*, each of which gives a cell, its neighbours and the result.
//! The first one that matches wins. [`syntax`] reads them, [`expansion`] writes out their bound
//! variables and their [`symmetry`] as [`partial_matches`], and [`compiler`] makes the tree of those.

mod compiler;
mod expansion;
mod partial_matches;
mod state_set;
mod symmetry;
mod syntax;

use super::decision_tree::DecisionTree;
use super::error::LineFault;
use super::sections::Section;

pub(super) fn parse(section: Section) -> Result<DecisionTree, LineFault> {
    let table = syntax::parse(section)?;
    let (matches, transitions) = expansion::expand(&table)?;
    compiler::compile(&table, matches, transitions).map_err(|fault| fault.at(section.first_line))
}
