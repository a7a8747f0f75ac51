//! The syntax of the line `x = 3, y = 3, rule = B3/S23`.

use crate::format::text;

const SEPARATORS: [char; 4] = [',', ';', ' ', '\t'];

/// The line from its first field on. Words may come before that, as in `Try this: x = 3, y = 3`.
pub(in crate::format) fn first_field(line: &str) -> Option<&str> {
    let (before, value) = line.split_once('=')?;
    let before = before.trim_end();
    let name = before.rsplit([' ', ':']).next()?;
    let fields = &line[before.len() - name.len()..];
    let is_header = match (RleKey::from_name(name)?, name.len() == before.len()) {
        _ if line.starts_with(['#', '!']) => false,
        (RleKey::Rule, _) => true,
        (_, true) => value.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-'),
        (_, false) => {
            matches!(field(split_field(fields)?.2), Some((RleKey::Width | RleKey::Height, _)))
        }
    };
    is_header.then_some(fields)
}

/// The key and the value that start `line`, and what follows them.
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

/// A rule may have blanks in it, so it reaches to the next field, or to cells on the same line.
fn rule_length(rest: &str) -> usize {
    let is_field = |at: usize| {
        let name = rest[at..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
        name.len() < rest.len() - at && name.trim_start().starts_with('=')
    };
    let mut later_words =
        rest.split_ascii_whitespace().skip(1).map(|it| (text::offset(rest, it), it));
    let end = later_words.find(|&(at, word)| is_field(at) || is_cells(word) || is_remark(word));
    end.map_or(rest.len(), |(at, _)| at)
}

pub(super) fn is_remark(word: &str) -> bool {
    word.starts_with(['(', '#'])
}

pub(super) fn is_cells(word: &str) -> bool {
    let is_headerless_rle =
        word.bytes().all(|byte| b"0123456789bo".contains(&byte)) && word.contains('o');
    is_headerless_rle || word.contains(['$', '!'])
}

#[derive(Clone, Copy)]
pub(super) enum RleKey {
    Width,
    Height,
    Rule,
    /// One that old programs wrote, such as `fps`. It is ignored, as in Golly.
    Other,
}

impl RleKey {
    fn from_name(name: &str) -> Option<Self> {
        let keys =
            [("x", Self::Width), ("y", Self::Height), ("rule", Self::Rule), ("rules", Self::Rule)];
        keys.into_iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, key)| key)
    }
}

/// The key that starts `line`, and all that follows its `=`.
fn field(line: &str) -> Option<(RleKey, &str)> {
    let (name, rest) = line.split_once('=')?;
    let is_other = name.trim().bytes().all(|byte| byte.is_ascii_alphabetic());
    Some((RleKey::from_name(name.trim()).or(is_other.then_some(RleKey::Other))?, rest.trim_start()))
}
