//! A pattern of the library, with the facts that its notes state.

use std::sync::OnceLock;

use super::pattern_file::PatternFile;
use super::{Behaviour, PatternKind};
use crate::format::Pattern;
use crate::grid::Size;
use crate::rule::Rule;

/// A library pattern and the facts about it.
///
/// The cells are parsed when they are first needed, because identifying a world looks at the facts
/// of every entry but at the cells of only a few.
#[derive(Debug)]
pub struct LibraryEntry {
    file: PatternFile,
    name: &'static str,
    aliases: Vec<&'static str>,
    kind: PatternKind,
    behaviour: Behaviour,
    size: Size,
    rule: Rule,
    pattern: OnceLock<Pattern>,
}

impl LibraryEntry {
    /// Reads an entry from its file. The first comment is the summary, and the second has the form
    /// `oscillator: period 3`.
    pub(super) fn read(file: PatternFile) -> Option<Self> {
        let (kind, behaviour) = file.notes("#C ").nth(1)?.split_once(": ")?;
        let (size, rule) = file.header()?;
        Some(Self {
            file,
            name: file.name(),
            aliases: file.aliases().collect(),
            kind: PatternKind::from_name(kind)?,
            behaviour: Behaviour::parse(behaviour)?,
            size,
            rule,
            pattern: OnceLock::new(),
        })
    }

    /// The name that users type, such as `gosper-glider-gun`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Other names that find the pattern, such as `gosper-gun`.
    pub fn aliases(&self) -> &[&'static str] {
        &self.aliases
    }

    /// The name for a sentence or a heading, such as `Gosper glider gun`.
    pub fn title(&self) -> &str {
        self.file.notes("#N ").next().unwrap_or(self.name)
    }

    /// The pattern's category.
    pub fn kind(&self) -> PatternKind {
        self.kind
    }

    /// What the pattern does when it runs.
    pub fn behaviour(&self) -> Behaviour {
        self.behaviour
    }

    /// Who found the pattern, if that is known.
    pub fn finder(&self) -> Option<&str> {
        let credit = self.credit()?;
        // A credit is `finder, year`, or only one of the two.
        match self.year() {
            Some(_) => credit.rsplit_once(", ").map(|(finder, _)| finder),
            None => Some(credit),
        }
    }

    /// The year in which the pattern was found, if that is known.
    pub fn year(&self) -> Option<u16> {
        self.credit()?.rsplit(", ").next()?.parse().ok()
    }

    /// The finder and the year, as in `Bill Gosper, 1970`, or whichever is known.
    pub fn credit(&self) -> Option<&str> {
        self.file.notes("#O ").next()
    }

    /// A one-line description.
    pub fn summary(&self) -> &str {
        self.file.notes("#C ").next().unwrap_or_default()
    }

    /// The size of the bounding box of the pattern's cells.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The rule that the pattern runs under.
    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    /// The pattern itself, with the top left of its cells at 0,0.
    pub fn pattern(&self) -> &Pattern {
        self.pattern.get_or_init(|| self.file.pattern().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::entries;

    #[test]
    fn the_facts_from_a_header_agree_with_the_parsed_file() {
        for entry in entries() {
            let Pattern { world, notes, .. } = entry.pattern();
            let bounds = world.occupied_bounds().unwrap();
            assert_eq!(
                (entry.size().cols(), entry.size().rows(), entry.rule()),
                (bounds.width(), bounds.height(), world.rule()),
                "{}",
                entry.name()
            );
            assert_eq!((Some(entry.title()), entry.credit()), (notes.name(), notes.author()));
        }
    }

    #[test]
    fn a_credit_is_a_finder_a_year_both_or_neither() {
        let credit = |name| {
            let entry = entries().iter().find(|entry| entry.name() == name).unwrap();
            (entry.finder(), entry.year(), entry.credit())
        };
        assert_eq!(
            credit("gosper-glider-gun"),
            (Some("Bill Gosper"), Some(1970), Some("Bill Gosper, 1970"))
        );
        assert_eq!(credit("centinal"), (Some("Bill Gosper"), None, Some("Bill Gosper")));
        assert_eq!(credit("hat"), (None, Some(1971), Some("1971")));
        assert_eq!(credit("block"), (None, None, None));
    }
}
