//! What is remembered of the open file, to tell whether saving over it would lose anything.

use std::collections::HashSet;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use itertools::Itertools;
use lifelens::internal::read_pattern_bytes;
use lifelens::{Format, Grid, Notes, Pattern, Size, World};
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::limited;
use super::storage::OpenedPattern;

/// A larger file is not searched for titles and second patterns, which would cost its size in memory.
const MAX_SEARCHED_BYTES: u64 = 8 << 20;

/// A file as it was when it was last opened or saved. Autosaves store this, so its keys must stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownFile {
    fingerprint: Fingerprint,
    /// The warnings of opening the file. `None` once a save has replaced what they were about.
    opening_warnings: Option<Vec<String>>,
}

/// Why a save must ask before it replaces a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplaceRisk {
    /// The file is not known to be the one that is open.
    OtherFile,
    /// The open file has been written since it was opened or saved.
    Changed,
    /// The open file holds something that the save would lose. Each text names one such thing.
    Losses(Vec<String>),
}

impl KnownFile {
    /// The file that `opened` was read from. `None` if no bytes were read.
    pub fn opened(opened: &OpenedPattern) -> Option<Self> {
        let warnings = opened.reading.warnings.iter().map(ToString::to_string).collect();
        Some(Self { fingerprint: opened.fingerprint?, opening_warnings: Some(warnings) })
    }

    /// The file that a save has just written.
    pub fn saved(contents: impl Read) -> io::Result<Self> {
        Ok(Self { fingerprint: Fingerprint::read(contents)?, opening_warnings: None })
    }

    /// The risk of writing `pattern` in `format` over this file, which now holds `contents`.
    pub fn risk_of_saving(
        &self,
        mut contents: impl Read,
        pattern: &Pattern,
        format: Format,
    ) -> io::Result<Option<ReplaceRisk>> {
        let mut start = Vec::new();
        let is_whole = limited::read_into(&mut start, &mut contents, MAX_SEARCHED_BYTES)?;
        if Fingerprint::read(start.as_slice().chain(contents))? != self.fingerprint {
            return Ok(Some(ReplaceRisk::Changed));
        }
        let Some(mut losses) = self.opening_warnings.clone() else { return Ok(None) };
        if is_whole && has_unread_text(&start, pattern) {
            losses.push("its other text or patterns were not opened".into());
        }
        losses.extend(format.losses(&pattern.world).iter().map(ToString::to_string));
        if pattern.notes != Notes::default() && !holds_notes(format, &pattern.notes) {
            losses.push(format!("{format} cannot hold the name and comments; rle can"));
        }
        Ok((!losses.is_empty()).then_some(ReplaceRisk::Losses(losses)))
    }
}

/// The names of RLE files to suggest in place of `path`: `a-2.rle`, `a-3.rle` and so on for `a.rle`.
/// A macrocell file keeps its format, because its world may be too large for RLE.
pub fn alternative_names(path: &Path, format: Format) -> impl Iterator<Item = String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned();
    let extension = if format == Format::Macrocell { "mc" } else { "rle" };
    (2_u64..).map(move |number| format!("{stem}-{number}.{extension}"))
}

/// Whether `notes` make any difference to what `format` writes.
fn holds_notes(format: Format, notes: &Notes) -> bool {
    let written = |notes: Notes| {
        let mut bytes = Vec::new();
        let pattern = Pattern::new(World::new(Grid::Walls(Size::ONE_CELL)), notes);
        format.write(&pattern, &mut bytes).ok().map(|()| bytes)
    };
    written(notes.clone()) != written(Notes::default())
}

/// Whether a file has text that is neither its pattern nor among its notes or in its rule: a title,
/// a remark, or a second pattern. The reader skips the first two without a warning.
fn has_unread_text(bytes: &[u8], Pattern { world, notes, .. }: &Pattern) -> bool {
    let mut unpacked = Vec::new();
    let is_packed =
        MultiGzDecoder::new(bytes).take(MAX_SEARCHED_BYTES).read_to_end(&mut unpacked).is_ok();
    let bytes = if is_packed { &unpacked } else { bytes };
    let pattern_length = read_pattern_bytes(bytes).map_or(bytes.len(), |pattern| pattern.len());
    let (head, tail) = bytes.split_at(pattern_length);

    let all_notes = notes.name().into_iter().chain(notes.author()).chain(notes.comments());
    let kept_texts = all_notes.chain(world.rule().inner_text());
    let kept_lines = kept_texts.flat_map(str::lines).map(str::as_bytes);
    let kept: HashSet<_> =
        kept_lines.flat_map(|line| [line, without_tag(line)]).flat_map(words).collect();
    // Headers have an `=` or start with `[`, and the reader makes notes or settings of the lines
    // that start with `#` or `!`.
    let is_read = |line: &[u8]| line.contains(&b'=') || matches!(line, [b'#' | b'!' | b'[', ..]);
    let unread_lines = head.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let prose = unread_lines.filter(|line| !is_read(line)).flat_map(words).filter(|w| is_prose(w));
    let after_pattern = tail.split(|&byte| byte == b'\n').map(without_tag);
    prose.chain(after_pattern.flat_map(words)).any(|word| !kept.contains(word))
}

/// A line without its `#` and the letter after that, which is a tag that the notes do not keep.
fn without_tag(line: &[u8]) -> &[u8] {
    match line.trim_ascii() {
        [b'#', _, rest @ ..] => rest,
        line => line,
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `word` has two letters in a row that no format writes cells with.
fn is_prose(word: &[u8]) -> bool {
    let is_prose_letter = |byte: &u8| byte.is_ascii_lowercase() && !b"box".contains(byte);
    word.iter().tuple_windows().any(|(a, b)| is_prose_letter(a) && is_prose_letter(b))
}
