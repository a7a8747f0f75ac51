//! From bytes to a pattern.

use super::codec::PatternText;
use super::codecs::classroom::{self, NumberPairs};
use super::codecs::life;
use super::detect::{self, DetectedPattern, rule_in_comments};
use super::error::{ParseError, ReadError, ReadErrorKind};
use super::pattern::{Reading, Warning};
use super::{Format, gzip, text};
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
pub fn read_with(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    let bytes = gzip::decompress(bytes)?;
    let text = text::decode(&bytes)?;
    read_text(&text, options).map_err(|error| error.locate(&text))
}

fn read_text(text: &str, options: ReadOptions) -> Result<Reading, ParseError> {
    let DetectedPattern { format, source } =
        detect::find(text, options.format).ok_or(ReadErrorKind::Unrecognised)?;
    let source = PatternText { fallback_rule: options.rule, ..source };
    let mut reading = match format {
        Some(format) => (format.codec().read)(source)?,
        None => read_numbers(source)?,
    };
    let own_rule = reading.pattern.world.rule();
    let other_rule = rule_in_comments::find(text, source.body)
        .filter(|&rule| rule != own_rule && options.rule.is_none());
    reading.warnings.extend(other_rule.map(Warning::RuleIgnored));
    Ok(reading)
}

/// Bare numbers are a classroom format, or else Life 1.06 that has lost its first line.
fn read_numbers(source: PatternText) -> Result<Reading, ParseError> {
    classroom::read_matrix_or_coords(source.body).or_else(|error| {
        match NumberPairs::classify(source.body) {
            Some(NumberPairs::Coordinates) => (life::LIFE_106.read)(source),
            Some(NumberPairs::Unclear) => Err(ReadErrorKind::Pairs.into()),
            None => Err(error),
        }
    })
}
