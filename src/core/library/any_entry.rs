//! An entry of either library, for the lists that show both.

// This type is only for the program, which finds it in `lifelens::internal`.
#![allow(missing_docs)]

use std::ptr;
use std::sync::Arc;

use super::user::{UserEntry, UserLibrary};
use super::{Behaviour, LibraryEntry, PatternKind};
use crate::rule::Rule;

/// A built-in pattern, or one of the user's.
#[derive(Clone, Debug)]
pub enum AnyEntry {
    BuiltIn(&'static LibraryEntry),
    User(Arc<UserEntry>),
}

impl AnyEntry {
    /// The built-in patterns in their order, and then the user's.
    pub fn all(library: &UserLibrary) -> impl Iterator<Item = Self> + Clone {
        let built_in = super::entries().iter().map(Self::BuiltIn);
        built_in.chain(library.entries().iter().cloned().map(Self::User))
    }

    /// The name that users type.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(entry) => entry.name(),
            Self::User(entry) => entry.name(),
        }
    }

    /// The name for a sentence or a heading.
    pub fn title(&self) -> &str {
        match self {
            Self::BuiltIn(entry) => entry.title(),
            Self::User(entry) => entry.title(),
        }
    }

    /// The category. A pattern of the user's has one only if it was seen to repeat.
    pub fn kind(&self) -> Option<PatternKind> {
        match self {
            Self::BuiltIn(entry) => Some(entry.kind()),
            Self::User(entry) => entry.kind(),
        }
    }

    /// What the pattern does, if that is known.
    pub fn behaviour(&self) -> Option<Behaviour> {
        match self {
            Self::BuiltIn(entry) => Some(entry.behaviour()),
            Self::User(entry) => entry.behaviour(),
        }
    }

    /// The generations in one cycle, if the pattern is known to have one.
    pub fn period(&self) -> Option<u32> {
        self.behaviour()?.period()
    }

    pub fn rule(&self) -> Rule {
        match self {
            Self::BuiltIn(entry) => entry.rule(),
            Self::User(entry) => entry.cells().rule,
        }
    }

    /// Who found the pattern and when, as far as that is known.
    pub fn credit(&self) -> Option<&str> {
        match self {
            Self::BuiltIn(entry) => entry.credit(),
            Self::User(entry) => entry.author(),
        }
    }

    /// A one-line description, which may be empty.
    pub fn summary(&self) -> &str {
        match self {
            Self::BuiltIn(entry) => entry.summary(),
            Self::User(entry) => entry.summary(),
        }
    }
}

/// Two entries are equal if they come from the same file.
impl PartialEq for AnyEntry {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::BuiltIn(first), Self::BuiltIn(second)) => ptr::eq(*first, *second),
            (Self::User(first), Self::User(second)) => first.path() == second.path(),
            _ => false,
        }
    }
}
