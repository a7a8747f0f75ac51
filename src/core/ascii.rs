//! Small tests on words, for the parsers of rules and of files.

/// Whether it is one or more decimal digits.
pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// What follows `tag`, if the text starts with that in either case.
pub(crate) fn after<'a>(tag: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(tag.len())?;
    start.eq_ignore_ascii_case(tag).then_some(rest)
}
