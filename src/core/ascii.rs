//! Small ASCII helpers for the parsers of rules and of files.

/// Whether a word is one or more decimal digits.
pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The rest of `text` after `tag`, if the text starts with that tag, ignoring ASCII case.
pub(crate) fn after<'a>(tag: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(tag.len())?;
    start.eq_ignore_ascii_case(tag).then_some(rest)
}
