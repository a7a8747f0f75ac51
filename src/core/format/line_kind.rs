//! The kinds of line that may stand around a pattern without being part of it.

use itertools::Itertools;

use super::codecs::classroom::split_words;
use super::text;

/// Whether a trimmed line is a title or a sentence.
///
/// Such a line has a word. It also has more variety than a row of cells, which repeats two symbols.
pub(super) fn is_text(line: &str) -> bool {
    const MAX_EXAMINED_BYTES: usize = 512;
    let line = &line[..line.floor_char_boundary(MAX_EXAMINED_BYTES)];
    let is_list_label = line.strip_suffix(['.', ')']).is_some_and(text::is_digits);
    is_list_label || (has_word(line) && !is_repetitive(line) && !starts_with_three_numbers(line))
}

/// Whether a line has three different letters that pictures do not draw cells with. One or two such
/// letters could be typos among cells.
pub(super) fn has_many_letters(line: &str) -> bool {
    line.chars().filter(|&c| is_prose_letter(c)).unique().nth(2).is_some()
        && !is_made_of_cell_words(line)
}

/// Whether a trimmed line is a horizontal rule, such as `=====` or `+---+`.
pub(super) fn is_ruled(line: &str) -> bool {
    let is_stroke = |c: char| "-=_~─━═".contains(c);
    // Between bars, spaced strokes are cells, except in a Markdown table's `| --- |`.
    let is_row = line.starts_with(['|', '│']) && line.contains(' ') && !line.contains("---");
    !is_row
        && line.contains(is_stroke)
        && line.chars().all(|c| is_stroke(c) || is_box_drawing(c) || "+|: ".contains(c))
}

/// Whether a character is one of Unicode's lines and corners for drawing boxes.
pub(super) fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

fn is_prose_letter(c: char) -> bool {
    c.is_alphabetic() && !"oOxX".contains(c)
}

fn has_word(line: &str) -> bool {
    let is_word = |word: &str| {
        let letters = word.trim_end_matches(['.', ',', ':', '!', '?']);
        letters.chars().all(char::is_alphabetic)
            && letters.chars().nth(1).is_some()
            && letters.contains(is_prose_letter)
    };
    line.split_whitespace().any(is_word) || has_many_letters(line)
}

/// Whether a line repeats two characters or a few words, as `TFFT` and `true false true` do.
fn is_repetitive(line: &str) -> bool {
    let word_count = split_words(line).count();
    let different_words = split_words(line).unique().count();
    line.chars().filter(|c| !c.is_whitespace()).unique().nth(2).is_none()
        || is_made_of_cell_words(line)
        || (word_count >= 3 && different_words <= (word_count / 2).max(2))
}

/// Whether a line's letters spell only words for cells, as in `truefalsetrue`.
fn is_made_of_cell_words(line: &str) -> bool {
    const WORDS: [&str; 4] = ["true", "false", "dead", "alive"];
    // Legends and counts use the same words, as in `x = alive` and `5 alive, 20 dead`.
    if line.contains(|c: char| c == '=' || c.is_ascii_digit()) {
        return false;
    }
    let letters = line.matches(char::is_alphabetic).collect::<String>().to_lowercase();
    let is_one_word = WORDS.contains(&letters.as_str());
    !is_one_word && WORDS.iter().fold(letters, |rest, word| rest.replace(word, "")).is_empty()
}

/// Whether a line starts as `coords` does. Answers for `lifelens prompt` may follow on that line.
fn starts_with_three_numbers(line: &str) -> bool {
    split_words(line).take_while(|word| text::is_digits(word)).nth(2).is_some()
}
