//! The sorts of pattern.

use std::fmt;

/// What sort of thing a pattern is. The order is that in which the library is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// It never changes.
    StillLife,
    /// It comes back in the same place.
    Oscillator,
    /// It comes back somewhere else.
    Spaceship,
    /// It stays in place and fires spaceships.
    Gun,
    /// It travels and leaves a trail. A rake's trail is of spaceships.
    Puffer,
    /// It is small and takes long to settle.
    Methuselah,
    /// A still life that destroys a glider and recovers.
    Eater,
    /// It turns a glider.
    Reflector,
    /// It makes copies of itself.
    Replicator,
    /// It grows for ever, and is none of the above.
    InfiniteGrowth,
}

const NAMES: [(Kind, &str); 10] = [
    (Kind::StillLife, "still life"),
    (Kind::Oscillator, "oscillator"),
    (Kind::Spaceship, "spaceship"),
    (Kind::Gun, "gun"),
    (Kind::Puffer, "puffer"),
    (Kind::Methuselah, "methuselah"),
    (Kind::Eater, "eater"),
    (Kind::Reflector, "reflector"),
    (Kind::Replicator, "replicator"),
    (Kind::InfiniteGrowth, "infinite growth"),
];

impl Kind {
    pub(super) fn from_name(wanted: &str) -> Option<Self> {
        NAMES.iter().find(|&&(_, name)| name == wanted).map(|&(kind, _)| kind)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(NAMES.iter().find(|(kind, _)| kind == self).map_or("", |(_, name)| name))
    }
}
