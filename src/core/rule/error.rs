//! The errors of parsing a rule.

use super::larger::notation::LargerError;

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
    #[error("needs an even number from 0 to 254 after W")]
    Wolfram,
    #[error("needs from 2 to 256 states")]
    States,
    #[error("has B0, which a Generations rule cannot have")]
    GenerationsB0,
    #[error("has B0 without S8, which History, Super and Investigator cannot have")]
    MarkedStrobe,
    #[error("has more than two states before its History, Super or Investigator")]
    MarkedGenerations,
    #[error("is a triangular rule in LifeViewer's notation, which is not supported")]
    Triangular,
    #[error(transparent)]
    Larger(#[from] LargerError),
}
