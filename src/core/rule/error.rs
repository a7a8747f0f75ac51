//! The errors of parsing a rule.

use std::fmt;

/// The error for a text that is not a rule which lifelens runs. The message quotes the text and
/// gives the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule {text:?} {cause}")]
pub struct RuleError {
    text: String,
    cause: RuleErrorKind,
}

impl RuleError {
    pub(super) fn new(text: &str, cause: RuleErrorKind) -> Self {
        const LONGEST_QUOTE: usize = 120;
        Self { text: text.chars().take(LONGEST_QUOTE).collect(), cause }
    }
}

/// Why a text is not a rule. Each message completes a sentence that starts with the quoted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum RuleErrorKind {
    #[error("is not understood; write births and survivals as in B3/S23")]
    Notation,
    #[error("is not a known name, and rule tables are not supported; write one such as B3/S23")]
    Name,
    #[error("is not a known name; did you mean {0}?")]
    Misspelt(&'static str),
    #[error("counts {count} neighbours, but a cell has only {most}")]
    Count { count: u32, most: u32 },
    #[error("has {count}{letter}, which is no arrangement of neighbours in Hensel notation")]
    Letter { count: u32, letter: char },
    #[error("needs 86, 22 or 6 characters of base64 after MAP")]
    Map,
    #[error("is a {0} rule, which is not supported: lifelens runs two-state rules on 3×3 cells")]
    Unsupported(UnsupportedFamily),
}

/// The families of rules that Golly runs and lifelens does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum UnsupportedFamily {
    Generations,
    LargerThanLife,
    Triangular,
    Wolfram,
}

impl fmt::Display for UnsupportedFamily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Generations => "Generations",
            Self::LargerThanLife => "Larger than Life",
            Self::Triangular => "triangular",
            Self::Wolfram => "one-dimensional Wolfram",
        })
    }
}
