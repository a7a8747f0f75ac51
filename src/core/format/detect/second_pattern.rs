//! Finds where a second pattern starts, in the formats that have no closing mark.

use memchr::memmem;

use super::signature;
use crate::format::{Format, text};

/// The part of `body` before its first line comes again, if that line is a tag such as `[M2]`.
pub(super) fn before_repeated_tag(body: &str) -> Option<&str> {
    let first_line = text::lines(body).next()?;
    let tag = if signature::life_tag(first_line).is_some() {
        "#Life"
    } else if signature::header(first_line) == Some(Format::Macrocell) {
        "[M"
    } else if first_line.starts_with("!Name:") {
        "!Name:"
    } else {
        return None;
    };
    // A tag that is repeated above the cells starts nothing new.
    let first_cells = text::lines(body).find(|line| !line.starts_with(['#', '!', '[']))?;
    let cells = &body[text::offset(body, first_cells)..];
    let mut starts = memmem::find_iter(cells.as_bytes(), tag);
    let start = starts.find(|&start| cells[..start].ends_with('\n'))?;
    Some(&body[..text::offset(body, cells) + start])
}
