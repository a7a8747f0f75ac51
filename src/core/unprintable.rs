//! The characters that text from a file must lose before it is shown or written again.

/// Whether a terminal would obey a character, or the character would break or reorder its line.
pub fn is_unprintable(c: char) -> bool {
    let is_line_separator = matches!(c, '\u{2028}' | '\u{2029}');
    let sets_direction = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    c.is_control() || is_line_separator || sets_direction
}
