//! The built-in pattern files. A file's notes and header can be read without parsing its cells.

use std::iter;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

use crate::format::{self, Format, Pattern};
use crate::grid::Size;
use crate::rule::Rule;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/patterns");

/// One RLE file from `assets/patterns`.
#[derive(Clone, Copy, Debug)]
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
        self.notes("#C also: ").flat_map(|list| list.split(", "))
    }

    /// The notes that start with `prefix`, such as `#C `, without that prefix.
    pub fn notes(self, prefix: &'static str) -> impl Iterator<Item = &'static str> {
        let notes = self.lines().take_while(|line| line.starts_with('#'));
        notes.filter_map(move |line| line.strip_prefix(prefix))
    }

    /// The size and the rule that the header states, as in `x = 3, y = 3, rule = B3/S23`.
    pub fn header(self) -> Option<(Size, Rule)> {
        let header = self.lines().find_map(|line| line.strip_prefix("x = "))?;
        let (cols, rest) = header.split_once(", y = ")?;
        let (rows, rule) = rest.split_once(", rule = ")?;
        let size = Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()?;
        // Nearly every file is for Life, so the table of that rule is built only once.
        static LIFE: LazyLock<Rule> = LazyLock::new(Rule::default);
        Some((size, if rule == "B3/S23" { *LIFE } else { rule.parse().ok()? }))
    }

    fn lines(self) -> impl Iterator<Item = &'static str> {
        self.0.contents_utf8().unwrap_or_default().lines()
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
