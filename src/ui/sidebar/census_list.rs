//! The list of a world's objects, as the sidebar shows it.

use ratatui::text::Line;

use crate::text::description::Description;
use crate::text::width;

/// Lists as many kinds of object as fit in `columns` by `height`, and sums up the rest. A phrase
/// that is too long for one line, such as `2 still lifes of 34 cells`, continues on the next.
pub fn lines(description: Description, columns: usize, height: usize) -> Vec<Line<'static>> {
    let options = width::wrapping(columns).initial_indent("  ").subsequent_indent("    ");
    let mut max_phrases = height;
    loop {
        let phrases = description.parts(max_phrases);
        let wrapped = phrases.iter().flat_map(|phrase| textwrap::wrap(phrase, &options));
        let lines = Vec::from_iter(wrapped.map(|line| Line::raw(line.into_owned())));
        if lines.len() <= height || phrases.len() <= 1 {
            return lines;
        }
        // A phrase seldom takes more than two lines, so at least this many phrases must go.
        let surplus = (lines.len() - height).div_ceil(2);
        max_phrases = phrases.len().saturating_sub(surplus);
    }
}
