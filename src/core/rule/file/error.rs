//! The errors of reading a rule file.

use std::fmt;

/// Why a rule file gives no rule, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rule) struct RuleFileError {
    /// The file's path, or `None` for an inner rule.
    pub(super) path: Option<String>,
    /// The line, counted from 1 at the top of the file or of the inner rule.
    pub(super) line: Option<usize>,
    pub(super) cause: Fault,
}

impl RuleFileError {
    /// The faulty line of an inner rule, which the reader of the pattern can locate.
    pub fn inner_line(&self) -> Option<usize> {
        self.line.filter(|_| self.path.is_none())
    }
}

impl fmt::Display for RuleFileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(f, "{path}, line {line}: ")?,
            (Some(path), None) => write!(f, "{path}: ")?,
            (None, _) => {}
        }
        self.cause.fmt(f)
    }
}

/// A fault, and the number of the line that has it.
#[derive(Debug)]
pub(super) struct LineFault {
    pub line: usize,
    pub cause: Fault,
}

/// What can be wrong with a rule file. Messages quote the file with `{:?}`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0}")]
    Unreadable(String),
    #[error("it is larger than the limit for a rule file, which is 32 MiB")]
    TooLarge,
    #[error("{0} must be given before this")]
    SettingMissing(&'static str),
    #[error("{0} was given before, with another value")]
    SettingChanged(&'static str),
    #[error("expected {expected}, but found {found:?}")]
    Unexpected { expected: &'static str, found: String },
    #[error("{found:?} is no symmetry of this neighbourhood, which has {known}")]
    Symmetry { found: String, known: String },
    #[error("the state {found} is too high for a rule with {states} states")]
    State { found: String, states: u16 },
    #[error("{0:?} is neither a state nor a variable that is defined above")]
    UnknownItem(String),
    #[error(
        "the transition has too few items: {found} of the {expected} that give the cell, its \
         neighbours and the result"
    )]
    ShortTransition { found: usize, expected: usize },
    #[error("the result {0:?} has several states, so that variable must also be among the inputs")]
    FreeResult(String),
    #[error("empty space would not stay empty, but become state {0}")]
    FillsEmptySpace(u8),
    #[error(
        "with its symmetries and bound variables written out, the table passes the limit of \
         2,097,152 transitions"
    )]
    TooManyTransitions,
    #[error("the table has more variables than the limit of 100,000")]
    TooManyVariables,
    #[error(
        "the table is too intricate for a decision tree, and its transitions times its states \
         times its inputs pass the limit of 1,073,741,824"
    )]
    TooIntricate,
    #[error("this node has {found} numbers after its level, but the rule has {states} states")]
    NodeWidth { found: usize, states: u16 },
    #[error("node {0} is used before the line that defines it")]
    NodeAhead(usize),
    #[error("node {node} has level {found}, so it is no child of this node of level {level}")]
    NodeLevel { node: usize, found: usize, level: usize },
    #[error("num_nodes is {stated}, but the tree has {found} nodes")]
    NodeCount { stated: usize, found: usize },
    #[error("the last node is the root, so its level must be {expected} and not {found}")]
    RootLevel { found: usize, expected: usize },
}

impl Fault {
    pub fn unexpected(found: &str, expected: &'static str) -> Self {
        Self::Unexpected { expected, found: excerpt(found) }
    }

    pub fn at(self, line: usize) -> LineFault {
        LineFault { line, cause: self }
    }
}

/// Shortens text from a file to a length that a message can quote.
pub(super) fn excerpt(words: &str) -> String {
    const MAX_CHARS: usize = 40;
    words.chars().take(MAX_CHARS).collect()
}
