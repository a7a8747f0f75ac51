//! The names and file extensions of the formats.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::Format;

/// The error for a word that is not the name of a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no format; there are {names}", names = Format::ALL.iter().join(", "))]
pub struct UnknownFormat(String);

impl Format {
    /// The format's name, as `--from` and `--to` take it.
    pub fn name(self) -> &'static str {
        self.codec().name
    }

    /// The extensions that the format's files have, other than its name.
    #[doc(hidden)]
    pub fn extensions(self) -> &'static [&'static str] {
        self.codec().extensions
    }

    /// Whether a file's extension names the format. None names [`Format::Grid`], because a course's
    /// `.grid` file may be in any format.
    #[doc(hidden)]
    pub fn has_extension(self, extension: &str) -> bool {
        self != Self::Grid && self.has_name(extension)
    }

    /// Whether a word is the format's name or one of its extensions, ignoring case.
    fn has_name(self, word: &str) -> bool {
        self.extensions().iter().chain([&self.name()]).any(|name| name.eq_ignore_ascii_case(word))
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let named = Self::ALL.iter().find(|format| format.has_name(name));
        named.copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
