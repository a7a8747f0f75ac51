//! Breaks text into lines of a given width.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::text::width;

pub fn lines(text: &str, columns: usize, style: Style) -> Vec<Line<'static>> {
    pieces(text, columns).into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// The first `count` lines of the wrapped text. If more would follow, the last ends with an ellipsis.
pub fn at_most(count: usize, text: &str, columns: usize, style: Style) -> Vec<Line<'static>> {
    // A note from a file can be megabytes long, and is drawn in every frame.
    let start = &text[..text.floor_char_boundary(4 * columns * (count + 1))];
    let mut pieces = pieces(start, columns);
    if pieces.len() > count {
        pieces.truncate(count);
        if let Some(last) = pieces.last_mut() {
            *last = width::shortened(&format!("{last}…"), columns).into();
        }
    }
    pieces.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// Wraps `text`, and gives `style` to the bytes of it that are `marked`.
pub fn marked_lines(
    text: &str,
    marked: &[Range<usize>],
    style: Style,
    columns: usize,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for piece in pieces(text, columns) {
        // Wrapping drops the spaces at a break.
        start += text[start..].find(&*piece).unwrap_or(0);
        let is_marked = |&(offset, _): &(usize, char)| {
            marked.iter().any(|range| range.contains(&(start + offset)))
        };
        let mut line = Line::default();
        for (is_marked, run) in &piece.char_indices().chunk_by(is_marked) {
            let words: String = run.map(|(_, character)| character).collect();
            line.push_span(Span::styled(words, if is_marked { style } else { Style::new() }));
        }
        lines.push(line);
        start += piece.len();
    }
    lines
}

fn pieces(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, width::wrapping(columns))
}
