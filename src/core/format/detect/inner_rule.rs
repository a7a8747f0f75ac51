//! Sets aside the rule files inside a text, whose descriptions may look like patterns.
//!
//! A rule file starts at a line `@RULE name`. It ends with its code block, or else with the text.

use memchr::memmem;

use super::fence::{self, TextSection};
use crate::rule::{RULE_TAG, stated_name};

/// The most rule files that are looked for, because each costs a pass over the rest of the text.
const MAX_INNER_RULES: usize = 8;

/// The sections of a text apart from its rule files, and those files.
pub(super) fn split(text: &str) -> (Vec<TextSection<'_>>, Vec<&str>) {
    let mut rest = fence::strip_quotes(text).unwrap_or(text);
    let mut is_fenced = false;
    let mut sections = Vec::new();
    let mut rules = Vec::new();
    while let Some(start) = rule_start(rest).filter(|_| rules.len() < MAX_INNER_RULES) {
        let (before, from_rule) = rest.split_at(start);
        sections.extend(fence::sections(before, is_fenced));
        is_fenced = sections.last().is_some_and(|section| section.is_fenced);
        let block = if is_fenced { fence::sections(from_rule, true) } else { Vec::new() };
        let rule = block.first().map_or(from_rule, |section| section.text);
        rules.push(rule);
        rest = &from_rule[rule.len()..];
    }
    sections.extend(fence::sections(rest, is_fenced));
    (sections, rules)
}

/// The offset of the first `@RULE` that has a name after it, and at most a fence before it.
fn rule_start(text: &str) -> Option<usize> {
    /// Only this much of a line is looked at, since a text may be one very long line.
    const MAX_CONTEXT_BYTES: usize = 256;
    memmem::find_iter(text.as_bytes(), RULE_TAG).find(|&start| {
        let after = &text[start..text.floor_char_boundary(start + MAX_CONTEXT_BYTES)];
        let before =
            &text[text.floor_char_boundary(start.saturating_sub(MAX_CONTEXT_BYTES))..start];
        let line_start = before.rsplit('\n').next().unwrap_or(before).trim();
        let is_after_fence =
            line_start.ends_with([']', '>', '`']) && !line_start.starts_with(['#', '!']);
        (line_start.is_empty() || is_after_fence) && stated_name(after).is_some()
    })
}
