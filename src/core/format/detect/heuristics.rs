//! What a line looks like. Each test allows for a slip or two.

use crate::format::codecs::{classroom, rle};
use crate::format::text;

pub(super) const XDOT_MARKS: &str = "#.xX \t";

pub(super) fn is_made_of(line: &str, marks: &str) -> bool {
    line.bytes().all(|byte| marks.as_bytes().contains(&byte))
}

pub(super) fn count_chars(line: &str, test: impl Fn(char) -> bool) -> usize {
    line.chars().filter(|&c| !c.is_whitespace() && test(c)).count()
}

/// Whether it is a row of a matrix that starts with `#N/A` or the like.
pub(super) fn is_spreadsheet_error(line: &str) -> bool {
    line.split_once([',', ';', '\t']).is_some_and(|(first, rest)| {
        first.len() > 3 && !first.contains(' ') && classroom::is_mostly_values(rest)
    })
}

pub(super) fn is_last_xdot_row(line: &str) -> bool {
    line.strip_suffix('=').is_some_and(|rows| is_made_of(rows, XDOT_MARKS))
}

/// Whether it is RLE without a header.
pub(super) fn is_headerless_rle(line: &str) -> bool {
    let runs = line.split_inclusive('!').next().unwrap_or(line);
    let known = count_chars(runs, |c| c.is_ascii_digit() || "boBOA.$!".contains(c));
    let invalid = count_chars(runs, |_| true) - known;
    let has = |marks: &[char]| runs.contains(marks);
    if runs.strip_prefix('B').is_some_and(|rest| is_made_of(rest, "bo!")) {
        // It is a word, such as "Bob".
        false
    } else if has(&['$']) {
        known > invalid && has(&['b', 'o', 'B', 'O', 'A', '.']) || invalid == 0
    } else if has(&['!']) {
        known > 4 * invalid && has(&['o', 'O', 'A'])
    } else {
        // The first row goes on in the next line. With `.` and `O` alone it is dblife.
        let is_lettered = has(&['b']) || has(&['B']) && has(&['O']) || has(&['A']) && has(&['.']);
        let is_counted = has(&['o']) && runs.starts_with(|c: char| c.is_ascii_digit());
        known > 8 * invalid && (is_lettered || is_counted && !has(&[' ', ',', ';', '\t']))
    }
}

/// The RLE that follows some words on their line, as in `Try this: bo$2bo$3o!`.
pub(super) fn rle_after_words(line: &str) -> Option<&str> {
    let is_rows = |word: &&str| {
        word.contains('$') && word.contains('o') && is_made_of(word, "0123456789bo$!")
    };
    let start = rle::first_field(line).or_else(|| line.split_whitespace().find(is_rows))?;
    let (words, rle) = line.split_at(text::offset(line, start));
    (count_chars(words, |c| c.is_alphabetic() && !"boBOA".contains(c)) >= 2).then_some(rle)
}

/// Whether one of its words is a row of a picture.
pub(super) fn has_labelled_row(line: &str) -> bool {
    line.split_whitespace().any(|word| {
        let is_mixed = word.contains('.') && word.contains(['O', 'o', '*']);
        word.len() >= 3 && is_made_of(word, ".Oo*") && (is_mixed || is_made_of(word, "O"))
    })
}

/// Whether it is a row of marks.
pub(super) fn is_picture(line: &str) -> bool {
    let row = line.split('=').next().unwrap_or(line);
    let is_mark = |c: char| ".*OoXx#".contains(c);
    let (marks, all) = (count_chars(row, is_mark), count_chars(row, |_| true));
    let letters = count_chars(row, |c| c.is_alphabetic() && !is_mark(c));
    let starts_with_word = matches!(row.as_bytes(), [first, b'a'..=b'z', ..]
        if first.is_ascii_alphabetic() && !is_mark(char::from(*first)));
    match (letters, row.contains(|c: char| c.is_ascii_digit())) {
        (0, false) => marks > 0,
        (0, true) => 2 * marks > all || is_made_of(row, "0123456789.O") && row.ends_with('O'),
        (1 | 2, _) => 2 * marks > all && !starts_with_word,
        _ => false,
    }
}
