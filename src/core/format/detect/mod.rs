//! Finds the pattern in a text, among titles, comments and code fences.
//!
//! [`fence`] splits the text into sections, once any [`inner_rule`] is set aside. In a section, the pattern starts at a header, or else at
//! the first line that is no title or comment. A [`signature`] may then name its format. A pattern
//! that has none is left to `codecs/unmarked.rs`.

mod fence;
mod inner_rule;
pub(super) mod rule_in_comments;
mod script;
mod second_pattern;
mod signature;
mod stream;

use super::codec::PatternText;
use super::codecs::{apgcode, rle};
use super::error::ReadErrorKind;
use super::rule_context::RuleContext;
use super::{Format, line_kind, text};
use fence::TextSection;
use signature::{XDOT_MARKS, is_made_of};
pub use stream::read_pattern_bytes;

/// The text of a pattern, and the format that the text is in.
pub(super) struct DetectedPattern<'a> {
    /// The format, or `None` if no signature names one.
    pub format: Option<Format>,
    pub source: PatternText<'a>,
    /// Whether another pattern follows this one.
    pub has_second_pattern: bool,
    /// The rule files in the text, each from its `@RULE` on.
    pub inner_rules: Vec<&'a str>,
}

/// How sure it is that a section holds a pattern. The surest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Confidence {
    /// The section has a header or a closing mark, or has cells between fences.
    Certain,
    /// The section has a line that is no title or comment.
    Possible,
    /// Every line of the section could be a title or a comment.
    Unlikely,
}

/// What one section holds.
struct Candidate<'a> {
    section: &'a str,
    /// The section from the start of the pattern on. It is empty if no line could be cells.
    rest: &'a str,
    format: Option<Format>,
    confidence: Confidence,
    /// Whether the text went on with another pattern, which `section` leaves out.
    is_cut_at_repeated_tag: bool,
}

/// Finds the likeliest pattern in a text. `forced_format` overrides the format that it seems to have.
pub(super) fn find(
    text: &str,
    forced_format: Option<Format>,
) -> Result<DetectedPattern<'_>, ReadErrorKind> {
    let (sections, inner_rules) = inner_rule::split(text);
    let sections = sections.into_iter().filter(|section| !section.text.trim().is_empty());
    let (scripts, candidates): (Vec<_>, Vec<_>) = sections
        .map(Candidate::new)
        .partition(|candidate| forced_format.is_none() && candidate.is_script());
    let best = candidates.iter().min_by_key(|candidate| candidate.confidence);
    let has_pattern = best.is_some_and(|best| best.confidence != Confidence::Unlikely);
    if !has_pattern && !inner_rules.is_empty() {
        return Err(ReadErrorKind::RuleFile);
    }
    if !has_pattern && !scripts.is_empty() {
        return Err(ReadErrorKind::Script);
    }
    let best = best.ok_or(ReadErrorKind::Unrecognised)?;
    let format = forced_format.or(best.format);
    let marked_patterns = candidates.iter().filter(|candidate| candidate.is_marked()).count();
    let has_second_pattern = marked_patterns > usize::from(best.is_marked())
        || best.is_cut_at_repeated_tag
        || best.has_pattern_after_closing_mark();
    Ok(DetectedPattern { format, source: best.delimit(format), has_second_pattern, inner_rules })
}

impl<'a> Candidate<'a> {
    fn new(TextSection { text: section, is_fenced }: TextSection<'a>) -> Self {
        let from = |start| &section[text::offset(section, start)..];
        let mut rest = first_pattern_line(section).map_or(&section[section.len()..], from);
        let mut format = headerless_format(section, rest);
        let closed_length =
            after_closing_mark(rest, format).map(|after| text::offset(section, after));
        // The lines above a header are titles, however much they look like cells.
        let header = text::lines(section)
            .take_while(|line| closed_length.is_none_or(|end| text::offset(section, line) < end))
            .find_map(|line| Some((line, signature::header(line)?)));
        if let Some((line, header_format)) = header {
            rest = from(line);
            format = Some(header_format);
        } else if rest.is_empty()
            && let Some(code) = text::lines(section).find(|line| apgcode::is_apgcode(line))
        {
            rest = from(code);
            format = Some(Format::Apgcode);
        }
        let confidence = if rest.is_empty() {
            Confidence::Unlikely
        } else if is_fenced || header.is_some() || closed_length.is_some() {
            Confidence::Certain
        } else {
            Confidence::Possible
        };
        let first_pattern = second_pattern::before_repeated_tag(rest);
        let rest = first_pattern.unwrap_or(rest);
        let section = &section[..text::offset(section, rest) + rest.len()];
        Self { section, rest, format, confidence, is_cut_at_repeated_tag: first_pattern.is_some() }
    }

