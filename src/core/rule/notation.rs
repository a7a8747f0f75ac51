//! Parses a rule from the notation of any family, and prints it.

use std::fmt;
use std::str::FromStr;

use super::binary::conditions::Conditions;
use super::binary::map::{self, HexagonalOrder};
use super::binary::{BinaryRule, Lattice, wolfram};
use super::error::{Cause, RuleError, RuleErrorKind};
use super::family::{Definition, Rule};
use super::file::{self, RuleSources};
use super::generations::GenerationsRule;
use super::marked::{MarkedRule, Marking};
use super::{larger, names};
use crate::ascii;

/// The rules that are part of Golly's program, so that Golly has no file with their table.
const COMPILED_INTO_GOLLY: [&str; 3] = ["JvN29", "Nobili32", "Hutton32"];

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse_with(text, RuleSources::default())
    }
}

impl Rule {
    /// Parses a rule, which may also be the name of a rule file in `sources`.
    pub(crate) fn parse_with(text: &str, sources: RuleSources) -> Result<Self, RuleError> {
        parse(text.trim(), sources).map_err(|cause| RuleError::new(text, cause))
    }
}

/// Tries the notations, the rule files and the names, in that order. As in Golly, a file cannot
/// replace a notation.
fn parse(text: &str, sources: RuleSources) -> Result<Rule, Cause> {
    let mistake = match parse_notation(text, names::notation_for_life) {
        Ok(rule) => return Ok(rule),
        Err(mistake) => mistake,
    };
    if let Some(file) = file::find(text, sources).map_err(Cause::File)? {
        return Ok(file.into());
    }
    match parse_notation(text, names::notation_for) {
        Ok(rule) => Ok(rule),
        Err(_) if is_name(text, mistake) => Err(unknown_name(text, sources)),
        Err(cause) => Err(cause.into()),
    }
}

/// Whether a text, which has this mistake as a notation, is likelier to be meant as a name.
fn is_name(text: &str, mistake: RuleErrorKind) -> bool {
    let starts_with_two_letters = text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    let starts_with_counts =
        matches!(text.as_bytes(), [b'B' | b'b' | b'S' | b's', b'0'..=b'9', ..]);
    match mistake {
        _ if text.contains('/') || text.starts_with("MAP") => false,
        RuleErrorKind::Notation => text.contains(char::is_alphabetic) && !starts_with_counts,
        _ => starts_with_two_letters,
    }
}

/// The cause for a name that no file and no well-known rule has.
fn unknown_name(name: &str, sources: RuleSources) -> Cause {
    let file_names = sources.finder.map(|finder| finder.names()).unwrap_or_default();
    let suggestion = names::suggestion(name, &file_names).map(str::to_owned);
    let Some(file_name) = file::file_name(name) else {
        return suggestion.map_or(RuleErrorKind::Name.into(), Cause::Misspelt);
    };
    if COMPILED_INTO_GOLLY.iter().any(|own| own.eq_ignore_ascii_case(name)) {
        return Cause::CompiledIntoGolly(file_name);
    }
    if let Some(place) = file::first_place(name, sources) {
        return Cause::NoDefinition(place);
    }
    let places = sources.finder.map(|finder| finder.places()).unwrap_or_default();
    Cause::Missing { file_name, places, suggestion }
}

/// Parses the notation of any family. `notation_for` gives the notation for the names that count.
fn parse_notation(
    text: &str,
    notation_for: fn(&str) -> Option<&'static str>,
) -> Result<Rule, RuleErrorKind> {
    let text = notation_for(text).unwrap_or(text);
    if let Some((base, marking)) = Marking::split(text) {
        return parse_marked(notation_for(base).unwrap_or(base), marking);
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
    let rule = Conditions::parse(conditions, lattice)?.rule();
    // A number that is too large saturates, so that it is reported as too many states.
    let states = states.map_or(2, |digits| digits.parse().unwrap_or(u32::MAX));
    Ok(BaseRule { rule, lattice, states })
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
