//! Splits a rule file into sections, each of which starts at a line with `@`.

use std::iter;

use super::error::{Fault, excerpt};
use crate::ascii::is_digits;

/// The word that starts a rule file, before the rule's name.
pub(crate) const RULE_TAG: &str = "@RULE";

/// What a section holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SectionKind {
    /// The rule's name, and a description.
    Rule,
    Table,
    Tree,
    Colours,
    Names,
    /// Icons, or anything else that is skipped.
    Other,
}

/// One section of a rule file.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    pub kind: SectionKind,
    /// The number of the section's `@` line.
    pub first_line: usize,
    /// The section, with its `@` line.
    pub text: &'a str,
}

impl<'a> Section<'a> {
    /// Whether the section says what the rule does.
    pub fn is_definition(&self) -> bool {
        matches!(self.kind, SectionKind::Table | SectionKind::Tree)
    }

    /// The lines below the `@` line with their numbers, trimmed, and without comments or blank lines.
    pub fn lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        let lines = iter::zip(self.first_line.., self.text.lines().map(without_comment)).skip(1);
        lines.filter(|(_, line)| !line.is_empty())
    }
}

/// The sections of a rule file. Any text above the first is left out.
pub(super) fn split(text: &str) -> impl Iterator<Item = Section<'_>> {
    let mut lines = iter::zip(1.., text.split_inclusive('\n')).peekable();
    let is_heading = |line: &str| line.trim_start().starts_with('@');
    iter::from_fn(move || {
        let (first_line, heading) = lines.find(|(_, line)| is_heading(line))?;
        let body = iter::from_fn(|| lines.next_if(|(_, line)| !is_heading(line)));
        let length = heading.len() + body.map(|(_, line)| line.len()).sum::<usize>();
        let start = heading.as_ptr().addr() - text.as_ptr().addr();
        Some(Section { kind: kind_of(heading), first_line, text: &text[start..][..length] })
    })
}

/// The name in the first line of `text`, if that is a line such as `@RULE WireWorld`.
pub(crate) fn stated_name(text: &str) -> Option<&str> {
    let rest = text.lines().next()?.trim_start().strip_prefix(RULE_TAG)?;
    rest.strip_prefix([' ', '\t'])?.split_whitespace().next()
}

fn kind_of(heading: &str) -> SectionKind {
    match without_comment(heading) {
        "@TABLE" => SectionKind::Table,
        "@TREE" => SectionKind::Tree,
        "@COLORS" => SectionKind::Colours,
        "@NAMES" => SectionKind::Names,
        line if line.starts_with(RULE_TAG) => SectionKind::Rule,
        _ => SectionKind::Other,
    }
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before).trim()
}

/// Parses the number of states of a table or a tree.
pub(super) fn parse_state_count(word: &str) -> Result<u16, Fault> {
    let count = word.parse().ok().filter(|count| (2..=256).contains(count));
    count.ok_or_else(|| Fault::unexpected(word, "from 2 to 256 states"))
}

/// Parses one of the states of a rule that has this many.
pub(super) fn parse_state(word: &str, states: u16) -> Result<u8, Fault> {
    match word.parse::<u8>() {
        Ok(state) if u16::from(state) < states => Ok(state),
        _ if is_digits(word) => Err(Fault::State { found: excerpt(word), states }),
        _ => Err(Fault::unexpected(word, "a state")),
    }
}
