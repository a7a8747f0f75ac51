//! Breaks text into lines of a given width.

use ratatui::style::Style;
use ratatui::text::Line;
use textwrap::{Options, WordSplitter};

/// Wraps `text` at spaces. Hyphens are no place to break, because pattern names contain them.
pub fn lines(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    let wrapped = textwrap::wrap(text, options);
    wrapped.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}
