//! Parses a rule from the notation of any family, and prints it.

use std::fmt;
use std::str::FromStr;

use super::binary::conditions::Conditions;
use super::binary::map::{self, HexagonalOrder};
use super::binary::{BinaryRule, Lattice, wolfram};
use super::error::{RuleError, RuleErrorKind};
use super::family::{Definition, Rule};
use super::generations::GenerationsRule;
use super::marked::{MarkedRule, Marking};
use super::{larger, names};
use crate::ascii;

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        parse(text.trim()).map_err(|cause| RuleError::new(text, cause))
    }
}

/// Parses a name, or the notation of any family.
fn parse(text: &str) -> Result<Rule, RuleErrorKind> {
    let text = names::notation_for(text).unwrap_or(text);
    if let Some((base, marking)) = Marking::split(text) {
        return parse_marked(names::notation_for(base).unwrap_or(base), marking);
    }
    if larger::notation::is_larger(text) {
        return Ok(larger::notation::parse(text)?.into());
    }
    if let Some(digits) = text.strip_prefix(['W', 'w']).filter(|rest| ascii::is_digits(rest)) {
        let number = digits.parse().ok().filter(|number: &u8| number.is_multiple_of(2));
        return Ok(wolfram::rule(number.ok_or(RuleErrorKind::Wolfram)?).into());
    }
    let BaseRule { rule, states, .. } = parse_base(text, HexagonalOrder::QuickLife)?;
    Ok(GenerationsRule::new(rule, states)?.into())
}

fn parse_marked(base: &str, marking: Marking) -> Result<Rule, RuleErrorKind> {
    match parse_base(base, HexagonalOrder::Generations)? {
        BaseRule { rule, lattice, states: 2 } => {
            Ok(MarkedRule::new(rule, lattice, marking)?.into())
        }
        _ => Err(RuleErrorKind::MarkedGenerations),
    }
}

/// A rule on 3×3 cells, with the lattice and the number of states that its text names.
struct BaseRule {
    rule: BinaryRule,
    lattice: Lattice,
    states: u32,
}

/// Parses `MAP` or B/S notation, with or without a number of states. `order` is for a hexagonal map
/// without one.
fn parse_base(text: &str, order: HexagonalOrder) -> Result<BaseRule, RuleErrorKind> {
    if let Some(rest) = ascii::strip_prefix_ignore_case(text, "MAP") {
        let (rule, lattice, states) = map::parse(rest, order)?;
        return Ok(BaseRule { rule, lattice, states });
    }
    if is_triangular(text) {
        return Err(RuleErrorKind::Triangular);
    }
    let compact = text.replace([' ', '\t', ','], "").to_ascii_lowercase();
    let (rest, lattice) = Lattice::split(&compact);
    let (conditions, states) = split_states(rest, text);
    match Conditions::parse(conditions, lattice) {
        Ok(conditions) => {
            // A number that is too large saturates, so that it is reported as too many states.
            let states = states.map_or(2, |digits| digits.parse().unwrap_or(u32::MAX));
            Ok(BaseRule { rule: conditions.rule(), lattice, states })
        }
        Err(_) if is_name(text) => {
            Err(names::suggestion(text).map_or(RuleErrorKind::Name, RuleErrorKind::Misspelt))
        }
        Err(cause) => Err(cause),
    }
}

/// Whether a text looks like a name rather than a notation: two letters first, and no `/`.
fn is_name(text: &str) -> bool {
    !text.contains('/') && text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
}

/// Recognises LifeViewer's rules for triangular grids, such as `B4/S345L`, to refuse them by name.
fn is_triangular(text: &str) -> bool {
    let upper = text.to_ascii_uppercase();
    let counts = upper.trim_end_matches(['E', 'V', 'I', 'O']).strip_suffix('L');
    counts.is_some_and(|counts| counts.ends_with(|c: char| c.is_ascii_digit() || c == 'S'))
}

/// Splits a rule in lower case into its conditions and the digits of its number of states, in any
/// of the ways that programs write Generations.
fn split_states<'a>(compact: &'a str, as_typed: &str) -> (&'a str, Option<&'a str>) {
    // The states come first, as in `g4b2s345`.
    if let Some(rest) = compact.strip_prefix('g')
        && let Some(end) = rest.find('b').filter(|&end| ascii::is_digits(&rest[..end]))
    {
        return (&rest[end..], Some(&rest[..end]));
    }
    let stem = compact.trim_end_matches(|c: char| c.is_ascii_digit());
    let states = &compact[stem.len()..];
    let unmarked = stem.strip_suffix(['c', 'g']).unwrap_or(stem);
    let has_both_halves = |rule: &str| rule.contains(['/', 's']) && rule.contains(['/', 'b']);
    match unmarked.strip_suffix('/') {
        _ if states.is_empty() => (compact, None),
        // The states are a third field, as in `23/3/2` or `b3/s23/c2`.
        Some(rule) if has_both_halves(rule) => (rule, Some(states)),
        // The states follow a letter, as in `b3s23g2` or `b2s345c4`.
        _ if stem.ends_with('g') || is_disguised_generations(stem, states, as_typed) => {
            (unmarked, Some(states))
        }
        // The final digits are neighbour counts.
        _ => (compact, None),
    }
}

/// Whether a rule is Generations in the form `B2S345C4`, as other programs write it.
///
/// Golly takes that for Hensel's `B2/S345c`. A capital C, or a count out of order after the C,
/// reveals the difference.
fn is_disguised_generations(stem: &str, states: &str, as_typed: &str) -> bool {
    let Some(rule) = stem.strip_suffix('c') else { return false };
    let is_totalistic = rule.chars().all(|c| matches!(c, 'b' | 's' | '0'..='8'));
    let is_out_of_order = states.chars().next() <= rule.chars().last();
    is_totalistic && (as_typed.contains('C') || is_out_of_order)
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.definition() {
            Definition::Binary(rule) => rule.fmt(f),
            Definition::Generations(rule) => rule.fmt(f),
            Definition::Marked(rule) => rule.fmt(f),
            Definition::Larger(rule) => rule.fmt(f),
            Definition::File(rule) => f.write_str(rule.name()),
        }
    }
}

/// Prints the plainest notation that can express the rule, so that equal rules print alike.
impl fmt::Display for BinaryRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lattice = self.lattice();
        if let Some(conditions) = Conditions::from_rule(self, lattice) {
            f.write_str(&conditions.notation())
        } else if let Some(number) = wolfram::number(self) {
            write!(f, "W{number}")
        } else {
            f.write_str(&map::notation(self, lattice, HexagonalOrder::QuickLife))
        }
    }
}
