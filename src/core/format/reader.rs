//! The entry point for reading: from bytes to a pattern.

use super::codec::PatternText;
use super::codecs::unmarked;
use super::detect::{self, DetectedPattern, rule_in_comments};
use super::error::{ParseError, ReadError};
use super::pattern::{Reading, Warning};
use super::rule_context::RuleContext;
use super::{Format, gzip, text};
use crate::rule::{Rule, RuleFinder};

/// Reads a pattern in the given format. With `None`, the format is recognised from the content.
///
/// The bytes may be compressed with gzip, may be in any common encoding, and may have a title or a
/// code fence around the pattern.
pub fn read(bytes: &[u8], format: Option<Format>) -> Result<Reading, ReadError> {
    read_with(bytes, ReadOptions { format, ..ReadOptions::default() })
}

/// Options for [`read_with`].
#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    /// The format to read, or `None` to recognise the format from the content.
    pub format: Option<Format>,
    /// The rule that the pattern will run under. With this set, a rule in the file that is not
    /// understood is not an error.
    pub rule: Option<Rule>,
    /// What finds a rule file that is neither inside the pattern nor built in.
    pub rule_finder: Option<&'a dyn RuleFinder>,
}

/// Reads a pattern as [`read`] does, with more options.
pub fn read_with(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    let bytes = gzip::decompress(bytes)?;
    let text = text::decode(&bytes)?;
    read_text(&text, options).map_err(|error| error.locate(&text))
}

/// Decodes bytes into the clean text that every reader starts from.
pub fn decode_text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, ReadError> {
    Ok(text::decode(bytes)?)
}

/// Finds the pattern in clean text, and passes it to the reader of its format.
fn read_text(text: &str, options: ReadOptions) -> Result<Reading, ParseError> {
    let DetectedPattern { format, source, has_second_pattern, inner_rules } =
        detect::find(text, options.format)?;
    let rules =
        RuleContext { inner: &inner_rules, finder: options.rule_finder, fallback: options.rule };
    let source = PatternText { rules, ..source };
    let mut reading = match format {
        Some(format) => (format.codec().read)(source)?,
        None => unmarked::read(source)?,
    };
    let rule = reading.pattern.world.rule();
    rules.check_inner_is_used(rule)?;
    if has_second_pattern && !reading.warnings.contains(&Warning::SecondPattern) {
        reading.warnings.push(Warning::SecondPattern);
    }
    if options.rule.is_none()
        && let Some(mentioned) = rule_in_comments::find(text, source.body)
        && mentioned.without_marks().to_string() != rule.without_marks().to_string()
    {
        reading.warnings.push(Warning::RuleIgnored(mentioned));
    }
    Ok(reading)
}