    fn preamble(&self) -> &'a str {
        &self.section[..text::offset(self.section, self.rest)]
    }

    fn is_script(&self) -> bool {
        script::is_script(self.section, self.preamble())
    }

    /// Whether the section certainly holds a pattern, and a signature names the format.
    fn is_marked(&self) -> bool {
        self.confidence == Confidence::Certain && self.format.is_some()
    }

    fn has_pattern_after_closing_mark(&self) -> bool {
        let starts_pattern = |line: &str| {
            signature::header(line).is_some()
                || signature::rle_in(line).is_some_and(|rle| rle.contains('$'))
                || (self.format == Some(Format::Xdot) && signature::closes_xdot(line))
        };
        after_closing_mark(self.rest, self.format)
            .is_some_and(|after| text::lines(after).any(starts_pattern))
    }

    /// Splits the section into the preamble and the body of a pattern in `format`.
    fn delimit(&self, format: Option<Format>) -> PatternText<'a> {
        let (preamble, body) = match format {
            // A reader that was asked for by name is left to say what is wrong with the text.
            Some(_) if self.rest.is_empty() => ("", self.section),
            Some(Format::Apgcode) => (self.preamble(), self.rest),
            Some(Format::Rle) if signature::after_rle(self.rest).is_some() => {
                (self.preamble(), self.rest)
            }
            _ => {
                let body = without_trailing_text(self.rest, format);
                let start = first_hash_row(self.preamble(), body, format).unwrap_or(body);
                let end = self.preamble().len() + body.len();
                self.section[..end].split_at(text::offset(self.section, start))
            }
        };
        PatternText { section: self.section, preamble, body, rules: RuleContext::default() }
    }
}

/// The first line of a section that is no title, comment or ruled line.
fn first_pattern_line(section: &str) -> Option<&str> {
    let start = section.lines().find_map(|line| {
        let trimmed = line.trim();
        if trimmed.starts_with('#') {
            let starts_pattern =
                signature::life_tag(trimmed).is_some() || signature::closes_xdot(trimmed);
            return starts_pattern.then_some(line);
        }
        if trimmed.starts_with('!') || signature::closes_xdot(trimmed) {
            return Some(line);
        }
        let is_skipped = trimmed.is_empty()
            || line_kind::is_text(trimmed)
            || line_kind::is_ruled(trimmed)
            || apgcode::is_apgcode(trimmed);
        signature::rle_in(trimmed).or((!is_skipped).then_some(line))
    });
    // In some pictures, every row starts with a `#`.
    let is_hash_row = |line: &&str| line.contains('#') && is_made_of(line, XDOT_MARKS);
    start.or_else(|| section.lines().find(is_hash_row))
}

/// The format that a pattern without a header shows by its tags or its punctuation.
fn headerless_format(section: &str, rest: &str) -> Option<Format> {
    let first_line = text::lines(rest).next()?;
    let preamble = &section[..text::offset(section, rest)];
    let cells = without_trailing_text(rest, None);
    let is_rle = signature::rle_in(first_line).is_some()
        || rle::first_field(first_line).is_some()
        || (signature::is_rle_row(first_line) && cells.contains('$'))
        || (is_made_of(cells.trim(), "0123456789bo")
            && cells.contains(['b', 'o'])
            && !is_made_of(cells.trim(), "o"));
    let is_picture = first_line.starts_with(['.', '*', 'O', 'o', '!']);
    if let Some(format) = signature::life_tag(first_line) {
        Some(format)
    } else if is_rle {
        Some(Format::Rle)
    } else if text::lines(preamble).any(signature::is_life_directive) {
        Some(if is_picture { Format::Life105 } else { Format::Life106 })
    } else if first_line.starts_with('!') {
        None
    } else if is_picture && cells.contains("#P ") {
        Some(Format::Life105)
    } else if signature::is_closed_xdot(rest) || signature::is_unclosed_xdot(cells) {
        Some(Format::Xdot)
    } else {
        None
    }
}

/// The text after the mark that closes a pattern: RLE's `!` or xdot's `=`.
fn after_closing_mark(rest: &str, format: Option<Format>) -> Option<&str> {
    match format? {
        Format::Rle => signature::after_rle(rest),
        Format::Xdot => Some(rest.split_once('=')?.1),
        _ => None,
    }
}

/// Removes the sentences after a pattern, which is how a format with no closing mark ends.
fn without_trailing_text(body: &str, format: Option<Format>) -> &str {
    // RLE's states may look like words, but never contain these letters.
    let could_be_rle = |line: &str| {
        format == Some(Format::Rle) && !line.contains(|c| matches!(c, 'a' | 'c'..='n'))
    };
    let is_sentence = |line: &&str| {
        // The formats that have tags read their own `#` lines.
        let is_comment = format.is_none() && line.starts_with("# ");
        (line.starts_with(char::is_alphabetic) || is_comment)
            && line_kind::is_text(line)
            && !could_be_rle(line)
    };
    let first_sentence = text::lines(body).rev().take_while(is_sentence).last();
    first_sentence.map_or(body, |line| &body[..text::offset(body, line)])
}

/// The true first row of a picture whose top rows start with `#`, and so were taken for comments.
fn first_hash_row<'a>(preamble: &'a str, body: &str, format: Option<Format>) -> Option<&'a str> {
    let marks = match format {
        Some(Format::Xdot) => XDOT_MARKS,
        Some(Format::Cells) | None if is_made_of(body, "#. \t\n") => "#. \t",
        _ => return None,
    };
    let rows = preamble.lines().rev().take_while(|line| is_made_of(line, marks));
    rows.filter(|row| !row.trim().is_empty()).last()
}
