//! [`Rule`], which holds a rule of any family.

use std::hash::{Hash, Hasher};

use itertools::Itertools;

use super::binary::{BinaryRule, CENTRE, Neighbourhood};
use super::file::RuleFile;
use super::generations::GenerationsRule;
use super::interned::{InternTable, Interned};
use super::larger::LargerRule;
use super::marked::{MarkedRule, Marking};

/// A rule, which says what becomes of a cell, given the cell and its neighbours.
///
/// A rule is parsed from a name such as `HighLife` or `Brian's Brain`, or from the notation of any
/// [`Family`]. Each rule prints in one canonical spelling that Golly accepts. The default is
/// Conway's Life.
///
/// Two rules from files are equal if they have the same name and do the same, whatever their colours.
#[derive(Clone, Copy, Debug)]
pub struct Rule(Definition);

/// The kinds of rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Two states on 3×3 cells: `B36/S23`, `B2/S34H`, `B2-a/S12`, `W30` or a `MAP`.
    TwoState,
    /// A cell that dies first passes through some more states: `345/2/4`.
    Generations,
    /// A two-state rule with seven states that mark cells: `LifeHistory`.
    History,
    /// History with more kinds of marks, in 26 states: `LifeSuper`.
    Super,
    /// A two-state rule with 19 more states that act on their neighbours: `LifeInvestigator`.
    Investigator,
    /// A rule that counts cells further away: `R5,C0,M1,S34..58,B34..45,NM` or `R2,C2,S6-9,B7-8`.
    LargerThanLife,
    /// A table or a tree from a rule file: `WireWorld`.
    File,
}

/// What defines a rule in each family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Definition {
    Binary(BinaryRule),
    Generations(GenerationsRule),
    Marked(MarkedRule),
    Larger(Interned<LargerRule>),
    File(Interned<RuleFile>),
}

impl Rule {
    /// The family that this rule belongs to.
    pub fn family(self) -> Family {
        match self.0 {
            Definition::Binary(_) => Family::TwoState,
            Definition::Generations(_) => Family::Generations,
            Definition::Marked(rule) => match rule.marking() {
                Marking::History => Family::History,
                Marking::Super => Family::Super,
                Marking::Investigator => Family::Investigator,
            },
            Definition::Larger(_) => Family::LargerThanLife,
            Definition::File(_) => Family::File,
        }
    }

    /// The number of states, from 2 to 256. The states are numbered from 0, which is empty space.
    pub fn states(self) -> u16 {
        match self.0 {
            Definition::Binary(_) => 2,
            Definition::Generations(rule) => rule.states(),
            Definition::Marked(rule) => rule.marking().states(),
            Definition::Larger(rule) => rule.states(),
            Definition::File(rule) => rule.states(),
        }
    }

    /// Whether a cell in this state counts as alive. Under History and Super the odd states do, and
    /// under every other rule all states but 0.
    pub fn is_live(self, state: u8) -> bool {
        if self.has_marks() { state % 2 == 1 } else { state != 0 }
    }

    /// The History form of a two-state rule, such as `LifeHistory` for Life. Other rules have none,
    /// and neither has a B0 rule whose background alternates.
    pub fn with_history(self) -> Option<Self> {
        let base = self.binary()?;
        MarkedRule::new(base, base.lattice(), Marking::History).ok().map(Self::from)
    }

    /// The two-state rule that a History or Super rule marks. Any other rule is returned as it is.
    #[must_use]
    pub fn without_marks(self) -> Self {
        match self.0 {
            Definition::Marked(rule) if self.has_marks() => rule.base().into(),
            _ => self,
        }
    }

    pub(crate) fn definition(self) -> Definition {
        self.0
    }

    /// The two-state rule that this one is, or adds its states to.
    pub(crate) fn base(self) -> Option<BinaryRule> {
        match self.0 {
            Definition::Binary(rule) => Some(rule),
            Definition::Generations(rule) => Some(rule.base()),
            Definition::Marked(rule) => Some(rule.base()),
            Definition::Larger(_) | Definition::File(_) => None,
        }
    }

