//! Rules that come from a rule file.

mod decision_tree;

pub(crate) use decision_tree::DecisionTree;

/// A rule that a rule file defines.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct RuleFile {
    name: String,
    tree: DecisionTree,
    /// The colour of each state.
    colours: Vec<Option<[u8; 3]>>,
    /// The name of each state.
    state_names: Vec<Option<String>>,
}

impl RuleFile {
    /// A rule with no file behind it.
    #[cfg(test)]
    pub fn from_tree(tree: DecisionTree) -> Self {
        Self { name: "Random".into(), tree, colours: Vec::new(), state_names: Vec::new() }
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
}
