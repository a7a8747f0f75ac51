//! The text of the file that a rule came from, which patterns and autosaves can hold.

use super::family::{Definition, Rule};
use super::file::RuleFile;

#[doc(hidden)]
impl Rule {
    /// A rule file that gives this rule with its colours and names, if the rule came from a file.
    pub fn file_text(self) -> Option<&'static str> {
        self.file().map(RuleFile::text)
    }

    /// The [`file_text`](Self::file_text) of a rule that came inside a pattern, and so is written
    /// back inside it.
    pub fn inner_text(self) -> Option<&'static str> {
        self.file().filter(|file| file.is_inner()).map(RuleFile::text)
    }

    /// This rule as if it had been found in a folder, so that patterns only name it.
    #[must_use]
    pub fn to_outer(self) -> Self {
        self.file().map_or(self, |file| file.to_outer().into())
    }

    fn file(self) -> Option<&'static RuleFile> {
        if let Definition::File(file) = self.definition() { Some(file.get()) } else { None }
    }
}
