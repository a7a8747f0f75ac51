//! A pattern of the library, with the facts that its notes state.

use super::pattern_file::PatternFile;
use super::{Behaviour, PatternKind};
use crate::format::Pattern;

/// A library pattern and the facts about it.
#[derive(Debug)]
pub struct LibraryEntry {
    name: &'static str,
    aliases: Vec<&'static str>,
    kind: PatternKind,
    behaviour: Behaviour,
    pattern: Pattern,
}

impl LibraryEntry {
    /// Reads an entry from its file. The first comment is the summary, and the second has the form
    /// `oscillator: period 3`.
    pub(super) fn read(file: PatternFile) -> Option<Self> {
        let pattern = file.pattern()?;
        let (kind, behaviour) = pattern.notes.comments().nth(1)?.split_once(": ")?;
        Some(Self {
            name: file.name(),
            aliases: file.aliases().collect(),
            kind: PatternKind::from_name(kind)?,
            behaviour: Behaviour::parse(behaviour)?,
            pattern,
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
        self.pattern.notes.name().unwrap_or(self.name)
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
        let credit = self.pattern.notes.author()?;
        // A credit is `finder, year`, or only one of the two.
        match self.year() {
            Some(_) => credit.rsplit_once(", ").map(|(finder, _)| finder),
            None => Some(credit),
        }
    }

    /// The year in which the pattern was found, if that is known.
    pub fn year(&self) -> Option<u16> {
        self.pattern.notes.author()?.rsplit(", ").next()?.parse().ok()
    }

    /// The finder and the year, as in `Bill Gosper, 1970`, or whichever is known.
    pub fn credit(&self) -> Option<&str> {
        self.pattern.notes.author()
    }

    /// A one-line description.
    pub fn summary(&self) -> &str {
        self.pattern.notes.comments().next().unwrap_or_default()
    }

    /// The pattern itself, with the top left of its cells at 0,0.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }
}

#[cfg(test)]
mod tests {
    use crate::library::entries;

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
