//! Rules that are named where no format looks for one. Ignoring them silently would be a misread.

use crate::format::text;
use crate::grid::RuleSpec;
use crate::rule::Rule;

/// The first rule that is named above the cells of `body`, a slice of `text`.
pub(in crate::format) fn find(text: &str, body: &str) -> Option<Rule> {
    let comments = text::lines(body).take_while(|line| line.starts_with('!'));
    text[..text::offset(text, body)].lines().chain(comments).find_map(rule_in_line)
}

/// A rule that a title names, or that a line such as `!Rule: HighLife` states.
fn rule_in_line(line: &str) -> Option<Rule> {
    let rule = |words: &str| Some(words.parse::<RuleSpec>().ok()?.rule);
    let remark = line.trim_start_matches(['#', '!', ' ']);
    if let Some(stated) = text::after("Rule", remark).or(line.strip_prefix("#R ")) {
        return rule(stated.trim_start_matches([':', '=', ' ']));
    }
    let words = line.split([' ', '=', '(', ')']).map(|word| word.trim_end_matches([',', '.', ':']));
    let mut rules = words.filter(|word| word.starts_with(['B', 'b']) && word.contains('/'));
    if line.trim_start().starts_with(['#', '!']) { None } else { rules.find_map(rule) }
}
