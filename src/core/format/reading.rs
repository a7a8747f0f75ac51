//! From bytes to a pattern.

use super::classroom::{self, Pairs};
use super::codec::Passage;
use super::detect::{self, Found};
use super::error::{Cause, Fault, ReadError};
use super::pattern::{Reading, Warning};
use super::{Format, gzip, life, mention, text};
use crate::rule::Rule;

/// Reads a pattern in the given format, or else in the one that its content shows.
///
/// The bytes may be packed with gzip, in any common encoding, and have a title or a code fence
/// around the pattern.
pub fn read(bytes: &[u8], format: Option<Format>) -> Result<Reading, ReadError> {
    read_with(bytes, ReadOptions { format, rule: None })
}

/// What the user has said of a pattern.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions {
    /// Its format.
    pub format: Option<Format>,
    /// The rule that it will run under, so that its own need not be understood.
    pub rule: Option<Rule>,
}

/// Like [`read`].
pub fn read_with(bytes: &[u8], given: ReadOptions) -> Result<Reading, ReadError> {
    let bytes = gzip::unpack(bytes)?;
    let text = text::decode(&bytes)?;
    read_text(&text, given).map_err(|fault| fault.locate(&text))
}

fn read_text(text: &str, given: ReadOptions) -> Result<Reading, Fault> {
    let Found { format, passage } = detect::find(text, given.format).ok_or(Cause::Unrecognised)?;
    let passage = Passage { stand_in: given.rule, ..passage };
    let mut reading = match format {
        Some(format) => (format.codec().read)(passage)?,
        None => read_numbers(passage)?,
    };
    let own_rule = reading.pattern.world.rule();
    let other_rule = mention::rule_above(text, passage.body)
        .filter(|&rule| rule != own_rule && given.rule.is_none());
    reading.warnings.extend(other_rule.map(Warning::RuleIgnored));
    Ok(reading)
}

/// Bare numbers are a classroom format, or else Life 1.06 that has lost its first line.
fn read_numbers(passage: Passage) -> Result<Reading, Fault> {
    classroom::read_either(passage.body).or_else(|fault| match Pairs::of(passage.body) {
        Some(Pairs::Coordinates) => (life::CELLS.read)(passage),
        Some(Pairs::Unclear) => Err(Cause::Pairs.into()),
        None => Err(fault),
    })
}
