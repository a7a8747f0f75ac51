//! History, Super and Investigator: two-state rules with more states that mark cells.

use std::fmt;

use super::binary::conditions::Conditions;
use super::binary::map::{self, HexagonalOrder};
use super::binary::{BinaryRule, Lattice};
use super::error::RuleErrorKind;

/// The set of states that is added to the base rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Marking {
    /// The first seven states of Super.
    History,
    Super,
    Investigator,
}

impl Marking {
    const ALL: [Self; 3] = [Self::History, Self::Super, Self::Investigator];

    /// Splits the marking's word off a rule such as `LifeHistory`.
    pub fn split(text: &str) -> Option<(&str, Self)> {
        Self::ALL.into_iter().find_map(|marking| {
            let word = marking.word();
            let (base, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
            end.eq_ignore_ascii_case(word).then_some((base, marking))
        })
    }

    fn word(self) -> &'static str {
        match self {
            Self::History => "History",
            Self::Super => "Super",
            Self::Investigator => "Investigator",
        }
    }

    pub fn states(self) -> u16 {
        match self {
            Self::History => 7,
            Self::Super => 26,
            Self::Investigator => 21,
        }
    }
}

/// A two-state rule with a marking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MarkedRule {
    base: BinaryRule,
    /// The cells that a mark acts on. The base alone does not tell, because `B/SH` equals `B/S`.
    lattice: Lattice,
    marking: Marking,
}

impl MarkedRule {
    /// The state of History and Super that kills the live cells beside it. No other mark changes
    /// which cells live.
    pub const WALL: u8 = 6;

    /// The live state of Super that dies without a trail, and that its children inherit.
    pub const WITHOUT_TRAIL: u8 = 13;

    /// The dead state of Super that lasts for one generation.
    pub const VANISHING_LABEL: u8 = 14;

    pub(super) fn new(
        base: BinaryRule,
        lattice: Lattice,
        marking: Marking,
    ) -> Result<Self, RuleErrorKind> {
        if base.strobes() {
            return Err(RuleErrorKind::MarkedStrobe);
        }
        Ok(Self { base, lattice, marking })
    }

    /// Super on the same base.
    pub fn to_super(self) -> Self {
        Self { marking: Marking::Super, ..self }
    }

    pub fn base(self) -> BinaryRule {
        self.base
    }

    pub fn lattice(self) -> Lattice {
        self.lattice
    }

    pub fn marking(self) -> Marking {
        self.marking
    }
}

impl fmt::Display for MarkedRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let base = match Conditions::from_rule(&self.base, self.lattice) {
            _ if self.base == BinaryRule::default() => "Life".to_owned(),
            Some(conditions) => conditions.notation(),
            None => map::notation(&self.base, self.lattice, HexagonalOrder::Generations),
        };
        write!(f, "{base}{}", self.marking.word())
    }
}
