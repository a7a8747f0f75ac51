//! The errors of parsing a rule.

use super::file::RuleFileError;
use super::larger::notation::LargerError;

/// The error for a text that is not a rule which lifelens runs. The message quotes the text and
/// gives the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule {text:?} {cause}")]
pub struct RuleError {
    text: String,
    cause: Box<Cause>,
}

impl RuleError {
    pub(super) fn new(text: &str, cause: Cause) -> Self {
        const LONGEST_QUOTE: usize = 120;
        Self { text: text.chars().take(LONGEST_QUOTE).collect(), cause: cause.into() }
    }

    /// Whether the text could be the name of a rule file that was not found.
    #[doc(hidden)]
    pub fn is_missing_file(&self) -> bool {
        matches!(*self.cause, Cause::Missing { .. } | Cause::CompiledIntoGolly(_))
    }

    /// Whether a rule file is missing or wrong.
    pub(crate) fn is_about_file(&self) -> bool {
        self.is_missing_file() || matches!(*self.cause, Cause::File(_) | Cause::NoDefinition(_))
    }

    /// The faulty line of a rule inside a pattern, counted from 1 at the rule's `@RULE`.
    pub(crate) fn inner_line(&self) -> Option<usize> {
        if let Cause::File(error) = &*self.cause { error.inner_line() } else { None }
    }
}

/// Why a text gives no rule. Each message completes a sentence that starts with the quoted text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Notation(#[from] RuleErrorKind),
    #[error("is not a known name{}{}", search_clause(file_name, places), advice(suggestion))]
    Missing { file_name: String, places: Vec<String>, suggestion: Option<String> },
    #[error("is not a known name; did you mean {0}?")]
    Misspelt(String),
    #[error("is compiled into Golly, and lifelens runs it only from a rule file called {0}")]
    CompiledIntoGolly(String),
    #[error("has no @TABLE or @TREE in {0}")]
    NoDefinition(String),
    #[error("cannot be used: {0}")]
    File(RuleFileError),
}

/// Says where a missing file was looked for, if anywhere.
fn search_clause(file_name: &str, places: &[String]) -> String {
    match places {
        [] => format!(", and no rule file {file_name} is at hand"),
        [only] => format!(", and there is no {file_name} in {only}"),
        [others @ .., last] => {
            format!(", and there is no {file_name} in {} or {last}", others.join(", "))
        }
    }
}

fn advice(suggestion: &Option<String>) -> String {
    suggestion.as_ref().map(|name| format!("; did you mean {name}?")).unwrap_or_default()
}

/// Why a text is in no notation. Each message completes a sentence that starts with the quoted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum RuleErrorKind {
    #[error("is not understood; write births and survivals as in B3/S23")]
    Notation,
    #[error("is not a known name; write a rule such as B3/S23")]
    Name,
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
