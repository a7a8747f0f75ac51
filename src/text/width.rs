//! The width of text on a terminal.
//!
//! Width is not the number of characters: a Chinese character takes two columns, and a combining
//! accent takes none. Everything that fits or aligns text measures it here.

use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// The number of columns that `text` takes.
pub fn of(text: &str) -> usize {
    text.width()
}

/// `text` if it fits in `columns`, and otherwise as much as fits with an ellipsis after it.
pub fn shortened(text: &str, columns: usize) -> String {
    if of(text) <= columns {
        return text.to_owned();
    }
    let (start, _) = text.unicode_truncate(columns.saturating_sub(1));
    format!("{start}…")
}

/// `text` with enough spaces after it to fill `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(of(text))))
}

/// The options for wrapping text at spaces. Hyphens are no place to break, because pattern names
/// contain them.
pub fn wrapping<'a>(columns: usize) -> Options<'a> {
    Options::new(columns.max(1)).word_splitter(WordSplitter::NoHyphenation)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_take_two_columns_and_accents_none() {
        assert_eq!(["life", "生命", "e\u{301}"].map(of), [4, 4, 1]);
    }

    #[test]
    fn shortening_counts_columns_and_splits_no_character() {
        assert_eq!(shortened("glider", 6), "glider");
        assert_eq!(shortened("glider", 5), "glid…");
        assert_eq!(shortened("生命游戏", 7), "生命游…");
        assert_eq!(shortened("生命游戏", 6), "生命…");
        assert_eq!(shortened("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
    }

    #[test]
    fn padding_counts_columns_and_cuts_nothing() {
        assert_eq!(padded("生命", 6), "生命  ");
        assert_eq!(padded("glider", 3), "glider");
    }
}
