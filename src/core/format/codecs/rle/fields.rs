//! The syntax of RLE's header line, `x = 3, y = 3, rule = B3/S23`.

use crate::format::text;

/// The characters between two fields.
const SEPARATORS: [char; 4] = [',', ';', ' ', '\t'];

/// If a line is a header, returns the line from its first field on. Words may come before that
/// field, as in `Try this: x = 3, y = 3`.
pub(in crate::format) fn first_field(line: &str) -> Option<&str> {
    let (before, value) = line.split_once('=')?;
    let before = before.trim_end();
    let name = before.rsplit([' ', ':']).next()?;
    let fields = &line[before.len() - name.len()..];
    if line.starts_with(['#', '!']) {
        return None;
    }
    let starts_line = name.len() == before.len();
    let is_header = match RleKey::from_name(name)? {
        RleKey::Rule => true,
        RleKey::Width | RleKey::Height | RleKey::Other if starts_line => {
            value.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-')
        }
        // After other words, one `x = 3` could be prose, so a second size must follow.
        RleKey::Width | RleKey::Height | RleKey::Other => {
            let (_, _, rest) = split_field(fields)?;
            matches!(field(rest), Some((RleKey::Width | RleKey::Height, _)))
        }
    };
    is_header.then_some(fields)
}

/// Splits off the field at the start of `line`. Returns the key, the value and the rest of the
/// line.
pub(super) fn split_field(line: &str) -> Option<(RleKey, &str, &str)> {
    let (key, rest) = field(line)?;
    let length = match key {
        RleKey::Rule => Some(rule_length(rest)),
        RleKey::Other => rest.find(SEPARATORS),
        RleKey::Width | RleKey::Height => rest.find(|c: char| !c.is_ascii_digit() && c != '-'),
    };
    let (value, rest) = rest.split_at(length.unwrap_or(rest.len()));
    Some((key, value.trim_end_matches(SEPARATORS), rest.trim_start_matches(SEPARATORS)))
}

/// The length of the rule at the start of `rest`. A rule may contain spaces, so the rule extends to
/// the next field, remark or cells on the line.
fn rule_length(rest: &str) -> usize {
    let is_field = |offset: usize| {
        let after_name = rest[offset..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let has_name = after_name.len() < rest.len() - offset;
        has_name && after_name.trim_start().starts_with('=')
    };
    let mut later_words =
        rest.split_ascii_whitespace().skip(1).map(|word| (text::offset(rest, word), word));
    let end =
        later_words.find(|&(offset, word)| is_field(offset) || is_cells(word) || is_remark(word));
    end.map_or(rest.len(), |(offset, _)| offset)
}

/// Whether a word starts a remark at the end of the header line.
pub(super) fn is_remark(word: &str) -> bool {
    word.starts_with(['(', '#'])
}

/// Whether a word on the header line is already cell data.
pub(super) fn is_cells(word: &str) -> bool {
    let is_headerless_rle =
        word.bytes().all(|byte| b"0123456789bo".contains(&byte)) && word.contains('o');
    is_headerless_rle || word.contains(['$', '!'])
}

/// The key of a field in the header line.
#[derive(Clone, Copy)]
pub(super) enum RleKey {
    Width,
    Height,
    Rule,
    /// A key that old programs wrote, such as `fps`. The field is ignored, as in Golly.
    Other,
}

impl RleKey {
    fn from_name(name: &str) -> Option<Self> {
        let keys =
            [("x", Self::Width), ("y", Self::Height), ("rule", Self::Rule), ("rules", Self::Rule)];
        keys.into_iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, key)| key)
    }
}

/// The key at the start of `line`, and everything after its `=`.
fn field(line: &str) -> Option<(RleKey, &str)> {
    let (name, rest) = line.split_once('=')?;
    let name = name.trim();
    let key = match RleKey::from_name(name) {
        Some(key) => key,
        // Some programs shorten the key of the rule.
        None if ["r", "ru", "rul"].iter().any(|key| key.eq_ignore_ascii_case(name)) => RleKey::Rule,
        None if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') => {
            RleKey::Other
        }
        None => return None,
    };
    Some((key, rest.trim_start()))
}
