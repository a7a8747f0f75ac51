//! Parses a rule from any supported notation, and chooses the notation that a rule prints in.

use std::fmt;
use std::str::FromStr;

use super::binary::conditions::{Conditions, Lattice};
use super::binary::map;
use super::error::{RuleError, RuleErrorKind, UnsupportedFamily};
use super::{Rule, names};
use crate::ascii;

/// Golly's variants of a rule whose extra states only mark cells. The odd states are alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marking {
    History,
    Super,
}

impl Marking {
    /// Splits the variant's name off a rule such as `LifeHistory`.
    pub fn split(text: &str) -> (&str, Option<Self>) {
        let ending = |word: &str, marking| {
            let (base, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
            end.eq_ignore_ascii_case(word).then_some((base, Some(marking)))
        };
        ending("History", Self::History).or(ending("Super", Self::Super)).unwrap_or((text, None))
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (base, _) = Marking::split(text.trim());
        parse(names::notation_for(base).unwrap_or(base))
            .map_err(|cause| RuleError::new(text, cause))
    }
}

/// Parses `MAP` or B/S notation.
fn parse(text: &str) -> Result<Rule, RuleErrorKind> {
    if let Some(rest) = ascii::strip_prefix_ignore_case(text, "MAP") {
        return map::parse(rest);
    }
    if let Some(family) = unsupported_family(text) {
        return Err(RuleErrorKind::Unsupported(family));
    }
    let compact = text.replace([' ', '\t', ','], "").to_ascii_lowercase();
    let (rest, lattice) = Lattice::split(&compact);
    match Conditions::parse(without_states(rest, text)?, lattice) {
        Err(_) if is_name(text) => {
            Err(names::suggestion(text).map_or(RuleErrorKind::Name, RuleErrorKind::Misspelt))
        }
        conditions => Ok(conditions?.rule()),
    }
}

/// Whether a text looks like a name rather than a notation: two letters first, and no `/`.
fn is_name(text: &str) -> bool {
    !text.contains('/') && text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
}

/// Recognises the notations of other families, so that the error can name the family. Examples
/// are `W110`, `R5,C0,M1,S34..58,B34..45`, `G3B2S` and `B4/S345L`, in the order of the tests.
fn unsupported_family(text: &str) -> Option<UnsupportedFamily> {
    let upper = text.to_ascii_uppercase();
    let is_numbered = |letter, text: &str| text.strip_prefix(letter).is_some_and(ascii::is_digits);
    if is_numbered('W', &upper) {
        Some(UnsupportedFamily::Wolfram)
    } else if upper.split_once(',').is_some_and(|(range, _)| is_numbered('R', range)) {
        Some(UnsupportedFamily::LargerThanLife)
    } else if upper.split_once('B').is_some_and(|(states, _)| is_numbered('G', states)) {
        Some(UnsupportedFamily::Generations)
    } else {
        let counts = upper.trim_end_matches(['E', 'V', 'I', 'O']).strip_suffix('L')?;
        counts
            .ends_with(|c: char| c.is_ascii_digit() || c == 'S')
            .then_some(UnsupportedFamily::Triangular)
    }
}

/// Removes the number of states from the end of a rule in Generations notation. Fails unless that
/// number is 2.
fn without_states<'a>(compact: &'a str, as_typed: &str) -> Result<&'a str, RuleErrorKind> {
    let stem = compact.trim_end_matches(|c: char| c.is_ascii_digit());
    let states = &compact[stem.len()..];
    let unmarked = stem.strip_suffix(['c', 'g']).unwrap_or(stem);
    let has_both_halves = |rule: &str| rule.contains(['/', 's']) && rule.contains(['/', 'b']);
    let rule = match unmarked.strip_suffix('/') {
        // The states are a third field, as in `23/3/2` or `b3/s23/c2`.
        Some(rule) if has_both_halves(rule) => rule,
        // The states follow a `g`, as in `b3s23g2`.
        _ if stem.ends_with('g') => unmarked,
        _ if is_disguised_generations(stem, states, as_typed) => {
            return Err(RuleErrorKind::Unsupported(UnsupportedFamily::Generations));
        }
        // Any final digits are neighbour counts.
        _ => return Ok(compact),
    };
    // A name may end in `g` and a number by chance. `bs` starts a rule with no births, not a name.
    let is_only_a_name = is_name(rule) && !rule.starts_with("bs");
    if states == "2" {
        Ok(rule)
    } else if states.is_empty() || is_only_a_name {
        Ok(compact)
    } else {
        Err(RuleErrorKind::Unsupported(UnsupportedFamily::Generations))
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
    !states.is_empty() && is_totalistic && (as_typed.contains('C') || is_out_of_order)
}

/// Prints the plainest notation that can express the rule, so that equal rules print alike.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A totalistic rule is written for eight neighbours, even if it ignores them, as `B/S`
        // does.
        let lattices = match self.counts() {
            Some(_) => &[Lattice::Moore][..],
            None => &[Lattice::VonNeumann, Lattice::Hexagonal, Lattice::Moore],
        };
        let conditions = lattices.iter().find_map(|&lattice| Conditions::from_rule(self, lattice));
        f.write_str(
            &conditions.map_or_else(|| map::notation(self), |conditions| conditions.notation()),
        )
    }
}
