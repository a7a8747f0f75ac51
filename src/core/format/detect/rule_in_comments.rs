//! Finds a rule that is named in a title or a comment, where no format looks for one.
//!
//! Such a rule is not applied. The reader warns about it, because ignoring it silently would
//! misread the file.

use crate::format::text;
use crate::grid::RuleSpec;
use crate::rule::Rule;

/// The first rule that is named above the cells of `body`, which must be a slice of `text`.
pub(in crate::format) fn find(text: &str, body: &str) -> Option<Rule> {
    let comments = text::lines(body).take_while(|line| line.starts_with('!'));
    text[..text::offset(text, body)].lines().chain(comments).find_map(rule_in_line)
}

/// The rule that a title mentions, or that a comment such as `!Rule: HighLife` states. A comment
/// that only mentions a rule does not count.
fn rule_in_line(line: &str) -> Option<Rule> {
    let rule = |words: &str| Some(words.parse::<RuleSpec>().ok()?.rule);
    let remark = line.trim_start_matches(['#', '!', ' ']);
    if let Some(stated) =
        text::strip_prefix_ignore_case(remark, "Rule").or(line.strip_prefix("#R "))
    {
        return rule(stated.trim_start_matches([':', '=', ' ']));
    }
    if line.trim_start().starts_with(['#', '!']) {
        return None;
    }
    let words = line.split([' ', '=', '(', ')']).map(|word| word.trim_end_matches([',', '.', ':']));
    words.filter(|word| word.starts_with(['B', 'b']) && word.contains('/')).find_map(rule)
}
