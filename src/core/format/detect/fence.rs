//! Splits a text at the code fences and tags that forums, Markdown and web pages put around a
//! pattern.

use memchr::memrchr2;

use crate::format::{line_kind, text};

/// A stretch of text between two fences.
pub(super) struct TextSection<'a> {
    pub text: &'a str,
    /// Whether the text is inside a code block.
    pub is_fenced: bool,
}

/// The characters that a fence can start with.
const FENCE_STARTS: [char; 4] = ['`', '~', '[', '<'];

/// The limit on sections, so that a text of nothing but fences cannot fill the memory.
const MAX_SECTIONS: usize = 10_000;

/// Splits a text at its fences. A text without fences is one section. `is_fenced` says whether the
/// text starts inside a code block.
pub(super) fn sections(text: &str, mut is_fenced: bool) -> Vec<TextSection<'_>> {
    let mut sections = Vec::new();
    let mut section_start = 0;
    let last_of = |&[a, b]: &[char; 2]| memrchr2(a as u8, b as u8, text.as_bytes());
    let last_candidate = FENCE_STARTS.as_chunks().0.iter().filter_map(last_of).max();
    let may_hold_fence =
        |line: &&str| last_candidate.is_some_and(|last| text::offset(text, line) <= last);
    let has_tilde_cells = text::lines(text).take_while(may_hold_fence).any(is_row_with_tildes);
    for line in text::lines(text).take_while(may_hold_fence) {
        let line = if line.starts_with(['#', '!']) { closing_tag(line, is_fenced) } else { line };
        let starts = line.match_indices(FENCE_STARTS);
        for (column, _) in starts.filter(|&(_, mark)| mark != "~" || !has_tilde_cells) {
            let offset = text::offset(text, line) + column;
            // An offset before the section is inside the previous fence, such as its second
            // backtick.
            if offset >= section_start
                && sections.len() < MAX_SECTIONS
                && let Some((length, opens)) = parse_fence(&line[column..], is_fenced)
            {
                sections.push(TextSection { text: &text[section_start..offset], is_fenced });
                section_start = offset + length;
                is_fenced = opens;
            }
        }
    }
    sections.push(TextSection { text: &text[section_start..], is_fenced });
    sections
}

/// Whether a line draws cells with `~`. In such a text, `~~~` is three cells and not a fence.
fn is_row_with_tildes(line: &str) -> bool {
    line.contains('~')
        && !line.trim_matches('~').is_empty()
        && !line.starts_with('!')
        && !line_kind::is_text(line.trim_start_matches('~'))
}

/// The part of a comment line that may hold a fence.
///
/// A comment may mention fences, so only a tag that closes the comment's own block counts.
fn closing_tag(comment: &str, is_fenced: bool) -> &str {
    if !is_fenced {
        return &comment[comment.len()..];
    }
    let start = comment.find("[/").or_else(|| comment.find("</"));
    &comment[start.unwrap_or(comment.len())..]
}

/// The text inside one pair of backticks or quotes, if that pair encloses the whole text.
pub(super) fn strip_quotes(text: &str) -> Option<&str> {
    let between = |quote| {
        let inner = text.trim().strip_prefix(quote)?.strip_suffix(quote)?;
        if inner.contains(quote) { None } else { Some(inner) }
    };
    between('`').or_else(|| between('"'))
}

/// The length of the fence at the start of `rest`, and whether that fence opens a block.
fn parse_fence(rest: &str, is_fenced: bool) -> Option<(usize, bool)> {
    const LONGEST_TAG: usize = 80;
    if rest.starts_with("```") || rest.starts_with("~~~") {
        return Some((rest.len() - rest.trim_start_matches(['`', '~']).len(), !is_fenced));
    }
    let tag = rest.strip_prefix(['[', '<'])?;
    let name = tag.strip_prefix('/').unwrap_or(tag);
    let attributes = text::strip_prefix_ignore_case(name, "code")
        .or(text::strip_prefix_ignore_case(name, "pre"))?;
    let end = attributes.bytes().take(LONGEST_TAG).position(|byte| b"]>".contains(&byte))?;
    let length = text::offset(rest, attributes) + end + 1;
    let opens = !tag.starts_with('/');
    // The name must end here, so that `<prefix>` is not taken for `<pre>`.
    attributes.starts_with([']', '>', '=', ' ']).then_some((length, opens))
}