    /// The cells of the ring that count as neighbours. Larger than Life has no ring, and so none.
    pub(crate) fn neighbour_mask(self) -> Neighbourhood {
        match self.0 {
            Definition::Binary(rule) => rule.lattice().neighbour_mask(),
            Definition::Generations(rule) => rule.base().lattice().neighbour_mask(),
            Definition::Marked(rule) => rule.lattice().neighbour_mask(),
            Definition::Larger(_) => 0,
            // A tree numbers its inputs in reading order, which is from the highest bit down.
            Definition::File(rule) => {
                rule.tree().inputs().iter().fold(0, |mask, input| mask | 1 << (8 - input)) & !CENTRE
            }
        }
    }

    /// The highest state.
    pub(crate) fn last_state(self) -> u8 {
        (self.states() - 1) as u8
    }

    /// The number of binary digits in the highest state.
    pub(crate) fn state_bits(self) -> usize {
        self.last_state().ilog2() as usize + 1
    }

    /// Whether every other cell has its neighbourhood upside down.
    pub(crate) fn is_triangular(self) -> bool {
        matches!(self.0, Definition::Larger(rule) if rule.is_triangular())
    }

    /// Whether the stored cells follow one rule from even generations and another from odd ones.
    pub(crate) fn alternates(self) -> bool {
        match self.0 {
            Definition::Binary(rule) => !rule.rules_by_parity().iter().all_equal(),
            _ => self.strobes(),
        }
    }

    /// Whether the background is alive in odd generations only, which makes every period even.
    pub(crate) fn strobes(self) -> bool {
        match self.0 {
            Definition::Binary(rule) => rule.strobes(),
            Definition::Larger(rule) => rule.strobes(),
            Definition::Generations(_) | Definition::Marked(_) | Definition::File(_) => false,
        }
    }
}

#[doc(hidden)]
impl Rule {
    /// The rule's table, if it is of the two-state family.
    pub fn binary(self) -> Option<BinaryRule> {
        if let Definition::Binary(rule) = self.0 { Some(rule) } else { None }
    }

    /// Whether this is a History or Super rule, under which a dead cell can have a state.
    pub fn has_marks(self) -> bool {
        matches!(self.family(), Family::History | Family::Super)
    }

    /// Whether a dead cell without live neighbours is born.
    pub fn has_b0(self) -> bool {
        match self.0 {
            Definition::Binary(rule) => rule.has_b0(),
            Definition::Marked(rule) => rule.base().has_b0(),
            Definition::Larger(rule) => rule.has_b0(),
            Definition::Generations(_) | Definition::File(_) => false,
        }
    }

    /// The distance, in rows or columns, of the furthest cell that can affect a cell.
    pub fn reach(self) -> u32 {
        if let Definition::Larger(rule) = self.0 { rule.reach() } else { 1 }
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Definition::File(own), Definition::File(others)) => {
                own.identity() == others.identity()
            }
            (own, others) => own == others,
        }
    }
}

impl Eq for Rule {}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Definition::File(file) => file.identity().hash(state),
            definition => definition.hash(state),
        }
    }
}

impl Default for Rule {
    fn default() -> Self {
        BinaryRule::default().into()
    }
}

impl From<BinaryRule> for Rule {
    fn from(rule: BinaryRule) -> Self {
        Self(Definition::Binary(rule))
    }
}

impl From<GenerationsRule> for Rule {
    /// Generations with two states is the base rule itself.
    fn from(rule: GenerationsRule) -> Self {
        if rule.states() == 2 { rule.base().into() } else { Self(Definition::Generations(rule)) }
    }
}

impl From<MarkedRule> for Rule {
    fn from(rule: MarkedRule) -> Self {
        Self(Definition::Marked(rule))
    }
}

impl From<LargerRule> for Rule {
    fn from(rule: LargerRule) -> Self {
        static RULES: InternTable<LargerRule> = InternTable::new();
        Self(Definition::Larger(RULES.intern(rule)))
    }
}

impl From<RuleFile> for Rule {
    fn from(rule: RuleFile) -> Self {
        static RULES: InternTable<RuleFile> = InternTable::new();
        Self(Definition::File(RULES.intern(rule)))
    }
}
