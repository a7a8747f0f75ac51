//! Code fences and tags, as forums, Markdown and web pages put them around a pattern.

use crate::format::text;

/// A stretch of text between two fences.
pub(super) struct TextSection<'a> {
    pub text: &'a str,
    pub is_fenced: bool,
}

/// What a fence can start with.
const FENCE_STARTS: [char; 4] = ['`', '~', '[', '<'];

/// A text of nothing but fences must not fill the memory.
const MAX_SECTIONS: usize = 10_000;

pub(super) fn sections(text: &str) -> Vec<TextSection<'_>> {
    let text = strip_quotes(text).unwrap_or(text);
    let (mut sections, mut start, mut is_fenced) = (Vec::new(), 0, false);
    // One search for each character is much faster than one for any of them.
    let last = FENCE_STARTS.iter().filter_map(|&start| text.rfind(start)).max();
    let may_hold_fence = |line: &&str| Some(text::offset(text, line)) <= last;
    for line in text::lines(text).take_while(may_hold_fence) {
        let line = if line.starts_with(['#', '!']) { closing_tag(line, is_fenced) } else { line };
        for (at, _) in line.match_indices(FENCE_STARTS) {
            let offset = text::offset(text, line) + at;
            if offset >= start
                && sections.len() < MAX_SECTIONS
                && let Some((length, opens)) = parse_fence(&line[at..], is_fenced)
            {
                sections.push(TextSection { text: &text[start..offset], is_fenced });
                (start, is_fenced) = (offset + length, opens);
            }
        }
    }
    sections.push(TextSection { text: &text[start..], is_fenced });
    sections
}

/// A comment may speak of fences. Only a tag that closes its own block is one.
fn closing_tag(comment: &str, is_fenced: bool) -> &str {
    let start = comment.find("[/").or_else(|| comment.find("</")).filter(|_| is_fenced);
    &comment[start.unwrap_or(comment.len())..]
}

/// What stands between one pair of backticks or quotes, if that is all there is.
fn strip_quotes(text: &str) -> Option<&str> {
    let between =
        |mark| text.trim().strip_prefix(mark)?.strip_suffix(mark).filter(|it| !it.contains(mark));
    between('`').or_else(|| between('"'))
}

/// The length of the fence that starts `rest`, and whether it opens a block.
fn parse_fence(rest: &str, is_fenced: bool) -> Option<(usize, bool)> {
    const LONGEST_TAG: usize = 80;
    if rest.starts_with("```") || rest.starts_with("~~~") {
        return Some((rest.len() - rest.trim_start_matches(['`', '~']).len(), !is_fenced));
    }
    let tag = rest.strip_prefix(['[', '<'])?;
    let name = tag.strip_prefix('/').unwrap_or(tag);
    let attributes = text::after("code", name).or(text::after("pre", name))?;
    let end = attributes.bytes().take(LONGEST_TAG).position(|byte| b"]>".contains(&byte))?;
    let length = text::offset(rest, attributes) + end + 1;
    attributes.starts_with([']', '>', '=', ' ']).then_some((length, name.len() == tag.len()))
}
