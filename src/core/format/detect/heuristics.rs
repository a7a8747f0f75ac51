//! Tests of what a single line looks like. Most allow for a typo or two.

use crate::format::codecs::{classroom, rle};
use crate::format::text;

/// The characters in a row of `xdot`.
pub(super) const XDOT_MARKS: &str = "#.xX \t";

/// Whether every character of the line is one of the ASCII characters in `marks`.
pub(super) fn is_made_of(line: &str, marks: &str) -> bool {
    line.bytes().all(|byte| marks.as_bytes().contains(&byte))
}

/// Counts the characters that pass `test`, ignoring white space.
pub(super) fn count_chars(line: &str, test: impl Fn(char) -> bool) -> usize {
    line.chars().filter(|&c| !c.is_whitespace() && test(c)).count()
}

/// Whether a line is a row of a matrix whose first cell is an error such as `#N/A`.
pub(super) fn is_spreadsheet_error(line: &str) -> bool {
    line.split_once([',', ';', '\t']).is_some_and(|(first, rest)| {
        first.len() >= "#N/A".len() && !first.contains(' ') && classroom::is_mostly_values(rest)
    })
}

/// Whether a line is `xdot` cells followed by the closing `=`.
pub(super) fn is_last_xdot_row(line: &str) -> bool {
    line.strip_suffix('=').is_some_and(|rows| is_made_of(rows, XDOT_MARKS))
}

/// Whether a line is the start of RLE that has no header.
///
/// The less RLE's own punctuation a line has, the more the known characters must outnumber the
/// invalid ones.
pub(super) fn is_headerless_rle(line: &str) -> bool {
    let runs = line.split_inclusive('!').next().unwrap_or(line);
    let known = count_chars(runs, |c| c.is_ascii_digit() || "boBOA.$!".contains(c));
    let invalid = count_chars(runs, |_| true) - known;
    let has = |marks: &[char]| runs.contains(marks);
    if runs.strip_prefix('B').is_some_and(|rest| is_made_of(rest, "bo!")) {
        // The line is a word, such as "Bob".
        false
    } else if has(&['$']) {
        (known > invalid && has(&['b', 'o', 'B', 'O', 'A', '.'])) || invalid == 0
    } else if has(&['!']) {
        known > 4 * invalid && has(&['o', 'O', 'A'])
    } else {
        // The first row continues on the next line. A row of only `.` and `O` would be dblife.
        let is_lettered =
            has(&['b']) || (has(&['B']) && has(&['O'])) || (has(&['A']) && has(&['.']));
        let is_counted = has(&['o']) && runs.starts_with(|c: char| c.is_ascii_digit());
        known > 8 * invalid && (is_lettered || (is_counted && !has(&[' ', ',', ';', '\t'])))
    }
}

/// The RLE that follows some words on their line, as in `Try this: bo$2bo$3o!`.
pub(super) fn rle_after_words(line: &str) -> Option<&str> {
    let is_rows = |word: &&str| {
        word.contains('$') && word.contains('o') && is_made_of(word, "0123456789bo$!")
    };
    let start = rle::first_field(line).or_else(|| line.split_whitespace().find(is_rows))?;
    let (words, rle) = line.split_at(text::offset(line, start));
    // A single stray letter is a typo in the cells, not a word.
    (count_chars(words, |c| c.is_alphabetic() && !"boBOA".contains(c)) >= 2).then_some(rle)
}

/// Whether one of a line's words is a row of a picture, as in `Glider: .O.`.
pub(super) fn has_labelled_row(line: &str) -> bool {
    line.split_whitespace().any(|word| {
        let is_mixed = word.contains('.') && word.contains(['O', 'o', '*']);
        word.len() >= 3 && is_made_of(word, ".Oo*") && (is_mixed || is_made_of(word, "O"))
    })
}

/// Whether a line is a row of a picture, which has a character for each cell.
pub(super) fn is_picture(line: &str) -> bool {
    let row = line.split('=').next().unwrap_or(line);
    let is_mark = |c: char| ".*OoXx#".contains(c);
    let marks = count_chars(row, is_mark);
    let visible = count_chars(row, |_| true);
    let other_letters = count_chars(row, |c| c.is_alphabetic() && !is_mark(c));
    let starts_with_word = matches!(row.as_bytes(), [first, b'a'..=b'z', ..]
        if first.is_ascii_alphabetic() && !is_mark(char::from(*first)));
    let has_digits = row.contains(|c: char| c.is_ascii_digit());
    let is_mostly_marks = 2 * marks > visible;
    match (other_letters, has_digits) {
        (0, false) => marks > 0,
        // In dblife, digits repeat a cell, and a row ends with a live one.
        (0, true) => is_mostly_marks || (is_made_of(row, "0123456789.O") && row.ends_with('O')),
        // One or two other letters may be typos, but more make the line a title.
        (1 | 2, _) => is_mostly_marks && !starts_with_word,
        (3.., _) => false,
    }
}
