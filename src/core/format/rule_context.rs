//! Turns the words with which a pattern names its rule into that rule.

use super::error::{ParseError, ReadErrorKind, excerpt};
use crate::grid::{RuleSpec, RuleSpecError};
use crate::rule::{Rule, RuleFinder, RuleSources, stated_name};

/// What a reader has for making sense of a rule's name.
#[derive(Clone, Copy, Default)]
pub(super) struct RuleContext<'a> {
    /// The rule files inside the text that is being read, each from its `@RULE` on.
    pub inner: &'a [&'a str],
    pub finder: Option<&'a dyn RuleFinder>,
    /// The rule to use if the file's own rule is not understood.
    pub fallback: Option<Rule>,
}

impl RuleContext<'_> {
    /// Parses a rule with any grid, such as `B3/S23:T80,60`.
    pub fn parse(self, words: &str) -> Result<RuleSpec, ParseError> {
        let (name, suffix) = words.split_once(':').unwrap_or((words, ""));
        let inner = self.inner.iter().copied().find(|text| stated_name(text) == Some(name.trim()));
        let parsed = RuleSpec::parse_from(words, RuleSources { inner, finder: self.finder });
        match (parsed, self.fallback) {
            (Ok(spec), _) => Ok(spec),
            (Err(_), Some(rule)) => RuleSpec::with_suffix(rule, suffix)
                .map_err(|error| ParseError::at(words, RuleSpecError::from(error))),
            (Err(RuleSpecError::Rule(error)), None) => {
                if inner.is_none() && error.is_missing_file() {
                    self.refuse_inner_rules(name)?;
                }
                let line = error.inner_line().and_then(|line| inner?.lines().nth(line - 1));
                Err(ParseError::at(line.unwrap_or(words), RuleSpecError::from(error)))
            }
            (Err(error), None) => Err(ParseError::at(words, error)),
        }
    }

    /// Fails if the text holds rule files, but none for the pattern's `rule`. The pattern would
    /// then run under another rule than its author's.
    pub fn check_inner_is_used(self, rule: Rule) -> Result<(), ParseError> {
        let mut names = self.inner.iter().filter_map(|text| stated_name(text));
        // A file cannot replace a notation, but it may be there for programs that lack the notation.
        if self.fallback.is_some()
            || names.any(|name| name == rule.to_string() || name.parse() == Ok(rule))
        {
            return Ok(());
        }
        self.refuse_inner_rules(&rule.to_string())
    }

    /// Fails if there is an inner rule, which is known not to be the one that is `named`.
    fn refuse_inner_rules(self, named: &str) -> Result<(), ParseError> {
        let Some(text) = self.inner.first() else { return Ok(()) };
        let inner = excerpt(stated_name(text).unwrap_or_default());
        Err(ParseError::at(text, ReadErrorKind::OtherInnerRule { inner, named: excerpt(named) }))
    }
}
