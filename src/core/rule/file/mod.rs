//! Rules that come from a rule file.
//!
//! [`lookup`] finds the files for a rule's name, and [`sections`] splits each at its `@` lines. A
//! [`table`] is compiled to a [`DecisionTree`], or failing that to a [`table_search`], and a
//! [`tree`] already is one. [`appearance`] reads
//! the colours and the names of the states. An *inner* rule is a rule file inside a pattern.

mod appearance;
mod decision_tree;
mod error;
mod expanded_table;
mod lookup;
mod sections;
mod state_set;
mod table;
mod table_search;
mod tree;
mod tree_builder;

#[cfg(test)]
mod tests;

pub(crate) use decision_tree::DecisionTree;
pub(super) use error::RuleFileError;
pub(crate) use lookup::RuleSources;
pub use lookup::{FoundRuleFile, MAX_RULE_FILE_BYTES, RuleFinder, built_in_rule_names};
pub(super) use lookup::{file_name, find, first_place};
pub(crate) use sections::{RULE_TAG, stated_name};

use std::fmt;

use super::interned::{InternTable, Interned};

/// A rule that a rule file defines.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct RuleFile {
    name: String,
    tree: Interned<DecisionTree>,
    /// The colour of each state.
    colours: Vec<Option<[u8; 3]>>,
    /// The name of each state.
    state_names: Vec<Option<String>>,
    /// One rule file that gives all of the above, free of control characters.
    text: String,
    /// Whether the rule came inside a pattern, and so is written back inside it.
    is_inner: bool,
}

impl RuleFile {
    /// A rule with no file behind it.
    #[cfg(test)]
    pub fn from_tree(tree: DecisionTree) -> Self {
        Self {
            name: "Random".into(),
            tree: intern_tree(tree),
            colours: Vec::new(),
            state_names: Vec::new(),
            text: String::new(),
            is_inner: false,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn states(&self) -> u16 {
        self.tree.states()
    }

    pub fn tree(&self) -> &DecisionTree {
        &self.tree
    }

    pub fn state_colour(&self, state: u8) -> Option<[u8; 3]> {
        *self.colours.get(usize::from(state))?
    }

    pub fn state_name(&self, state: u8) -> Option<&str> {
        self.state_names.get(usize::from(state))?.as_deref()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_inner(&self) -> bool {
        self.is_inner
    }

    /// This rule as if it had been found in a folder.
    pub fn to_outer(&self) -> Self {
        Self { is_inner: false, ..self.clone() }
    }

    /// What two files must share to be the same rule. Their colours, their comments and where they
    /// were found may differ.
    pub fn identity(&self) -> (&str, Interned<DecisionTree>) {
        (&self.name, self.tree)
    }
}

/// Leaves out the text, which can be megabytes.
impl fmt::Debug for RuleFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("RuleFile")
            .field("name", &self.name)
            .field("tree", &self.tree)
            .finish_non_exhaustive()
    }
}

fn intern_tree(tree: DecisionTree) -> Interned<DecisionTree> {
    static TREES: InternTable<DecisionTree> = InternTable::new();
    TREES.intern(tree)
}
