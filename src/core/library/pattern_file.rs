//! The built-in pattern files. A file's names can be read without parsing its cells.

use std::iter;

use include_dir::{Dir, File, include_dir};

use crate::format::{self, Format, Pattern};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/patterns");

/// One RLE file from `assets/patterns`.
#[derive(Clone, Copy)]
pub(super) struct PatternFile(&'static File<'static>);

impl PatternFile {
    pub fn all() -> impl Iterator<Item = Self> {
        FILES.files().map(Self)
    }

    /// The file's name without its extension.
    pub fn name(self) -> &'static str {
        self.0.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// The other names, which a comment such as `#C also: fishhook, eater` lists.
    pub fn aliases(self) -> impl Iterator<Item = &'static str> {
        let text = self.0.contents_utf8().unwrap_or_default();
        let notes = text.lines().take_while(|line| line.starts_with('#'));
        notes.filter_map(|line| line.strip_prefix("#C also: ")).flat_map(|list| list.split(", "))
    }

    /// The name, then the aliases.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        iter::once(self.name()).chain(self.aliases())
    }

    /// Parses the file.
    pub fn pattern(self) -> Option<Pattern> {
        format::read(self.0.contents(), Some(Format::Rle)).ok().map(|reading| reading.pattern)
    }
}
