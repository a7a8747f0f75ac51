//! What the states of a rule are called, and which state a typed name means.

use anyhow::{Context, Result};
use lifelens::{Family, Rule};

use super::{fuzzy, message};

/// The state's name, such as `electron head`, `dying 2` or `state 7`. A name can come from a rule
/// file, so it is made safe to print.
pub fn name(rule: Rule, state: u8) -> String {
    let has_stages =
        matches!(rule.family(), Family::Generations | Family::LargerThanLife) && rule.states() > 3;
    match rule.state_name(state) {
        Some(dying) if has_stages && state >= 2 => format!("{dying} {}", state - 1),
        Some(name) => message::printable(name),
        None if state == 0 => "empty".into(),
        None => format!("state {state}"),
    }
}

/// The states that `text` could mean, the likeliest first. A number means only that state.
pub fn matching(rule: Rule, text: &str) -> Vec<u8> {
    let states = 0..=(rule.states() - 1) as u8;
    match text.trim().parse::<u128>() {
        Ok(number) => states.filter(|&state| u128::from(state) == number).collect(),
        Err(_) => fuzzy::ranked(text, states, |&state| name(rule, state), |_| String::new()),
    }
}

/// The state with this number or name.
pub fn find(rule: Rule, text: &str) -> Result<u8> {
    let last = rule.states() - 1;
    let found = matching(rule, text).first().copied();
    found.with_context(|| format!("There is no state {text:?}: this rule has 0 to {last}"))
}
