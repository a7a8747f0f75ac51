//! The categories of the library's patterns.

use std::fmt;

/// The category of a library pattern. The library is listed in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum PatternKind {
    /// A pattern that never changes.
    StillLife,
    /// A pattern that comes back in the same place.
    Oscillator,
    /// A pattern that comes back somewhere else.
    Spaceship,
    /// A pattern that stays in place and fires spaceships.
    Gun,
    /// A pattern that travels and leaves a trail. This includes rakes, whose trails are spaceships.
    Puffer,
    /// A small pattern that takes long to settle.
    Methuselah,
    /// A still life that destroys a glider and recovers.
    Eater,
    /// A pattern that turns a glider.
    Reflector,
    /// A group of still lifes that takes in a signal, sends it on as a Herschel, and recovers.
    Conduit,
    /// A pattern that makes copies of itself.
    Replicator,
    /// A pattern that grows for ever, and fits no other category.
    InfiniteGrowth,
}

/// The name of each category, as files state it and users see it.
const NAMES: [(PatternKind, &str); 11] = [
    (PatternKind::StillLife, "still life"),
    (PatternKind::Oscillator, "oscillator"),
    (PatternKind::Spaceship, "spaceship"),
    (PatternKind::Gun, "gun"),
    (PatternKind::Puffer, "puffer"),
    (PatternKind::Methuselah, "methuselah"),
    (PatternKind::Eater, "eater"),
    (PatternKind::Reflector, "reflector"),
    (PatternKind::Conduit, "conduit"),
    (PatternKind::Replicator, "replicator"),
    (PatternKind::InfiniteGrowth, "infinite growth"),
];

impl PatternKind {
    pub(super) fn from_name(wanted: &str) -> Option<Self> {
        NAMES.iter().find(|&&(_, name)| name == wanted).map(|&(kind, _)| kind)
    }
}

impl fmt::Display for PatternKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(NAMES.iter().find(|(kind, _)| kind == self).map_or("", |(_, name)| name))
    }
}
